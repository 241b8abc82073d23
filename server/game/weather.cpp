#include "game/weather.hpp"

#include <fmt/format.h>

#include "common/error.hpp"
#include "common/units.hpp"
#include "game/windfalls.hpp"

namespace formicary::game {
namespace {

constexpr std::array headings = {"east", "south-east", "south", "south-west",
                                 "west", "north-west", "north", "north-east"};

/// The tick at which a spell of it ends.
std::uint64_t end_of(const Roster& roster, v1::Weather weather) {
  const v1::SavedWeather& ends = roster.game.weather();
  if (weather == v1::WEATHER_RAIN) return ends.rain();
  if (weather == v1::WEATHER_DROUGHT) return ends.drought();
  return weather == v1::WEATHER_MIGRATION ? ends.migration() : 0;
}

void tell(Roster& roster, const std::string& text) {
  roster.add_event(v1::Event::KIND_WEATHER, text);
}

/// Returns false if there was no place for a windfall.
bool start(World& world, Roster& roster, v1::Weather weather, std::optional<Place> wanted) {
  const WorldParameters& rules = world.parameters();
  v1::SavedWeather& ends = *roster.game.mutable_weather();
  if (weather == v1::WEATHER_RAIN) {
    tell(roster, is_going_on(roster, v1::WEATHER_DROUGHT)
                     ? "rain ends the drought, and washes scent away"
                     : "rain is washing scent away");
    ends.clear_drought();
    ends.set_rain(roster.tick + rules.weather_rain_lasts.fixed);
  } else if (weather == v1::WEATHER_DROUGHT) {
    tell(roster, "a drought has begun, and food grows slowly");
    ends.clear_rain();
    ends.set_drought(roster.tick + rules.weather_drought_lasts.fixed);
  } else if (weather == v1::WEATHER_MIGRATION) {
    ends.set_migration(roster.tick + rules.weather_migration_lasts.fixed);
    tell(roster,
         fmt::format("the herds are migrating {}",
                     headings.at(heading_of_herds(world, roster) * headings.size() / TURN)));
  } else if (weather == v1::WEATHER_CALM) {
    tell(roster, "the weather is calm");
    ends.Clear();
  } else {
    const std::optional<Place> place = drop_windfall(world, wanted);
    if (!place) return false;
    set_point(*roster.add_event(v1::Event::KIND_WEATHER, "a windfall of rich food has dropped")
                   .mutable_place(),
              *place);
  }
  return true;
}

}  // namespace

void call_weather(const Action& action, const v1::CallWeather& command) {
  const auto& [world, roster, actor, outcome] = action;
  checked_range("weather", command.weather(), v1::WEATHER_RAIN, v1::WEATHER_CALM);
  if (command.has_place() && command.weather() != v1::WEATHER_WINDFALL)
    throw InputError("only a windfall has a place");
  const std::optional<Place> place =
      command.has_place() ? std::optional(checked_place(world, command.place())) : std::nullopt;
  if (!start(world, roster, command.weather(), place))
    throw Refusal("there is no open ground for a windfall, or no room for another pile");
}

void tend_weather(World& world, Roster& roster) {
  for (const auto& [weather, words] : {std::pair(v1::WEATHER_RAIN, "the rain has stopped"),
                                       {v1::WEATHER_DROUGHT, "the drought is over"},
                                       {v1::WEATHER_MIGRATION, "the herds have settled"}}) {
    const std::uint64_t end = end_of(roster, weather);
    if (end != 0 && end <= roster.tick && roster.tick < end + ticks_per_second) tell(roster, words);
  }
  const WorldParameters& rules = world.parameters();
  for (const auto& [weather, interval] : {std::pair(v1::WEATHER_RAIN, rules.weather_rain.fixed),
                                          {v1::WEATHER_DROUGHT, rules.weather_drought.fixed},
                                          {v1::WEATHER_WINDFALL, rules.weather_windfall.fixed},
                                          {v1::WEATHER_MIGRATION, rules.weather_migration.fixed}}) {
    const std::uint64_t luck = hash_pair(hash_pair(world.seed(), roster.tick), weather);
    if (interval != 0 && luck % interval < ticks_per_second && !is_going_on(roster, weather))
      start(world, roster, weather, std::nullopt);
  }
}

bool is_going_on(const Roster& roster, v1::Weather weather) {
  return roster.tick < end_of(roster, weather);
}

int heading_of_herds(const World& world, const Roster& roster) {
  const std::uint64_t way =
      hash_pair(world.seed(), roster.game.weather().migration()) % headings.size();
  return static_cast<int>(way * TURN / headings.size());
}

}  // namespace formicary::game
