#include "sim/engine.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "common/text.hpp"
#include "sim/launches.hpp"
#include "sim/rules.hpp"

namespace formicary {
namespace {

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
      seed(blueprint.seed),
      settings(blueprint.settings),
      extent(blueprint.extent()) {
  Shape shape = shape_of(blueprint);
  paged_slots = static_cast<std::uint32_t>(
      fit_to_device(shape, program.device(), name,
                    "lower its size, limits.scent_tiles or the limits of its species"));
  world = shape.world;
  allocate(*this, shape.arrays, bindings);
  for (const PoolShape& pool_shape : shape.pools) {
    Pool& pool = pools.emplace_back(Pool{pool_shape});
    pool.bindings = {{{"pool_index", pool.index}}, &bindings};
    allocate(*this, pool.arrays, pool.bindings);
  }
  bindings.values["bin_starts"] = buffer("bins");
  bindings.values["ranks"] = buffer("ant_bites");
  bindings.values["spare"] = bindings.values["marks"] = buffer("plans");
  bindings.values["paged_slots"] = paged_slots;
  set_epoch(0);
  note_rows();
  launches = bind_launches(*this);

  write_rules();
  queue.write<int>(buffer("scent"), std::vector<int>(TILE_SAMPLES));
  run("free_all_slots", compute::rows(shape.tile_slots),
      {{"count", static_cast<std::uint32_t>(shape.tile_slots)}});
  read_census();
}

Engine::~Engine() = default;

void Engine::run(std::string_view kernel, compute::Work work, Extras extras) {
  if (work.count != 0) compute::Launch(queue, kernel, {std::move(extras), &bindings})(work);
}

void Engine::run(std::string_view kernel, compute::Work work, const Pool& pool, Extras extras) {
  if (work.count != 0) compute::Launch(queue, kernel, {std::move(extras), &pool.bindings})(work);
}

const compute::Buffer& Engine::buffer_of_at_least(std::string_view name, std::size_t bytes) {
  if (buffer(name).bytes < bytes) bindings.values.at(name) = queue.allocate(2 * bytes);
  return buffer(name);
}

void Engine::write_rules() { queue.write<int>(buffer("world"), world_words(world, settings)); }

void Engine::read_census() {
  census = queue.read<Census>(buffer("census"), 1).front();
  check_scent_fits();
  note_rows();
}

void Engine::check_scent_fits() const {
  if (census.slots_high <= paged_slots) return;
  throw std::runtime_error("the world's scent has outgrown the " +
                           scaled_bytes(buffer("scent").bytes) +
                           " that this device has for it; open it on one with more memory");
}

void Engine::note_rows() {
  for (Pool& pool : pools) pool.bindings.values["rows"] = pool.rows = census.rows[pool.index];
  bindings.values["ant_rows"] = ants().rows;
}

void Engine::write_census() { queue.write<Census>(buffer("census"), {&census, 1}); }

void Engine::write_sites(const std::vector<SiteRow>& rows) { write_words(sites(), in_lanes(rows)); }

std::vector<int> Engine::read_words(const Pool& pool) {
  return queue.read<int>(buffer("pools"), pool_words(pool.words, pool.rows),
                         std::size_t{PITCH} * world.pools[pool.index].first_column);
}

void Engine::write_words(const Pool& pool, const std::vector<int>& words) {
  queue.write<int>(buffer("pools"), words,
                   std::size_t{PITCH} * world.pools[pool.index].first_column);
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
  return pool.index == SITE_POOL ? alive(GROUP_NESTS) + alive(GROUP_PILES) + alive(GROUP_CARCASSES)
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

std::uint32_t Engine::most_rows() const { return std::ranges::max(census.rows); }

void Engine::open_tiles() { launches->open_tiles(compute::blocks(LAYERS)); }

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
