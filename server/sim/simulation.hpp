// One world: commands in, ticks, and what can be seen of it. No sockets, files or clocks.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "compute/queue.hpp"
#include "formicary/v1/command.pb.h"
#include "formicary/v1/world.pb.h"
#include "scenario/scenario.hpp"
#include "sim/pictures.hpp"
#include "sim/state.hpp"

namespace formicary {

struct Engine;

struct Audit {
  std::uint64_t hash = 0;
  std::int64_t energy_error = 0;  // the recount less the ledger, in thousandths; always 0
};

/// In bytes, on the device.
struct Footprint {
  std::uint64_t allocated = 0;  // for a world at all its limits; a CPU commits only what is used
  std::uint64_t fields = 0;     // terrain, plants, and the scent that has been used
  std::uint64_t moved_in_a_tick = 0;  // from the layout, as if nothing were read twice
};

/// For one thread at a time. Looking at a world never changes it.
class Simulation {
 public:
  /// Throws InputError if the scenario cannot be laid out, or does not fit the device.
  Simulation(const compute::Program& program, const Scenario& scenario,
             const compute::QueueOptions& options = {});
  /// Carries on from a copy of a world, which may have been taken on another device.
  Simulation(const compute::Program& program, const State& state,
             const compute::QueueOptions& options = {});
  ~Simulation();
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;

  v1::Outcome apply(const v1::Command& command);
  /// In a lobby, this starts the match.
  void step();

  std::uint64_t tick() const;
  /// When a timed change happens. In a match, its time counts from that match's start.
  std::uint64_t tick_of(const v1::TimedCommand& event) const;
  const Extent& extent() const;
  const Settings& settings() const;
  v1::Statistics statistics() const;
  int colony_slots() const;
  /// For any number below OWNERS.
  const ColonyRecord& colony_record(int number) const;
  /// The number of the colony with that id, or 0.
  int colony_with(std::uint64_t id) const;
  const v1::SavedGame& game() const;
  /// With the news for a player, unless that is 0. `sites` are those that `sites()` gave.
  v1::Household household(int colony, std::uint64_t player,
                          const std::vector<SiteRow>& sites) const;
  std::vector<v1::Event> take_events();

  /// Visits all of the state, so it is not for every tick of a large world.
  Audit audit();
  State capture();

  /// The channels of each picture, as planes of bytes.
  std::vector<std::string> draw(const std::vector<PictureKey>& keys);

  /// Counts the creatures in every tile, then lists those of the tiles that `choose` returns.
  Sightings sight(const std::function<std::vector<TilePlace>(const Sightings&)>& choose);

  /// The living rows, in no particular order.
  std::vector<CreatureRow> creatures(int species);
  std::vector<SiteRow> sites();
  /// Of those creatures that are living planners and have had a thought, by id.
  std::map<std::uint64_t, v1::Mind> minds(const std::vector<std::uint64_t>& ids);

  /// The x and y of a scent at a cell. `colony` is ignored for a smell.
  std::array<int, 2> scent(int layer, int colony, int x, int y);
  int scent_tiles() const;
  Footprint footprint() const;

  std::map<std::string, double> take_kernel_times_ms();
  compute::QueueCounts queue_counts() const;

 private:
  std::unique_ptr<Engine> engine_;
};

}  // namespace formicary
