#include "store/ladder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "game/ratings.hpp"
#include "store/privacy.hpp"

namespace formicary {
namespace {

using Row = Database::Row;

constexpr std::size_t replays_looked_for = 8;  // of a world's, as the newest may come late

constexpr std::array schema = {R"(
  CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, time_ms INTEGER NOT NULL,
    world TEXT NOT NULL, number INTEGER NOT NULL, map TEXT NOT NULL, is_lasting INTEGER NOT NULL,
    result BLOB NOT NULL);
  CREATE INDEX results_of_worlds ON results (world, number);
  CREATE INDEX results_by_kind ON results (is_lasting, id);
  CREATE TABLE placings (
    result INTEGER NOT NULL, name TEXT NOT NULL, is_person INTEGER NOT NULL,
    rating INTEGER NOT NULL, PRIMARY KEY (result, name, is_person));
  CREATE INDEX placings_by_name ON placings (name, is_person, result);
  CREATE TABLE ratings (
    name TEXT NOT NULL, is_person INTEGER NOT NULL, rating INTEGER NOT NULL,
    matches INTEGER NOT NULL, wins INTEGER NOT NULL, PRIMARY KEY (name, is_person));
)"};

fs::path ladder_path(const DataFolder& data) { return data.path() / "ladder.sqlite"; }

std::int64_t stored(std::int64_t number) { return number; }

bool is_rated(const v1::GameResult& result) {
  return std::ranges::any_of(result.placings(), &v1::Placing::rating);
}

const std::string& rated_name(const v1::Placing& placing) {
  return placing.computer().empty() ? placing.name() : placing.computer();
}

/// A match that is played again after a rewind has the same number, and is another result.
std::string key_of(const v1::WorldRecord& world, const v1::GameResult& result) {
  std::string key = fmt::format("{} {} {}", world.id(), result.number(), result.last_tick());
  for (const v1::Placing& placing : result.placings())
    key += fmt::format(" {}:{}", placing.colony(), placing.score());
  return key;
}

v1::Rating rating_in(const Row& row) {
  v1::Rating rating;
  rating.set_name(row.bytes(0));
  rating.set_is_person(row.number(1) != 0);
  rating.set_rating(static_cast<int>(row.number(2)));
  rating.set_matches(static_cast<std::uint32_t>(row.number(3)));
  rating.set_wins(static_cast<std::uint32_t>(row.number(4)));
  return rating;
}

}  // namespace

struct Ladder::SavedResults {
  fs::path folder;
  v1::WorldRecord world;
  std::int64_t time_ms = 0;
  v1::Records records;  // without the results that were imported
  std::vector<MatchReplay> replays;
};

fs::path replay_path(const DataFolder& data, std::uint64_t id) {
  return data.replays_path() / fmt::format("{:010}", id);
}

Ladder::Ladder(DataFolder data, std::uint64_t budget_bytes)
    : data_(std::move(data)),
      budget_bytes_(budget_bytes),
      database_(ladder_path(data_), Database::Access::create, schema) {
  make_folder(data_.replays_path());
  for (const fs::path& path : {ladder_path(data_), data_.replays_path()}) close_to_others(path);
}

void Ladder::copy(const DataFolder& from, const DataFolder& to) {
  if (fs::exists(ladder_path(from)))
    Database(ladder_path(from), Database::Access::read, schema).copy_to(ladder_path(to));
}

Ladder::SavedResults Ladder::read_results(const fs::path& world_folder) {
  Past past = read_past(world_folder);
  const v1::CheckpointHead head = head_of(past.checkpoints.back().file);
  SavedResults saved{world_folder, past.record, head.stamp().time_ms(), head.game().records(),
                     std::move(past.replays)};
  auto& results = *saved.records.mutable_results();
  results.erase(results.begin(), std::find_if(results.begin(), results.end(), [&](const auto& one) {
                  return one.number() > saved.world.imported_results();
                }));
  return saved;
}

