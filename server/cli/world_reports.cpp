// The `world` subcommands that only read: list, info, history and verify.
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <iostream>

#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "common/error.hpp"
#include "common/files.hpp"
#include "common/json_text.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "store/data_folder.hpp"
#include "store/statistics_csv.hpp"
#include "store/verify.hpp"

namespace formicary::cli {
namespace {

namespace json = boost::json;

json::object summary_of(const std::string& name, const Past& past, std::uint64_t bytes) {
  const v1::WorldRecord& record = past.record;
  return {{"name", name},
          {"id", record.id()},
          {"scenario", record.scenario()},
          {"created", time_text(record.created_ms())},
          {"tick", record.tick()},
          {"reached", time_text(record.time_ms())},
          {"paused", record.paused()},
          {"speed", record.speed()},
          {"pauses_when_empty", record.pauses_when_empty()},
          {"rules_version", record.rules_version()},
          {"commands", past.last_sequence()},
          {"bytes", bytes}};
}

json::object describe(const StoredCheckpoint& checkpoint) {
  json::object described{{"tick", checkpoint.position.tick},
                         {"commands", checkpoint.position.sequence},
                         {"bytes", checkpoint.file.bytes()}};
  try {
    const v1::Stamp stamp = head_of(checkpoint.file).stamp();
    described["time"] = time_text(stamp.time_ms());
    described["rules_version"] = stamp.rules_version();
    described["hash"] = fmt::format("{:016x}", stamp.hash());
  } catch (const InputError& error) {
    described["fault"] = valid_text(error.what());
  }
  return described;
}

std::string plain(const json::value& value) {
  return value.is_string() ? valid_text(std::string(value.as_string())) : json_text(value);
}

}  // namespace

void world_list_command(const WorldArguments& arguments) {
  const DataFolder data(arguments.data);
  json::array list;
  std::string table = fmt::format("{:<20}{:>12}{:>12}  {:<22}{:>10}\n", "world", "tick", "played",
                                  "last ran", "size");
  for (const std::string& name : data.world_names()) {
    try {
      const Past past = read_past(data.world(name));
      const std::uint64_t bytes = bytes_under(data.world(name));
      list.push_back(summary_of(name, past, bytes));
      table += fmt::format("{:<20}{:>12}{:>12}  {:<22}{:>10}{}\n", name, past.record.tick(),
                           time_played(past.record.tick(), ticks_per_second),
                           time_text(past.record.time_ms()), scaled_bytes(bytes),
                           past.record.paused() ? "  paused" : "");
    } catch (const std::runtime_error& error) {
      list.push_back({{"name", name}, {"fault", valid_text(error.what())}});
      table += fmt::format("{:<20}{}\n", name, error.what());
    }
  }
  if (list.empty()) table = data.path().string() + " holds no worlds\n";
  fmt::print("{}", arguments.json ? json_text(json::value{{"worlds", list}}) + "\n" : table);
}

void world_info_command(const WorldArguments& arguments) {
  const fs::path folder = DataFolder(arguments.data).world(arguments.name);
  const Past past = read_past(folder);
  json::object info = summary_of(arguments.name, past, bytes_under(folder));
  json::array checkpoints;
  for (const StoredCheckpoint& checkpoint : past.all_checkpoints())
    checkpoints.push_back(describe(checkpoint));
  if (arguments.json) {
    info["checkpoints"] = checkpoints;
    fmt::print("{}\n", json_text(info));
    return;
  }
  for (const auto& member : info)
    fmt::print("{:<19}{}\n", std::string(member.key()), plain(member.value()));
  fmt::print("\n{:>18}{:>10}{:>11}  {}\n", "checkpoint at tick", "commands", "size", "taken");
  for (const json::value& checkpoint : checkpoints) {
    fmt::print("{:>18}{:>10}{:>11}  {}\n", plain(checkpoint.at("tick")),
               plain(checkpoint.at("commands")), scaled_bytes(checkpoint.at("bytes").as_uint64()),
               plain(checkpoint.at(checkpoint.as_object().contains("fault") ? "fault" : "time")));
  }
}

void world_history_command(const WorldArguments& arguments) {
  Past past = read_past(DataFolder(arguments.data).world(arguments.name));
  drop_damaged(past);
  std::optional<OutputFile> file;
  if (!arguments.file.empty()) file.emplace(arguments.file);
  write_history(past, file ? file->stream() : std::cout);
  if (file) file->finish();
}

void world_verify_command(const WorldArguments& arguments) {
  const fs::path folder = DataFolder(arguments.data).world(arguments.name);
  ProgressLine progress;
  const Verification result =
      verify_world(open_device(arguments.device), folder, arguments.whole_past,
                   [&](std::uint64_t tick, std::uint64_t last) { progress.update(tick, last); });
  progress.wipe();
  for (const std::string& note : result.notes) fmt::print("Note: {}.\n", note);
  if (!result.faults.empty()) {
    throw std::runtime_error(fmt::format("world {} does not verify:\n  {}", arguments.name,
                                         joined(result.faults, "\n  ")));
  }
  fmt::print("World {} is whole. From tick {} to {}, with {} commands, {} hashes matched.\n",
             arguments.name, result.from.tick, result.to.tick,
             result.to.sequence - result.from.sequence, result.hashes_matched);
}

}  // namespace formicary::cli
