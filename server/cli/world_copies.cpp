// The `world` subcommands that move worlds about: backup, restore, export and import.
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "cli/subcommands.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "store/accounts.hpp"
#include "store/backup.hpp"
#include "store/chunk_file.hpp"
#include "store/export_file.hpp"
#include "store/match_replays.hpp"
#include "store/rewind.hpp"

namespace formicary::cli {
namespace {

void drop_damaged_loudly(Past& past) {
  for (const std::string& fault : drop_damaged(past)) spdlog::warn("{}; it is left out", fault);
}

bool is_an_export(const std::string& path) {
  try {
    const ChunkReader reader(OpenFile(path), FileKind::exported_world);
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }
}

OpenFile open_input(const std::string& path) {
  try {
    return OpenFile(path);
  } catch (const DiskError& error) {
    throw InputError(error.what());
  }
}

}  // namespace

std::optional<v1::Rewind> rewind_of(const WhenArguments& when) {
  v1::Rewind rewind;
  if (when.tick) {
    rewind.set_tick(*when.tick);
  } else if (when.time) {
    rewind.set_time_ms(parse_time(*when.time, now_ms()));
  } else {
    return std::nullopt;
  }
  return rewind;
}

void world_backup_command(const WorldArguments& arguments) {
  const Backup backup =
      back_up(DataFolder(arguments.data), {arguments.file, arguments.name, arguments.backups_kept});
  fmt::print("{}\n", backup.path.string());
  if (!backup.faults.empty())
    throw std::runtime_error("the backup lacks what is damaged:\n  " +
                             joined(backup.faults, "\n  "));
}

void world_restore_command(const WorldArguments& arguments) {
  const DataFolder data(arguments.data);
  const std::optional<v1::Rewind> rewind = rewind_of(arguments.when);
  if (!rewind && arguments.file.empty() && !arguments.without_journal)
    throw InputError("say what to restore with --time, --tick or --from");
  if (fs::is_regular_file(arguments.file))
    throw InputError(arguments.file +
                     " is not a folder of backups; for an export, use `formicary world import`");
  const fs::path source = arguments.file.empty() ? data.world(arguments.name)
                                                 : find_backed_up(arguments.file, arguments.name);
  data.check_owner();
  const WorldLock world = data.lock(arguments.name);
  Past past = arguments.without_journal ? salvage_past(source) : read_past(source);
  drop_damaged_loudly(past);
  if (rewind) cut(past, *rewind);
  const std::uint64_t tick = past.record.tick();
  const std::uint64_t to_run = tick - past.checkpoints.back().position.tick;
  // Its old identity went with the journal, so there is no telling whom it used to keep out.
  if (arguments.without_journal)
    Accounts::open(data).keep(past.record.id(), AccessRules{.strangers = v1::STRANGERS_NONE});
  const fs::path kept = restore(data, world, std::move(past));
  fmt::print("World {} is back at tick {}{}.\n", arguments.name, tick,
             arguments.file.empty() ? "" : ", from " + source.string());
  if (arguments.without_journal)
    fmt::print(
        "It has no history and no older checkpoints, and all but members need new invitations to "
        "it.\nIt is "
        "closed to strangers until `formicary admin strangers` says otherwise.\n");
  if (to_run > 0)
    fmt::print("A server will first run the {} ticks since the checkpoint before.\n", to_run);
  if (!kept.empty()) {
    fmt::print("To undo this: formicary world restore {} --from {}{}\n", arguments.name,
               shell_word(kept),
               arguments.data.empty() ? "" : " --data " + shell_word(arguments.data));
  }
}

void world_export_command(const WorldArguments& arguments) {
  Past past = read_world_or_match(DataFolder(arguments.data).world(arguments.name), arguments.match,
                                  Reader::passing);
  drop_damaged_loudly(past);
  if (fs::exists(arguments.file) &&
      (!fs::is_regular_file(arguments.file) ||
       (!fs::is_empty(arguments.file) && !is_an_export(arguments.file))))
    throw InputError(arguments.file + " exists and is not an export, so it is not replaced");
  const std::uint64_t tick = past.record.tick();
  export_world(past, arguments.file, arguments.whole_past);
  fmt::print("World {} at tick {} is in {} ({}).\n", arguments.name, tick, arguments.file,
             scaled_bytes(fs::file_size(arguments.file)));
}

void world_import_command(const WorldArguments& arguments) {
  const DataFolder data(arguments.data);
  const auto check_name = [&] {
    if (data.has_world(arguments.name))
      throw InputError("there is already a world named " + arguments.name +
                       "; choose another name");
    if (data.world_names().size() >= limits::worlds)
      throw InputError(fmt::format("a server can have at most {} worlds", limits::worlds));
  };
  check_name();
  data.check_owner();
  const OpenFile file = open_input(arguments.file);
  ChunkReader(file, FileKind::exported_world).skip_rest();
  const compute::Program program = open_device(arguments.device);
  const WorldLock world = data.lock(arguments.name);
  check_name();
  v1::WorldRecord record;
  data.replace(world,
               [&](const fs::path& folder) { record = import_world(program, file, folder); });
  fmt::print(
      "World {0} is at tick {1}. A server hosts it from its next start, or after: formicary admin "
      "start {0}\n",
      arguments.name, record.tick());
}

}  // namespace formicary::cli