std::vector<std::string> Ladder::carry_over() {
  if (database_.number("SELECT count(*) FROM results") != 0) return {};
  std::vector<std::string> faults;
  std::vector<SavedResults> worlds;
  for (const std::string& name : data_.world_names()) {
    try {
      if (SavedResults saved = read_results(data_.world(name)); saved.world.imported_results() == 0)
        worlds.push_back(std::move(saved));
    } catch (const std::runtime_error& error) {
      faults.emplace_back(error.what());
    }
  }
  database_.transact([&] {
    for (const SavedResults& saved : worlds) {
      for (const v1::GameResult& result : saved.records.results()) {
        if (id_of(saved, result) == 0) add(saved, result);
      }
      for (const v1::Rating& own : saved.records.ratings()) {
        v1::Rating sum = rating_of(own.name(), own.is_person());
        sum.set_rating(sum.rating() + own.rating() - game::first_rating);
        sum.set_matches(sum.matches() + own.matches());
        sum.set_wins(sum.wins() + own.wins());
        keep(sum);
      }
    }
  });
  for (const SavedResults& saved : worlds) {
    try {
      copy_replays(saved, saved.replays.size());
    } catch (const std::runtime_error& error) {
      faults.emplace_back(error.what());
    }
  }
  return faults;
}

void Ladder::collect(const fs::path& world_folder, const Listener& tell) {
  const SavedResults saved = read_results(world_folder);
  const std::int64_t newest = database_.number("SELECT max(id) FROM results");
  database_.transact([&] {
    for (v1::GameResult result : saved.records.results()) {
      if (id_of(saved, result) != 0) continue;
      if (is_rated(result)) rate(result);
      add(saved, result);
    }
    const std::int64_t last_forgotten = database_.number(
        "SELECT id FROM results WHERE is_lasting = 0 ORDER BY id DESC LIMIT 1 OFFSET ?",
        {stored(limits::unrated_results)});
    database_.run(
        "DELETE FROM placings WHERE result IN (SELECT id FROM results WHERE is_lasting = 0 AND id "
        "<= "
        "?)",
        {last_forgotten});
    database_.run("DELETE FROM results WHERE is_lasting = 0 AND id <= ?", {last_forgotten});
  });
  std::exception_ptr fault;
  try {
    copy_replays(saved, replays_looked_for);
  } catch (const std::runtime_error&) {
    fault = std::current_exception();
  }
  for (const v1::KeptResult& kept : results_where("id > ? ORDER BY id", {newest})) tell(kept);
  if (fault) std::rethrow_exception(fault);
}

std::int64_t Ladder::id_of(const SavedResults& saved, const v1::GameResult& result) {
  return database_.number("SELECT id FROM results WHERE key = ?", {key_of(saved.world, result)});
}

void Ladder::add(const SavedResults& saved, const v1::GameResult& result) {
  database_.run("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                {key_of(saved.world, result), saved.time_ms, saved.folder.filename().string(),
                 stored(result.number()), saved.world.scenario(),
                 stored(is_rated(result) || result.ending() == v1::GameResult::ENDING_SEASON),
                 Database::Blob{result.SerializeAsString()}});
  const std::int64_t id = database_.number("SELECT last_insert_rowid()");
  for (const v1::Placing& placing : result.placings()) {
    database_.run("REPLACE INTO placings VALUES (?, ?, ?, ?)",
                  {id, rated_name(placing), stored(placing.is_person()), stored(placing.rating())});
  }
}

void Ladder::rate(v1::GameResult& result) {
  v1::Records records;
  for (v1::Placing& placing : *result.mutable_placings()) {
    if (!placing.is_person()) placing.set_computer(std::string(rated_name(placing)));
    if (std::ranges::none_of(records.ratings(), [&](const v1::Rating& known) {
          return known.name() == rated_name(placing) && known.is_person() == placing.is_person();
        }))
      *records.add_ratings() = rating_of(rated_name(placing), placing.is_person());
  }
  game::rate(records, result);
  for (const v1::Rating& rating : records.ratings()) keep(rating);
}

v1::Rating Ladder::rating_of(const std::string& name, bool is_person) {
  v1::Rating rating;
  rating.set_name(name);
  rating.set_is_person(is_person);
  rating.set_rating(game::first_rating);
  database_.run("SELECT * FROM ratings WHERE name = ? AND is_person = ?", {name, stored(is_person)},
                [&](const Row& row) { rating = rating_in(row); });
  return rating;
}

