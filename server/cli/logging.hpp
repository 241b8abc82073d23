// The log on standard error: lines of text, or one JSON object to a line.
#pragma once

#include <string>

namespace formicary::cli {

/// `format` is "text" or "json". Call it before any other thread runs.
void start_log(const std::string& format, const std::string& level);

/// Says why the program is ending, in the log's format.
void report_failure(const std::string& cause);

}  // namespace formicary::cli
