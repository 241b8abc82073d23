// Which behaviour this is. States have comparable hashes only under the same rules.
#pragma once

#include <cstdint>
#include <string>

#include "common/error.hpp"

namespace formicary {

/// Raise it at any change to what the kernels or the game do, to how a state is hashed, or to the
/// upgrades of old saves. tests/game/pinned_runs_test.cpp fails if a change is made without that.
constexpr std::uint32_t rules_version = 9;

/// Throws InputError if what has that name was made under newer rules than these.
inline void check_rules_version(std::uint32_t version, const std::string& name) {
  if (version > rules_version) throw newer_version(name, "rules", version, rules_version);
}

}  // namespace formicary
