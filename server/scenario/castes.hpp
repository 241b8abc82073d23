// What a caste is, apart from its numbers, and the word in which the kernels keep a mix of them.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "kernels/base/layout.h"

namespace formicary {

/// Every world has the first, and a new world all three.
inline constexpr std::array<std::string_view, 3> builtin_castes = {"worker", "soldier", "scout"};

struct CasteDefinition {
  std::string name;
  std::string like;  // the built-in caste whose looks and defaults it has
};

/// The part of a mix that gives a caste a percentage. Workers get what the others leave.
constexpr int mix_of(int caste, int percent) {
  return caste == 0 ? 0 : percent << (caste - 1) * SHARE_BITS;
}

/// For any caste but the workers.
constexpr int percent_in(int mix, int caste) {
  return mix >> (caste - 1) * SHARE_BITS & ((1 << SHARE_BITS) - 1);
}

}  // namespace formicary
