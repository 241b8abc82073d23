#include "stream/snapshot_encoder.hpp"

#include <algorithm>
#include <cmath>

#include "common/units.hpp"

namespace formicary {
namespace {

constexpr std::ptrdiff_t tile_envelope_bytes = 14;

std::uint64_t id_of(std::uint32_t high, std::uint32_t low) {
  return std::uint64_t{high} << 32U | low;
}

float in_units(Unit unit, int value) { return static_cast<float>(from_fixed(unit, value)); }

/// Amounts are rounded, so that a site is sent again only when it has visibly changed.
v1::Site site_on_the_wire(const SiteRow& row, int nest_health) {
  v1::Site site;
  site.set_kind(static_cast<v1::Site::Kind>(row.state - KIND_NEST + v1::Site::KIND_NEST));
  site.mutable_place()->set_x(in_units(Unit::cells, row.x));
  site.mutable_place()->set_y(in_units(Unit::cells, row.y));
  site.set_radius(in_units(Unit::cells, row.radius));
  site.set_energy(std::round(in_units(Unit::energy, row.energy)));
  const double condition = row.state == KIND_NEST ? 1.0 * row.health / nest_health
                                                  : 1.0 * row.energy / std::max(1, row.full);
  site.set_condition(static_cast<float>(std::ceil(std::min(condition, 1.0) * 32) / 32));
  site.set_colony(row.colony);
  site.set_species(row.species);
  site.set_ants_per_minute(std::round(in_units(Unit::per_minute, row.ant_rate) * 100) / 100);
  site.set_queens_per_minute(std::round(in_units(Unit::per_minute, row.queen_rate) * 100) / 100);
  return site;
}

bool looks_the_same(const v1::Site& first, const v1::Site& second) {
  return first.energy() == second.energy() && first.condition() == second.condition() &&
         first.ants_per_minute() == second.ants_per_minute() &&
         first.queens_per_minute() == second.queens_per_minute();
}

}  // namespace

v1::Snapshot SnapshotEncoder::encode(const Frame& frame, const View& view) {
  v1::Snapshot snapshot;
  snapshot.set_number(++snapshots_);
  snapshot.set_tick(frame.tick);
  *snapshot.mutable_pace() = frame.pace;
  add_creatures(frame, view, snapshot);
  add_tiles(frame, view, snapshot);
  add_sites(frame, view, snapshot);
  const bool is_stale = frame.tick != statistics_tick_ &&
                        (frame.pace.paused() || snapshots_ % snapshots_per_second == 0);
  if (is_stale || statistics_commands_ != frame.commands) {
    *snapshot.mutable_statistics() = frame.statistics;
    statistics_tick_ = frame.tick;
    statistics_commands_ = frame.commands;
  }
  if (parameter_values_ != frame.parameter_values) {
    parameter_values_ = frame.parameter_values;
    snapshot.mutable_parameter_values()->Add(parameter_values_.begin(), parameter_values_.end());
  }
  return snapshot;
}

void SnapshotEncoder::add_creatures(const Frame& frame, const View& view, v1::Snapshot& snapshot) {
  const Sightings& sightings = frame.sightings;
  const std::vector<TilePlace> regions = regions_for(extent_, view);
  is_crowded_ = creatures_in(extent_, sightings, regions) >
                (is_crowded_ ? limits::creatures_in_view_again : limits::creatures_in_view);
  snapshot.set_crowded(is_crowded_);
  std::vector<WireCreature> shown;
  const Area reach = reach_of(view);
  for (const TilePlace& place : regions) {
    const std::size_t region = tile_index(extent_, 0, place);
    if (is_crowded_ || sightings.starts[region] == UNWATCHED) continue;
    for (const Sighting& seen : std::span(sightings.creatures)
                                    .subspan(sightings.starts[region], sightings.counts[region])) {
      if (!contains(extent_, reach, seen.x / CELL, seen.y / CELL)) continue;
      shown.push_back({id_of(seen.id_high, seen.id_low), seen.x / (CELL / wire_steps_per_cell),
                       seen.y / (CELL / wire_steps_per_cell), seen.species, seen.colony,
                       seen.heading, seen.flags,
                       divide_up(seen.radius, CELL / wire_radius_steps_per_cell)});
    }
  }
  snapshot.set_creatures(creatures_.encode(shown));
}

void SnapshotEncoder::add_tiles(const Frame& frame, const View& view, v1::Snapshot& snapshot) {
  for (int layer = 0; layer < std::ssize(picture_layers()); layer++)
    snapshot.add_levels(level_for(extent_, view, layer));
  struct ChangedTile {
    TileKey key;
    SentTile* sent;
    std::shared_ptr<const Picture> picture;
  };
  std::map<TileKey, SentTile> in_view;
  std::vector<ChangedTile> changes;
  for (const PictureKey& key : pictures_for(extent_, view, is_crowded_)) {
    SentTile& sent = in_view[key.tile] = std::move(tiles_[key.tile]);
    const auto found = frame.pictures.find(key);
    if (found != frame.pictures.end() && found->second != sent.picture)
      changes.push_back({key.tile, &sent, found->second});
  }
  std::ranges::stable_sort(changes, {},
                           [](const ChangedTile& change) { return change.sent->snapshot; });
  tile_allowance_ = std::min<std::ptrdiff_t>(tile_allowance_ + limits::tile_bytes_per_snapshot,
                                             limits::tile_bytes_saved_up);
  for (const auto& [key, sent, picture] : changes) {
    if (tile_allowance_ <= 0) break;
    v1::Tile& tile = *snapshot.add_tiles();
    tile.set_layer(key.layer);
    tile.set_level(key.level);
    tile.set_x(key.place.x);
    tile.set_y(key.place.y);
    tile.set_samples(picture->packed());
    tile_allowance_ -= std::ssize(picture->packed()) + tile_envelope_bytes;
    *sent = {picture, snapshots_};
  }
  tiles_ = std::move(in_view);
}

void SnapshotEncoder::add_sites(const Frame& frame, const View& view, v1::Snapshot& snapshot) {
  std::vector<const SiteRow*> rows;
  const Area reach = reach_of(view);
  for (const SiteRow& row : frame.sites) {
    if (reach.width > 0 &&
        contains(extent_, widened(reach, row.radius / CELL), row.x / CELL, row.y / CELL))
      rows.push_back(&row);
  }
  std::ranges::sort(
      rows, {}, [](const SiteRow* row) { return std::tuple(row->state, -row->full, row->id_low); });
  rows.resize(std::min(rows.size(), limits::sites_in_view));

  std::map<std::uint64_t, SentSite> in_view;
  std::vector<std::pair<SentSite*, v1::Site>> changes;
  for (const SiteRow* row : rows) {
    const std::uint64_t id = id_of(row->id_high, row->id_low);
    in_view.insert(sites_.extract(id));
    SentSite& sent = in_view[id];
    v1::Site site = site_on_the_wire(*row, frame.nest_health);
    if (sent.snapshot == 0 || !looks_the_same(site, sent.site))
      changes.emplace_back(&sent, std::move(site));
  }
  for (const auto& [id, gone] : sites_) {
    if (gone.snapshot != 0) snapshot.add_sites_removed(gone.site.handle());
  }
  std::ranges::stable_sort(changes, {}, [](const auto& change) { return change.first->snapshot; });
  changes.resize(std::min<std::size_t>(changes.size(), limits::sites_per_snapshot));
  for (auto& [sent, site] : changes) {
    site.set_handle(sent->snapshot == 0 ? ++last_site_handle_ : sent->site.handle());
    *snapshot.add_sites() = site;
    *sent = {std::move(site), snapshots_};
  }
  sites_ = std::move(in_view);
}

}  // namespace formicary
