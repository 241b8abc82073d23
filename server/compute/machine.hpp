// What a container, or a service's limits, leave this process of the machine.
#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>

namespace formicary::compute {

struct MachineShare {
  std::uint64_t memory_bytes = std::numeric_limits<std::uint64_t>::max();
  int cores = 1;
};

/// By its affinity and its control groups, of either version. `root` has `proc` and `sys` in it.
MachineShare machine_share(const std::filesystem::path& root = "/");

}  // namespace formicary::compute
