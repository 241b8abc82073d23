// `formicary world results`: the matches or rounds of a world, and its ratings.
#include <fmt/format.h>

#include <algorithm>

#include "cli/subcommands.hpp"
#include "common/json_text.hpp"
#include "common/results.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "game/wording.hpp"
#include "store/data_folder.hpp"
#include "store/past.hpp"

namespace formicary::cli {
namespace {

namespace json = boost::json;

json::value as_json(const v1::GameResult& result, bool has_replay) {
  json::array placings;
  for (const v1::Placing& placing : result.placings()) {
    placings.push_back({{"place", placing.place()},
                        {"name", placing.name()},
                        {"is_person", placing.is_person()},
                        {"colony", placing.colony()},
                        {"team", placing.team()},
                        {"score", placing.score()},
                        {"rating", placing.rating()},
                        {"rating_change", placing.rating_change()}});
  }
  return {{"number", result.number()},       {"first_tick", result.first_tick()},
          {"last_tick", result.last_tick()}, {"ending", name_of(result.ending())},
          {"has_replay", has_replay},        {"placings", placings}};
}

std::string as_text(const v1::GameResult& result, bool has_replay) {
  std::vector<std::string> places;
  for (const v1::Placing& placing : result.placings())
    places.push_back(fmt::format("{}. {} {}", placing.place(),
                                 shown_name(placing.name(), placing.is_person()), placing.score()));
  return fmt::format("{:>6}{:>10}  {:<8}{}\n", result.number(),
                     time_played(result.last_tick() - result.first_tick(), ticks_per_second),
                     has_replay ? "yes" : "no", valid_text(joined(places, "   ")));
}

}  // namespace

void world_results_command(const WorldArguments& arguments) {
  Past past = read_past(DataFolder(arguments.data).world(arguments.name));
  drop_damaged(past);
  const v1::Records records = head_of(past.checkpoints.back().file).game().records();
  json::array results;
  std::string text =
      fmt::format("{:>6}{:>10}  {:<8}{}\n", "number", "lasted", "replay", "places and scores");
  for (const v1::GameResult& result : records.results()) {
    const bool has_replay =
        std::ranges::count(past.replays, result.number(), &MatchReplay::number) > 0;
    results.push_back(as_json(result, has_replay));
    text += as_text(result, has_replay);
  }
  std::vector<v1::Rating> ladder(records.ratings().begin(), records.ratings().end());
  std::ranges::stable_sort(ladder, std::greater(), &v1::Rating::rating);
  json::array ratings;
  if (!ladder.empty())
    text += fmt::format("\n{:>6}{:>10}{:>8}  {}\n", "rating", "matches", "wins", "player");
  for (const v1::Rating& rating : ladder) {
    ratings.push_back({{"name", rating.name()},
                       {"is_person", rating.is_person()},
                       {"rating", rating.rating()},
                       {"matches", rating.matches()},
                       {"wins", rating.wins()}});
    text += fmt::format("{:>6}{:>10}{:>8}  {}\n", rating.rating(), rating.matches(), rating.wins(),
                        valid_text(shown_name(rating.name(), rating.is_person())));
  }
  if (results.empty()) text = "No match or round has ended in world " + arguments.name + ".\n";
  fmt::print("{}", arguments.json
                       ? json_text(json::value{{"results", results}, {"ratings", ratings}}) + "\n"
                       : text);
}

}  // namespace formicary::cli
