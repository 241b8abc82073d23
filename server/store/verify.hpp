// Proving that a stored world is whole, and that its past leads to its present.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "store/past.hpp"

namespace formicary {

struct Verification {
  std::vector<std::string> faults;
  std::vector<std::string> notes;  // what could not be compared
  Position from;
  Position to;
  int hashes_matched = 0;
};

/// Checks every file, then runs the world from its last checkpoint but one, or else its oldest, to
/// the end of its journal. `progress` is given each tick, and the last.
Verification verify_world(const compute::Program& program, const fs::path& world_folder,
                          bool from_oldest,
                          const std::function<void(std::uint64_t, std::uint64_t)>& progress);

}  // namespace formicary
