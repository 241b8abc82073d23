// The `world` subcommands that show a world's past: replay and timelapse.
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "cli/outputs.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "cli/supervisor.hpp"
#include "common/error.hpp"
#include "host/replay_timeline.hpp"
#include "lab/recording/recording.hpp"
#include "net/web_files.hpp"
#include "store/match_replays.hpp"
#include "store/playback.hpp"
#include "store/rewind.hpp"

namespace formicary::cli {
namespace {

Past past_of(const WorldArguments& arguments) {
  Past past = read_world_or_match(DataFolder(arguments.data).world(arguments.name), arguments.match,
                                  Reader::lasting);
  for (const std::string& fault : drop_damaged(past)) spdlog::warn("{}; it is left out", fault);
  return past;
}

/// Returns the tick that the arguments name, and leaves a past that reaches it.
std::uint64_t find_start(const WorldArguments& arguments, Past& past) {
  const std::optional<v1::Rewind> rewind = rewind_of(arguments.when);
  if (!rewind) return 0;
  Past earlier = past;
  cut(earlier, *rewind);
  const std::uint64_t tick = earlier.record.tick();
  if (tick < past.checkpoints.front().position.tick) past = earlier;
  return tick;
}

void serve_replay(const WorldArguments& arguments) {
  Supervisor supervisor;
  Past past = past_of(arguments);
  const std::uint64_t tick = find_start(arguments, past);
  const HostingOptions hosting{.starts_paused = arguments.paused};
  Worlds worlds;
  const DataFolder data(arguments.data);
  Sessions sessions(data, Accounts::borrow(data), worlds, {});
  Server server({.listen = parse_address(arguments.listen), .web_folder = usual_web_folder()},
                {worlds, sessions});
  const bool has_admin = fs::exists(data.admin_token_path());
  spdlog::info("to watch it, run: formicary-viewer {}{}", server.address().authority(),
               has_admin ? " --token-file " + data.admin_token_path().string() : "");
  const auto start = [&] {
    const auto open =
        [&, program = supervisor.watch(open_device(arguments.device))](const HostHooks& hooks) {
          return open_replay(program, std::move(past), tick, hooks);
        };
    worlds.put(std::make_shared<HostedWorld>(arguments.name, open, hosting));
    worlds.finish_starting();
  };
  supervisor.run(std::async(std::launch::async, start), worlds, server, hosting.hang_time);
}

void record_replay(const WorldArguments& arguments) {
  check_distinct(
      {arguments.recording.video, arguments.recording.tracks, arguments.recording.heat_map});
  Past past = past_of(arguments);
  const std::uint64_t asked = find_start(arguments, past);
  const std::uint64_t first = std::max(asked, past.checkpoints.front().position.tick);
  const std::uint64_t ticks =
      std::min(arguments.ticks.value_or(UINT64_MAX), std::max(first, past.record.tick()) - first);
  Recording recording(arguments.recording);
  Playback playback(open_device(arguments.device), past, {first, end_of_time.sequence});
  ProgressLine progress("tick", true);
  const std::uint64_t origin = playback.position().tick;
  for (;; playback.advance()) {
    if (playback.has_command_due()) continue;
    const std::uint64_t tick = playback.position().tick;
    playback.game().take_events();
    if (tick >= first) recording.watch(playback.game());
    progress.update(tick - origin, first + ticks - origin);
    if (tick >= first + ticks) break;
  }
  recording.finish(playback.game());
  progress.wipe();
  if (!playback.is_checked())
    spdlog::warn("it was played under older rules, so this may not be just what happened");
  if (const std::optional<std::string>& divergence = playback.divergence())
    throw std::runtime_error("the recording is not what happened: " + *divergence);
  fmt::print("Recorded ticks {} to {}.\n", first, first + ticks);
}

}  // namespace

void world_replay_command(const WorldArguments& arguments) {
  if (arguments.recording.has_anything()) {
    record_replay(arguments);
  } else if (arguments.ticks) {
    throw InputError("--ticks is for a recording, such as one made with --video");
  } else {
    serve_replay(arguments);
  }
}

void world_timelapse_command(const WorldArguments& arguments) {
  const Past past = past_of(arguments);
  if (!arguments.recording.has_pictures()) throw InputError("say where with --video or --frames");
  std::vector<StoredCheckpoint> checkpoints = past.all_checkpoints();
  if (past.start) checkpoints.insert(checkpoints.begin(), {{}, *past.start});
  const auto repeats =
      std::ranges::unique(checkpoints, {}, [](const auto& one) { return one.position.tick; });
  checkpoints.erase(repeats.begin(), repeats.end());
  Recording recording(arguments.recording);
  const compute::Program program = open_device(arguments.device);
  ProgressLine progress("checkpoint", true);
  for (std::size_t done = 0; const StoredCheckpoint& checkpoint : checkpoints) {
    progress.update(done++, checkpoints.size());
    const LoadedWorld world = load(program, checkpoint);
    recording.watch(*world.game);
    if (done == checkpoints.size()) recording.finish(*world.game);
  }
  progress.wipe();
  fmt::print("Recorded {} checkpoints, up to tick {}.\n", checkpoints.size(),
             checkpoints.back().position.tick);
}

}  // namespace formicary::cli
