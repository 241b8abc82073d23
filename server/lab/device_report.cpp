#include "lab/device_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "common/error.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "game/reference_runs.hpp"
#include "game/rules_version.hpp"
#include "game/self_test.hpp"
#include "lab/bench.hpp"
#include "sim/rules.hpp"

namespace formicary {
namespace {

using Clock = std::chrono::steady_clock;

struct Timing {
  std::string title;
  BenchResult result;
};

/// The next of so many equal shares of the time that is left.
Clock::duration share_of(Clock::time_point deadline, std::size_t shares) {
  return (deadline - Clock::now()) / static_cast<int>(shares);
}

/// A table with a column for each scene.
class Table {
 public:
  Table(std::string_view corner, const std::vector<Timing>& timings) : timings_(timings) {
    add_row(corner, [](const Timing& timing) { return timing.title; });
    add_row("---", [](const Timing&) { return "---"; });
  }

  void add_row(std::string_view name, const std::function<std::string(const Timing&)>& cell) {
    text_ += fmt::format("| {} |", name);
    for (const Timing& timing : timings_) text_ += fmt::format(" {} |", cell(timing));
    text_ += '\n';
  }

  void add_figure(std::string_view name, double BenchResult::* figure, int decimals,
                  double scale = 1) {
    add_row(name, [&](const Timing& timing) {
      return fmt::format("{:.{}f}", timing.result.*figure * scale, decimals);
    });
  }

  const std::string& text() const { return text_; }

