#include "game/breeding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/units.hpp"

namespace formicary::game {
namespace {

constexpr std::uint64_t losses_per_ant = 1000;

int checked_mix(const World& world, int colony, const v1::CasteMix& given) {
  if (given.automatic()) {
    if (!given.shares().empty()) throw InputError("a mix is automatic or has shares, not both");
    return 0;
  }
  std::set<int> named;
  int mix = 0;
  int total = 0;
  for (const v1::CasteMix::Share& share : given.shares()) {
    const int caste = checked_caste(world, share.caste());
    if (!named.insert(caste).second)
      throw InputError("the caste " + share.caste() + " has two shares");
    const auto percent = static_cast<int>(checked_range("a percentage", share.percent(), 0, 100));
    mix += mix_of(caste, percent);
    total += percent;
  }
  // A share for the workers leaves no rest for them to get.
  if (total > 100 || (named.contains(0) && total != 100))
    throw InputError(fmt::format("the shares add up to {}%, not 100%", total));
  if (world.settings().workers_of(colony) == ant_species) return mix | MIX_CHOSEN;
  if (mix != 0) throw Refusal("only a colony of the species ant has castes");
  return 0;
}

}  // namespace

void set_nest_rates(const Action& action, const v1::SetNestRates& command) {
  const auto& [world, roster, actor, outcome] = action;
  const int ant_rate = to_fixed(
      Unit::per_minute,
      checked_range("ants_per_minute", command.ants_per_minute(), 0, limits::ants_per_minute));
  const int queen_rate =
      to_fixed(Unit::per_minute, checked_range("queens_per_minute", command.queens_per_minute(), 0,
                                               limits::queens_per_minute));
  const Place place = checked_place(world, command.nest());
  const int colony = roster.colony_for(actor, command.colony());
  const int mix = checked_mix(world, colony, command.mix());
  bool is_found = false;
  world.edit_sites([&](SiteRow& site) {
    if (site.state != KIND_NEST || site.colony != colony) return;
    if (command.has_nest() &&
        !are_within(action.world.layout(), place, {site.x, site.y}, site.radius))
      return;
    if (command.has_ants_per_minute()) site.ant_rate = ant_rate;
    if (command.has_queens_per_minute()) site.queen_rate = queen_rate;
    if (command.has_mix()) site.mix = mix;
    is_found = true;
  });
  if (!is_found) throw Refusal(roster.colonies.at(colony).name + " has no nest there");
}

void count_losses(const World& world, Roster& roster) {
  const std::uint64_t memory_seconds =
      divide_up(world.parameters().muster_memory.fixed, ticks_per_second);
  for (int number = 1; number <= roster.slots; number++) {
    v1::SavedPlay& play = roster.colonies.at(number).play;
    const std::uint64_t killed = value_of(world.census().colony_totals[number][COLONY_ANTS_KILLED]);
    play.set_losses(play.losses() - divide_up(play.losses(), memory_seconds) +
                    (killed - play.losses_counted()) * losses_per_ant);
    play.set_losses_counted(killed);
  }
}

int automatic_mix(const World& world, const Roster& roster, int colony) {
  const std::uint64_t ants = std::max(1, world.census().alive[ant_species][colony]);
  const std::uint64_t alarming = std::max<std::uint64_t>(
      1, ants * losses_per_ant * world.parameters().muster_losses.fixed / WHOLE);
  const std::uint64_t losses = std::min(roster.colonies.at(colony).play.losses(), alarming);
  return world.settings().usual_mix(colony, static_cast<int>(losses * WHOLE / alarming));
}

}  // namespace formicary::game
