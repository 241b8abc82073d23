#include "game/timed_changes.hpp"

#include <algorithm>
#include <cmath>

#include "common/units.hpp"

namespace formicary::game {
namespace {

/// Ticks since it last started, if it has.
std::optional<std::uint64_t> time_since(const v1::TimedCommand& event, std::uint64_t played) {
  if (played < event.tick()) return std::nullopt;
  if (event.period() == 0) return played - event.tick();
  const std::uint64_t latest =
      event.last_tick() == 0 ? played : std::min(played, event.last_tick());
  return played - latest + (latest - event.tick()) % event.period();
}

/// Goes an even part of the way from where the parameter stands, so nothing need be remembered.
void take_a_step(v1::SetParameter& change, const Settings& settings, std::uint64_t steps_left) {
  if (steps_left == 1) return;
  const Setting& now = settings.at(change.key());
  const double value = now.value + (change.value() - now.value) / static_cast<double>(steps_left);
  change.set_value(is_whole(now.parameter->unit) ? std::round(value) : value);
}

}  // namespace

std::optional<v1::Command> command_due(const v1::TimedCommand& event, std::uint64_t played,
                                       const Settings& settings) {
  const std::optional<std::uint64_t> since = time_since(event, played);
  const std::uint64_t steps = std::max<std::uint64_t>(1, event.ramp() / ticks_per_second);
  if (!since || *since % ticks_per_second != 0 || *since / ticks_per_second >= steps)
    return std::nullopt;
  v1::Command command = event.command();
  command.clear_player_colony_id();
  if (command.has_set_parameter())
    take_a_step(*command.mutable_set_parameter(), settings, steps - *since / ticks_per_second);
  if (command.has_drop_food()) {
    v1::DropFood& food = *command.mutable_drop_food();
    if (food.radius() == 0)
      food.set_radius(static_cast<float>(settings.world().food_radius.number));
    if (food.energy() == 0)
      food.set_energy(static_cast<float>(settings.world().food_energy.number));
  }
  return command;
}

bool has_acted(const v1::TimedCommand& event, std::uint64_t from, std::uint64_t to) {
  const std::optional<std::uint64_t> since = from < to ? time_since(event, to - 1) : std::nullopt;
  return since && *since - std::min(*since, event.ramp()) < to - from;
}

}  // namespace formicary::game