 private:
  const std::vector<Timing>& timings_;
  std::string text_;
};

std::string summary_of(const std::vector<Timing>& timings) {
  Table table("Scene", timings);
  table.add_row("Ticks of warm-up, and timed", [](const Timing& timing) {
    return fmt::format("{}, {}", timing.result.warm_up_ticks, timing.result.timed_ticks);
  });
  table.add_figure("Creatures", &BenchResult::creatures, 0);
  table.add_figure("Ants laden, %", &BenchResult::laden_share, 0, 100);
  table.add_figure("Ticks a second", &BenchResult::ticks_per_second, 1);
  table.add_figure("Million updates a second", &BenchResult::updates_per_second, 1, 1e-6);
  table.add_figure("Median tick, ms", &BenchResult::tick_ms_p50, 3);
  table.add_figure("99th percentile, ms", &BenchResult::tick_ms_p99, 3);
  table.add_figure("Launches a tick", &BenchResult::launches, 1);
  table.add_figure("Waits a tick", &BenchResult::waits, 2);
  table.add_figure("Least that ticks move, GB/s", &BenchResult::bytes_per_second, 1, 1e-9);
  table.add_figure("A plain copy, GB/s", &BenchResult::copy_bytes_per_second, 1, 1e-9);
  table.add_row("Share of the copy rate", [](const Timing& timing) {
    return fmt::format("{:.0f}%",
                       100 * timing.result.bytes_per_second / timing.result.copy_bytes_per_second);
  });
  table.add_row("Memory allocated", [](const Timing& timing) {
    return scaled_bytes(timing.result.footprint.allocated);
  });
  return table.text();
}

std::string kernels_of(const std::vector<Timing>& timings) {
  std::map<std::string, double> totals_ms;
  for (const Timing& timing : timings) {
    for (const auto& [kernel, ms] : timing.result.kernels_ms) totals_ms[kernel] += ms;
  }
  std::vector<std::pair<std::string, double>> kernels(totals_ms.begin(), totals_ms.end());
  std::ranges::sort(kernels, std::greater(), [](const auto& kernel) { return kernel.second; });
  Table table("Kernel, ms a tick", timings);
  for (const auto& kernel : kernels) {
    table.add_row("`" + kernel.first + "`", [&](const Timing& timing) {
      const auto found = timing.result.kernels_ms.find(kernel.first);
      return found == timing.result.kernels_ms.end() ? "" : fmt::format("{:.3f}", found->second);
    });
  }
  return table.text();
}

/// Appends to the page. False if any hash was wrong, or the device ended in an error.
bool check_and_time(const compute::Program& program, const ReportPlan& plan,
                    Clock::time_point deadline, const Progress& progress, std::string& page) {
  const std::string& name = program.device().name;
  page += fmt::format("The kernels are in the {} shape, and pass the self-test.\n\n",
                      compute::name_of(program.shape()));
  if (plan.checks_references) {
    const ReferenceCheck check = check_reference_runs(
        program, [&](const std::string& line) { progress(name + ": " + line); },
        Clock::now() + share_of(deadline, 2));
    page += fmt::format("{} of the {} scenarios give their reference hashes.\n\n", check.right,
                        reference_runs.size());
    for (const std::string& remark : check.remarks) page += "    " + remark + "\n\n";
    if (check.wrong > 0) return false;
  }
  std::vector<Timing> timings;
  for (std::size_t index = 0; index < plan.scenes.size(); index++) {
    const TimedScene& scene = plan.scenes[index];
    try {
      if (Clock::now() > deadline) throw InputError("there was no time left");
      progress(name + ": timing " + scene.title);
      Scenario scenario = load_scenario(scene.scenario);
      if (scene.size != 1)
        scenario = load_scenario(scene.scenario, overrides_for_size(scenario, scene.size));
      // One share more, as laying a scene out and counting it take time too.
      const BenchPlan limited{.time_limit = share_of(deadline, plan.scenes.size() - index + 1),
                              .measures_overlap = false};
      timings.push_back({scene.title, bench(program, scenario, limited)});
    } catch (const std::runtime_error& error) {  // such as memory that another program has
      page += fmt::format("{} was not timed: {}.\n\n", scene.title, error.what());
    }
  }
  if (!timings.empty()) page += summary_of(timings) + "\n" + kernels_of(timings) + "\n";
  return !program.is_lost();
}

}  // namespace

ReferenceCheck check_reference_runs(const compute::Program& program, const Progress& progress,
                                    Clock::time_point deadline) {
  ReferenceCheck check;
  for (const auto& [scenario, reference] : reference_runs) {
    std::string line = fmt::format("{:<20}", scenario);
    bool is_right = false;
    try {
      if (Clock::now() > deadline) throw InputError("there was no time left");
      const std::uint64_t hash = reference_run_hash(program, scenario);
      is_right = hash == reference;
      (is_right ? check.right : check.wrong)++;
      line +=
          fmt::format("{:016x}  {}", hash,
                      is_right ? "right" : fmt::format("WRONG: it should be {:016x}", reference));
    } catch (const InputError& error) {
      line += fmt::format("not run: {}", error.what());
    }
    if (!is_right) check.remarks.push_back(line);
    progress(line);
  }
  return check;
}

DeviceReport report_on_devices(const compute::DeviceWish& wish, const Progress& progress,
                               const ReportPlan& plan) {
  const Clock::time_point deadline =
      Clock::now() + std::chrono::duration_cast<Clock::duration>(plan.time_limit);
  std::vector<compute::Device> devices = compute::list_devices();
  std::erase_if(devices, [&](const compute::Device& device) {
    return !wish.name.empty() && !compute::matches(device, wish.name);
  });
  std::ranges::sort(devices, is_better);
  const BenchPlan usual;
  DeviceReport report{
      fmt::format("# Devices\n\nWritten by `formicary devices --report` of version {}, with rules "
                  "version {}. A scene is timed for {} ticks after {}, or for fewer where time is "
                  "short.\n\n",
                  product_version, rules_version, usual.timed_ticks, usual.warm_up_ticks)};
  for (std::size_t index = 0; index < devices.size(); index++) {
    const compute::Device& device = devices[index];
    report.page += fmt::format("## {}\n\nA {} with {} compute units and {}, on {}.\n\n",
                               device.name, compute::name_of(device.kind), device.units,
                               scaled_bytes(device.memory_bytes), device.platform);
    // Each has two shares, as it is better than those after it.
    const Clock::time_point end = Clock::now() + 2 * share_of(deadline, devices.size() - index + 1);
    try {
      progress(device.name + ": running the self-test");
      const compute::Program program = tested_program(device, kernel_source(), wish.shape);
      if (check_and_time(program, plan, end, progress, report.page)) continue;
      report.page += "**Host no world on it.**\n\n";
    } catch (const std::exception& error) {
      report.page += fmt::format("**It failed:**\n\n```\n{}\n```\n\n", error.what());
    }
    report.faulty_devices++;
  }
  report.page.pop_back();
  return report;
}

}  // namespace formicary
