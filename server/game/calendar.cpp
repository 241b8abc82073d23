#include "game/calendar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "common/seasons.hpp"
#include "common/units.hpp"
#include "game/weather.hpp"

namespace formicary::game {
namespace {

// Shares of a day or a year.
constexpr int first_hour = WHOLE / 4;  // a world starts at the end of dawn
constexpr int deep_night = WHOLE / 8;  // either side of midnight
constexpr int twilight = WHOLE / 8;
constexpr int midwinter = WHOLE * 7 / 8;
constexpr int deep_winter = WHOLE / 16;  // either side of midwinter
constexpr int thaw = WHOLE / 8;

struct Date {
  std::uint64_t day = 0;  // from 0
  std::uint64_t year = 0;
  int hour = 0;  // shares
  int time_of_year = 0;
  int darkness = 0;
  int winter = 0;
};

/// To the second. Each match has a calendar of its own.
std::uint64_t ticks_played(const Roster& roster) {
  const std::uint64_t played = roster.tick - (roster.is_match() ? roster.game.first_tick() : 0);
  return played - played % ticks_per_second;
}

/// A share: all of it up to `plateau` from the peak, and none from `slope` beyond that.
int depth_at(int time, int peak, int plateau, int slope) {
  const std::int64_t away = std::abs(shorter_way(time - peak, WHOLE));
  return static_cast<int>(
      std::clamp<std::int64_t>((plateau + slope - away) * WHOLE / slope, 0, WHOLE));
}

Date date_at(const WorldParameters& rules, std::uint64_t played) {
  Date date;
  if (const std::uint64_t day = rules.calendar_day.fixed; day != 0) {
    const std::uint64_t ticks = played + day * first_hour / WHOLE;
    date.day = ticks / day;
    date.hour = static_cast<int>(ticks % day * WHOLE / day);
    date.darkness = depth_at(date.hour, 0, deep_night, twilight);
  }
  if (const std::uint64_t year = rules.calendar_year.fixed; year != 0) {
    date.year = played / year;
    date.time_of_year = static_cast<int>(played % year * WHOLE / year);
    const bool is_first_spring = date.year == 0 && date.time_of_year < WHOLE / 2;
    date.winter = is_first_spring ? 0 : depth_at(date.time_of_year, midwinter, deep_winter, thaw);
  }
  return date;
}

int product(int first, int second) {
  return static_cast<int>(std::int64_t{first} * second / WHOLE);
}

/// The share that is kept, on the way from all of it to `least`.
int kept(const ParameterValue& least, int depth) {
  return WHOLE - product(WHOLE - least.fixed, depth);
}

float share_of(int fixed) { return static_cast<float>(fixed) / WHOLE; }

}  // namespace

void write_sky(World& world, const Roster& roster) {
  const WorldParameters& rules = world.parameters();
  const std::uint64_t played = ticks_played(roster);
  const Date date = date_at(rules, played);
  const int vigour = kept(rules.calendar_winter_pace, date.winter);
  const auto rest_at = [&](int lull) {
    return WHOLE - product(vigour, kept(rules.calendar_night_pace, lull));
  };
  const int drought = is_going_on(roster, v1::WEATHER_DROUGHT) ? WHOLE : 0;
  Sky sky{.dearth = WHOLE - product(kept(rules.calendar_winter_growth, date.winter),
                                    kept(rules.weather_drought_growth, drought)),
          .ant_rest = rest_at(date.darkness),
          .grazer_rest = rest_at(date.darkness),
          .hunter_rest = rest_at(rules.calendar_day.fixed == 0 ? 0 : WHOLE - date.darkness),
          .torpor = WHOLE - vigour,
          .is_raining = is_going_on(roster, v1::WEATHER_RAIN) ? 1 : 0,
          .migration =
              is_going_on(roster, v1::WEATHER_MIGRATION) ? 1 + heading_of_herds(world, roster) : 0};
  if (const std::uint64_t day = rules.calendar_day.fixed; day != 0) {
    const std::uint64_t start = roster.is_match() ? roster.game.first_tick() : 0;
    sky.noon = static_cast<unsigned>(start + date.day * day - day * first_hour / WHOLE - day / 2);
  }
  world.set_sky(sky);
}

v1::Sky describe_sky(const World& world, const Roster& roster) {
  const WorldParameters& rules = world.parameters();
  const Date date = date_at(rules, ticks_played(roster));
  v1::Sky sky;
  if (rules.calendar_day.fixed != 0) {
    sky.set_hour(share_of(date.hour));
    sky.set_day(static_cast<std::uint32_t>(date.day + 1));
    sky.set_darkness(share_of(date.darkness));
  }
  if (rules.calendar_year.fixed != 0) {
    sky.set_date(share_of(date.time_of_year));
    sky.set_year(static_cast<std::uint32_t>(date.year + 1));
    sky.set_winter(share_of(date.winter));
  }
  for (const v1::Weather weather : {v1::WEATHER_RAIN, v1::WEATHER_DROUGHT, v1::WEATHER_MIGRATION}) {
    if (is_going_on(roster, weather)) sky.add_weather(weather);
  }
  return sky;
}

void announce_season(const World& world, Roster& roster) {
  const std::uint64_t played = ticks_played(roster);
  if (played == 0) return;
  const auto season_at = [&](std::uint64_t ticks) {
    return season_of(share_of(date_at(world.parameters(), ticks).time_of_year));
  };
  if (season_at(played) != season_at(played - ticks_per_second))
    roster.add_event(v1::Event::KIND_WEATHER, fmt::format("{} has come", season_at(played)));
}

}  // namespace formicary::game
