#include "bots/breeding.hpp"

#include <cmath>

#include "bots/trails.hpp"
#include "common/limits.hpp"

namespace formicary::bots {
namespace {

constexpr float nest_to_food_cells = 18;
constexpr float plenty = 1500;  // of energy in a pile
constexpr float queens_per_minute = 12;
constexpr std::uint32_t scouts_percent = 25;  // while it has too few
constexpr float soldiers_in_a_hurry = 6;      // that it is short of

/// Beside the richest food that is neither near a nest of its own nor held by a rival.
std::optional<Spot> site_for_a_nest(const Turn& turn) {
  std::optional<Spot> best;
  float best_merit = 0;
  for (const Landmark& pile : turn.map.landmarks()) {
    const Spot way = turn.map.offset(pile.place, turn.nest_nearest(pile.place));
    const float distance = turn.map.distance({}, way);
    if (pile.colony != 0 || distance < 2 * nest_to_food_cells || distance > farthest_food_cells)
      continue;
    const Spot site = turn.map.inside({pile.place.x + way.x * nest_to_food_cells / distance,
                                       pile.place.y + way.y * nest_to_food_cells / distance});
    const Forces forces = turn.rivals.forces_near(site);
    const float merit = std::min(pile.energy, plenty) / distance;
    if (!turn.map.has_room_for_a_nest(site) || forces.rival_soldiers > forces.own_soldiers ||
        merit <= best_merit)
      continue;
    best = site;
    best_merit = merit;
  }
  return best;
}

/// Returns the site, if it wants a queen.
std::optional<Spot> flag_a_site(Turn& turn) {
  const int nests = turn.home.nests_size();
  const bool is_rushed = turn.style.answers && turn.rivals.plan() == RivalPlan::rush;
  if (nests >= turn.style.nests || turn.colony.queens() != 0 || is_rushed ||
      turn.ants() < turn.ants_in(turn.style.ants_per_nest * static_cast<float>(nests)))
    return std::nullopt;
  const std::optional<Spot> site = site_for_a_nest(turn);
  if (site && (!turn.colony.has_queen_site() ||
               turn.map.distance(spot_of(turn.colony.queen_site()), *site) > same_place_cells)) {
    v1::SetQueenSite& order = *turn.commands.emplace_back().mutable_set_queen_site();
    order.set_colony(turn.home.colony());
    set_point(*order.mutable_site(), *site);
  }
  return site;
}

/// Buys the first upgrade of its list that it lacks and may have. Returns whether it is saving up.
bool upgrade(Turn& turn) {
  std::vector<std::uint32_t> owned(turn.colony.trait_levels().begin(),
                                   turn.colony.trait_levels().end());
  float ants = 0;
  for (const v1::Trait trait : turn.style.upgrades) {
    ants += turn.ants_in(turn.style.ants_per_upgrade);
    const int index = trait - v1::TRAIT_SPEED;
    if (owned.at(index) > 0) {
      owned[index]--;
      continue;
    }
    const float price = turn.home.prices().upgrades(index);
    if (price == 0) continue;
    if (turn.ants() < ants) return false;
    if (price > turn.spare) return true;
    turn.spare -= price;
    v1::Upgrade& order = *turn.commands.emplace_back().mutable_upgrade();
    order.set_colony(turn.home.colony());
    order.set_trait(trait);
    return false;
  }
  return false;
}

/// Its answer to a rival's plan is mostly this. Against a boom, soldiers lose more food than they
/// win.
float soldiers_wanted(const Turn& turn) {
  const Style& style = turn.style;
  float wanted = turn.ants() * style.soldiers;
  if (!style.answers) return wanted;
  if (turn.rivals.plan() != RivalPlan::boom)
    wanted = std::max(wanted, turn.rivals.rival_soldiers() * style.soldiers_for_each_rival);
  if (const std::optional<Target> target = attack_target(turn);
      target && turn.rivals.plan() == RivalPlan::outpost)
    wanted = std::max(wanted, target->soldiers);
  return wanted;
}

/// The percentage of births for each caste, the workers' left at 0.
std::vector<std::uint32_t> mix_for(const Turn& turn, float soldiers_short) {
  std::vector<std::uint32_t> mix(std::max(1, turn.mirror.world().castes_size()));
  mix[caste_like(turn.mirror, "soldier")] =
      soldiers_short > 0 ? static_cast<std::uint32_t>(turn.style.most_soldiers_bred * 100) : 0;
  mix[caste_like(turn.mirror, "scout")] =
      turn.ants_like("scout") < turn.ants_in(turn.style.scouts) ? scouts_percent : 0;
  mix[0] = 0;
  return mix;
}

}  // namespace

void breed(Turn& turn) {
  const Manner manner = turn.style.manner;
  const float soldiers_short = caste_like(turn.mirror, "soldier") == 0
                                   ? 0
                                   : soldiers_wanted(turn) - turn.ants_like("soldier");
  const bool is_in_a_hurry = soldiers_short > soldiers_in_a_hurry;
  const std::optional<Spot> site = is_in_a_hurry ? std::nullopt : flag_a_site(turn);
  const bool is_saving = !site && !is_in_a_hurry && upgrade(turn);
  const bool is_reckless = manner == Manner::keeps_rates_at_maximum;
  const std::vector<std::uint32_t> mix = mix_for(turn, soldiers_short);
  for (const v1::Nest& nest : turn.home.nests()) {
    if (manner == Manner::caretakes && nest.ants_per_minute() > 0) continue;
    const bool bears_the_queen =
        site && turn.map.distance(turn.nest_nearest(*site), spot_of(nest.place())) < 1;
    const auto ants = static_cast<float>(
        is_reckless ? limits::ants_per_minute : (is_saving ? 0 : turn.style.ants_per_minute));
    const auto queens = static_cast<float>(is_reckless ? limits::queens_per_minute
                                                       : (bears_the_queen ? queens_per_minute : 0));
    const bool keeps_its_mix = manner == Manner::caretakes || turn.colony.species() != 0 ||
                               (std::cmp_equal(nest.percent_size(), mix.size()) &&
                                std::equal(mix.begin() + 1, mix.end(), nest.percent().begin() + 1));
    if (keeps_its_mix &&
        std::abs(nest.ants_per_minute() - ants) + std::abs(nest.queens_per_minute() - queens) < 0.1)
      continue;
    v1::SetNestRates& rates = *turn.commands.emplace_back().mutable_set_nest_rates();
    rates.set_colony(turn.home.colony());
    *rates.mutable_nest() = nest.place();
    rates.set_ants_per_minute(ants);
    rates.set_queens_per_minute(queens);
    for (int caste = 1; !keeps_its_mix && caste < std::ssize(mix); caste++) {
      v1::CasteMix::Share& share = *rates.mutable_mix()->add_shares();
      share.set_caste(turn.mirror.world().castes(caste).name());
      share.set_percent(mix[caste]);
    }
  }
}

}  // namespace formicary::bots
