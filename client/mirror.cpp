#include "client/mirror.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <stdexcept>

#include "common/compression.hpp"
#include "common/limits.hpp"

namespace formicary {
namespace {

constexpr std::size_t tiles_kept = 12'000;
constexpr int most_channels = 8;

void require(bool condition, const char* what) {
  if (!condition) throw std::runtime_error(std::string("the server sent an impossible ") + what);
}

bool is_modest(double number) { return std::abs(number) < 1e12; }

void check(const v1::Statistics& statistics) {
  require(
      statistics.colonies_size() <= limits::colonies &&
          is_near_the_world(statistics.game().prize()) &&
          std::ranges::all_of(statistics.game().prizes(), is_near_the_world, &v1::Prize::place) &&
          statistics.game().last_result().placings_size() <= limits::colonies,
      "list of colonies");
  for (const v1::Colony& colony : statistics.colonies()) {
    require(colony.number() <= limits::colonies && is_near_the_world(colony.queen_site()) &&
                is_near_the_world(colony.player().start()),
            "colony");
  }
}

void check(const v1::Household& household) {
  constexpr int most_listed = 1024;
  require(std::max(household.nests_size(), household.routes_size()) <= most_listed &&
              household.colony() <= limits::colonies,
          "household");
  for (const v1::Nest& nest : household.nests()) require(is_near_the_world(nest.place()), "nest");
  for (const v1::Route& route : household.routes()) {
    const auto& points = route.stroke().points();
    require(!points.empty() && points.size() <= limits::stroke_points &&
                std::ranges::all_of(points, is_near_the_world),
            "route");
  }
}

Extent extent_of(const v1::WorldDescription& world) {
  for (const std::uint32_t side : {world.width(), world.height()}) {
    require(side >= limits::smallest_world_cells && side <= limits::largest_world_cells,
            "world size");
  }
  return {static_cast<int>(world.width()), static_cast<int>(world.height()), world.wraps()};
}

}  // namespace

bool is_near_the_world(const v1::Point& place) {
  constexpr float farthest = 2 * limits::largest_world_cells;
  return std::abs(place.x()) <= farthest && std::abs(place.y()) <= farthest;
}

Mirror::Mirror(const v1::Welcome& welcome)
    : world_(welcome.world()),
      extent_(extent_of(world_)),
      decoder_(extent_),
      layers_(world_.layers_size()) {
  for (const v1::Layer& layer : world_.layers())
    require(layer.channels_size() <= most_channels, "layer");
  require(world_.ticks_per_second() > 0, "length of a tick");
  for (const v1::Parameter& parameter : world_.parameters()) {
    require(is_modest(parameter.minimum()) && is_modest(parameter.maximum()) &&
                is_modest(parameter.default_value()),
            "parameter");
    parameter_values_.push_back(parameter.default_value());
  }
}

void Mirror::apply(const v1::Snapshot& snapshot) {
  require(snapshot.number() == snapshots_ + 1, "snapshot number");
  require(snapshot.levels_size() == world_.layers_size(), "list of levels");
  check(snapshot.statistics());
  check(snapshot.household());
  decoder_.decode(snapshot.creatures());
  snapshots_++;
  tick_ = snapshot.tick();
  pace_ = snapshot.pace();
  is_crowded_ = snapshot.crowded();
  for (int layer = 0; layer < snapshot.levels_size(); layer++) {
    require(snapshot.levels(layer) <= coarsest_level, "level");
    LayerState& state = layers_[layer];
    if (const auto level = static_cast<int>(snapshot.levels(layer)); level != state.level)
      state = {level, state.version + 1};
  }
  for (const v1::Tile& tile : snapshot.tiles()) add_tile(tile);
  for (const std::uint32_t handle : snapshot.sites_removed()) sites_.erase(handle);
  for (const v1::Site& site : snapshot.sites()) {
    require(is_near_the_world(site.place()) && site.radius() >= 0 &&
                site.radius() <= limits::largest_world_cells &&
                std::isfinite(site.energy() + site.condition()),
            "site");
    sites_[site.handle()] = site;
  }
  require(sites_.size() <= limits::sites_in_view, "number of sites");
  if (snapshot.has_statistics()) statistics_ = snapshot.statistics();
  if (snapshot.has_household()) household_ = snapshot.household();
  inspection_ = snapshot.inspection();
  if (!snapshot.parameter_values().empty()) {
    require(snapshot.parameter_values_size() == world_.parameters_size(), "list of parameters");
    require(std::ranges::all_of(snapshot.parameter_values(), is_modest), "parameter");
    parameter_values_.assign(snapshot.parameter_values().begin(),
                             snapshot.parameter_values().end());
  }
}

void Mirror::add_tile(const v1::Tile& tile) {
  require(tile.layer() < layers_.size() && tile.level() <= coarsest_level, "tile");
  const TileKey key{static_cast<int>(tile.layer()),
                    static_cast<int>(tile.level()),
                    {static_cast<int>(tile.x()), static_cast<int>(tile.y())}};
  require(tile.x() < static_cast<std::uint32_t>(tiles_across(extent_.width, key.level)) &&
              tile.y() < static_cast<std::uint32_t>(tiles_across(extent_.height, key.level)),
          "tile");
  const std::size_t size =
      static_cast<std::size_t>(world_.layers(key.layer).channels_size()) * tile_samples;
  std::string samples = tile.samples().empty() ? "" : decompressed(tile.samples(), size);
  require(samples.empty() || samples.size() == size, "tile");
  tiles_[key] = std::move(samples);
  layers_[key.layer].version++;
}

const v1::Colony* Mirror::colony(int number) const {
  const auto& colonies = statistics_.colonies();
  const auto found =
      std::ranges::find(colonies, static_cast<std::uint32_t>(number), &v1::Colony::number);
  return found == colonies.end() ? nullptr : &*found;
}

double Mirror::parameter(std::string_view key) const {
  const auto found = std::ranges::find(world_.parameters(), key, &v1::Parameter::key);
  return found == world_.parameters().end()
             ? 0
             : parameter_values_.at(found - world_.parameters().begin());
}

bool Mirror::are_allies(int first, int second) const {
  const auto team_of = [&](int number) {
    const v1::Colony* found = colony(number);
    return found == nullptr ? 0 : found->player().team();
  };
  return first == second || (team_of(first) != 0 && team_of(first) == team_of(second));
}

int Mirror::layer_named(std::string_view name) const {
  const auto found = std::ranges::find(world_.layers(), name, &v1::Layer::name);
  return found == world_.layers().end() ? -1 : static_cast<int>(found - world_.layers().begin());
}

const std::string* Mirror::tile(const TileKey& key) const {
  const auto found = tiles_.find(key);
  return found == tiles_.end() ? nullptr : &found->second;
}

int Mirror::sample(int layer, int channel, int x, int y) const {
  const int level = level_of(layer);
  x >>= level;
  y >>= level;
  const std::string* samples = tile({layer, level, {x / tile_side, y / tile_side}});
  if (samples == nullptr || samples->empty()) return 0;
  return static_cast<std::uint8_t>(
      samples->at(channel * tile_samples + y % tile_side * tile_side + x % tile_side));
}

void Mirror::trim(const Area& view) {
  if (tiles_.size() <= tiles_kept) return;
  // The server's idea of the view lags ours, so what is near it stays too.
  const Area around = widened(view, std::max(view.width, view.height) / 4);
  std::set<TileKey> needed;
  for (int layer = 0; layer < std::ssize(layers_); layer++) {
    for (const TilePlace& place : tiles_in(extent_, around, level_of(layer)))
      needed.insert({layer, level_of(layer), place});
  }
  std::erase_if(tiles_, [&](const auto& entry) {
    return entry.first.level < overview_level(extent_) && !needed.contains(entry.first);
  });
}

}  // namespace formicary
