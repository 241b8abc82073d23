#include "lab/bench.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

#include "common/error.hpp"
#include "common/json_text.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "compute/launch.hpp"

namespace formicary {
namespace {

double share(std::ptrdiff_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

/// The share of the living that are walking, rather than dying or standing at a meal.
double moving_share(Game& game) {
  std::ptrdiff_t moving = 0;
  std::size_t alive = 0;
  for (int species = 0; species < std::ssize(game.settings().species()); species++) {
    const std::vector<CreatureRow> rows = game.world().creatures(species);
    moving += std::ranges::count_if(rows, [](const CreatureRow& row) { return row.pace > 0; });
    alive += rows.size();
  }
  return share(moving, alive);
}

/// Read and written, by the quickest of a few copies that are too large for any cache.
double copy_bytes_per_second(const compute::Program& program) {
  const std::size_t bytes = std::min<std::size_t>(256 << 20, program.device().largest_buffer_bytes);
  const std::size_t quads = bytes / (4 * sizeof(int));
  compute::Queue queue(program, {.times_kernels = true});
  const compute::Bindings arguments{{{"from", queue.allocate(bytes)},
                                     {"to", queue.allocate(bytes)},
                                     {"count", static_cast<std::uint32_t>(quads)}}};
  queue.zero(arguments.buffer("from"));
  compute::Launch copy_memory(queue, "copy_memory", arguments);
  double least_ms = HUGE_VAL;
  for (int copy = 0; copy < 4; copy++) {
    copy_memory(compute::rows(quads));
    least_ms = std::min(least_ms, queue.take_kernel_times().at("copy_memory"));
  }
  return 2 * static_cast<double>(bytes) * 1000 / least_ms;
}

void count_work(Game& game, BenchResult& result) {
  const std::vector<CreatureRow> ants = game.world().creatures(ant_species);
  std::ptrdiff_t neighbours = 0;
  for (const CreatureRow& ant : ants) neighbours += std::max(0, ant.crowd - 1);
  result.ants = static_cast<int>(ants.size());
  result.neighbours = share(neighbours, ants.size());
  result.fighting_share = share(std::ranges::count_if(ants, &CreatureRow::foes), ants.size());
  result.scent_tiles = game.world().scent_tiles();
}

}  // namespace

std::vector<std::string> overrides_for_size(const Scenario& scenario, double size) {
  const Settings& settings = scenario.settings;
  if (!scenario.colonies.empty() || settings.world().layout_colonies.fixed == 0)
    throw InputError(
        scenario.name +
        ": --size needs a scenario whose nests are all placed by [layout], such as crowd");
  const double nests = settings.world().layout_nests.number;
  const double factor = std::max(1.0, std::round(nests * size)) / nests;
  std::vector<std::string> overrides;
  const auto scale = [&](const std::string& key, double by, double most = HUGE_VAL) {
    overrides.push_back(
        fmt::format("{}={:.0f}", key, std::min(most, std::round(settings.number(key) * by))));
  };
  for (const char* side : {"world.width", "world.height"}) scale(side, std::sqrt(factor));
  scale("layout.nests", factor);
  for (const Setting& setting : settings.all()) {
    const std::string& key = setting.key;
    if (key == "food.piles" || key == "limits.nests" || key == "limits.piles" ||
        key == "limits.carcasses" || key == "limits.scent_tiles" ||
        (key.starts_with("species.") && (key.ends_with(".count") || key.ends_with(".limit"))))
      scale(key, factor, setting.maximum);
  }
  return overrides;
}

double unsqueezed_share(Game& game) {
  const Extent extent = game.extent();
  const std::int64_t radius = game.settings().species(ant_species).radius.fixed;
  std::vector<CreatureRow> ants = game.world().creatures(ant_species);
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

BenchResult bench(const compute::Program& program, const Scenario& scenario,
                  const BenchPlan& plan) {
  using Clock = std::chrono::steady_clock;
  BenchResult result{program.device().name};
  Game game(program, scenario, {.times_kernels = true});
  for (const Clock::time_point start = Clock::now();
       result.warm_up_ticks < plan.warm_up_ticks && Clock::now() - start < plan.time_limit / 1.5;
       result.warm_up_ticks++)
    game.step();
  game.world().take_kernel_times_ms();
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);  // before the measuring itself takes memory
  result.peak_memory_bytes = static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
  result.footprint = game.world().footprint();
  {
    const std::vector<CreatureRow> ants = game.world().creatures(ant_species);
    result.laden_share =
        share(std::ranges::count(ants, TASK_CARRY, &CreatureRow::state), ants.size());
  }

  std::vector<double> ticks_ms;
  double alive = 0;
  const compute::QueueCounts before = game.world().queue_counts();
  const Clock::time_point first = Clock::now();
  const auto goes_on = [&] {
    const bool is_cycle_over = !ticks_ms.empty() && ticks_ms.size() % LIFE_TICKS == 0;
    return std::ssize(ticks_ms) < plan.timed_ticks &&
           !(is_cycle_over && Clock::now() - first > plan.time_limit / 3);
  };
  while (goes_on()) {
    const Clock::time_point start = Clock::now();
    game.step();
    ticks_ms.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    const v1::Statistics statistics = game.statistics();
    alive += std::reduce(statistics.population().begin(), statistics.population().end(), 0.0);
  }
  const int timed_ticks = result.timed_ticks = static_cast<int>(ticks_ms.size());
  const compute::QueueCounts after = game.world().queue_counts();
  result.launches = static_cast<double>(after.launches - before.launches) / timed_ticks;
  result.waits = static_cast<double>(after.waits - before.waits) / timed_ticks;
  for (const auto& [kernel, total_ms] : game.world().take_kernel_times_ms())
    result.kernels_ms[kernel] = total_ms / timed_ticks;

  result.creatures = std::floor(alive / timed_ticks * moving_share(game));
  result.ticks_per_second = timed_ticks * 1000 / std::reduce(ticks_ms.begin(), ticks_ms.end());
  result.updates_per_second = result.creatures * result.ticks_per_second;
  std::ranges::sort(ticks_ms);
  result.tick_ms_p50 = ticks_ms[timed_ticks / 2];
  result.tick_ms_p99 = ticks_ms[timed_ticks * 99 / 100];
  if (plan.measures_overlap) result.unsqueezed_share = unsqueezed_share(game);
  count_work(game, result);
  result.bytes_per_second =
      static_cast<double>(game.world().footprint().moved_in_a_tick) * result.ticks_per_second;
  result.copy_bytes_per_second = copy_bytes_per_second(program);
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
             {"launches_per_tick", result.launches},
             {"waits_per_tick", result.waits},
             {"peak_memory_bytes", result.peak_memory_bytes},
             {"laden_share", result.laden_share},
             {"unsqueezed_share", result.unsqueezed_share},
             {"scent_tiles", result.scent_tiles},
             {"ants", result.ants},
             {"neighbours", result.neighbours},
             {"fighting_share", result.fighting_share},
             {"allocated_bytes", result.footprint.allocated},
             {"field_bytes", result.footprint.fields},
             {"bytes_per_second", result.bytes_per_second},
             {"copy_bytes_per_second", result.copy_bytes_per_second}}) +
         "\n";
}

