#include "game/events.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "common/units.hpp"
#include "game/queen_site.hpp"
#include "game/timeline.hpp"

namespace formicary::game {
namespace {

constexpr std::uint64_t ticks_between_refusal_reports = std::uint64_t{60} * ticks_per_second;
constexpr std::uint64_t ticks_between_alerts = std::uint64_t{30} * ticks_per_second;

/// For each thing that has a limit: its index among the refusals, its name, and how often it was
/// refused.
std::vector<std::tuple<int, std::string, std::uint64_t>> refusals_of(const World& world) {
  std::vector<std::tuple<int, std::string, std::uint64_t>> refusals;
  for (const auto& [index, name] : groups_of(world.settings()))
    refusals.emplace_back(index, name, value_of(world.census().refused[index]));
  refusals.emplace_back(GROUPS, "scent", value_of(world.census().tiles_refused));
  return refusals;
}

/// What befalls a colony also goes into its timeline, if its player is away.
void tell_of_nest(Roster& roster, v1::Event::Kind kind, const std::string& text, int colony,
                  Place place) {
  set_point(*roster.add_event(kind, text, colony).mutable_place(), place);
  v1::SavedPlay& play = roster.colonies.at(colony).play;
  if (!play.has_absence()) return;
  v1::Timeline& timeline = *play.mutable_absence()->mutable_timeline();
  if (kind != v1::Event::KIND_NEST_ATTACKED || !has_just_told(timeline, roster.tick, text))
    note_entry(timeline, roster.tick, text);
}

void report_sites(World& world, Roster& roster) {
  const Census& census = world.census();
  if (census.event_count == 0) return;
  // Which of too many were listed is chance, so none of them is told.
  const bool is_too_many = census.event_count > EVENT_SLOTS;
  if (is_too_many)
    roster.add_event(v1::Event::KIND_MANY_NESTS,
                     fmt::format("{} nests were lost or founded at once", census.event_count));
  std::vector reported(census.events, census.events + (is_too_many ? 0 : census.event_count));
  std::ranges::sort(reported, {}, [](const SiteEvent& event) {
    return std::tuple(event.y, event.x, event.what, event.colony);
  });
  constexpr std::array<std::pair<v1::Event::Kind, const char*>, 5> wording = {
      {{v1::Event::KIND_NEST_FOUNDED, " founded a nest"},
       {v1::Event::KIND_NEST_STARVED, " lost a nest to hunger"},
       {v1::Event::KIND_NEST_DESTROYED, " lost a nest to raiders"},
       {v1::Event::KIND_SITE_GIVEN_UP,
        " has given up its queens' site, which is taken, blocked or out of reach"},
       {v1::Event::KIND_NEST_FALLEN, " lost a nest to old age"}}};
  for (const SiteEvent& event : reported) {
    const Place place{event.x, event.y};
    if (event.what == EVENT_NEST_FOUNDED)
      clear_queen_site(world, event.colony, place, 2 * world.parameters().nest_radius.fixed);
    if (event.what == EVENT_SITE_GIVEN_UP && !clear_queen_site(world, event.colony, place, 0))
      continue;
    const auto [kind, words] = wording.at(event.what);
    tell_of_nest(roster, kind, roster.colonies.at(event.colony).name + words, event.colony, place);
  }
  world.clear_site_events();
}

void report_refusals(const World& world, Roster& roster) {
  if (roster.tick < roster.next_refusal_report || roster.tick % LIFE_TICKS != 0) return;
  for (const auto& [index, name, count] : refusals_of(world)) {
    if (std::exchange(roster.refusals_reported.at(index), count) == count) continue;
    roster.add_event(v1::Event::KIND_LIMIT_REACHED,
                     index < SPECIES_SLOTS
                         ? fmt::format("the world is full of the species {}, so births wait", name)
                         : "the world has no room for more " + name);
    roster.next_refusal_report = roster.tick + ticks_between_refusal_reports;
  }
}

/// Tells of the nest that is worst off, of each colony whose nests have been bitten.
void report_attacks(const World& world, Roster& roster) {
  for (int number = 1; number <= roster.slots; number++) {
    ColonyRecord& colony = roster.colonies.at(number);
    const std::uint64_t damage = value_of(world.census().colony_totals[number][COLONY_DAMAGE]);
    if (std::exchange(colony.damage_reported, damage) == damage ||
        roster.tick < colony.next_attack_report)
      continue;
    colony.next_attack_report = roster.tick + ticks_between_alerts;
    std::vector<SiteRow> nests = world.sites();
    std::erase_if(nests, [&](const SiteRow& site) {
      return site.state != KIND_NEST || site.colony != number;
    });
    if (nests.empty()) continue;
    const SiteRow worst = std::ranges::min(
        nests, {}, [](const SiteRow& nest) { return std::pair(nest.health, nest.id_low); });
    tell_of_nest(roster, v1::Event::KIND_NEST_ATTACKED,
                 "a nest of " + colony.name + " is under attack", number, {worst.x, worst.y});
  }
}

}  // namespace

void review_census(World& world, Roster& roster) {
  report_sites(world, roster);
  report_refusals(world, roster);
  report_attacks(world, roster);
  for (int number = 1; number <= roster.slots; number++) {
    ColonyRecord& colony = roster.colonies.at(number);
    if (colony.is_active() &&
        world.census().alive[GROUP_NESTS][number] + world.census().alive[queen_species][number] ==
            0) {
      colony.is_finished = true;
      colony.play.set_finished_at(roster.tick);
      colony.play.clear_routes();
      colony.play.clear_protected_until();
      roster.add_event(v1::Event::KIND_COLONY_FINISHED, colony.name + " is finished", number);
    }
  }
}

void pass_over_old_news(const World& world, Roster& roster) {
  for (int number = 1; number < OWNERS; number++) {
    ColonyRecord& colony = roster.colonies.at(number);
    colony.damage_reported = value_of(world.census().colony_totals[number][COLONY_DAMAGE]);
    colony.next_attack_report = 0;
  }
  for (const auto& [index, name, count] : refusals_of(world))
    roster.refusals_reported.at(index) = count;
}

}  // namespace formicary::game
