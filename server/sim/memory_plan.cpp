#include "sim/memory_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdint>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "scenario/terrain.hpp"
#include "sim/rules.hpp"

namespace formicary {
namespace {

constexpr int margin_cells =
    32;  // of rock around a bounded world; no body, nose or brush reaches across it
constexpr std::size_t word = sizeof(std::int32_t);
constexpr std::size_t slot_bytes = 2 * word * TILE_SAMPLES;

struct Fold {
  int stride = 0;
  int mask = 0;
};

/// Whether no two bins near each other, even across a seam, share a place in the table.
bool folds_cleanly(const Fold& fold, int columns, int rows) {
  constexpr int near = 8;
  const auto gaps = [](int count) {
    std::vector<int> found;
    for (int gap = -near; gap <= near; gap++) {
      found.push_back(gap);
      if (gap != 0) found.push_back(gap > 0 ? gap - count : gap + count);
    }
    return found;
  };
  for (const int down : gaps(rows)) {
    for (const int across : gaps(columns)) {
      const bool is_other_bin =
          (across != 0 || down != 0) && std::abs(across) < columns && std::abs(down) < rows;
      if (is_other_bin && ((down * fold.stride + across) & fold.mask) == 0) return false;
    }
  }
  return true;
}

/// Folds a grid of bins into a table of about `wanted` places, keeping rows in one piece.
Fold fold_bins(int columns, int rows, int wanted) {
  constexpr unsigned fewest = 4096;
  for (unsigned size = std::bit_ceil(std::max<unsigned>(fewest, wanted));; size *= 2) {
    const auto all = static_cast<unsigned>(columns * rows);
    if (size >= all) return {columns, static_cast<int>(std::max(fewest, std::bit_ceil(all))) - 1};
    // Not a round number, or nests on a grid would fold onto each other.
    const int root = 1 << (std::bit_width(size) / 2);
    for (int stride = root * 9 / 7 | 1; stride < 2 * root; stride += 2) {
      if (const Fold fold{stride, static_cast<int>(size) - 1}; folds_cleanly(fold, columns, rows))
        return fold;
    }
  }
}

void set_bins(int ants, WorldLayout& world) {
  const int columns = divide_up(world.span_x, 2);
  const int rows = divide_up(world.span_y, 2);
  Fold fold = fold_bins(columns, rows, ants);
  world.bin_count = fold.mask + 1;
  if (world.bin_count >= columns * rows) {
    // Every bin has a place of its own, so the stride is free. An odd number of cache lines keeps
    // the rows of a band from evicting each other.
    constexpr int line = 16;
    fold.stride = (divide_up(columns, line) | 1) * line;
    const int places = fold.stride * divide_up<int>(rows, BAND) * BAND;
    world.bin_count = divide_up<int>(places, GPU_SCAN_BLOCK) * GPU_SCAN_BLOCK;
    fold.mask = static_cast<int>(std::bit_ceil(static_cast<unsigned>(world.bin_count))) - 1;
  }
  world.bin_stride = fold.stride;
  world.bin_mask = fold.mask;
}

void set_geometry(const Extent& extent, WorldLayout& world) {
  world.width = extent.width;
  world.height = extent.height;
  world.span_x = extent.width + (extent.wraps ? 0 : margin_cells);
  world.span_y = extent.height + (extent.wraps ? 0 : margin_cells);
  world.stride = divide_up<int>(world.span_x, TILE) * TILE;
  world.heights_at = world.stride * world.span_y;
  world.clearances_at = 2 * world.heights_at;
  world.blocks_x = divide_up<int>(world.span_x, BLOCK);
  world.blocks_y = divide_up<int>(world.span_y, BLOCK);
}

/// Returns the radius of the widest body.
int set_bodies(const Settings& settings, WorldLayout& world) {
  set_reaches(settings, true, true, world);
  int widest = world.widest_ant;
  for (int species = 0; species < std::ssize(settings.species()); species++) {
    world.smell_of[species] = row_of(settings.species()[species].mind).smell;
    widest = std::max(widest, widest_of(settings, species, true));
  }
  return widest;
}

/// Returns the number of entries in the tile directory.
std::size_t set_layers(const Settings& settings, MemoryPlan& plan) {
  WorldLayout& world = plan.layout;
  int entries = 0;
  plan.tile_slots = 1;
  for (std::size_t index = 0; index < scent_layers.size(); index++) {
    const ScentLayer& kind = scent_layers.at(index);
    Layer& layer = world.layers[index];
    layer.shift = kind.shift;
    layer.owned = kind.is_owned() ? 1 : 0;
    layer.walled = kind.kind != ScentLayer::Kind::sight ? 1 : 0;
    layer.owners = kind.is_owned() ? world.colony_slots : 1;
    layer.width = divide_up(world.span_x, 1 << kind.shift);
    layer.height = divide_up(world.span_y, 1 << kind.shift);
    layer.tiles_x = divide_up<int>(layer.width, TILE);
    layer.tiles_y = divide_up<int>(layer.height, TILE);
    layer.first_entry = entries;
    const int plane = layer.tiles_x * layer.tiles_y;
    const int limit = std::min(settings.world().limits_scent_tiles.fixed, kind.most_tiles);
    const Capacity capacity = limit >= plane * layer.owners
                                  ? Capacity{plane * layer.owners, plane}
                                  : capacity_for(settings, limit, layer.owners, {});
    layer.tile_limit = capacity.limit;
    layer.tiles_reserved = capacity.reserved;
    entries += plane * layer.owners;
    plan.tile_slots += capacity.limit;
  }
  return entries;
}

/// Gives each layer its part of the list of tiles that have been asked for, and returns its length.
std::size_t set_asked_lists(std::size_t rows, WorldLayout& world) {
  // Each row can ask for up to nine tiles at once, each tile for its neighbours, and a stroke for
  // its own.
  constexpr std::size_t most_under_a_stroke = 4096;
  std::size_t length = 0;
  for (Layer& layer : world.layers) {
    layer.first_asked = static_cast<int>(length);
    length +=
        std::min<std::size_t>(layer.tiles_x * layer.tiles_y * layer.owners,
                              9 * rows + std::size_t{4} * layer.tile_limit + most_under_a_stroke);
  }
  return length;
}

PoolPlan plan_pool(int index, std::size_t row_bytes, int limit) {
  return {index, static_cast<int>(row_bytes / word), limit, limit + limit / 8 + 1};
}

void add_arrays_for(Mind mind, PoolPlan& pool, const PoolPlan& ants) {
  if (mind == Mind::planner) {
    for (const std::string_view name : {"minds", "spare_minds"})
      pool.arrays.push_back({name, pool.storage * sizeof(Planner), true});
  } else if (mind == Mind::artist) {
    pool.arrays.push_back(
        {"discs", word * pool_words(SPARE_WORDS, std::size_t{DISC_CELLS} * ants.storage)});
  }
}

/// What only some minds need. It is empty in a world without them.
std::vector<ArrayPlan> arrays_for_minds(const Settings& settings, const MemoryPlan& plan) {
  const WorldLayout& world = plan.layout;
  const std::size_t slots = world.has_garden != 0 ? settings.world().planning_slots.fixed : 0;
  const std::size_t cells = slots * settings.world().planning_cells.fixed;
  return {{"is_busy",
           world.has_other_workers != 0 ? word * (plan.pools[ant_species].storage + BATCH) : 0},
          {"plots", slots == 0 ? 0 : world.heights_at * sizeof(Plot), true},
          {"bids", slots == 0 ? 0 : (slots + PLANT_BIDS) * sizeof(Bid)},
          {"path_nodes", cells * sizeof(PathNode)},
          {"path_tables", 2 * cells * word, true},
          {"path_heaps", cells * word}};
}

/// The most links that bodies of one radius can need in all the tables of landmarks.
std::size_t links_for(const WorldLayout& world, int bodies, int radius) {
  std::size_t links = 0;
  for (const int margin : world.margins) {
    const std::size_t across = 2 * (radius + margin) / (BLOCK * CELL) + 3;
    links += across * across * bodies;
  }
  return links;
}

}  // namespace

std::size_t spare_words(std::size_t rows) {
  constexpr std::size_t least = 1 << 18;  // so that a small pool is sorted in one go
  return std::max(pool_words(SPARE_WORDS, rows), least);
}

MemoryPlan plan_memory(const Blueprint& blueprint) {
  const Settings& settings = blueprint.settings;
  MemoryPlan plan;
  WorldLayout& world = plan.layout;
  set_geometry(blueprint.extent(), world);
  world.colony_slots = blueprint.colony_slots;
  for (int colony = 1; colony <= world.colony_slots; colony++)
    world.species_of[colony] = settings.workers_of(colony);
  world.species_count = static_cast<int>(settings.species().size());
  world.has_other_workers = std::ranges::any_of(world.species_of, std::identity()) ? 1 : 0;
  world.has_garden = settings.has_planners() ? 1 : 0;
  world.garden_seed = static_cast<unsigned>(hash_pair(terrain_seed(settings, blueprint.seed), 0));
  for (const v1::Gate& gate : settings.gates()) {
    const auto fixed = [](float cells) { return to_fixed(Unit::cells, cells); };
    const int half_x = (fixed(gate.to().x()) - fixed(gate.from().x())) / 2;
    const int half_y = (fixed(gate.to().y()) - fixed(gate.from().y())) / 2;
    world.gates[world.gate_count++] = {fixed(gate.from().x()) + half_x,
                                       fixed(gate.from().y()) + half_y, half_x, half_y};
  }
  std::ranges::copy(blueprint.capacities, world.capacities);
  const int widest = set_bodies(settings, world);
  plan.widest_carcass = 2 * widest;
  const std::size_t entries = set_layers(settings, plan);

  const int large_sites = world.capacities[GROUP_NESTS].limit + world.capacities[GROUP_PILES].limit;
  const int carcasses = world.capacities[GROUP_CARCASSES].limit;
  std::size_t links =
      links_for(world, large_sites, to_fixed(Unit::cells, limits::site_radius_cells)) +
      links_for(world, carcasses, plan.widest_carcass);
  for (int species = 0; species < std::ssize(settings.species()); species++) {
    plan.pools.push_back(plan_pool(species, sizeof(CreatureRow), world.capacities[species].limit));
    add_arrays_for(settings.species()[species].mind, plan.pools.back(), plan.pools.front());
    if (species != ant_species) links += links_for(world, world.capacities[species].limit, widest);
  }
  plan.pools.push_back(plan_pool(SITE_POOL, sizeof(SiteRow), large_sites + carcasses));

  PoolPlace next{};
  std::size_t claims = 2 * static_cast<std::size_t>(world.capacities[GROUP_NESTS].limit);
  for (const PoolPlan& pool : plan.pools) {
    world.pools[pool.index] = next;
    const int blocks = divide_up<int>(pool.storage, LANES);
    next.first_column += blocks * pool.words;
    next.first_mark += blocks * LANES;
    if (pool.index != ANT_POOL) next.first_landmark += pool.storage;
    if (pool.index != SITE_POOL) claims += pool.limit;
  }
  const int landmarks = next.first_landmark;
  const int ants = world.capacities[ant_species].limit;
  set_bins(ants, world);
  const Fold coarse = fold_bins(world.blocks_x, world.blocks_y, 2 * landmarks);
  world.coarse_stride = coarse.stride;
  world.coarse_mask = coarse.mask;

  const std::size_t most_rows = std::ranges::max(plan.pools, {}, &PoolPlan::storage).storage;
  const std::size_t bins = world.bin_count;
  const std::size_t blocks = static_cast<std::size_t>(world.blocks_x) * world.blocks_y;
  const std::size_t ant_shorts = (ants + NEIGHBOURS) * sizeof(std::uint16_t);
  const std::size_t asked = set_asked_lists(claims + plan.pools.back().storage, world);
  plan.arrays = {
      {"world", world_words(world, settings).size() * word},
      {"census", sizeof(Census), true},
      {"scratch", sizeof(Scratch), true},
      {"totals", sizeof(Totals)},
      {"gene_sums", sizeof(GeneSums) * (SITE_POOL + 1)},
      {"terrain_totals", sizeof(Totals)},
      {"pools", word * PITCH * next.first_column},
      {"terrain", world.clearances_at +
                      static_cast<std::size_t>(world.stride / 2) * divide_up(world.span_y, 2)},
      {"patches", blocks * sizeof(Patch), true},
      {"scent", plan.tile_slots * slot_bytes},
      {"directory", entries * word, true},
      {"slots", plan.tile_slots * sizeof(Slot)},
      {"free_slots", plan.tile_slots * word},
      {"live_tiles", plan.tile_slots},
      {"asked_bits", divide_up<std::size_t>(entries, 32) * word, true},
      {"asked", asked * word},
      {"tile_rooms", sizeof(TileRoom) * LAYERS, true},
      {"bins", (bins + BATCH) * word},
      {"samples", bins, true},
      {"block_totals", bins / GPU_SCAN_BLOCK * word},
      {"ant_x", ant_shorts},
      {"ant_y", ant_shorts},
      {"ant_tags", ant_shorts},
      // Between rounds of contact these two serve for sorting, and the second holds the marks.
      {"ant_bites", (most_rows + BATCH) * word},
      {"plans", word * spare_words(next.first_mark)},
      {"sides", world.gate_count == 0 ? 0 : word * plan.pools[ant_species].storage},
      {"landmarks", landmarks * sizeof(Landmark)},
      {"links", links * sizeof(Link)},
      {"heads", TABLES * word * (coarse.mask + 1)},
      {"sources", (SOURCE_SITES + plan.pools.back().storage) * sizeof(Source)},
      {"payers", plan.pools.back().storage * sizeof(Payer)},
      {"claims", claims * sizeof(Claim)},
      // These grow as they are needed.
      {"lookouts"},
      {"bills"},
      {"strokes"},
      {"segments"},
      {"stroke_tiles"},
  };
  std::ranges::copy(arrays_for_minds(settings, plan), std::back_inserter(plan.arrays));
  return plan;
}

std::size_t fit_to_device(MemoryPlan& plan, const compute::Device& device, const std::string& name,
                          std::string_view way_out) {
  constexpr std::size_t least_share = 4;  // one part in so many
  std::size_t& scent_bytes = std::ranges::find(plan.arrays, "scent", &ArrayPlan::name)->bytes;
  scent_bytes = divide_up(plan.tile_slots, least_share) * slot_bytes;
  std::uint64_t total = 0;
  ArrayPlan largest;
  const auto add = [&](const std::vector<ArrayPlan>& arrays) {
    for (const ArrayPlan& array : arrays) {
      total += array.bytes;
      if (array.bytes > largest.bytes) largest = array;
    }
  };
  add(plan.arrays);
  for (const PoolPlan& pool : plan.pools) add(pool.arrays);
  const auto refuse = [&](std::uint64_t needed, std::uint64_t available, std::string_view how) {
    return InputError(fmt::format(
        "{}: the world needs {} bytes ({}){}, but {} has {} bytes ({}){}; {}", name, needed,
        scaled_bytes(needed), how, device.name, available, scaled_bytes(available), how, way_out));
  };
  if (total > device.memory_bytes) throw refuse(total, device.memory_bytes, "");
  if (largest.bytes > device.largest_buffer_bytes)
    throw refuse(largest.bytes, device.largest_buffer_bytes, " in one piece");
  const std::uint64_t room =
      std::min(device.largest_buffer_bytes, device.memory_bytes - total + scent_bytes);
  const std::size_t paged_slots = std::min<std::uint64_t>(plan.tile_slots, room / slot_bytes);
  scent_bytes = paged_slots * slot_bytes;
  return paged_slots;
}

}  // namespace formicary
