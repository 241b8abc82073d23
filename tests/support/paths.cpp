#include "tests/support/paths.hpp"

#include <algorithm>

namespace formicary::test {

std::vector<int> planned_costs(Scenario scenario, const std::vector<Problem>& problems) {
  constexpr int planner = 4;
  scenario.settings.add_species(usual_species("p", Mind::planner));
  scenario.settings.set("species.p.count", static_cast<double>(problems.size()));
  scenario.settings.set("species.p.speed", 0);
  for (const char* key : {"layout.colonies", "layout.piles"}) scenario.settings.set(key, 0);
  State state = Game(program(), scenario).capture();
  constexpr std::size_t columns = sizeof(CreatureRow) / sizeof(int);
  std::vector<int>& words = state.world.pools.at(planner);
  std::vector<std::uint64_t> ids;
  for (std::size_t row = 0; row < problems.size(); row++) {
    const auto [from, to] = problems[row];
    words.at(word_index(columns, row, 0)) = from.x * CELL + CELL / 2;
    words.at(word_index(columns, row, 1)) = from.y * CELL + CELL / 2;
    ids.push_back(id_of(row_of<CreatureRow>(words, row)));
    // It waits for ever once it has given up.
    state.world.minds.at(planner).at(row) = {
        .tasks = {{.kind = DO_WAIT},
                  {static_cast<std::uint16_t>(to.x), static_cast<std::uint16_t>(to.y), DO_WALK}},
        .task_count = 2};
  }
  state.world.blueprint.settings.set("species.p.resting", 600);
  Game world(program(), state);
  while (world.tick() < 20 + 8 * problems.size() / scenario.settings.world().planning_slots.fixed)
    world.step();
  const std::map<std::uint64_t, v1::Mind> minds = world.world().minds(ids);
  std::vector<int> costs(ids.size());
  std::ranges::transform(ids, costs.begin(),
                         [&](std::uint64_t id) { return minds.at(id).path_cost(); });
  return costs;
}

}  // namespace formicary::test
