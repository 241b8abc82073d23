#include "lab/league_folder.hpp"

#include <fmt/format.h>

#include <boost/json/parse.hpp>

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/json_text.hpp"
#include "common/limits.hpp"
#include "game/rules_version.hpp"
#include "lab/league.hpp"
#include "scenario/terrain.hpp"
#include "store/past.hpp"

namespace formicary {

namespace json = boost::json;

namespace {

/// A parameter at its default adds nothing, so a new one changes no digest.
std::string digest_of(const Scenario& scenario) {
  std::string text = fmt::format("{:016x}", scenario.digest);
  for (const Setting& setting : scenario.settings.all()) {
    if (setting.value != setting.default_value)
      text += fmt::format(" {}={}", setting.key, setting.value);
  }
  std::uint64_t digest = 0;
  for (const unsigned char letter : text) digest = hash_pair(digest, letter);
  return fmt::format("{:016x}", digest);
}

}  // namespace

LeagueFolder::LeagueFolder(fs::path path, const Scenario& scenario, std::vector<Entrant> entrants)
    : path_(std::move(path)), digest_(digest_of(scenario)), entrants_(std::move(entrants)) {
  if (!fs::exists(path_ / "results") && !DataFolder(path_).world_names().empty())
    throw InputError(path_.string() + " holds a server's worlds; give the league its own folder");
  try {
    for (const char* part : {"results", "logs", "worlds"}) make_folder(path_ / part);
    lock_ = try_lock(path_ / "league.lock");
  } catch (const DiskError& error) {
    throw InputError(error.what());
  }
  if (!lock_) throw InputError("another league is being played in " + path_.string());
}

fs::path LeagueFolder::result_path(const Match& match) const {
  return path_ / "results" / (match.name + ".json");
}

fs::path LeagueFolder::log_path(const Match& match, int seat) const {
  return path_ / "logs" /
         fmt::format("{}.{}.log", match.name,
                     file_word(entrants_.at(match.entrants.at(seat - 1)).name));
}

json::object LeagueFolder::terms_of(const Match& match) const {
  json::array players;
  for (const int entrant : match.entrants)
    players.emplace_back(valid_text(entrants_.at(entrant).player));
  return {{"players", players},
          {"scenario", digest_},
          {"seed", match.seed},
          {"rules_version", rules_version}};
}

bool LeagueFolder::recall(Match& match) const {
  const fs::path path = result_path(match);
  if (!fs::exists(path)) return false;
  json::value kept;
  try {
    kept = json::parse(plain_text(read_file(path, limits::settings_file_bytes), path));
    read_result(kept, match);
  } catch (const std::exception&) {
    throw DamagedError(path, "it is not a result; remove it to have that match played again");
  }
  for (const auto& term : terms_of(match)) {
    if (const json::value& was = kept.as_object()[term.key()]; was != term.value())
      throw InputError(fmt::format(
          "{} was played with {} {}, not {}; name another folder with --out{}", path.string(),
          std::string_view(term.key()), json_text(was), json_text(term.value()),
          term.key() == "players" ? ", or give the changed player a new name" : ""));
  }
  return true;
}

void LeagueFolder::keep_result(const Match& match) const {
  json::object kept = as_json(match, entrants_);
  for (const auto& term : terms_of(match)) kept[term.key()] = term.value();
  keep_report(result_path(match).lexically_relative(path_), json_text(kept) + "\n");
}

void LeagueFolder::keep_report(const std::string& name, const std::string& text) const {
  NewFile file(path_ / name);
  file.write(text);
  file.finish();
}

void LeagueFolder::keep_replay(const Match& match, const fs::path& world_folder) const {
  Past past = read_past(world_folder, Reader::owner);
  past.replays.clear();
  const fs::path folder = path_ / "worlds" / match.name;
  fs::remove_all(folder);
  write_past(past, folder);
}

}  // namespace formicary
