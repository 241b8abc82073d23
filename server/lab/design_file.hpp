// Reading a design from a table, as spreadsheets and other programs save one.
#pragma once

#include "lab/design.hpp"

namespace formicary {

/// With a key at the head of each column. Throws InputError.
Design parse_design(std::string_view content, const std::string& name, const Settings& settings);

}  // namespace formicary
