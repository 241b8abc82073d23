#include "lab/run.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <numeric>

#include "cli/outputs.hpp"
#include "cli/progress_line.hpp"
#include "cli/scratch_folder.hpp"
#include "cli/subcommands.hpp"
#include "cli/supervisor.hpp"
#include "common/files.hpp"
#include "lab/recording/recording.hpp"
#include "lab/recording/world_image.hpp"
#include "scenario/map_world.hpp"

namespace formicary::cli {
namespace {

/// Serves the very same world, paused, from a folder that goes when it ends.
void watch(const RunArguments& arguments, const Scenario& scenario) {
  const auto folder = std::make_shared<ScratchFolder>();
  const DataFolder data(folder->path());
  Supervisor supervisor([folder] { folder->remove(); });
  const HostingOptions hosting{.starts_paused = true};
  Worlds worlds;
  WorldAdmin world_admin(data, worlds, hosting, {std::chrono::hours(24), std::uint64_t{1} << 30U});
  Sessions sessions(data, Accounts::open(data), worlds, {v1::STRANGERS_NONE});
  Server server({parse_address(arguments.listen)}, {worlds, sessions, &world_admin});
  spdlog::info("to watch it, run this and press space: formicary-viewer {} --token-file {}",
               server.address().authority(), data.admin_token_path().string());
  supervisor.run(world_admin.start([&] { return supervisor.watch(open_device(arguments.device)); },
                                   {{"run", scenario}}),
                 worlds, server, hosting.hang_time);
}

}  // namespace

void run_command(const RunArguments& arguments) {
  Scenario scenario = load_scenario(arguments.scenario, arguments.overrides);
  if (!scenario.map.ground.empty()) spdlog::info("{}", map_summary(scenario));
  scenario.seed = arguments.seed.value_or(scenario.seed);
  if (arguments.is_watched) {
    watch(arguments, scenario);
    return;
  }
  Observer observer(scenario);
  check_distinct({arguments.csv, arguments.png, arguments.recording.video,
                  arguments.recording.tracks, arguments.recording.heat_map});
  std::optional<OutputFile> csv;
  std::optional<OutputFile> png;
  if (!arguments.csv.empty()) csv.emplace(arguments.csv);
  if (!arguments.png.empty()) png.emplace(arguments.png);
  Recording recording(arguments.recording);

  Game game(open_device(arguments.device), scenario, {.group_size = arguments.group_size});
  RunOptions options{ticks_for(scenario, arguments.ticks), csv ? &csv->stream() : nullptr};
  ProgressLine progress("tick", arguments.recording.has_anything());
  recording.watch(game);
  options.after_tick = [&](Game& world) {
    recording.watch(world);
    progress.update(world.tick(), options.ticks, [&] {
      const auto population = world.statistics().population();
      return fmt::format("{} creatures", std::reduce(population.begin(), population.end()));
    });
  };
  run(game, observer, options);
  recording.finish(game);
  progress.wipe();
  fmt::print("{}", arguments.json ? summary_as_json(game, scenario.seed)
                                  : summary_as_text(game, scenario.seed));
  if (csv) csv->finish();
  if (png) {
    png->stream() << encode_png(render_world(game));
    png->finish();
  }
  const RecordingOptions& recorded = arguments.recording;
  for (const std::string& path : {arguments.csv, arguments.png, recorded.video, recorded.frames,
                                  recorded.tracks, recorded.heat_map}) {
    if (!path.empty()) spdlog::info("wrote {}", path);
  }
}

}  // namespace formicary::cli
