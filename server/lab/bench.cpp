#include "lab/bench.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

#include "common/text.hpp"
#include "common/units.hpp"
#include "host/json_text.hpp"

namespace formicary {
namespace {

constexpr int warm_up_ticks = 600;
constexpr int timed_ticks = 320;  // a whole number of the longest cycle of kernels

double share(std::ptrdiff_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

/// The share of the living that are walking, rather than dying or standing at a meal.
double moving_share(Simulation& simulation) {
  std::ptrdiff_t moving = 0;
  std::size_t alive = 0;
  for (int species = 0; species < std::ssize(simulation.settings().species()); species++) {
    const std::vector<CreatureRow> rows = simulation.creatures(species);
    moving += std::ranges::count_if(rows, [](const CreatureRow& row) { return row.pace > 0; });
    alive += rows.size();
  }
  return share(moving, alive);
}

}  // namespace

double unsqueezed_share(Simulation& simulation) {
  const Extent extent = simulation.extent();
  const std::int64_t radius = simulation.settings().fixed("species.ant.radius");
  std::vector<CreatureRow> ants = simulation.creatures(ant_species);
  const auto cell_of = [](const CreatureRow& ant) { return std::pair(ant.y / CELL, ant.x / CELL); };
  std::ranges::sort(ants, {}, cell_of);
  const auto is_squeezed = [&](const CreatureRow& ant) {
    for (int beside = 0; beside < 9; beside++) {
      const std::pair cell(wrap(ant.y / CELL + beside / 3 - 1, extent.height),
                           wrap(ant.x / CELL + beside % 3 - 1, extent.width));
      for (const CreatureRow& other : std::ranges::equal_range(ants, cell, {}, cell_of)) {
        const std::int64_t dx = shorter_way(other.x - ant.x, extent.width * CELL);
        const std::int64_t dy = shorter_way(other.y - ant.y, extent.height * CELL);
        if (&other != &ant && dx * dx + dy * dy < radius * radius) return true;
      }
    }
    return false;
  };
  return 1 - share(std::ranges::count_if(ants, is_squeezed), ants.size());
}

BenchResult bench(const compute::Program& program, const Scenario& scenario) {
  using Clock = std::chrono::steady_clock;
  BenchResult result{program.device().name};
  Simulation simulation(program, scenario, {.times_kernels = true});
  for (int tick = 0; tick < warm_up_ticks; tick++) simulation.step();
  simulation.take_kernel_times_ms();
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);  // before the measuring itself takes memory
  result.peak_memory_bytes = static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
  {
    const std::vector<CreatureRow> ants = simulation.creatures(ant_species);
    result.laden_share =
        share(std::ranges::count(ants, TASK_CARRY, &CreatureRow::state), ants.size());
  }

  std::vector<double> ticks_ms;
  double alive = 0;
  for (int tick = 0; tick < timed_ticks; tick++) {
    const Clock::time_point start = Clock::now();
    simulation.step();
    ticks_ms.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    const v1::Statistics statistics = simulation.statistics();
    alive += std::reduce(statistics.population().begin(), statistics.population().end(), 0.0);
  }
  for (const auto& [kernel, total_ms] : simulation.take_kernel_times_ms())
    result.kernels_ms[kernel] = total_ms / timed_ticks;

  result.creatures = std::floor(alive / timed_ticks * moving_share(simulation));
  result.ticks_per_second = timed_ticks * 1000 / std::reduce(ticks_ms.begin(), ticks_ms.end());
  result.updates_per_second = result.creatures * result.ticks_per_second;
  std::ranges::sort(ticks_ms);
  result.tick_ms_p50 = ticks_ms[timed_ticks / 2];
  result.tick_ms_p99 = ticks_ms[timed_ticks * 99 / 100];
  result.unsqueezed_share = unsqueezed_share(simulation);
  result.scent_tiles = simulation.scent_tiles();
  return result;
}

std::string as_json(const BenchResult& result) {
  boost::json::object kernels;
  for (const auto& [kernel, ms] : result.kernels_ms) kernels[kernel] = ms;
  return json_text(boost::json::value{
             {"device", result.device},
             {"creatures", static_cast<std::uint64_t>(result.creatures)},
             {"ticks_per_second", result.ticks_per_second},
             {"updates_per_second", result.updates_per_second},
             {"tick_ms", {{"p50", result.tick_ms_p50}, {"p99", result.tick_ms_p99}}},
             {"kernels_ms", kernels},
             {"peak_memory_bytes", result.peak_memory_bytes},
             {"laden_share", result.laden_share},
             {"unsqueezed_share", result.unsqueezed_share},
             {"scent_tiles", result.scent_tiles}}) +
         "\n";
}

std::string as_text(const BenchResult& result) {
  std::vector<std::pair<std::string, double>> kernels(result.kernels_ms.begin(),
                                                      result.kernels_ms.end());
  std::ranges::sort(kernels, std::greater(), [](const auto& kernel) { return kernel.second; });
  std::string text = "kernel              ms a tick\n";
  for (const auto& [kernel, ms] : kernels) text += fmt::format("{:<20}{:>9.3f}\n", kernel, ms);
  return text + fmt::format(
                    "\ndevice              {}\ncreatures           {}\nladen               {:.1f}% "
                    "of ants\n"
                    "overlap             {:.1f}% of ants overlap no other by more than a "
                    "radius\nscent tiles         {}\n"
                    "peak memory         {}\ntick                {:.2f} ms median, {:.2f} ms 99th "
                    "percentile\n"
                    "ticks a second      {:.1f}\nupdates a second    {:.0f}\n",
                    result.device, result.creatures, 100 * result.laden_share,
                    100 * result.unsqueezed_share, result.scent_tiles,
                    scaled_bytes(result.peak_memory_bytes), result.tick_ms_p50, result.tick_ms_p99,
                    result.ticks_per_second, result.updates_per_second);
}

}  // namespace formicary
