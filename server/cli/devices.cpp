#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <cstdio>

#include "cli/subcommands.hpp"
#include "common/files.hpp"
#include "common/text.hpp"
#include "game/reference_runs.hpp"
#include "game/self_test.hpp"
#include "lab/device_report.hpp"
#include "sim/rules.hpp"

namespace formicary::cli {
namespace {

void check_scenarios(const compute::Program& program) {
  const ReferenceCheck check = check_reference_runs(program, [](const std::string& line) {
    fmt::print("{}\n", line);
    std::fflush(stdout);
  });
  if (check.wrong > 0)
    throw std::runtime_error(fmt::format("{} of the hashes are wrong; host no world on {}",
                                         check.wrong, program.device().name));
  fmt::print("{} of {} scenarios were run, and all gave the reference hashes.\n", check.right,
             reference_runs.size());
}

void write_report(OutputFile& file, const DevicesArguments& arguments) {
  const DeviceReport report = report_on_devices(
      arguments.device, [](const std::string& doing) { spdlog::info("{}", doing); });
  file.stream() << report.page;
  file.finish();
  fmt::print("The report is in {}.\n", arguments.report);
  if (report.faulty_devices > 0)
    throw std::runtime_error(
        fmt::format("{} of the devices failed; the report says how", report.faulty_devices));
}

}  // namespace

compute::Program open_device(const compute::DeviceWish& wish) {
  spdlog::info("testing the device; the first time, compiling the kernels can take a minute");
  const DeviceChoice choice = choose_device(wish, kernel_source());
  if (!choice.program) throw std::runtime_error(choice.failure);
  for (const auto& [device, verdict] : choice.verdicts) {
    if (verdict.starts_with("refused")) spdlog::warn("{} was {}", device.name, verdict);
  }
  const compute::Device& device = choice.program->device();
  spdlog::info("device: {} ({}, {}), with the kernels in the {} shape", device.name,
               compute::name_of(device.kind), device.platform,
               compute::name_of(choice.program->shape()));
  return *choice.program;
}

void devices_command(const DevicesArguments& arguments) {
  std::optional<OutputFile> report;
  if (!arguments.report.empty()) report.emplace(arguments.report);
  const DeviceChoice choice = choose_device(arguments.device, kernel_source());
  for (const auto& [device, verdict] : choice.verdicts) {
    fmt::print("{}  {} ({}, {}, {})\n   {}\n", device.index, device.name,
               compute::name_of(device.kind), device.platform, scaled_bytes(device.memory_bytes),
               verdict);
  }
  std::fflush(stdout);
  if (report && !choice.verdicts.empty()) write_report(*report, arguments);
  if (!choice.program)
    throw std::runtime_error(choice.verdicts.empty() ? choice.failure
                                                     : "no OpenCL device can be used");
  if (arguments.checks) check_scenarios(*choice.program);
}

void kernels_command() { fmt::print("{}", kernel_source()); }

}  // namespace formicary::cli
