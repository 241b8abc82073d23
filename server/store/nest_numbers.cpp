#include "store/nest_numbers.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <set>
#include <tuple>

#include "sim/rows.hpp"
#include "sim/totals.hpp"
#include "store/flaw.hpp"

namespace formicary {

void number_nests(WorldCopy& world) {
  std::vector<int>& words = world.pools.back();
  std::vector<std::pair<SiteRow, std::size_t>> nests;
  for (std::size_t row = 0; row < world.census.rows[SITE_POOL]; row++) {
    if (const auto site = row_of<SiteRow>(words, row); site.state == KIND_NEST)
      nests.emplace_back(site, row);
  }
  std::ranges::sort(nests, {}, [](const auto& nest) {
    return std::tuple(nest.first.y, nest.first.x, nest.first.id_low);
  });
  std::set<std::pair<int, int>> taken;
  for (const auto& [nest, row] : nests) {
    Wide& made = world.census.colony_totals[nest.colony][COLONY_NESTS_MADE];
    require(value_of(made) < std::numeric_limits<int>::max() / 2,
            "a colony has made too many nests");
    int& number = words[word_index(sizeof(SiteRow) / sizeof(int), row,
                                   offsetof(SiteRow, number) / sizeof(int))];
    if (number == 0) number = static_cast<int>(++made.low);
    require(std::cmp_less_equal(number, made.low) && taken.emplace(nest.colony, number).second,
            "a nest's number is not its own");
  }
}

}  // namespace formicary
