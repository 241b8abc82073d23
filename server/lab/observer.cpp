#include "lab/observer.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "sim/totals.hpp"

namespace formicary {
namespace {

constexpr std::uint64_t ticks_between_looks = 10;

double seconds_of(std::uint64_t ticks) { return static_cast<double>(ticks) / ticks_per_second; }

}  // namespace

void Observer::list(std::uint64_t tick, const v1::Statistics& statistics, const auto& add) const {
  constexpr std::string_view crossings = "crossings_";
  add("ticks", static_cast<double>(tick));
  add("seconds", seconds_of(tick));
  double loads = 0;
  for (const v1::Colony& colony : statistics.colonies())
    loads += static_cast<double>(colony.loads_delivered());
  add("loads_delivered", loads);
  for (const auto& [name, count] : counts_of(statistics, kinds_, colonies_))
    add(name, static_cast<double>(count));
  for (const Pile& pile : piles_) {
    add("pile_" + pile.plan.name + "_left", pile.left);
    add("pile_" + pile.plan.name + "_half_gone", pile.half_gone_seconds);
  }
  double traffic = 0;
  for (const v1::Count& total : statistics.totals())
    traffic += total.name().starts_with(crossings) ? total.value() : 0;
  for (const v1::Count& total : statistics.totals()) {
    add(total.name(), total.value());
    if (total.name().starts_with(crossings))
      add("share_" + total.name().substr(crossings.size()),
          traffic == 0 ? std::nullopt : std::optional(total.value() / traffic));
  }
  for (const auto& [name, value] : genes_of(statistics, kinds_)) add(name, value);
}

Observer::Observer(const Scenario& scenario)
    : kinds_(kinds_of(scenario.settings)),
      colonies_(static_cast<int>(scenario.colonies.size())),
      stops_(scenario.stops) {
  for (const PilePlan& pile : scenario.piles) {
    if (!pile.name.empty()) piles_.push_back({pile});
  }
  v1::Statistics blank;
  Census census{};
  for (const Total& total : totals_of(census, scenario.settings))
    blank.add_totals()->set_name(total.name);
  list(0, blank, [&](const std::string& name, std::optional<double>) { names_.push_back(name); });
  for (const StopCondition& stop : stops_) {
    try {
      index_of(stop.statistic);
    } catch (const InputError& error) {
      throw InputError(stop.origin + ": " + error.what());
    }
  }
}

std::size_t Observer::index_of(const std::string& name) const {
  const auto found = std::ranges::find(names_, name);
  if (found == names_.end())
    throw InputError("there is no statistic " + in_quotes(name) + suggestion(name, names_));
  return found - names_.begin();
}

void Observer::look_at_piles(Game& game) {
  if (piles_.empty()) return;
  std::vector<SiteRow> sites = game.world().sites();
  const auto place_of = [](const SiteRow& site) { return std::pair(site.x, site.y); };
  std::ranges::sort(sites, {}, place_of);
  for (Pile& pile : piles_) {
    pile.left = 0;
    const int y = to_fixed(Unit::cells, pile.plan.y);
    for (const int beside : {-1, 0, 1}) {
      // One on the far edge of the world has been moved just inside it.
      const int x = to_fixed(Unit::cells, pile.plan.x) + beside;
      for (auto site = std::ranges::lower_bound(sites, std::pair(x, y - 1), {}, place_of);
           site != sites.end() && place_of(*site) <= std::pair(x, y + 1); ++site) {
        if (site->state == KIND_PILE)
          pile.left =
              std::max(pile.left, static_cast<double>(site->energy) / std::max(1, site->full));
      }
    }
    if (pile.left <= 0.5 && !pile.half_gone_seconds)
      pile.half_gone_seconds = seconds_of(game.tick());
  }
}

bool Observer::watch(Game& game) {
  if (game.tick() % ticks_between_looks != 0) return false;
  if (stops_.empty()) {
    look_at_piles(game);
    return false;
  }
  const std::vector<std::optional<double>> now = values(game);
  return std::ranges::any_of(stops_, [&](const StopCondition& stop) {
    const std::optional<double>& value = now[index_of(stop.statistic)];
    return value && (stop.is_at_least ? *value >= stop.bound : *value <= stop.bound);
  });
}

std::vector<std::optional<double>> Observer::values(Game& game) {
  look_at_piles(game);
  std::vector<std::optional<double>> found;
  list(game.tick(), game.statistics(),
       [&](const std::string&, std::optional<double> value) { found.push_back(value); });
  return found;
}

std::uint64_t ticks_for(const Scenario& scenario, std::optional<std::uint64_t> asked) {
  return asked.value_or(scenario.last_tick.value_or(std::uint64_t{60} * ticks_per_second));
}

}  // namespace formicary
