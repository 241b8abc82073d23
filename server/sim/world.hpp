// One world on a device: its ticks, edits to it, and reading it back. It knows colonies by number
// only, and nothing of who plays them. No sockets, files or clocks.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "compute/queue.hpp"
#include "scenario/landscape.hpp"
#include "sim/geometry.hpp"
#include "sim/pictures.hpp"
#include "sim/totals.hpp"
#include "sim/world_copy.hpp"

namespace formicary {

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

/// A stroke of one colony's scent. A strength of 0 erases.
struct Painting {
  StrokePlan stroke;
  int layer = 0;
  int colony = 0;
  int strength = 0;
  std::int64_t price = 0;  // in thousandths; only `step` charges it
};

/// For a bill that has come back from the device.
inline bool is_paid(const Bill& bill) { return value_of(bill.spare) >= value_of(bill.price); }

namespace sim {

struct DeviceState;

/// For one thread at a time. Callers check an edit before they make it, and that there is room for
/// what it adds. A `flow` names where energy comes from or goes, for the ledger.
class World {
 public:
  /// With nothing in it, not even terrain. Throws InputError, with `name`, if it does not fit.
  World(const compute::Program& program, const Blueprint& blueprint, const std::string& name,
        const compute::QueueOptions& options);
  /// Carries on from a copy, which may have been taken on another device.
  World(const compute::Program& program, const WorldCopy& copy,
        const compute::QueueOptions& options);
  ~World();
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  /// Runs a tick, then makes each painting that its colony can pay for. Returns their bills.
  std::vector<Bill> step(const std::vector<Painting>& paintings);

  void set_parameter(std::string_view key, double value);
  void set_rules(int colony, const Colony& rules);
  void set_sky(const Sky& sky);
  void set_terrain(const Terrain& terrain);
  /// Lifts the land under a stroke or, if `lift` is 0, gives it a kind of ground.
  void shape_land(const StrokePlan& stroke, int ground, int lift);
  void paint(const Painting& painting);
  /// Takes a price from a colony's nests, the richest first, unless they cannot spare it.
  Bill pay(int colony, std::int64_t price, int flow);

  /// With their ants.
  void add_nests(int colony, const std::vector<NestPlan>& nests, int flow);
  void add_piles(const std::vector<PilePlan>& piles, int flow);
  void add_creatures(int species, std::vector<Placement> placements, int flow);
  /// Over the whole world or, for planners that share a home, around that.
  void scatter(int species, int count, int flow);
  void remove_creatures(const Placement& disc);
  /// Those that the disc touches, of its colony unless that is 0.
  void remove_sites(const Placement& disc);
  /// Calls `edit` for every site, which must leave its energy and its kind as they are.
  void edit_sites(const std::function<void(SiteRow&)>& edit);
  /// Removes a colony's nests and queens.
  void disband(int colony);
  /// Then removes all else that it left: ants, scent, sight, totals and rules.
  void vacate(int colony);
  /// Takes everything out of the world but the terrain, and starts its totals again.
  void clear();
  void count_immigrants(int count);
  /// Makes the ids of what is added later differ from what they would have been.
  void count_change();
  /// Brings what each colony sees up to date at once; ticks do so only now and then.
  void update_sight();
  /// Empties the census's list of what has happened to nests.
  void clear_site_events();

  std::uint64_t tick() const;
  std::uint64_t seed() const;
  /// Times that something was put into the world from outside.
  std::uint64_t changes() const;
  const Settings& settings() const;
  const WorldParameters& parameters() const { return settings().world(); }
  const Extent& extent() const;
  const WorldLayout& layout() const;
  const Census& census() const;
  /// Counts workers by their own species, and not by their pool.
  int population(int species) const;
  int ants_of(int colony, int caste) const;
  /// How many more of a group one owner could have, if nobody else wanted any.
  int room_for(int group, int owner) const;
  /// If not, the kernels would open only one of the tiles that the painting needs.
  bool has_room_for(const Painting& painting) const;
  /// For any number below OWNERS.
  const std::shared_ptr<const Sight>& sight_of(int colony) const;

  // The rest wait for the device.

  /// Visits all of the state, so it is not for every tick of a large world.
  Audit audit() const;
  WorldCopy capture() const;
  Terrain terrain() const;
  int ground_at(int x, int y) const;
  /// The x and y of a scent at a cell. `colony` is ignored for a smell.
  std::array<int, 2> scent(int layer, int colony, int x, int y) const;
  /// The living rows, in no particular order.
  std::vector<CreatureRow> creatures(int species) const;
  std::vector<SiteRow> sites() const;
  /// Of each species of animals that is alive, and of the nests, but for their generation.
  std::vector<v1::GenePool> gene_pools() const;
  /// Of those creatures that are living planners and have had a thought, by id.
  std::map<std::uint64_t, v1::Mind> minds(const std::vector<std::uint64_t>& ids) const;
  /// The channels of each picture, as planes of bytes.
  std::vector<std::string> draw(const std::vector<PictureKey>& keys) const;
  /// Counts the creatures in every tile, then lists those of the tiles that `choose` returns.
  Sightings list_creatures(
      const std::function<std::vector<TilePlace>(const Sightings&)>& choose) const;

  int scent_tiles() const;
  Footprint footprint() const;
  std::map<std::string, double> take_kernel_times_ms() const;
  compute::QueueCounts queue_counts() const;

 private:
  std::unique_ptr<DeviceState> state_;
};

}  // namespace sim
}  // namespace formicary
