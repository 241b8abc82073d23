#include "sim/engine.hpp"

#include <numeric>

#include "common/units.hpp"
#include "sim/rules.hpp"

namespace formicary {
namespace {

constexpr std::size_t tile_openers = 1024;  // work-items; each takes its share of the list

void allocate(Engine& engine, const std::vector<ArrayShape>& arrays, compute::Bindings& bindings) {
  for (const ArrayShape& array : arrays) {
    const compute::Buffer buffer = engine.queue.allocate(array.bytes);
    engine.allocated_bytes += buffer.bytes;
    if (array.starts_zero) engine.queue.zero(buffer);
    bindings.values[array.name] = buffer;
  }
}

}  // namespace

Engine::Engine(const compute::Program& program, const Blueprint& blueprint, const std::string& name,
               const compute::QueueOptions& options)
    : queue(program, options),
      is_on_a_cpu(program.device().kind == compute::Device::Kind::cpu),
      seed(blueprint.seed),
      settings(blueprint.settings),
      extent(blueprint.extent()) {
  const Shape shape = shape_of(blueprint);
  check_fits(shape, program.device(), name,
             "lower its size, limits.scent_tiles or the limits of its species");
  world = shape.world;
  allocate(*this, shape.arrays, bindings);
  for (const PoolShape& pool_shape : shape.pools) {
    Pool& pool = pools.emplace_back(Pool{pool_shape});
    pool.bindings = {{{"words", pool.words},
                      {"pool_index", pool.index},
                      {"first_landmark", pool.first_landmark}},
                     &bindings};
    allocate(*this, pool.arrays, pool.bindings);
  }
  bindings.values["bin_starts"] = buffer("bins");
  bindings.values["ranks"] = buffer("ant_bites");
  bindings.values["spare"] = ants().bindings.values["marks"] = buffer("plans");
  bindings.values["ant"] = pools[ant_species].bindings.buffer("species");
  bindings.values["queen"] = pools[queen_species].bindings.buffer("species");
  bindings.values["sites"] = sites().bindings.buffer("pool");

  zero_word = queue.upload(std::vector<int>{0});
  const std::uint32_t scan_block = is_on_a_cpu ? CPU_SCAN_BLOCK : GPU_SCAN_BLOCK;
  scan_levels = {{buffer("bins"), static_cast<std::uint32_t>(world.bin_mask + 1) / scan_block}};
  while (scan_levels.back().blocks > 1) {
    const auto blocks = divide_up<std::uint32_t>(scan_levels.back().blocks, scan_block);
    const std::vector<int> zeros(std::size_t{blocks} * scan_block + 1);
    scan_levels.push_back({queue.upload(zeros), blocks});
  }

  write_rules();
  queue.write<int>(buffer("scent"), std::vector<int>(TILE_SAMPLES));
  run("free_all_slots", shape.tile_slots,
      {{"count", static_cast<std::uint32_t>(shape.tile_slots)}});
  read_census();
}

void Engine::run(std::string_view kernel, std::size_t items, Extras extras) {
  queue.run(kernel, items, {std::move(extras), &bindings});
}

void Engine::run(std::string_view kernel, std::size_t items, const Pool& pool, Extras extras) {
  queue.run(kernel, items, {std::move(extras), &pool.bindings});
}

void Engine::write_rules() {
  queue.write<int>(buffer("world"), world_words(world, settings));
  for (const Pool& pool : species_pools()) {
    queue.write<int>(pool.bindings.buffer("species"), species_words(settings, pool.index));
  }
}

void Engine::read_census() {
  census = queue.read<Census>(buffer("census"), 1).front();
  for (Pool& pool : pools) pool.bindings.values["rows"] = pool.rows = census.rows[pool.index];
  bindings.values["site_rows"] = sites().rows;
}

void Engine::write_census() { queue.write<Census>(buffer("census"), {&census, 1}); }

void Engine::write_sites(const std::vector<SiteRow>& rows) {
  queue.write<int>(buffer("sites"), in_lanes(rows));
}

void Engine::set_epoch(std::uint64_t occasion) {
  const std::uint64_t epoch = hash_pair(hash_pair(seed, tick), occasion);
  bindings.values["epoch"] = epoch;
  bindings.values["salt"] = static_cast<std::uint32_t>(epoch >> 32U);
  bindings.values["tick"] = static_cast<std::uint32_t>(tick);
}

int Engine::alive(int group) const {
  return std::reduce(std::begin(census.alive[group]), std::end(census.alive[group]));
}

int Engine::population(int species) const {
  if (!settings.species()[species].is_worker()) return alive(species);
  int count = 0;
  for (int colony = 1; colony <= world.colony_slots; colony++)
    count += world.species_of[colony] == species ? census.alive[ant_species][colony] : 0;
  return count;
}

int Engine::alive_in(const Pool& pool) const {
  return pool.index == SPECIES_SLOTS
             ? alive(GROUP_NESTS) + alive(GROUP_PILES) + alive(GROUP_CARCASSES)
             : alive(pool.index);
}

int Engine::room_for(int group, int owner) const {
  const Capacity capacity = world.capacities[group];
  int room = capacity.limit - alive(group);
  for (int other = 1; other <= world.colony_slots; other++) {
    if (other != owner) room -= std::max(0, capacity.reserved - census.alive[group][other]);
  }
  return room;
}

void Engine::scan_bins() {
  for (std::size_t level = 0; level + 1 < scan_levels.size(); level++) {
    const ScanLevel& lower = scan_levels[level];
    run("sum_blocks", lower.blocks,
        {{"counts", lower.counts},
         {"totals", scan_levels[level + 1].counts},
         {"count", lower.blocks}});
  }
  compute::Buffer block_starts = zero_word;
  for (std::size_t level = scan_levels.size(); level-- > 0;) {
    const auto& [counts, blocks] = scan_levels[level];
    run("scan_blocks", blocks,
        {{"counts", counts}, {"block_starts", block_starts}, {"count", blocks}});
    block_starts = counts;
  }
}

void Engine::sort(Pool& pool) {
  if (pool.rows == 0) return;
  queue.zero(buffer("bins"));
  run("count_rows", pool);
  scan_bins();
  run("assign_rows", pool);
  const auto words = static_cast<std::uint32_t>(pool.words);
  const auto room = static_cast<std::uint32_t>(spare_words(pool.rows) / pool_words(1, pool.rows));
  for (std::uint32_t first = 0; first < words; first += room) {
    const Extras columns = {{"first", first}, {"count", std::min(room, words - first)}};
    run("lift_columns", pool, columns);
    run("lower_columns", divide_up<std::size_t>(pool.rows, BATCH), pool, columns);
  }
  if (has_minds(pool)) {
    queue.zero(pool.bindings.buffer("spare_minds"));
    run("move_minds", pool);
    std::swap(pool.bindings.values["minds"], pool.bindings.values["spare_minds"]);
  }
  pool.bindings.values["rows"] = census.rows[pool.index] = pool.rows = alive_in(pool);
  bindings.values["site_rows"] = sites().rows;
}

void Engine::sweep_if_needed(Pool& pool) {
  if (static_cast<int>(pool.rows) - alive_in(pool) > pool.storage - pool.limit) sort(pool);
}

void Engine::open_tiles() {
  run("share_tiles", std::size_t{LAYERS} * OWNERS);
  run("open_tiles", tile_openers);
}

std::uint32_t Engine::page_of(int layer, int colony, TilePlace tile) {
  const Layer& shape = world.layers[layer];
  const int owner = shape.owned != 0 ? colony - 1 : 0;
  const int entry = shape.first_entry + (owner * shape.tiles_y + tile.y) * shape.tiles_x + tile.x;
  return queue.read<std::uint32_t>(buffer("directory"), 1, entry).front();
}

int Engine::colony_with(std::uint64_t id) const {
  int number = world.colony_slots;
  while (number > 0 && (id == 0 || colonies.at(number).id != id)) number--;
  return number;
}

std::vector<std::string> Engine::colony_names() const {
  std::vector<std::string> names;
  for (const ColonyRecord& colony : colonies) {
    if (colony.is_active()) names.push_back(colony.name);
  }
  return names;
}

void Engine::add_event(v1::Event::Kind kind, const std::string& text, int colony) {
  constexpr std::size_t most_kept = 1024;  // for an owner that never takes them
  if (events.size() == most_kept) events.erase(events.begin());
  v1::Event& event = events.emplace_back();
  event.set_kind(kind);
  event.set_tick(tick);
  event.set_text(text);
  event.set_colony(colony);
}

}  // namespace formicary