std::string as_text(const BenchResult& result) {
  std::vector<std::pair<std::string, double>> kernels(result.kernels_ms.begin(),
                                                      result.kernels_ms.end());
  std::ranges::sort(kernels, std::greater(), [](const auto& kernel) { return kernel.second; });
  std::string text = "kernel              ms a tick\n";
  for (const auto& [kernel, ms] : kernels) text += fmt::format("{:<20}{:>9.3f}\n", kernel, ms);
  text += '\n';
  const auto line = [&](std::string_view name, const std::string& value) {
    text += fmt::format("{:<20}{}\n", name, value);
  };
  const auto rate = [](double bytes) { return scaled_bytes(static_cast<std::uint64_t>(bytes)); };
  line("device", result.device);
  line("creatures", fmt::format("{}", result.creatures));
  line("laden", fmt::format("{:.1f}% of ants", 100 * result.laden_share));
  line("contacts", fmt::format("{:.1f} ants within a cell of each; {:.1f}% touch a foe",
                               result.neighbours, 100 * result.fighting_share));
  line("overlap", fmt::format("{:.1f}% of ants overlap no other by more than a radius",
                              100 * result.unsqueezed_share));
  line("scent tiles", std::to_string(result.scent_tiles));
  line("memory",
       fmt::format("{} resident, with {} of fields; {} allocated",
                   scaled_bytes(result.peak_memory_bytes), scaled_bytes(result.footprint.fields),
                   scaled_bytes(result.footprint.allocated)));
  line("moved", fmt::format("at least {} a second, where a plain copy moves {}",
                            rate(result.bytes_per_second), rate(result.copy_bytes_per_second)));
  line("launches", fmt::format("{:.1f} a tick, and {:.2f} waits", result.launches, result.waits));
  line("tick", fmt::format("{:.2f} ms median, {:.2f} ms 99th percentile", result.tick_ms_p50,
                           result.tick_ms_p99));
  line("ticks a second", fmt::format("{:.1f}", result.ticks_per_second));
  line("updates a second", fmt::format("{:.0f}", result.updates_per_second));
  return text;
}

}  // namespace formicary
