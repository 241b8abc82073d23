// A world's state on the device and on the host, for this folder's source files only.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "compute/launch.hpp"
#include "formicary/v1/world.pb.h"
#include "scenario/landscape.hpp"
#include "sim/state.hpp"
#include "sim/totals.hpp"

namespace formicary {

struct Launches;

struct Pool : PoolShape {
  compute::Bindings bindings;
  std::uint32_t rows = 0;  // in use, some perhaps gone
};

struct Engine {
  using Extras = std::map<std::string_view, compute::Argument>;

  /// Allocates a world with nothing in it, not even terrain. `name` is for errors.
  Engine(const compute::Program& program, const Blueprint& blueprint, const std::string& name,
         const compute::QueueOptions& options);

  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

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

  /// Sends the shape, the colonies and the parameters to the device.
  void write_rules();
  void read_census();
  /// Throws if the census has more slots of scent than have pages.
  void check_scent_fits() const;
  /// Takes the number of rows in each pool from the census.
  void note_rows();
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

  /// Of the pool that has most.
  std::uint32_t most_rows() const;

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
  /// The same, as the kernels store them.
  std::vector<int> read_words(const Pool& pool);
  void write_words(const Pool& pool, const std::vector<int>& words);
  /// Rows as the kernels store them.
  template <typename Row>
  static std::vector<int> in_lanes(const std::vector<Row>& rows);

  compute::Queue queue;
  std::uint64_t seed;
  Settings settings;
  Extent extent;
  World world;
  Census census{};
  compute::Bindings bindings;
  std::uint64_t allocated_bytes = 0;
  std::vector<Pool> pools;
  std::unique_ptr<Launches> launches;

  std::uint64_t tick = 0;
  std::uint64_t changes = 0;  // times that something was put into the world from outside
  std::array<ColonyRecord, OWNERS> colonies;
  v1::SavedGame game;

  // Not part of the state.
  std::uint64_t commander = 0;    // the id of the player whose command is being applied, or 0
  std::uint32_t paged_slots = 0;  // of scent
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
  const std::vector<int> words = read_words(pool);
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
