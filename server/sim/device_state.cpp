#include "sim/device_state.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "common/text.hpp"
#include "sim/launches.hpp"
#include "sim/rules.hpp"

namespace formicary::sim {
namespace {

void allocate(DeviceState& state, const std::vector<ArrayPlan>& arrays,
              compute::Bindings& bindings) {
  for (const ArrayPlan& array : arrays) {
    const compute::Buffer buffer = state.queue.allocate(array.bytes);
    state.allocated_bytes += buffer.bytes;
    if (array.starts_zero) state.queue.zero(buffer);
    bindings.values[array.name] = buffer;
  }
}

}  // namespace

DeviceState::DeviceState(const compute::Program& program, const Blueprint& blueprint,
                         const std::string& name, const compute::QueueOptions& options)
    : queue(program, options),
      seed(blueprint.seed),
      settings(blueprint.settings),
      extent(blueprint.extent()) {
  MemoryPlan plan = plan_memory(blueprint);
  paged_slots = static_cast<std::uint32_t>(
      fit_to_device(plan, program.device(), name,
                    "lower its size, limits.scent_tiles or the limits of its species"));
  layout = plan.layout;
  allocate(*this, plan.arrays, bindings);
  for (const PoolPlan& pool_plan : plan.pools) {
    Pool& pool = pools.emplace_back(Pool{pool_plan});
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
  run("free_all_slots", compute::rows(plan.tile_slots),
      {{"count", static_cast<std::uint32_t>(plan.tile_slots)}});
  read_census();
}

DeviceState::~DeviceState() = default;

void DeviceState::run(std::string_view kernel, compute::Work work, Extras extras) {
  if (work.count != 0) compute::Launch(queue, kernel, {std::move(extras), &bindings})(work);
}

void DeviceState::run(std::string_view kernel, compute::Work work, const Pool& pool,
                      Extras extras) {
  if (work.count != 0) compute::Launch(queue, kernel, {std::move(extras), &pool.bindings})(work);
}

const compute::Buffer& DeviceState::buffer_of_at_least(std::string_view name, std::size_t bytes) {
  if (buffer(name).bytes < bytes) bindings.values.at(name) = queue.allocate(2 * bytes);
  return buffer(name);
}

void DeviceState::write_rules() {
  queue.write<int>(buffer("world"), world_words(layout, settings));
}

void DeviceState::read_census() {
  census = queue.read<Census>(buffer("census"), 1).front();
  check_scent_fits();
  note_rows();
}

void DeviceState::check_scent_fits() const {
  if (census.slots_high <= paged_slots) return;
  throw std::runtime_error("the world's scent has outgrown the " +
                           scaled_bytes(buffer("scent").bytes) +
                           " that this device has for it; open it on one with more memory");
}

void DeviceState::note_rows() {
  for (Pool& pool : pools) pool.bindings.values["rows"] = pool.rows = census.rows[pool.index];
  bindings.values["ant_rows"] = ants().rows;
}

void DeviceState::write_census() { queue.write<Census>(buffer("census"), {&census, 1}); }

std::vector<int> DeviceState::read_words(const Pool& pool) {
  return queue.read<int>(buffer("pools"), pool_words(pool.words, pool.rows),
                         std::size_t{PITCH} * layout.pools[pool.index].first_column);
}

void DeviceState::write_words(const Pool& pool, const std::vector<int>& words) {
  queue.write<int>(buffer("pools"), words,
                   std::size_t{PITCH} * layout.pools[pool.index].first_column);
}

void DeviceState::set_epoch(std::uint64_t occasion) {
  const std::uint64_t epoch = hash_pair(hash_pair(seed, tick), occasion);
  bindings.values["epoch"] = epoch;
  bindings.values["salt"] = static_cast<std::uint32_t>(epoch >> 32U);
  bindings.values["tick"] = static_cast<std::uint32_t>(tick);
}

int DeviceState::alive(int group) const {
  return std::reduce(std::begin(census.alive[group]), std::end(census.alive[group]));
}

int DeviceState::population(int species) const {
  if (!settings.species()[species].is_worker()) return alive(species);
  int count = 0;
  for (int colony = 1; colony <= layout.colony_slots; colony++)
    count += layout.species_of[colony] == species ? census.alive[ant_species][colony] : 0;
  return count;
}

int DeviceState::alive_in(const Pool& pool) const {
  return pool.index == SITE_POOL ? alive(GROUP_NESTS) + alive(GROUP_PILES) + alive(GROUP_CARCASSES)
                                 : alive(pool.index);
}

std::uint32_t DeviceState::most_rows() const { return std::ranges::max(census.rows); }

void DeviceState::open_tiles() { launches->open_tiles(compute::blocks(LAYERS)); }

std::uint32_t DeviceState::page_of(int layer, int colony, TilePlace tile) {
  const Layer& plane = layout.layers[layer];
  const int owner = plane.owned != 0 ? colony - 1 : 0;
  const int entry = plane.first_entry + (owner * plane.tiles_y + tile.y) * plane.tiles_x + tile.x;
  return queue.read<std::uint32_t>(buffer("directory"), 1, entry).front();
}

}  // namespace formicary::sim
