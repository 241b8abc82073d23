// Parsing TOML that anyone may have written.
#pragma once

#include <toml++/toml.h>

#include <string>
#include <string_view>

namespace formicary {

/// Throws InputError, with the file and the line, if it is not TOML or has a key that is too deep.
toml::table parse_toml(std::string_view text, const std::string& file);

}  // namespace formicary
