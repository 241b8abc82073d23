#include "bots/settler.hpp"

#include <array>
#include <utility>

namespace formicary::bots {
namespace {

constexpr float nest_to_food_cells = 18;
constexpr float shunned_cells = 30;  // around a site that was refused
constexpr std::size_t refusals_kept = 64;
constexpr float plenty = 1500;  // of energy in a pile

/// The cosine and sine of turns from the side of a pile that faces home.
constexpr std::array<Spot, 4> sides = {{{1, 0}, {0, 1}, {0, -1}, {-1, 0}}};

}  // namespace

bool Settler::is_fit(const Turn& turn, Spot site) const {
  const Forces forces = turn.rivals.forces_near(site);
  return turn.map.has_room_for_a_nest(site) && forces.rival_soldiers <= forces.own_soldiers &&
         std::ranges::none_of(
             refused_, [&](Spot place) { return turn.map.distance(place, site) < shunned_cells; });
}

/// Beside the richest food that is neither near a nest of its own nor held by a rival. Where ground
/// scores, only food that regrows is worth it.
std::optional<Spot> Settler::best_site(const Turn& turn) const {
  const bool does_ground_score = turn.mirror.parameter("score.ground") != 0;
  const float served_cells = does_ground_score
                                 ? static_cast<float>(turn.mirror.parameter("score.reach"))
                                 : 2 * nest_to_food_cells;
  std::optional<Spot> best;
  float best_merit = 0;
  for (const Landmark& pile : turn.map.landmarks()) {
    const Spot way = turn.map.offset(pile.place, turn.nest_nearest(pile.place));
    const float distance = turn.map.distance({}, way);
    if (pile.colony != 0 || distance < served_cells || distance > farthest_food_cells ||
        (does_ground_score && !pile.regrows))
      continue;
    const float merit = (does_ground_score ? plenty : std::min(pile.energy, plenty)) / distance;
    const float scale = nest_to_food_cells / distance;
    for (const Spot side : sides) {
      if (merit <= best_merit) break;
      const Spot site = turn.map.inside({pile.place.x + (way.x * side.x - way.y * side.y) * scale,
                                         pile.place.y + (way.x * side.y + way.y * side.x) * scale});
      if (!is_fit(turn, site)) continue;
      best = site;
      best_merit = merit;
    }
  }
  return best;
}

std::optional<Spot> Settler::flag_a_site(Turn& turn) {
  const auto is_flagged = [&](Spot site) {
    return turn.colony.has_queen_site() &&
           turn.map.distance(spot_of(turn.colony.queen_site()), site) <= same_place_cells;
  };
  if (const std::optional<Spot> asked = std::exchange(asked_, std::nullopt);
      asked && !is_flagged(*asked)) {
    refused_.push_back(*asked);
    if (refused_.size() > refusals_kept) refused_.pop_front();
  }
  const int nests = turn.home.nests_size();
  const bool is_rushed =
      turn.style.answers && turn.style.arms_first && turn.rivals.plan() == RivalPlan::rush;
  if (nests >= turn.style.nests || turn.colony.queens() != 0 || is_rushed ||
      turn.ants() < turn.ants_in(turn.style.ants_per_nest * static_cast<float>(nests)))
    return std::nullopt;
  const std::optional<Spot> site = best_site(turn);
  if (site && !is_flagged(*site)) {
    v1::SetQueenSite& order = *turn.commands.emplace_back().mutable_set_queen_site();
    order.set_colony(turn.home.colony());
    set_point(*order.mutable_site(), *site);
    asked_ = site;
  }
  return site;
}

}  // namespace formicary::bots
