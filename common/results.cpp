#include "common/results.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace formicary {

bool are_together(const v1::Placing& first, const v1::Placing& second) {
  return first.colony() == second.colony() || (first.team() != 0 && first.team() == second.team());
}

bool is_a_draw(const v1::GameResult& result) {
  return std::ranges::any_of(result.placings(), [&](const v1::Placing& placing) {
    return placing.place() == 1 && !are_together(placing, result.placings(0));
  });
}

std::string shown_name(const std::string& name, bool is_person) {
  return is_person ? name : "Computer (" + name + ")";
}

std::string verdict_of(const v1::GameResult& result) {
  if (is_a_draw(result)) return "it is a draw";
  std::vector<std::string> winners;
  for (const v1::Placing& placing : result.placings()) {
    if (placing.place() == 1) winners.push_back(shown_name(placing.name(), placing.is_person()));
  }
  if (winners.empty()) return "nobody wins";
  return joined(winners, " and ") + (winners.size() == 1 ? " wins" : " win");
}

}  // namespace formicary
