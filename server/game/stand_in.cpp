#include "game/stand_in.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "game/queen_site.hpp"

namespace formicary::game {

using Rates = v1::SavedPlay::Absence::Rates;

void keep_orders(const World& world, Roster& roster, int colony) {
  v1::SavedPlay& play = roster.colonies.at(colony).play;
  v1::SavedPlay::Absence& absence = *play.mutable_absence();
  std::vector<SiteRow> nests = world.sites();
  std::erase_if(
      nests, [&](const SiteRow& site) { return site.state != KIND_NEST || site.colony != colony; });
  std::ranges::sort(nests, {}, &SiteRow::number);
  nests.resize(std::min<std::size_t>(nests.size(), limits::household_nests));
  for (const SiteRow& nest : nests) {
    Rates& rates = *absence.add_rates();
    rates.set_nest(nest.number);
    rates.set_ants(nest.ant_rate);
    rates.set_queens(nest.queen_rate);
    rates.set_mix(nest.mix);
  }
  *absence.mutable_routes() = play.routes();
  absence.set_queen_site(world.layout().colonies[colony].site);
}

void give_back_orders(World& world, Roster& roster, int colony) {
  ColonyRecord& record = roster.colonies.at(colony);
  const v1::SavedPlay::Absence& absence = record.play.absence();
  if (absence.rates().empty() || !record.is_active()) return;
  Colony rules = world.layout().colonies[colony];
  rules.site = static_cast<int>(absence.queen_site());
  world.set_rules(colony, rules);
  const bool were_all_kept = absence.rates_size() < limits::household_nests;
  const bool has_castes = world.settings().workers_of(colony) == ant_species;
  std::vector<Place> places;
  world.edit_sites([&](SiteRow& nest) {
    if (nest.state != KIND_NEST || nest.colony != colony) return;
    places.push_back({nest.x, nest.y});
    const auto kept =
        std::ranges::find(absence.rates(), static_cast<std::uint32_t>(nest.number), &Rates::nest);
    if (kept == absence.rates().end() && !were_all_kept) return;
    const Rates& rates = kept == absence.rates().end() ? absence.rates(0) : *kept;
    nest.ant_rate = static_cast<int>(rates.ants());
    nest.queen_rate = static_cast<int>(rates.queens());
    nest.mix = has_castes ? static_cast<int>(rates.mix()) : 0;
  });
  for (const Place place : places)
    clear_queen_site(world, colony, place, 2 * world.parameters().nest_radius.fixed);
  // A caretaker drops only hostile routes, which would end the colony's shelter days later.
  if (roster.is_match()) *record.play.mutable_routes() = absence.routes();
}

}  // namespace formicary::game
