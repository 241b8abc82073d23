#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <cstdio>

#include "cli/subcommands.hpp"
#include "common/text.hpp"
#include "sim/rules.hpp"
#include "sim/self_test.hpp"

namespace formicary::cli {

compute::Program open_device(const std::string& wanted) {
  spdlog::info("testing the device; the first time, compiling the kernels can take a minute");
  const DeviceChoice choice = choose_device(wanted, kernel_source());
  if (!choice.program) throw std::runtime_error(choice.failure);
  for (const auto& [device, verdict] : choice.verdicts) {
    if (verdict.starts_with("refused")) spdlog::warn("{} was {}", device.name, verdict);
  }
  const compute::Device& device = choice.program->device();
  spdlog::info("device: {} ({}, {})", device.name, compute::name_of(device.kind), device.platform);
  return *choice.program;
}

void devices_command(const std::string& wanted) {
  const DeviceChoice choice = choose_device(wanted, kernel_source());
  for (const auto& [device, verdict] : choice.verdicts) {
    fmt::print("{}  {} ({}, {}, {})\n   {}\n", device.index, device.name,
               compute::name_of(device.kind), device.platform, scaled_bytes(device.memory_bytes),
               verdict);
  }
  if (!choice.program)
    throw std::runtime_error(choice.verdicts.empty() ? choice.failure
                                                     : "no OpenCL device can be used");
}

void kernels_command() { fmt::print("{}", kernel_source()); }

}  // namespace formicary::cli
