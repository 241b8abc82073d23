// Which rules the kernels are. States have comparable hashes only under the same rules.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "common/error.hpp"

namespace formicary {

/// What the self-test gives under each version of the rules. At any change to a rule or a default,
/// append its hash, even if that is as before, and the version follows.
inline constexpr std::array<std::uint64_t, 3> reference_hashes = {
    0xd880f425e0588ef2, 0x93be13b432388a04, 0x93be13b432388a04};

constexpr std::uint32_t rules_version = reference_hashes.size();

/// Throws InputError if what has that name was made under newer rules than these.
inline void check_rules_version(std::uint32_t version, const std::string& name) {
  if (version > rules_version) throw newer_version(name, "rules", version, rules_version);
}

}  // namespace formicary
