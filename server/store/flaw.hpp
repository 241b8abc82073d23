// What is wrong with a checkpoint that is being read. `decode_checkpoint` adds the file's name.
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string_view>

namespace formicary {

struct Flaw : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline void require(bool condition, const char* otherwise) {
  if (!condition) throw Flaw(otherwise);
}

template <typename Number>
int in_range(std::string_view what, Number value, int minimum, int maximum) {
  if (const auto number = static_cast<double>(value); !(number >= minimum && number <= maximum))
    throw Flaw(fmt::format("{} is {}, not from {} to {}", what, value, minimum, maximum));
  return static_cast<int>(value);
}

}  // namespace formicary
