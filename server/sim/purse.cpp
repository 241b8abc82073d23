#include "sim/purse.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "sim/checks.hpp"

namespace formicary {

int spare_in(const Engine& engine, const SiteRow& nest) {
  return std::max(0, nest.energy - std::max(1, engine.settings.fixed("nest.rations")));
}

double spend(Engine& engine, int colony, std::int64_t price, int flow) {
  if (price == 0) return 0;
  std::vector<SiteRow> sites = engine.read_rows<SiteRow>(engine.sites());
  std::vector<SiteRow*> nests;
  for (SiteRow& site : sites) {
    if (site.state == KIND_NEST && site.colony == colony) nests.push_back(&site);
  }
  std::ranges::sort(nests, std::greater(), [](const SiteRow* nest) {
    return std::tuple(nest->energy, nest->id_high, nest->id_low);
  });
  std::int64_t owed = price;
  for (SiteRow* nest : nests) {
    const auto paid = static_cast<int>(std::min<std::int64_t>(owed, spare_in(engine, *nest)));
    nest->energy -= paid;
    owed -= paid;
  }
  if (owed > 0) {
    throw Refusal(fmt::format("that costs {:.1f} energy, and {} can spare {:.1f}",
                              from_fixed(Unit::energy, price), engine.colonies.at(colony).name,
                              from_fixed(Unit::energy, price - owed)));
  }
  engine.write_sites(sites);
  add_to(engine.census.flows[flow], price);
  add_to(engine.census.books[colony][BOOK_ORDERS], price);
  engine.write_census();
  return from_fixed(Unit::energy, price);
}

}  // namespace formicary
