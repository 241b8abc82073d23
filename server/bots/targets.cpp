#include "bots/targets.hpp"

#include <tuple>

namespace formicary::bots {
namespace {

constexpr float intruders = 3;         // soldiers, that call for an answer
constexpr float workers_to_harry = 8;  // fewer are not worth the walk

float soldiers_to_match(const Forces& forces) { return forces.rival_might() / workers_per_soldier; }

void add_own_nests(const Turn& turn, std::vector<Target>& targets) {
  for (const v1::Nest& nest : turn.home.nests()) {
    const Forces forces = turn.rivals.forces_near(spot_of(nest.place()));
    if (turn.style.answers && forces.rival_soldiers >= intruders)
      targets.push_back({Aim::defend, spot_of(nest.place()), forces.rival_soldiers / 2});
  }
}

void add_landmark(const Turn& turn, const Landmark& known, std::vector<Target>& targets) {
  const Style& style = turn.style;
  const Forces forces = turn.rivals.forces_near(known.place);
  const auto add = [&](Aim aim, float size, float defenders) {
    if (size != 0) targets.push_back({aim, known.place, turn.ants_in(size) + defenders});
  };
  if (known.colony == 0) {
    if (known.energy > 0 && forces.rival_ants - forces.rival_soldiers >= workers_to_harry)
      add(Aim::harry, style.soldiers_to_harry, forces.rival_soldiers);
  } else if (turn.rivals.is_foe(known.colony) && !turn.mirror.colony(known.colony)->finished()) {
    const bool is_raided = style.answers && Intelligence::is_outpost(known);
    add(is_raided ? Aim::raid : Aim::storm,
        is_raided ? style.soldiers_to_raid : style.soldiers_to_storm, soldiers_to_match(forces));
  }
}

}  // namespace

std::vector<Target> targets_for(const Turn& turn) {
  std::vector<Target> targets;
  if (turn.colony.player().protected_until() != 0) return targets;
  add_own_nests(turn, targets);
  for (const Landmark& known : turn.map.landmarks()) add_landmark(turn, known, targets);
  std::ranges::stable_sort(targets, {}, [&](const Target& target) {
    const float prey =
        target.aim == Aim::harry ? turn.rivals.forces_near(target.place).rival_ants : 0;
    return std::tuple(target.aim, -prey, target.soldiers, turn.distance_from_home(target.place));
  });
  return targets;
}

}  // namespace formicary::bots
