#include "sim/pictures.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "common/units.hpp"
#include "sim/engine.hpp"
#include "sim/simulation.hpp"

namespace formicary {
namespace {

v1::Layer layer_named(std::string_view name, int finest_level,
                      std::initializer_list<const char*> channels) {
  v1::Layer layer;
  layer.set_name(std::string(name));
  layer.set_finest_level(finest_level);
  for (const char* channel : channels) layer.add_channels(channel);
  return layer;
}

std::vector<v1::Layer> make_layers() {
  std::vector<v1::Layer> layers = {layer_named("terrain", 0, {"ground", "height"}),
                                   layer_named("plants", BLOCK_BITS, {"fullness"}),
                                   layer_named("density", 0, {"creatures", "colony", "species"})};
  for (const ScentLayer& scent : scent_layers) {
    if (scent.is_paintable()) {
      layers.push_back(layer_named(scent.name, scent.shift, {"strength", "direction", "colony"}));
    } else if (scent.is_owned()) {
      layers.push_back(layer_named(scent.name, scent.shift, {"seen", "explored"}));
    } else {
      layers.push_back(layer_named(scent.name, scent.shift, {"strength"}));
    }
    layers.back().set_paintable(scent.is_paintable());
    layers.back().set_label(std::string(scent.label));
    layers.back().set_colour(scent.colour);
  }
  layers.push_back(layer_named("garden", 0, {"crop", "wear"}));
  return layers;
}

std::size_t region_count(const Extent& extent, int level) {
  return static_cast<std::size_t>(tiles_across(extent.width, level)) *
         tiles_across(extent.height, level);
}

std::string planes_of(const std::uint32_t* words, int channels) {
  std::string planes;
  std::array<char, TILE_SAMPLES> plane{};
  for (int channel = 0; channel < channels; channel++) {
    for (int sample = 0; sample < TILE_SAMPLES; sample++)
      plane[sample] = static_cast<char>(words[sample] >> (channel * 8));
    planes.append(plane.data(), plane.size());
  }
  return planes;
}

/// The density pictures come first in `pictures`.
void draw_densities(Engine& engine, std::span<const PictureOrder> orders,
                    const compute::Buffer& pictures) {
  if (orders.empty()) return;
  std::map<int, std::vector<std::uint32_t>> regions_by_level;
  for (std::uint32_t index = 0; index < orders.size(); index++) {
    const PictureOrder& order = orders[index];
    auto& regions =
        regions_by_level
            .try_emplace(order.level, region_count(engine.extent, order.level), UNWATCHED)
            .first->second;
    regions[tile_index(engine.extent, order.level, {order.x, order.y})] = index;
  }
  const std::size_t samples = orders.size() * TILE_SAMPLES;
  Engine::Extras targets = {{"pictures", pictures},
                            {"leaders", engine.queue.upload(std::vector<int>(samples))},
                            {"count", static_cast<std::uint32_t>(orders.size())}};
  for (const auto& [level, regions] : regions_by_level) {
    targets["level"] = level;
    targets["regions"] = engine.queue.upload(regions);
    for (const Pool& pool : engine.species_pools()) engine.run("draw_density", pool, targets);
  }
  engine.run("finish_density", compute::rows(samples), targets);
}

}  // namespace

const std::vector<v1::Layer>& picture_layers() {
  static const std::vector<v1::Layer> layers = make_layers();
  return layers;
}

std::vector<std::string> Simulation::draw(const std::vector<PictureKey>& keys) {
  return draw_pictures(*engine_, keys);
}

std::vector<std::string> draw_pictures(Engine& engine, const std::vector<PictureKey>& keys) {
  if (keys.empty()) return {};
  std::vector<std::size_t> sequence(keys.size());
  std::iota(sequence.begin(), sequence.end(), 0);
  const auto others = std::ranges::partition(
      sequence, [&](std::size_t index) { return keys[index].tile.layer == PICTURE_DENSITY; });
  std::vector<PictureOrder> orders;
  for (const std::size_t index : sequence) {
    const auto& [tile, colony] = keys[index];
    orders.push_back({tile.layer, tile.level, tile.place.x, tile.place.y,
                      colony <= engine.world.colony_slots ? colony : 0});
  }
  const std::size_t samples = keys.size() * TILE_SAMPLES;
  const compute::Buffer pictures = engine.queue.allocate(samples * sizeof(std::uint32_t));
  engine.set_epoch(0);
  engine.run("draw_pictures", compute::rows(samples),
             {{"picture_orders", engine.queue.upload(orders)},
              {"pictures", pictures},
              {"count", static_cast<std::uint32_t>(keys.size())}});
  draw_densities(engine, std::span(orders).first(keys.size() - others.size()), pictures);

  const std::vector<std::uint32_t> words = engine.queue.read<std::uint32_t>(pictures, samples);
  std::vector<std::string> planes(keys.size());
  for (std::size_t drawn = 0; drawn < keys.size(); drawn++) {
    std::string& bytes = planes[sequence[drawn]];
    const PictureOrder& order = orders[drawn];
    bytes = order.layer == PICTURE_SIGHT
                ? engine.colonies.at(order.colony)
                      .sight->picture(engine.extent, order.level, {order.x, order.y})
                : planes_of(&words[drawn * TILE_SAMPLES],
                            picture_layers()[order.layer].channels_size());
  }
  return planes;
}

Sightings Simulation::sight(const std::function<std::vector<TilePlace>(const Sightings&)>& choose) {
  Engine& engine = *engine_;
  const std::size_t regions = region_count(engine.extent, 0);
  const compute::Buffer counts = engine.queue.allocate(regions * sizeof(std::uint32_t));
  engine.queue.zero(counts);
  engine.run("count_regions", compute::rows(engine.most_rows()), {{"regions", counts}});
  Sightings seen{engine.queue.read<std::uint32_t>(counts, regions),
                 std::vector<std::uint32_t>(regions, UNWATCHED)};
  std::uint32_t total = 0;
  for (const TilePlace& place : choose(seen)) {
    const std::size_t region = tile_index(engine.extent, 0, place);
    if (seen.starts[region] != UNWATCHED) continue;
    seen.starts[region] = total;
    total += seen.counts[region];
  }
  if (total == 0) return seen;
  engine.queue.zero(counts);
  const compute::Buffer sightings = engine.queue.allocate(total * sizeof(Sighting));
  const Engine::Extras targets = {
      {"regions", engine.queue.upload(seen.starts)}, {"cursors", counts}, {"sightings", sightings}};
  for (const Pool& pool : engine.species_pools()) engine.run("list_creatures", pool, targets);
  seen.creatures = engine.queue.read<Sighting>(sightings, total);
  return seen;
}

}  // namespace formicary
