#include "game/standings.hpp"

#include <algorithm>
#include <limits>

#include "common/computers.hpp"
#include "common/limits.hpp"
#include "common/results.hpp"
#include "common/units.hpp"
#include "game/ratings.hpp"

namespace formicary::game {
namespace {

/// It is not if it was given up at once, a person ended it while ahead, or a computer that does not
/// try to win took part.
bool is_worth_rating(const World& world, const v1::GameResult& result) {
  constexpr int least_share = 10;  // of the time limit: one part in so many
  return (result.last_tick() - result.first_tick()) * least_share >=
             static_cast<std::uint64_t>(world.parameters().match_length.fixed) &&
         std::ranges::none_of(result.placings(), [&](const v1::Placing& placing) {
           const bool has_quit_ahead = result.ending() == v1::GameResult::ENDING_EARLY &&
                                       placing.is_person() && placing.place() == 1;
           return has_quit_ahead || std::ranges::count(yardsticks, placing.computer()) > 0;
         });
}

/// A side that lasted longer comes first, and of those that are left, the one with more points.
std::vector<v1::Placing> placings_of(const World& world, const Roster& roster) {
  std::vector<v1::Placing> placings;
  for (int number = 1; number <= roster.slots; number++) {
    const ColonyRecord& colony = roster.colonies.at(number);
    if (colony.name.empty() || (colony.is_finished && roster.is_open())) continue;
    v1::Placing& placing = placings.emplace_back();
    placing.set_colony(number);
    placing.set_is_person(colony.play.is_person());
    placing.set_name(placing.is_person() ? colony.name : colony.play.computer());
    if (!placing.is_person()) placing.set_computer(colony.play.computer());
    placing.set_colour(colony.colour);
    placing.set_team(team_of(world, roster, number));
    placing.set_score(score_of(world, roster, number).total());
  }
  for (v1::Placing& placing : placings) {
    if (!placing.is_person() &&
        std::ranges::count(placings, placing.computer(), &v1::Placing::computer) > 1)
      placing.set_name(placing.computer() + " " + std::to_string(placing.colony()));
  }
  const auto merit = [&](const v1::Placing& placing) {
    std::pair<std::uint64_t, std::uint64_t> lasted_and_scored;
    for (const v1::Placing& mate : placings) {
      if (!are_together(placing, mate)) continue;
      const ColonyRecord& colony = roster.colonies.at(mate.colony());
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

void count_food(const World& world, Roster& roster) {
  const std::uint64_t memory_seconds =
      divide_up(world.parameters().score_memory.fixed, ticks_per_second);
  for (int number = 1; number <= roster.slots; number++) {
    v1::SavedPlay& play = roster.colonies.at(number).play;
    const std::uint64_t gathered = value_of(world.census().colony_totals[number][COLONY_GATHERED]);
    const std::uint64_t faded = memory_seconds == 0 ? 0 : play.food() / memory_seconds;
    std::uint64_t gain = gathered - play.food_counted();
    if (world.layout().colonies[number].is_sheltered != 0)
      gain = gain * world.parameters().score_sheltered.fixed / WHOLE;
    play.set_food(play.food() - faded + gain);
    play.set_food_counted(gathered);
  }
}

v1::Score score_of(const World& world, const Roster& roster, int colony) {
  const auto points = [&](int group, int each) {
    return roster.colonies.at(colony).is_finished
               ? 0
               : std::int64_t{world.census().alive[group][colony]} * each;
  };
  v1::Score score;
  score.set_food(roster.colonies.at(colony).play.food() / to_fixed(Unit::energy, 1));
  score.set_ants(points(ant_species, world.parameters().score_ant.fixed));
  score.set_nests(points(GROUP_NESTS, world.parameters().score_nest.fixed));
  constexpr int seconds_in_a_minute = 60;
  score.set_ground(roster.colonies.at(colony).play.ground() / seconds_in_a_minute);
  score.set_piles_held(roster.colonies.at(colony).play.piles_held());
  score.set_total(score.food() + score.ants() + score.nests() + score.ground());
  return score;
}

int team_of(const World& world, const Roster& roster, int colony) {
  const int teams = roster.is_match() ? world.parameters().match_teams.fixed : 0;
  return teams == 0 ? 0 : (colony - 1) * teams / roster.slots + 1;
}

const v1::GameResult& record_result(const World& world, Roster& roster,
                                    v1::GameResult::Ending ending) {
  v1::Records& records = *roster.game.mutable_records();
  if (records.results_size() >= limits::results) records.mutable_results()->DeleteSubrange(0, 1);
  v1::GameResult& result = *records.add_results();
  result.set_number(roster.game.number());
  result.set_first_tick(roster.game.first_tick());
  result.set_last_tick(roster.tick);
  result.set_ending(ending);
  for (const v1::Placing& placing : placings_of(world, roster)) *result.add_placings() = placing;
  if (roster.is_match() && is_worth_rating(world, result)) rate(records, result);
  return result;
}

}  // namespace formicary::game
