// Values of settings as people write them, where no shell has read them first.
#pragma once

#include <cstdint>
#include <string>

namespace formicary::cli {

/// With the home folder in place of a first part that is `~`. Throws InputError if there is none,
/// or for what only a shell would expand.
std::string with_home(const std::string& path);

/// Throws InputError, which names the variable and not its value, if that is still in quotes.
void check_unquoted(const std::string& variable, const std::string& value);

/// Such as 500MB or 1.5GiB. Throws InputError.
std::uint64_t parse_size(const std::string& text);

}  // namespace formicary::cli
