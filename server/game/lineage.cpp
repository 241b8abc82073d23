#include "game/lineage.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "common/genes.hpp"
#include "common/limits.hpp"
#include "common/units.hpp"

namespace formicary::game {
namespace {

using Nest = v1::Lineage::Nest;
using Key = std::pair<std::uint32_t, std::uint32_t>;  // a colony, and a number in it

Key key_of(const Nest& nest) { return {nest.colony(), nest.number()}; }

void erase_if(v1::Lineage& lineage, const auto& is_unwanted) {
  auto& nests = *lineage.mutable_nests();
  nests.erase(std::remove_if(nests.begin(), nests.end(), is_unwanted), nests.end());
}

/// Forgets lost nests, the oldest first: those with no living descendant, and then ancestors.
void make_room(v1::Lineage& lineage, int wanted) {
  int excess = lineage.nests_size() + wanted - limits::lineage_nests;
  if (excess <= 0) return;
  std::set<Key> ancestors;
  for (auto nest = lineage.nests().rbegin(); nest != lineage.nests().rend(); ++nest) {
    if (nest->last_tick() == 0 || ancestors.contains(key_of(*nest)))
      ancestors.emplace(nest->colony(), nest->parent());
  }
  for (const bool spares_ancestors : {true, false}) {
    erase_if(lineage, [&](const Nest& nest) {
      const bool is_spared =
          nest.last_tick() == 0 || (spares_ancestors && ancestors.contains(key_of(nest)));
      return !is_spared && excess-- > 0;
    });
  }
}

/// From the counts of nests alone, which miss one that has taken another's place.
bool is_behind(const World& world, const v1::Lineage& lineage) {
  std::array<int, OWNERS> standing{};
  for (const Nest& nest : lineage.nests()) {
    if (nest.last_tick() == 0 && nest.colony() < OWNERS) standing.at(nest.colony())++;
  }
  return !std::ranges::equal(standing, world.census().alive[GROUP_NESTS]);
}

}  // namespace

void update_lineage(const World& world, Roster& roster) {
  // Reading the sites makes the host wait for the device.
  constexpr std::uint64_t minute = std::uint64_t{60} * ticks_per_second;
  if (roster.tick % minute != ticks_per_second && !is_behind(world, roster.game.lineage())) return;
  std::map<Key, SiteRow> fresh;
  for (const SiteRow& site : world.sites()) {
    if (site.state == KIND_NEST) fresh[Key(site.colony, site.number)] = site;
  }
  v1::Lineage& lineage = *roster.game.mutable_lineage();
  std::map<Key, std::uint32_t> generations;
  for (Nest& nest : *lineage.mutable_nests()) {
    generations[key_of(nest)] = nest.generation();
    if (fresh.erase(key_of(nest)) == 0 && nest.last_tick() == 0) nest.set_last_tick(roster.tick);
  }
  make_room(lineage, static_cast<int>(fresh.size()));
  for (const auto& [key, site] : fresh) {
    if (lineage.nests_size() >= limits::lineage_nests) break;
    Nest& nest = *lineage.add_nests();
    nest.set_colony(site.colony);
    nest.set_number(site.number);
    nest.set_parent(site.parent);
    if (site.parent != 0) nest.set_generation(generations[Key(site.colony, site.parent)] + 1);
    generations[key] = nest.generation();
    nest.set_first_tick(roster.tick);
    for (int gene = 0; gene < GENES; gene++)
      nest.add_genes(static_cast<float>(nest_genome.scale(gene_steps(site.genes, gene))));
  }
}

void forget_lineage(Roster& roster, int colony) {
  if (!roster.game.has_lineage()) return;
  erase_if(*roster.game.mutable_lineage(),
           [&](const Nest& nest) { return std::cmp_equal(nest.colony(), colony); });
}

float mean_generation(const v1::Lineage& lineage) {
  float sum = 0;
  float count = 0;
  for (const Nest& nest : lineage.nests()) {
    if (nest.last_tick() != 0) continue;
    sum += static_cast<float>(nest.generation());
    count++;
  }
  return sum / std::max(count, 1.0F);
}

}  // namespace formicary::game
