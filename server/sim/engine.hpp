// A world's state on the device and on the host, for this folder's source files only.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "compute/queue.hpp"
#include "formicary/v1/world.pb.h"
#include "scenario/landscape.hpp"
#include "sim/state.hpp"
#include "sim/totals.hpp"

namespace formicary {

struct Pool : PoolShape {
  compute::Bindings bindings;
  std::uint32_t rows = 0;  // in use, some perhaps gone
};

struct Engine {
  using Extras = std::map<std::string_view, compute::Argument>;

  /// Allocates a world with nothing in it, not even terrain. `name` is for errors.
  Engine(const compute::Program& program, const Blueprint& blueprint, const std::string& name,
         const compute::QueueOptions& options);

  void run(std::string_view kernel, std::size_t items, Extras extras = {});
  void run(std::string_view kernel, std::size_t items, const Pool& pool, Extras extras = {});
  /// One work-item for each row.
  void run(std::string_view kernel, const Pool& pool, Extras extras = {}) {
    run(kernel, pool.rows, pool, std::move(extras));
  }
  const compute::Buffer& buffer(std::string_view name) const { return bindings.buffer(name); }

  Pool& ants() { return pools[ant_species]; }
  Pool& sites() { return pools.back(); }
  std::span<Pool> species_pools() { return {pools.data(), pools.size() - 1}; }
  Mind mind_of(const Pool& pool) const { return settings.species()[pool.index].mind; }
  bool has_minds(const Pool& pool) const {
    return pool.index != SPECIES_SLOTS && mind_of(pool) == Mind::planner;
  }

  /// Sends the shape, the colonies and the parameters to the device.
  void write_rules();
  void read_census();
  void write_census();
  /// Every row in use, as `read_rows` gave them.
  void write_sites(const std::vector<SiteRow>& rows);
  /// Makes ids and rolls differ from those of any other tick, or other change in this one.
  void set_epoch(std::uint64_t occasion);

  int alive(int group) const;
  /// Counts workers by their own species, and not by their pool.
  int population(int species) const;
  int alive_in(const Pool& pool) const;
  /// How many more of a group one owner could have, if nobody else wanted any.
  int room_for(int group, int owner) const;

  /// Turns the count of each bin into where it starts.
  void scan_bins();
  /// Sorts a pool by place, and sweeps away the rows that are gone.
  void sort(Pool& pool);
  /// Makes sure that a pool can fill up to its limit without running out of storage.
  void sweep_if_needed(Pool& pool);
  /// Opens the tiles that kernels have asked for.
  void open_tiles();

  /// Where a tile of scent is, or 0 if it is absent. `colony` is ignored for a smell.
  std::uint32_t page_of(int layer, int colony, TilePlace tile);

  bool is_open() const { return game.phase() == v1::PHASE_OPEN; }
  bool is_match() const { return game.phase() >= v1::PHASE_LOBBY; }
  /// The number of the colony with that id, or 0.
  int colony_with(std::uint64_t id) const;
  /// Of the colonies that are not finished.
  std::vector<std::string> colony_names() const;

  void add_event(v1::Event::Kind kind, const std::string& text, int colony = 0);

  /// Every row in use, including those that are gone.
  template <typename Row>
  std::vector<Row> read_rows(const Pool& pool);
  /// Rows as the kernels store them.
  template <typename Row>
  static std::vector<int> in_lanes(const std::vector<Row>& rows);

  compute::Queue queue;
  bool is_on_a_cpu;  // which shape the kernels have
  std::uint64_t seed;
  Settings settings;
  Extent extent;
  World world;
  Census census{};
  compute::Bindings bindings;
  std::uint64_t allocated_bytes = 0;
  std::vector<Pool> pools;

  struct ScanLevel {
    compute::Buffer counts;
    std::uint32_t blocks = 0;
  };
  std::vector<ScanLevel> scan_levels;
  compute::Buffer zero_word;

  std::uint64_t tick = 0;
  std::uint64_t changes = 0;  // times that something was put into the world from outside
  std::array<ColonyRecord, OWNERS> colonies;
  v1::SavedGame game;

  // Not part of the state.
  std::uint64_t commander = 0;  // the id of the player whose command is being applied, or 0
  std::vector<v1::Event> events;
  std::array<std::uint64_t, GROUPS + 1> refusals_reported{};
  std::uint64_t next_refusal_report = 0;
  struct Alert {
    std::uint64_t damage_reported = 0;
    std::uint64_t next_tick = 0;
  };
  std::array<Alert, OWNERS> alerts{};
};

template <typename Row>
std::vector<Row> Engine::read_rows(const Pool& pool) {
  const std::vector<int> words =
      queue.read<int>(pool.bindings.buffer("pool"), pool_words(pool.words, pool.rows));
  std::vector<Row> rows;
  rows.reserve(pool.rows);
  for (std::size_t row = 0; row < pool.rows; row++) rows.push_back(row_of<Row>(words, row));
  return rows;
}

template <typename Row>
std::vector<int> Engine::in_lanes(const std::vector<Row>& rows) {
  constexpr std::size_t count = sizeof(Row) / sizeof(int);
  std::vector<int> words(pool_words(count, rows.size()));
  for (std::size_t row = 0; row < rows.size(); row++) {
    const auto columns = std::bit_cast<std::array<int, count>>(rows[row]);
    for (std::size_t column = 0; column < count; column++)
      words[word_index(count, row, column)] = columns[column];
  }
  return words;
}

}  // namespace formicary
