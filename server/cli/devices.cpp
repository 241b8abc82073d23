#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <cstdio>

#include "cli/subcommands.hpp"
#include "common/error.hpp"
#include "common/text.hpp"
#include "sim/reference_runs.hpp"
#include "sim/rules.hpp"
#include "sim/self_test.hpp"

namespace formicary::cli {
namespace {

void check_scenarios(const compute::Program& program) {
  int wrong = 0;
  int not_run = 0;
  for (const auto& [scenario, reference] : reference_runs) {
    try {
      const std::uint64_t hash = reference_run_hash(program, scenario);
      fmt::print(
          "{:<20}{:016x}  {}\n", scenario, hash,
          hash == reference ? "right" : fmt::format("WRONG: it should be {:016x}", reference));
      wrong += hash == reference ? 0 : 1;
    } catch (const InputError& error) {
      fmt::print("{:<20}not run: {}\n", scenario, error.what());
      not_run++;
    }
    std::fflush(stdout);
  }
  if (wrong > 0)
    throw std::runtime_error(fmt::format("{} of the hashes are wrong; host no world on {}", wrong,
                                         program.device().name));
  fmt::print("{} of {} scenarios were run, and all gave the reference hashes.\n",
             std::ssize(reference_runs) - not_run, reference_runs.size());
}

}  // namespace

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

void devices_command(const std::string& wanted, bool checks) {
  const DeviceChoice choice = choose_device(wanted, kernel_source());
  for (const auto& [device, verdict] : choice.verdicts) {
    fmt::print("{}  {} ({}, {}, {})\n   {}\n", device.index, device.name,
               compute::name_of(device.kind), device.platform, scaled_bytes(device.memory_bytes),
               verdict);
  }
  if (!choice.program)
    throw std::runtime_error(choice.verdicts.empty() ? choice.failure
                                                     : "no OpenCL device can be used");
  if (checks) check_scenarios(*choice.program);
}

void kernels_command() { fmt::print("{}", kernel_source()); }

}  // namespace formicary::cli
