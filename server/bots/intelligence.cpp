#include "bots/intelligence.hpp"

#include <algorithm>
#include <utility>

#include "common/units.hpp"

namespace formicary::bots {
namespace {

constexpr float battlefield_cells = 24;
constexpr std::uint64_t remembered_ticks = std::uint64_t{16} * ticks_per_second;
constexpr float kept_each_turn = 0.985F;  // of its highest counts

constexpr float ants_to_judge_by = 12;
constexpr float soldiers_in_a_rush = 0.12F;  // share of the rivals seen
constexpr float health_of_an_outpost = 0.1F;

}  // namespace

int caste_like(const Mirror& mirror, std::string_view like) {
  const auto& castes = mirror.world().castes();
  const auto found = std::ranges::find(castes, like, &v1::Caste::like);
  return found == castes.end() ? 0 : static_cast<int>(found - castes.begin());
}

void Intelligence::update() {
  std::erase_if(contacts_, [&](const Contact& contact) {
    return contact.is_own || map_.sees(contact.place) ||
           mirror_.tick() > contact.tick + remembered_ticks;
  });
  float soldiers = 0;
  float ants = 0;
  for (const WireCreature& creature : mirror_.creatures()) {
    const bool is_own = std::cmp_equal(creature.colony, mirror_.household().colony());
    if (creature.colony == 0 || (!is_own && !is_foe(creature.colony))) continue;
    const bool is_soldier = creature.caste < mirror_.world().castes_size() &&
                            mirror_.world().castes(creature.caste).like() == "soldier";
    contacts_.push_back({{static_cast<float>(creature.x) / wire_steps_per_cell,
                          static_cast<float>(creature.y) / wire_steps_per_cell},
                         is_soldier,
                         is_own,
                         mirror_.tick()});
    soldiers += is_soldier && !is_own ? 1 : 0;
    ants += is_own ? 0 : 1;
  }
  most_soldiers_ = std::max(soldiers, most_soldiers_ * kept_each_turn);
  most_ants_ = std::max(ants, most_ants_ * kept_each_turn);
}

bool Intelligence::is_foe(int colony) const {
  const v1::Colony* other = mirror_.colony(colony);
  return other != nullptr &&
         !mirror_.are_allies(colony, static_cast<int>(mirror_.household().colony())) &&
         other->player().protected_until() == 0 && other->player().sheltered_until() == 0;
}

Forces Intelligence::forces_near(Spot place) const {
  Forces forces;
  for (const Contact& contact : contacts_) {
    if (map_.distance(place, contact.place) > battlefield_cells) continue;
    (contact.is_own ? forces.own_ants : forces.rival_ants)++;
    if (contact.is_soldier) (contact.is_own ? forces.own_soldiers : forces.rival_soldiers)++;
  }
  return forces;
}

bool Intelligence::is_outpost(const Landmark& nest) { return nest.health < health_of_an_outpost; }

RivalPlan Intelligence::plan() const {
  if (std::ranges::any_of(map_.landmarks(), [&](const Landmark& nest) {
        return is_foe(nest.colony) && is_outpost(nest);
      }))
    return RivalPlan::outpost;
  if (most_ants_ < ants_to_judge_by) return RivalPlan::unknown;
  return most_soldiers_ > most_ants_ * soldiers_in_a_rush ? RivalPlan::rush : RivalPlan::boom;
}

}  // namespace formicary::bots
