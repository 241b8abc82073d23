// Telling whether two names are one.
#pragma once

#include <string>
#include <string_view>

namespace formicary {

/// The same for names that differ only in case, spacing, invisible marks or the way that a letter
/// is encoded. Empty if nothing else is there, or the name is not UTF-8.
std::string name_key(std::string_view name);

}  // namespace formicary
