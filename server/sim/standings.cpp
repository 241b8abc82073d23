#include "sim/standings.hpp"

#include <algorithm>
#include <limits>

#include "common/computers.hpp"
#include "common/limits.hpp"
#include "common/results.hpp"
#include "common/units.hpp"

namespace formicary {
namespace {

constexpr int first_rating = 1000;
constexpr int rating_stake = 32;

/// Elo's expected result in thousandths, from a table: `pow` is not the same on every machine.
int expectation(int lead) {
  constexpr int step = 100;
  constexpr std::array<int, 10> table = {500, 640, 760, 849, 909, 947, 969, 983, 990, 990};
  const int size = std::min(std::abs(lead), 8 * step);
  const int low = table.at(size / step);
  const int expected = low + (table.at(size / step + 1) - low) * (size % step) / step;
  return lead >= 0 ? expected : 1000 - expected;
}

/// Moves it to the end of the list, which is the order of forgetting.
v1::Rating& rating_of(v1::Records& records, const v1::Placing& placing) {
  auto& ratings = *records.mutable_ratings();
  const auto found = std::find_if(ratings.begin(), ratings.end(), [&](const v1::Rating& rating) {
    return rating.name() == placing.name() && rating.is_person() == placing.is_person();
  });
  v1::Rating rating;
  rating.set_name(placing.name());
  rating.set_is_person(placing.is_person());
  rating.set_rating(first_rating);
  if (found != ratings.end()) {
    rating = *found;
    ratings.erase(found);
  }
  if (ratings.size() >= limits::ratings) ratings.erase(ratings.begin());
  return *ratings.Add() = rating;
}

/// A match counts as a game against each opponent, which share the stake.
void rate(v1::Records& records, v1::GameResult& result) {
  for (v1::Placing& placing : *result.mutable_placings())
    placing.set_rating(rating_of(records, placing).rating());
  const v1::GameResult before = result;
  for (v1::Placing& placing : *result.mutable_placings()) {
    int surprise = 0;
    int opponents = 0;
    bool has_won = true;
    for (const v1::Placing& other : before.placings()) {
      if (are_together(placing, other)) continue;
      opponents++;
      has_won = has_won && placing.place() < other.place();
      surprise +=
          (placing.place() == other.place() ? 500 : (placing.place() < other.place() ? 1000 : 0)) -
          expectation(placing.rating() - other.rating());
    }
    const int whole = 1000 * std::max(1, opponents);
    placing.set_rating_change((rating_stake * surprise + (surprise < 0 ? -whole : whole) / 2) /
                              whole);
    placing.set_rating(placing.rating() + placing.rating_change());
    v1::Rating& rating = rating_of(records, placing);
    rating.set_rating(rating.rating() + placing.rating_change());
    rating.set_matches(rating.matches() + 1);
    rating.set_wins(rating.wins() + (has_won ? 1 : 0));
  }
}

/// It is not if it was given up at once, or a computer that does not try to win took part.
bool is_worth_rating(const Engine& engine, const v1::GameResult& result) {
  constexpr int least_share = 10;  // of the time limit: one part in so many
  const std::span yardsticks(std::ranges::find(computers, caretaker), computers.end());
  return (result.last_tick() - result.first_tick()) * least_share >=
             static_cast<std::uint64_t>(engine.settings.fixed("match.length")) &&
         std::ranges::none_of(result.placings(), [&](const v1::Placing& placing) {
           return !placing.is_person() && std::ranges::count(yardsticks, placing.name()) > 0;
         });
}

/// A side that lasted longer comes first, and of those that are left, the one with more points.
std::vector<v1::Placing> placings_of(const Engine& engine) {
  std::vector<v1::Placing> placings;
  for (int number = 1; number <= engine.world.colony_slots; number++) {
    const ColonyRecord& colony = engine.colonies.at(number);
    if (colony.name.empty() || (colony.is_finished && engine.is_open())) continue;
    v1::Placing& placing = placings.emplace_back();
    placing.set_colony(number);
    placing.set_is_person(colony.play.is_person());
    placing.set_name(placing.is_person() ? colony.name : colony.play.computer());
    placing.set_colour(colony.colour);
    placing.set_team(team_of(engine, number));
    placing.set_score(score_of(engine, number).total());
  }
  const auto merit = [&](const v1::Placing& placing) {
    std::pair<std::uint64_t, std::uint64_t> lasted_and_scored;
    for (const v1::Placing& mate : placings) {
      if (!are_together(placing, mate)) continue;
      const ColonyRecord& colony = engine.colonies.at(mate.colony());
      lasted_and_scored.first = std::max(
          lasted_and_scored.first, colony.is_finished ? colony.play.finished_at()
                                                      : std::numeric_limits<std::uint64_t>::max());
      lasted_and_scored.second += mate.score();
    }
    return lasted_and_scored;
  };
  for (v1::Placing& placing : placings) {
    const auto better = std::ranges::count_if(
        placings, [&](const v1::Placing& other) { return merit(other) > merit(placing); });
    placing.set_place(static_cast<std::uint32_t>(better) + 1);
  }
  std::ranges::stable_sort(placings, {}, &v1::Placing::place);
  placings.resize(std::min<std::size_t>(placings.size(), limits::placings));
  return placings;
}

}  // namespace

void count_food(Engine& engine) {
  const std::uint64_t memory_seconds =
      divide_up(engine.settings.fixed("score.memory"), ticks_per_second);
  for (int number = 1; number <= engine.world.colony_slots; number++) {
    v1::SavedPlay& play = engine.colonies.at(number).play;
    const std::uint64_t gathered = value_of(engine.census.books[number][BOOK_GATHERED]);
    const std::uint64_t faded = memory_seconds == 0 ? 0 : play.food() / memory_seconds;
    play.set_food(play.food() - faded + gathered - play.food_counted());
    play.set_food_counted(gathered);
  }
}

v1::Score score_of(const Engine& engine, int colony) {
  const auto points = [&](int group, std::string_view key) {
    return engine.colonies.at(colony).is_finished
               ? 0
               : std::int64_t{engine.census.alive[group][colony]} * engine.settings.whole(key);
  };
  v1::Score score;
  score.set_food(engine.colonies.at(colony).play.food() / to_fixed(Unit::energy, 1));
  score.set_ants(points(ant_species, "score.ant"));
  score.set_nests(points(GROUP_NESTS, "score.nest"));
  score.set_total(score.food() + score.ants() + score.nests());
  return score;
}

int team_of(const Engine& engine, int colony) {
  const int teams = engine.is_match() ? engine.settings.whole("match.teams") : 0;
  return teams == 0 ? 0 : (colony - 1) * teams / engine.world.colony_slots + 1;
}

const v1::GameResult& record_result(Engine& engine, v1::GameResult::Ending ending) {
  v1::Records& records = *engine.game.mutable_records();
  if (records.results_size() >= limits::results) records.mutable_results()->DeleteSubrange(0, 1);
  v1::GameResult& result = *records.add_results();
  result.set_number(engine.game.number());
  result.set_first_tick(engine.game.first_tick());
  result.set_last_tick(engine.tick);
  result.set_ending(ending);
  for (const v1::Placing& placing : placings_of(engine)) *result.add_placings() = placing;
  if (engine.is_match() && is_worth_rating(engine, result)) rate(records, result);
  return result;
}

}  // namespace formicary
