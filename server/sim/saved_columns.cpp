#include "sim/saved_columns.hpp"

#include "common/limits.hpp"

namespace formicary {
namespace {

constexpr int least = std::numeric_limits<int>::min();
constexpr int most = std::numeric_limits<int>::max();
constexpr int short_most = std::numeric_limits<std::int16_t>::max();

static_assert(sizeof(CreatureRow) == 21 * sizeof(int) && sizeof(SiteRow) == 16 * sizeof(int),
              "a new column needs its place in the tables below");

#define WORD(Row, column) (offsetof(Row, column) / sizeof(int))

std::vector<SavedColumn> creature_columns(const Blueprint& blueprint, int species) {
  using Row = CreatureRow;
  const Extent extent = blueprint.extent();
  const bool is_wild = species > queen_species;
  const int flesh = blueprint.settings.fixed(blueprint.settings.species_key(species, "flesh"));
  return {
      {"colony", WORD(Row, colony), is_wild ? 0 : 1, is_wild ? 0 : blueprint.colony_slots, 0, 16},
      {"task", WORD(Row, state), TASK_SEARCH, TASK_RETURN, 16, 16},
      {"heading", WORD(Row, heading), 0, TURN - 1},
      {"pace", WORD(Row, pace)},
      {"drift_x", WORD(Row, drift), -short_most - 1, short_most, 0, 16},
      {"drift_y", WORD(Row, drift), -short_most - 1, short_most, 16, 16},
      {"foes_bearing", WORD(Row, foes), 0, TURN - 1, 0, 16},
      {"foes", WORD(Row, foes), 0, short_most, 16, 16},
      {"crowd", WORD(Row, crowd), 0, most},
      {"health", WORD(Row, health)},
      {"speed_level", WORD(Row, traits), 0, limits::upgrade_levels, 0, TRAIT_BITS},
      {"health_level", WORD(Row, traits), 0, limits::upgrade_levels, TRAIT_BITS, TRAIT_BITS},
      {"damage_level", WORD(Row, traits), 0, limits::upgrade_levels, 2 * TRAIT_BITS, TRAIT_BITS},
      {"detour", WORD(Row, detour)},
      {"clock", WORD(Row, clock)},
      {"stock", WORD(Row, stock)},
      {"energy", WORD(Row, energy), 0, STORE_FULL},
      {"load", WORD(Row, load), 0, STORE_FULL},
      {"flesh", WORD(Row, flesh), 1, flesh},
      {"age", WORD(Row, age), 0, most},
      {"wound_bearing", WORD(Row, wound), 0, TURN - 1, 0, 16},
      {"wound_cause", WORD(Row, wound), 0, DEATHS - 1, 16, 16},
      {"goal_x", WORD(Row, goal), 0, extent.width, 0, 16},
      {"goal_y", WORD(Row, goal), 0, extent.height - 1, 16, 16},
  };
}

std::vector<SavedColumn> site_columns(const Blueprint& blueprint) {
  using Row = SiteRow;
  return {
      {"colony", WORD(Row, colony), 0, blueprint.colony_slots, 0, 16},
      {"kind", WORD(Row, state), KIND_NEST, KIND_CARCASS, 16, 16},
      {"radius", WORD(Row, radius), 0, to_fixed(Unit::cells, limits::site_radius_cells)},
      {"energy", WORD(Row, energy), 0, STORE_FULL},
      {"full", WORD(Row, full), 0, STORE_FULL},
      {"growth", WORD(Row, growth), least + 1, most},
      {"species", WORD(Row, species), 0, static_cast<int>(blueprint.settings.species().size()) - 1},
      {"dilution", WORD(Row, dilution), 0, WHOLE},
      {"health", WORD(Row, health), 0, most},
      {"ant_rate", WORD(Row, ant_rate), 0, to_fixed(Unit::per_minute, limits::ants_per_minute)},
      {"queen_rate", WORD(Row, queen_rate), 0,
       to_fixed(Unit::per_minute, limits::queens_per_minute)},
      {"ants_due", WORD(Row, ants_due), 0, most},
      {"queens_due", WORD(Row, queens_due), 0, most},
  };
}

}  // namespace

int SavedColumn::value_in(int packed) const {
  if (bits == 32) return packed;
  // A negative field has borrowed from the one above it.
  const std::uint32_t borrowed = minimum < 0 && shift > 0 ? 1U << (shift - 1) : 0;
  const std::uint32_t on_top = (static_cast<std::uint32_t>(packed) + borrowed)
                               << (32 - bits - shift);
  return minimum < 0 ? static_cast<int>(on_top) >> (32 - bits)
                     : static_cast<int>(on_top >> (32 - bits));
}

std::vector<SavedColumn> saved_columns(const Blueprint& blueprint, int pool) {
  const Extent extent = blueprint.extent();
  std::vector<SavedColumn> columns =
      pool == SPECIES_SLOTS ? site_columns(blueprint) : creature_columns(blueprint, pool);
  columns.insert(columns.begin(), {{"x", WORD(SiteRow, x), 0, extent.width * CELL - 1},
                                   {"y", WORD(SiteRow, y), 0, extent.height * CELL - 1},
                                   {"id_low", WORD(SiteRow, id_low)},
                                   {"id_high", WORD(SiteRow, id_high)}});
  return columns;
}

}  // namespace formicary
