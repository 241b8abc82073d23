#include "lab/league.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "common/error.hpp"
#include "common/json_text.hpp"
#include "common/limits.hpp"
#include "common/names.hpp"
#include "common/text.hpp"
#include "lab/ratings.hpp"
#include "store/secrets.hpp"

namespace formicary {
namespace {

namespace json = boost::json;

struct Standing : Tally {
  std::size_t entrant = 0;
  std::string name;
  long rating = 0;
  long margin = 0;

  int losses() const { return matches - wins - draws; }
};

CrossTable cross_table_of(std::size_t entrants, const std::vector<Match>& matches) {
  CrossTable scored(entrants, std::vector<double>(entrants));
  for (const Match& match : matches) {
    for (const Placing& placing : match.placings) {
      const int other = match.entrants.at(2 - placing.seat);
      scored[match.entrant_of(placing)][other] +=
          match.is_a_draw ? 0.5 : (match.is_won_by(placing) ? 1 : 0);
    }
  }
  return scored;
}

/// The best first.
std::vector<Standing> standings_of(const std::vector<Entrant>& entrants,
                                   const std::vector<Match>& matches) {
  const std::vector<FittedRating> ratings = fit_ratings(cross_table_of(entrants.size(), matches));
  std::vector<Standing> standings;
  for (const Tally& tally : tallies_of(entrants.size(), matches)) {
    const std::size_t index = standings.size();
    standings.push_back({tally, index, valid_text(entrants[index].name),
                         std::lround(ratings[index].rating), std::lround(ratings[index].margin)});
  }
  std::ranges::sort(standings, {}, [](const Standing& one) {
    return std::tuple(-one.rating, -one.wins, one.forfeits, one.name);
  });
  return standings;
}

void check_entrants(const std::vector<Entrant>& entrants, int matches) {
  std::set<std::string> names;
  for (const Entrant& entrant : entrants) {
    if (entrant.is_a_guest()) throw InputError("a guest can play in a match, but not in a league");
    if (!names.insert(name_key(valid_text(entrant.name))).second)
      throw InputError("two players are named " + in_quotes(entrant.name) +
                       "; put NAME= before one of them");
  }
  if (const std::size_t all = entrants.size() * (entrants.size() - 1) / 2 * matches;
      all > limits::matches)
    throw InputError(
        fmt::format("a league can have at most {} matches, not {}", limits::matches, all));
}

}  // namespace

std::string file_word(const std::string& name) {
  constexpr std::size_t longest = 24;
  constexpr std::size_t digest_bytes = 4;
  std::string word = name;
  std::ranges::replace_if(word, [](unsigned char sign) { return std::isalnum(sign) == 0; }, '_');
  if (word == name && word.size() <= longest) return word;
  word = word.substr(0, longest - 2 * digest_bytes - 1) + "_";
  for (const unsigned char byte : hash_of_secret(name).substr(0, digest_bytes))
    word += fmt::format("{:02x}", byte);
  return word;
}

std::vector<Match> round_robin(const std::vector<Entrant>& entrants, std::uint64_t first_seed,
                               int matches) {
  check_entrants(entrants, matches);
  std::vector<int> order(entrants.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int index) { return entrants[index].name; });
  std::vector<Match> all;
  for (int number = 0; number < matches; number++) {
    for (auto one = order.begin(); one != order.end(); ++one) {
      for (auto other = one + 1; other != order.end(); ++other) {
        all.push_back(scheduled_match(first_seed, number, {*one, *other}));
        all.back().name = fmt::format("{}-{}-{}", file_word(entrants[*one].name),
                                      file_word(entrants[*other].name), number + 1);
      }
    }
  }
  return all;
}

std::string league_as_text(const std::vector<Entrant>& entrants,
                           const std::vector<Match>& matches) {
  const CrossTable scored = cross_table_of(entrants.size(), matches);
  const std::vector<Standing> standings = standings_of(entrants, matches);
  std::vector<std::vector<std::string>> table = {{"", "player", "rating", "95% interval", "wins",
                                                  "draws", "losses", "forfeits", "missed turns"}};
  std::vector<std::vector<std::string>> cross = {{"", "scored against"}};
  for (const Standing& one : standings) {
    const std::string place = std::to_string(table.size());
    table.push_back({place, one.name, std::to_string(one.rating),
                     fmt::format("{} to {}", one.rating - one.margin, one.rating + one.margin),
                     std::to_string(one.wins), std::to_string(one.draws),
                     std::to_string(one.losses()), std::to_string(one.forfeits),
                     std::to_string(one.missed_turns)});
    cross[0].push_back(place);
    cross.push_back({place, one.name});
    for (const Standing& other : standings)
      cross.back().push_back(
          &other == &one ? "-" : fmt::format("{:g}", scored[one.entrant][other.entrant]));
  }
  return aligned(table) + "\n" + aligned(cross);
}

std::string league_as_json(const std::vector<Entrant>& entrants,
                           const std::vector<Match>& matches) {
  const CrossTable scored = cross_table_of(entrants.size(), matches);
  const std::vector<Standing> standings = standings_of(entrants, matches);
  json::array table;
  json::object cross;
  for (const Standing& one : standings) {
    table.push_back({{"name", one.name},
                     {"rating", one.rating},
                     {"rating_low", one.rating - one.margin},
                     {"rating_high", one.rating + one.margin},
                     {"wins", one.wins},
                     {"draws", one.draws},
                     {"losses", one.losses()},
                     {"forfeits", one.forfeits},
                     {"missed_turns", one.missed_turns}});
    json::object& row = cross[one.name].emplace_object();
    for (const Standing& other : standings) {
      if (&other != &one) row[other.name] = scored[one.entrant][other.entrant];
    }
  }
  json::array list;
  for (const Match& match : matches) {
    json::object described = as_json(match, entrants);
    described["name"] = match.name;
    list.push_back(described);
  }
  return json_text(json::value{{"standings", table}, {"cross_table", cross}, {"matches", list}}) +
         "\n";
}

}  // namespace formicary
