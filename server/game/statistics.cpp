// How a game and its colonies stand, as clients and the laboratory are told it.
#include <algorithm>

#include "common/computers.hpp"
#include "common/genes.hpp"
#include "game/calendar.hpp"
#include "game/game.hpp"
#include "game/lineage.hpp"
#include "game/players.hpp"
#include "game/prices.hpp"
#include "game/prizes.hpp"
#include "game/queen_site.hpp"
#include "game/shelter.hpp"
#include "game/standings.hpp"

namespace formicary::game {
namespace {

Place place_of(const v1::SavedPlan& plan) { return {plan.x(), plan.y()}; }

v1::Game describe_game(const World& world, const Roster& roster) {
  const v1::SavedGame& saved = roster.game;
  v1::Game game;
  game.set_phase(saved.phase());
  game.set_number(saved.number());
  game.set_first_tick(saved.first_tick());
  game.set_paused_by(saved.paused_by());
  if (const int length = roster.is_match() ? world.parameters().match_length.fixed
                                           : world.parameters().frontier_season.fixed;
      length != 0)
    game.set_last_tick(saved.first_tick() + length);
  if (roster.is_match()) describe_prizes(roster, game);
  if (!saved.records().results().empty())
    *game.mutable_last_result() = *saved.records().results().rbegin();
  return game;
}

v1::Player describe_player(const World& world, const Roster& roster, int colony) {
  const v1::SavedPlay& play = roster.colonies.at(colony).play;
  v1::Player player;
  player.set_is_person(play.is_person());
  if (!play.is_person()) {
    player.set_computer(play.computer());
  } else if (play.has_absence()) {
    player.set_computer(std::string(roster.is_open() ? caretaker : stand_in));
  }
  player.set_is_ready(play.is_ready());
  player.set_team(team_of(world, roster, colony));
  player.set_protected_until(play.protected_until());
  player.set_sheltered_until(sheltered_until(world, roster, colony));
  if (!roster.is_match()) return player;
  const std::uint32_t pauses = world.parameters().match_pauses.fixed;
  player.set_pauses_left(pauses - std::min(pauses, play.pauses_used()));
  set_point(*player.mutable_start(), place_of(start_of(roster, colony)));
  return player;
}

void describe_colony(const World& world, const Roster& roster, int number, v1::Colony& colony) {
  const ColonyRecord& record = roster.colonies.at(number);
  colony.set_number(number);
  colony.set_name(record.name);
  colony.set_colour(record.colour);
  colony.set_species(world.settings().workers_of(number));
  colony.set_finished(record.is_finished);
  colony.set_ants(world.census().alive[ant_species][number]);
  colony.set_queens(world.census().alive[queen_species][number]);
  colony.set_nests(world.census().alive[GROUP_NESTS][number]);
  const Wide* totals = world.census().colony_totals[number];
  colony.set_loads_delivered(value_of(totals[COLONY_LOADS_DELIVERED]));
  for (int total = 0; total < TOTALS_OF_A_COLONY; total++) {
    if (colony_totals.at(total).use != ColonyTotal::Use::statistic) continue;
    v1::Count& count = *colony.add_totals();
    count.set_name(std::string(colony_totals.at(total).name));
    count.set_value(static_cast<double>(value_of(totals[total])));
  }
  for (int caste = 0; caste < std::ssize(world.settings().castes()); caste++) {
    v1::Count& count = *colony.add_castes();
    count.set_name(world.settings().castes()[caste].name);
    count.set_value(world.ants_of(number, caste));
  }
  *colony.mutable_score() = score_of(world, roster, number);
  if (!roster.is_sandbox()) *colony.mutable_player() = describe_player(world, roster, number);
  for (int trait = 0; trait < TRAITS; trait++) {
    colony.add_trait_levels(trait_level(world.layout().colonies[number].traits, trait));
    colony.add_upgrade_costs(from_fixed(Unit::energy, upgrade_price(world, number, trait)));
  }
  if (const int site = world.layout().colonies[number].site; site != 0)
    set_point(*colony.mutable_queen_site(), place_of_site(site));
}

}  // namespace

v1::Statistics Game::statistics() const {
  v1::Statistics statistics;
  for (int number = 1; number <= roster_.slots; number++) {
    if (!roster_.colonies.at(number).name.empty())
      describe_colony(world_, roster_, number, *statistics.add_colonies());
  }
  for (int species = 0; species < std::ssize(world_.settings().species()); species++)
    statistics.add_population(world_.population(species));
  if (!roster_.is_sandbox()) *statistics.mutable_game() = describe_game(world_, roster_);
  if (const v1::Sky sky = describe_sky(world_, roster_); sky.ByteSizeLong() != 0)
    *statistics.mutable_sky() = sky;
  if (world_.parameters().evolution_genes.fixed != 0) {
    for (v1::GenePool& pool : world_.gene_pools()) {
      if (pool.name() == nests_pool) pool.set_generation(mean_generation(roster_.game.lineage()));
      *statistics.add_gene_pools() = std::move(pool);
    }
  }
  Census census = world_.census();
  for (const auto& [name, wide, is_energy] : totals_of(census, world_.settings())) {
    const auto value = static_cast<std::int64_t>(value_of(*wide));
    v1::Count& count = *statistics.add_totals();
    count.set_name(name);
    count.set_value(is_energy ? from_fixed(Unit::energy, value) : static_cast<double>(value));
  }
  return statistics;
}

}  // namespace formicary::game
