#include "game/ratings.hpp"

#include <algorithm>
#include <array>

#include "common/limits.hpp"
#include "common/results.hpp"

namespace formicary::game {
namespace {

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
  const std::string& name = placing.is_person() ? placing.name() : placing.computer();
  const auto found = std::find_if(ratings.begin(), ratings.end(), [&](const v1::Rating& rating) {
    return rating.name() == name && rating.is_person() == placing.is_person();
  });
  v1::Rating rating;
  rating.set_name(name);
  rating.set_is_person(placing.is_person());
  rating.set_rating(first_rating);
  if (found != ratings.end()) {
    rating = *found;
    ratings.erase(found);
  }
  if (ratings.size() >= limits::ratings) ratings.erase(ratings.begin());
  return *ratings.Add() = rating;
}

}  // namespace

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

}  // namespace formicary::game
