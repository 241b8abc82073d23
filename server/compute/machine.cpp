#include "compute/machine.hpp"

#include <sched.h>

#include <algorithm>
#include <fstream>
#include <string>

#include "common/text.hpp"
#include "common/units.hpp"

namespace formicary::compute {
namespace {

namespace fs = std::filesystem;

/// A file that is missing, or that says "max" or -1, sets no limit.
void apply_limits(const fs::path& group, MachineShare& share) {
  for (const char* name : {"memory.max", "memory.limit_in_bytes"}) {
    if (std::int64_t bytes = 0; std::ifstream(group / name) >> bytes && bytes > 0)
      share.memory_bytes = std::min<std::uint64_t>(share.memory_bytes, bytes);
  }
  std::int64_t quota = 0;
  std::int64_t period = 0;
  std::ifstream(group / "cpu.max") >> quota >> period;
  std::ifstream(group / "cpu.cfs_quota_us") >> quota;
  std::ifstream(group / "cpu.cfs_period_us") >> period;
  if (quota > 0 && period > 0)
    share.cores = static_cast<int>(std::min<std::int64_t>(share.cores, divide_up(quota, period)));
}

}  // namespace

MachineShare machine_share(const fs::path& root) {
  cpu_set_t cores{};
  MachineShare share{.cores = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores)
                                                                              : CPU_SETSIZE};
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const std::vector<std::string> fields = split(line, ':');  // a number, controllers and a path
    if (fields.size() < 3) continue;
    // Each group above this one limits it too, and a container may see its own as the top.
    fs::path group = root / "sys/fs/cgroup" / fields[1];
    apply_limits(group, share);
    for (const fs::path& part : fs::path(fields[2]).relative_path())
      apply_limits(group /= part, share);
  }
  return share;
}

}  // namespace formicary::compute