void Ladder::keep(const v1::Rating& rating) {
  database_.run("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?)",
                {rating.name(), stored(rating.is_person()), stored(rating.rating()),
                 stored(rating.matches()), stored(rating.wins())});
}

void Ladder::copy_replays(const SavedResults& saved, std::size_t newest) {
  for (const MatchReplay& replay :
       std::span(saved.replays).last(std::min(newest, saved.replays.size()))) {
    const auto result =
        std::ranges::find(saved.records.results(), replay.number, &v1::GameResult::number);
    if (result == saved.records.results().end() || result->last_tick() != replay.last_tick)
      continue;
    const fs::path folder = replay_path(data_, id_of(saved, *result));
    if (fs::exists(folder)) continue;
    const fs::path partial = data_.replays_path() / ".partial";
    fs::remove_all(partial);
    try {
      write_past(read_past(replay.folder), partial, saved.folder);
    } catch (const DamagedError&) {
      continue;  // which is no reason to give up the others
    }
    move_durably(partial, folder);
  }
  thin_replays();
}

void Ladder::thin_replays() {
  const std::vector<std::string> names = names_in(data_.replays_path());
  std::uint64_t bytes = 0;
  for (std::size_t age = 0; const std::string& name : std::views::reverse(names)) {
    const fs::path folder = data_.replays_path() / name;
    bytes += bytes_under(folder);
    if (age >= limits::kept_replays || (age > 0 && bytes > budget_bytes_)) fs::remove_all(folder);
    age++;
  }
}

std::vector<v1::KeptResult> Ladder::results_where(const std::string& condition,
                                                  std::initializer_list<Database::Value> values) {
  std::vector<v1::KeptResult> results;
  database_.run("SELECT id, time_ms, world, map, result FROM results WHERE " + condition, values,
                [&](const Row& row) {
                  v1::KeptResult& kept = results.emplace_back();
                  kept.set_id(row.number(0));
                  kept.set_time_ms(row.number(1));
                  kept.set_world(row.bytes(2));
                  kept.set_map(row.bytes(3));
                  if (!kept.mutable_result()->ParseFromString(row.bytes(4)))
                    throw DamagedError(database_.path(), "a result cannot be read");
                  kept.set_has_replay(fs::exists(replay_path(data_, kept.id())));
                });
  return results;
}

v1::Ladder Ladder::top() {
  v1::Ladder ladder;
  database_.run("SELECT * FROM ratings ORDER BY rating DESC, name LIMIT ?",
                {stored(limits::ratings_listed)},
                [&](const Row& row) { *ladder.add_ratings() = rating_in(row); });
  for (v1::KeptResult& kept :
       results_where("1 ORDER BY id DESC LIMIT ?", {stored(limits::results_listed)}))
    *ladder.add_results() = std::move(kept);
  return ladder;
}

v1::Profile Ladder::profile(const v1::Competitor& competitor) {
  const std::string& name = competitor.name();
  const std::int64_t is_person = stored(competitor.is_person());
  v1::Profile profile;
  *profile.mutable_rating() = rating_of(name, competitor.is_person());
  database_.run(
      "SELECT time_ms, rating FROM placings JOIN results ON id = placings.result "
      "WHERE name = ? AND is_person = ? AND rating != 0 ORDER BY placings.result DESC LIMIT ?",
      {name, is_person, stored(limits::rating_history)}, [&](const Row& row) {
        v1::Profile::Point& point = *profile.add_history();
        point.set_time_ms(row.number(0));
        point.set_rating(static_cast<int>(row.number(1)));
      });
  std::reverse(profile.mutable_history()->begin(), profile.mutable_history()->end());
  for (v1::KeptResult& kept :
       results_where("id IN (SELECT result FROM placings WHERE name = ? AND is_person = ? ORDER BY "
                     "result DESC LIMIT ?) ORDER BY id DESC",
                     {name, is_person, stored(limits::results_listed)}))
    *profile.add_results() = std::move(kept);
  return profile;
}

std::optional<v1::KeptResult> Ladder::find(const v1::MatchNumber& match) {
  const std::vector<v1::KeptResult> found = results_where(
      "world = ? AND number = ? ORDER BY id DESC LIMIT 1", {match.world(), stored(match.number())});
  return found.empty() ? std::nullopt : std::optional(found.front());
}

}  // namespace formicary
