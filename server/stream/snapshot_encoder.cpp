#include "stream/snapshot_encoder.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>
#include <utility>

#include "common/genes.hpp"
#include "common/limits.hpp"
#include "stream/fog.hpp"

namespace formicary {
namespace {

constexpr std::ptrdiff_t tile_envelope_bytes = 14;
// In a snapshot, however many creatures there are.
constexpr std::ptrdiff_t fewest_tile_bytes = 2000;

// Short of the limit, so that snapshots are seldom held back.
constexpr std::ptrdiff_t planned_bytes_per_second = limits::view_bytes_per_second * 4 / 5;

bool may_see(const FramePart& part, int x, int y) {
  return !part.player_sight || part.player_sight->sight->sees(x / CELL, y / CELL);
}

std::uint64_t id_of(std::uint32_t high, std::uint32_t low) {
  return std::uint64_t{high} << 32U | low;
}

float in_units(Unit unit, int value) { return static_cast<float>(from_fixed(unit, value)); }

/// A player is not told how fast others breed.
SiteAmounts amounts_of(const SiteRow& row, const Frame& frame, const FramePart& part) {
  const double condition = row.state == KIND_NEST ? 1.0 * row.health / frame.nest_health
                                                  : 1.0 * row.energy / std::max(1, row.full);
  SiteAmounts amounts{std::round(in_units(Unit::energy, row.energy)),
                      static_cast<float>(std::ceil(std::min(condition, 1.0) * 32) / 32)};
  if (row.state != KIND_NEST || (part.player_sight && row.colony != part.player_sight->colony))
    return amounts;
  amounts.ants_per_minute = std::round(in_units(Unit::per_minute, row.ant_rate) * 100) / 100;
  amounts.queens_per_minute = std::round(in_units(Unit::per_minute, row.queen_rate) * 100) / 100;
  return amounts;
}

void describe_site(const SiteRow& row, const SiteAmounts& amounts, v1::Site& site) {
  site.set_kind(static_cast<v1::Site::Kind>(row.state - KIND_NEST + v1::Site::KIND_NEST));
  site.mutable_place()->set_x(in_units(Unit::cells, row.x));
  site.mutable_place()->set_y(in_units(Unit::cells, row.y));
  site.set_radius(in_units(Unit::cells, row.radius));
  site.set_energy(amounts.energy);
  site.set_condition(amounts.condition);
  site.set_colony(row.colony);
  site.set_species(row.species);
  if (row.dilution != 0) site.set_richness(in_units(Unit::ratio, WHOLE - row.dilution));
  site.set_regrows(row.growth > 0);
  site.set_ants_per_minute(amounts.ants_per_minute);
  site.set_queens_per_minute(amounts.queens_per_minute);
}

v1::Inspection inspection_of(const Frame& frame, const FramePart& part, const Sighting& seen) {
  v1::Inspection inspection;
  inspection.set_handle(part.view.inspected);
  if (const auto mind = frame.minds.find(id_of(seen.id_high, seen.id_low));
      mind != frame.minds.end() && !part.player_sight)
    *inspection.mutable_mind() = mind->second;
  inspection.set_health(static_cast<float>(seen.health) / 255);
  inspection.set_energy(static_cast<float>(seen.energy) / 255);
  inspection.set_age_seconds(seen.age);
  if (!frame.has_genes || frame.minds.contains(id_of(seen.id_high, seen.id_low))) return inspection;
  const Genome& genome = seen.colony == 0 ? animal_genome : nest_genome;
  for (int gene = 0; gene < GENES; gene++) {
    v1::Count& value = *inspection.add_genes();
    value.set_name(std::string(genome.names.at(gene)));
    value.set_value(genome.scale(gene_steps(seen.genes, gene)));
  }
  inspection.set_generation(seen.generation);
  return inspection;
}

}  // namespace

v1::Snapshot SnapshotEncoder::encode(const Frame& frame, const FramePart& part) {
  v1::Snapshot snapshot;
  snapshot.set_number(++snapshots_);
  snapshot.set_tick(frame.tick);
  *snapshot.mutable_pace() = frame.pace;
  if (!part.skips_tiles) levels_.clear();
  while (levels_.size() < picture_layers().size())
    levels_.push_back(level_for(extent_, part.view, static_cast<int>(levels_.size())));
  snapshot.mutable_levels()->Add(levels_.begin(), levels_.end());
  add_creatures(frame, part, snapshot);
  add_sites(frame, part, snapshot);
  add_statistics(frame, part, snapshot);
  if (parameter_values_ != frame.parameter_values) {
    parameter_values_ = frame.parameter_values;
    snapshot.mutable_parameter_values()->Add(parameter_values_.begin(), parameter_values_.end());
  }
  if (const std::string bytes = part.household->SerializeAsString();
      std::exchange(household_, bytes) != bytes)
    *snapshot.mutable_household() = *part.household;
  if (!part.skips_tiles) follow_tiles(part);
  add_tiles(snapshot);
  return snapshot;
}

void SnapshotEncoder::add_statistics(const Frame& frame, const FramePart& part,
                                     v1::Snapshot& snapshot) {
  if (part.player_sight) {
    // Whenever they change, as their coming after a command would tell of commands out of sight.
    statistics_commands_.reset();
    const v1::Statistics known = fogged(frame.statistics, part.player_sight->colony);
    const std::string bytes = known.SerializeAsString();
    if (std::exchange(player_statistics_, bytes) != bytes) *snapshot.mutable_statistics() = known;
    return;
  }
  player_statistics_.reset();
  // They cost as much as all the rest, so a large audience does not get them after every command.
  const bool is_time = frame.pace.paused() || snapshots_ % snapshots_per_second == 0;
  if (!statistics_commands_ || (is_time && frame.tick != statistics_tick_) ||
      ((is_time || !part.skips_tiles) && frame.commands != statistics_commands_)) {
    *snapshot.mutable_statistics() = frame.statistics;
    statistics_tick_ = frame.tick;
    statistics_commands_ = frame.commands;
  }
}

void SnapshotEncoder::add_creatures(const Frame& frame, const FramePart& part,
                                    v1::Snapshot& snapshot) {
  const Sightings& sightings = frame.sightings;
  const Area reach = reach_of(part.view);
  thread_local std::vector<WireCreature> shown;  // kept for its memory
  shown.clear();
  int nearby = 0;
  const std::optional<std::uint64_t> inspected = creatures_.id_of(part.view.inspected);
  for (const std::size_t region : part.regions) {
    for (const Sighting& seen : std::span(sightings.creatures)
                                    .subspan(sightings.starts[region], sightings.counts[region])) {
      if (!may_see(part, seen.x, seen.y)) continue;
      nearby++;
      if (!contains(extent_, reach, seen.x / CELL, seen.y / CELL)) continue;
      if (inspected == id_of(seen.id_high, seen.id_low))
        *snapshot.mutable_inspection() = inspection_of(frame, part, seen);
      shown.push_back({id_of(seen.id_high, seen.id_low), seen.x / (CELL / wire_steps_per_cell),
                       seen.y / (CELL / wire_steps_per_cell), seen.species, seen.colony,
                       seen.heading, seen.flags,
                       divide_up(seen.radius, CELL / wire_radius_steps_per_cell), seen.caste,
                       frame.has_genes && seen.colony == 0 ? looks_of(seen.genes) : 0});
    }
  }
  is_crowded_ = std::max(nearby, part.creatures) >
                (is_crowded_ ? limits::creatures_in_view_again : limits::creatures_in_view);
  if (is_crowded_) shown.clear();
  // The order in which they are stored depends on those that are hidden.
  if (part.player_sight)
    std::ranges::sort(shown, {}, [](const WireCreature& one) {
      return std::tuple(one.y, one.x, one.heading, one.id);
    });
  snapshot.set_crowded(is_crowded_);
  snapshot.set_creatures(creatures_.encode(shown));
}

void SnapshotEncoder::follow_tiles(const FramePart& part) {
  const std::shared_ptr<const Sight> sight = part.player_sight ? part.player_sight->sight : nullptr;
  const bool has_sight_changed = std::exchange(sight_, sight) != sight;
  const bool wants_density =
      is_crowded_ || std::ranges::count(part.view.layers, PICTURE_DENSITY) > 0;
  std::vector<TileInView> in_view;
  in_view.reserve(part.tiles.size());
  auto before = tiles_.begin();
  for (const auto& [key, drawn] : part.tiles) {
    const bool is_overview = part.view.has_overview && key.level == overview_level(extent_);
    if (!drawn || (key.layer == PICTURE_DENSITY && !wants_density && !is_overview)) continue;
    while (before != tiles_.end() && before->key < key) before++;
    const bool was_in_view = before != tiles_.end() && before->key == key;
    TileInView& tile = in_view.emplace_back(was_in_view ? std::move(*before) : TileInView{key});
    if (tile.drawn == drawn && !has_sight_changed) continue;
    tile.drawn = tile.shown = drawn;
    if (!sight) continue;
    std::string samples = fogged(extent_, *sight, key, drawn->samples());
    tile.shown = tile.sent && tile.sent->samples() == samples
                     ? tile.sent
                     : std::make_shared<Picture>(std::move(samples));
  }
  tiles_ = std::move(in_view);
}

void SnapshotEncoder::add_tiles(v1::Snapshot& snapshot) {
  std::vector<TileInView*> changes;
  for (TileInView& tile : tiles_) {
    if (tile.shown != tile.sent) changes.push_back(&tile);
  }
  std::ranges::stable_sort(changes, {}, &TileInView::snapshot);
  std::ptrdiff_t& bytes = tile_bytes_.at(snapshots_ % tile_bytes_.size()) = 0;
  const std::ptrdiff_t room = std::clamp<std::ptrdiff_t>(
      planned_bytes_per_second - std::reduce(tile_bytes_.begin(), tile_bytes_.end()) -
          snapshots_per_second * static_cast<std::ptrdiff_t>(snapshot.ByteSizeLong()),
      fewest_tile_bytes, limits::tile_bytes_per_snapshot);
  for (TileInView* change : changes) {
    if (is_rationed_ && bytes >= room) break;
    v1::Tile& tile = *snapshot.add_tiles();
    tile.set_layer(change->key.layer);
    tile.set_level(change->key.level);
    tile.set_x(change->key.place.x);
    tile.set_y(change->key.place.y);
    tile.set_samples(change->shown->packed());
    bytes += std::ssize(tile.samples()) + tile_envelope_bytes;
    change->sent = change->shown;
    change->snapshot = snapshots_;
  }
}

void SnapshotEncoder::add_sites(const Frame& frame, const FramePart& part, v1::Snapshot& snapshot) {
  struct Update {
    const SiteRow* row;
    std::size_t index;  // in view
    SiteAmounts amounts;
  };
  std::vector<Update> updates;
  std::vector<SiteInView> in_view;
  in_view.reserve(sites_.size());
  const Area reach = reach_of(part.view);
  for (const SiteRow& row : frame.sites) {
    if (reach.width == 0 || in_view.size() == limits::sites_in_view) break;
    if (!contains(extent_, widened(reach, row.radius / CELL), row.x / CELL, row.y / CELL) ||
        !may_see(part, row.x, row.y))
      continue;
    SiteInView site{id_of(row.id_high, row.id_low)};
    if (const auto before = std::ranges::lower_bound(sites_, site.id, {}, &SiteInView::id);
        before != sites_.end() && before->id == site.id)
      site = std::exchange(*before, site);
    const SiteAmounts amounts = amounts_of(row, frame, part);
    if (site.snapshot == 0 || amounts != site.sent)
      updates.push_back({&row, in_view.size(), amounts});
    in_view.push_back(site);
  }
  for (const SiteInView& gone : sites_) {
    if (gone.snapshot != 0) snapshot.add_sites_removed(gone.handle);
  }
  std::ranges::stable_sort(updates, {},
                           [&](const Update& update) { return in_view[update.index].snapshot; });
  if (is_rationed_)
    updates.resize(std::min<std::size_t>(updates.size(), limits::sites_per_snapshot));
  for (const auto& [row, index, amounts] : updates) {
    SiteInView& site = in_view[index];
    site = {site.id, site.snapshot == 0 ? ++last_site_handle_ : site.handle, amounts, snapshots_};
    v1::Site& message = *snapshot.add_sites();
    message.set_handle(site.handle);
    describe_site(*row, amounts, message);
  }
  std::ranges::sort(in_view, {}, &SiteInView::id);
  sites_ = std::move(in_view);
}

}  // namespace formicary
