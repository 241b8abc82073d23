// The buffers of a World, and the launching of kernels on them. Only this folder may include this.
#pragma once

#include <map>
#include <memory>
#include <string_view>
#include <vector>

#include "compute/launch.hpp"
#include "sim/world.hpp"

namespace formicary::sim {

struct Launches;

struct Pool : PoolPlan {
  compute::Bindings bindings;
  std::uint32_t rows = 0;  // in use, some perhaps gone
};

struct DeviceState {
  using Extras = std::map<std::string_view, compute::Argument>;

  DeviceState(const compute::Program& program, const Blueprint& blueprint, const std::string& name,
              const compute::QueueOptions& options);

  ~DeviceState();
  DeviceState(const DeviceState&) = delete;
  DeviceState& operator=(const DeviceState&) = delete;

  /// Binds and runs a kernel that is seldom needed. Those of a tick are in `launches`.
  void run(std::string_view kernel, compute::Work work, Extras extras = {});
  void run(std::string_view kernel, compute::Work work, const Pool& pool, Extras extras = {});
  /// Over each row.
  void run(std::string_view kernel, const Pool& pool, Extras extras = {}) {
    run(kernel, compute::rows(pool.rows), pool, std::move(extras));
  }
  /// The buffer of that name, made anew if it is smaller than this.
  const compute::Buffer& buffer_of_at_least(std::string_view name, std::size_t bytes);
  /// Puts the elements at the start of such a buffer.
  template <typename Element>
  void send(std::string_view name, const std::vector<Element>& elements) {
    queue.write<Element>(buffer_of_at_least(name, elements.size() * sizeof(Element)), elements);
  }
  const compute::Buffer& buffer(std::string_view name) const { return bindings.buffer(name); }

  Pool& ants() { return pools[ant_species]; }
  Pool& sites() { return pools.back(); }
  std::span<Pool> species_pools() { return {pools.data(), pools.size() - 1}; }
  Mind mind_of(const Pool& pool) const { return settings.species()[pool.index].mind; }
  bool has_minds(const Pool& pool) const {
    return pool.index != SITE_POOL && mind_of(pool) == Mind::planner;
  }

  /// Sends the layout, the colonies and the parameters to the device.
  void write_rules();
  void read_census();
  /// Throws if the census has more slots of scent than have pages.
  void check_scent_fits() const;
  /// Takes the number of rows in each pool from the census.
  void note_rows();
  void write_census();
  /// Makes ids and rolls differ from those of any other tick, or other change in this one.
  void set_epoch(std::uint64_t occasion);

  int alive(int group) const;
  /// Counts workers by their own species, and not by their pool.
  int population(int species) const;
  int alive_in(const Pool& pool) const;

  /// Of the pool that has most.
  std::uint32_t most_rows() const;

  /// Opens the tiles that kernels have asked for.
  void open_tiles();

  /// Where a tile of scent is, or 0 if it is absent. `colony` is ignored for a smell.
  std::uint32_t page_of(int layer, int colony, TilePlace tile);

  /// Every row in use, including those that are gone.
  template <typename Row>
  std::vector<Row> read_rows(const Pool& pool);
  /// The same, as the kernels store them.
  std::vector<int> read_words(const Pool& pool);
  void write_words(const Pool& pool, const std::vector<int>& words);

  compute::Queue queue;
  std::uint64_t seed;
  Settings settings;
  Extent extent;
  WorldLayout layout;
  Census census{};
  compute::Bindings bindings;
  std::uint64_t allocated_bytes = 0;
  std::vector<Pool> pools;
  std::unique_ptr<Launches> launches;

  std::uint64_t tick = 0;
  std::uint64_t changes = 0;  // times that something was put into the world from outside
  Sights sights;
  std::uint32_t paged_slots = 0;  // of scent
};

template <typename Row>
std::vector<Row> DeviceState::read_rows(const Pool& pool) {
  const std::vector<int> words = read_words(pool);
  std::vector<Row> rows;
  rows.reserve(pool.rows);
  for (std::size_t row = 0; row < pool.rows; row++) rows.push_back(row_of<Row>(words, row));
  return rows;
}

}  // namespace formicary::sim
