#include "game/shelter.hpp"

#include <algorithm>

namespace formicary::game {
namespace {

bool may_be_sheltered(const World& world, const Roster& roster, int colony) {
  return roster.is_open() && world.census().alive[GROUP_NESTS][colony] == 1;
}

/// An attacker cannot hide from the answer by leaving.
std::uint64_t end_of_reprisal(const WorldParameters& rules, const v1::SavedPlay& play) {
  return play.attacked_at() == 0 ? 0 : play.attacked_at() + rules.frontier_reprisal.fixed;
}

/// In an absence. One that began while its player was still looking round has no gap.
std::uint64_t start_of_shelter(const WorldParameters& rules, const v1::SavedPlay& play) {
  const std::uint64_t since = play.absence().since();
  return std::max(end_of_reprisal(rules, play), since < play.back_at()
                                                    ? play.back_at()
                                                    : since + rules.frontier_shelter_after.fixed);
}

}  // namespace

std::uint64_t shelter_left(const WorldParameters& rules, const v1::SavedPlay& play) {
  const std::uint64_t whole = rules.frontier_shelter.fixed;
  return whole - std::min(whole, play.shelter_used());
}

std::uint64_t sheltered_until(const World& world, const Roster& roster, int colony) {
  if (!may_be_sheltered(world, roster, colony)) return 0;
  const WorldParameters& rules = world.parameters();
  const v1::SavedPlay& play = roster.colonies.at(colony).play;
  const bool is_looking =
      roster.tick < play.back_at() && roster.tick >= end_of_reprisal(rules, play);
  if (!play.has_absence()) return is_looking ? play.back_at() : 0;
  const std::uint64_t from = start_of_shelter(rules, play);
  const std::uint64_t until = from + shelter_left(rules, play);
  return (is_looking || roster.tick >= from) && roster.tick < until ? until : 0;
}

void settle_shelter_on_leaving(const World& world, Roster& roster, int colony) {
  const WorldParameters& rules = world.parameters();
  v1::SavedPlay& play = roster.colonies.at(colony).play;
  const std::uint64_t renewal = rules.frontier_renewal.fixed;
  // The server notes a going only after its grace, which was no play.
  const std::uint64_t start = play.back_at() + rules.game_grace.fixed;
  const std::uint64_t played = roster.tick - std::min(roster.tick, start);
  const std::uint64_t earned =
      played >= renewal ? play.shelter_used() : played * rules.frontier_shelter.fixed / renewal;
  play.set_shelter_used(play.shelter_used() - std::min(play.shelter_used(), earned));
}

void settle_shelter_on_return(const World& world, Roster& roster, int colony) {
  const WorldParameters& rules = world.parameters();
  v1::SavedPlay& play = roster.colonies.at(colony).play;
  if (!roster.is_open() || roster.tick < play.back_at()) return;
  const std::uint64_t until = sheltered_until(world, roster, colony);
  const std::uint64_t back_at =
      until == 0 ? roster.tick : std::min(until, roster.tick + rules.frontier_look.fixed);
  const std::uint64_t from = std::min(back_at, start_of_shelter(rules, play));
  if (may_be_sheltered(world, roster, colony))
    play.set_shelter_used(play.shelter_used() +
                          std::min(back_at - from, shelter_left(rules, play)));
  play.set_back_at(back_at);
}

void note_raids(const World& world, Roster& roster, int colony) {
  v1::SavedPlay& play = roster.colonies.at(colony).play;
  const std::uint64_t raids = value_of(world.census().colony_totals[colony][COLONY_RAIDS]);
  if (raids != play.raids_counted() && !play.has_absence()) play.set_attacked_at(roster.tick);
  play.set_raids_counted(raids);
}

}  // namespace formicary::game
