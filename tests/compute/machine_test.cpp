#include "compute/machine.hpp"

#include <gmock/gmock.h>

#include <map>

#include "tests/support/process.hpp"

namespace formicary::test {
namespace {

compute::MachineShare share_with(const std::map<std::string, std::string>& files) {
  const TemporaryFolder root;
  for (const auto& [name, content] : files) {
    std::filesystem::create_directories(std::filesystem::path(root.path(name)).parent_path());
    root.write(name, content);
  }
  return compute::machine_share(root.path(""));
}

TEST(MachineShare, IsTheLeastThatAnyControlGroupAboveAllows) {
  const compute::MachineShare share =
      share_with({{"proc/self/cgroup", "0::/pods/ours\n"},
                  {"sys/fs/cgroup/pods/memory.max", "1000\n"},
                  {"sys/fs/cgroup/pods/cpu.max", "max 100000\n"},
                  {"sys/fs/cgroup/pods/ours/memory.max", "max\n"},
                  {"sys/fs/cgroup/pods/ours/cpu.max", "50000 100000\n"}});
  EXPECT_EQ(share.memory_bytes, 1000U);
  EXPECT_EQ(share.cores, 1);
}

TEST(MachineShare, IsReadFromVersion1InAContainerThatSeesItsGroupAsTheTop) {
  const compute::MachineShare share =
      share_with({{"proc/self/cgroup", "4:memory:/docker/1\n2:cpu,cpuacct:/docker/1\n"},
                  {"sys/fs/cgroup/memory/memory.limit_in_bytes", "2000\n"},
                  {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "100000\n"},
                  {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n"}});
  EXPECT_EQ(share.memory_bytes, 2000U);
  EXPECT_EQ(share.cores, 1);
  EXPECT_EQ(share_with({}).memory_bytes, compute::MachineShare().memory_bytes);
}

}  // namespace
}  // namespace formicary::test
