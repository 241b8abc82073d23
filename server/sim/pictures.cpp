#include "sim/pictures.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "sim/device_state.hpp"

namespace formicary {
namespace {

using sim::DeviceState;
using sim::Pool;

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
void draw_densities(DeviceState& state, std::span<const PictureRequest> requests,
                    const compute::Buffer& pictures) {
  if (requests.empty()) return;
  std::map<int, std::vector<std::uint32_t>> regions_by_level;
  for (std::uint32_t index = 0; index < requests.size(); index++) {
    const PictureRequest& request = requests[index];
    auto& regions =
        regions_by_level
            .try_emplace(request.level, region_count(state.extent, request.level), UNWATCHED)
            .first->second;
    regions[tile_index(state.extent, request.level, {request.x, request.y})] = index;
  }
  const std::size_t samples = requests.size() * TILE_SAMPLES;
  DeviceState::Extras targets = {{"pictures", pictures},
                                 {"leaders", state.queue.upload(std::vector<int>(samples))},
                                 {"count", static_cast<std::uint32_t>(requests.size())}};
  for (const auto& [level, regions] : regions_by_level) {
    targets["level"] = level;
    targets["regions"] = state.queue.upload(regions);
    for (const Pool& pool : state.species_pools()) state.run("draw_density", pool, targets);
  }
  state.run("finish_density", compute::rows(samples), targets);
}

}  // namespace

const std::vector<v1::Layer>& picture_layers() {
  static const std::vector<v1::Layer> layers = make_layers();
  return layers;
}

v1::Species describe(const SpeciesDefinition& species) {
  v1::Species described;
  described.set_name(species.name);
  described.set_mind(std::string(row_of(species.mind).name));
  described.set_colour(species.colour);
  described.set_body(species.body);
  described.mutable_foods()->Add(species.foods.begin(), species.foods.end());
  described.mutable_tasks()->Add(species.tasks.begin(), species.tasks.end());
  return described;
}

v1::Caste describe(const CasteDefinition& caste) {
  v1::Caste described;
  described.set_name(caste.name);
  described.set_like(caste.like);
  return described;
}

std::vector<std::string> sim::World::draw(const std::vector<PictureKey>& keys) const {
  DeviceState& state = *state_;
  if (keys.empty()) return {};
  std::vector<std::size_t> sequence(keys.size());
  std::iota(sequence.begin(), sequence.end(), 0);
  const auto others = std::ranges::partition(
      sequence, [&](std::size_t index) { return keys[index].tile.layer == PICTURE_DENSITY; });
  std::vector<PictureRequest> requests;
  for (const std::size_t index : sequence) {
    const auto& [tile, colony] = keys[index];
    requests.push_back({tile.layer, tile.level, tile.place.x, tile.place.y,
                        colony <= state.layout.colony_slots ? colony : 0});
  }
  const std::size_t samples = keys.size() * TILE_SAMPLES;
  const compute::Buffer pictures = state.queue.allocate(samples * sizeof(std::uint32_t));
  state.set_epoch(0);
  state.run("draw_pictures", compute::rows(samples),
            {{"requests", state.queue.upload(requests)},
             {"pictures", pictures},
             {"count", static_cast<std::uint32_t>(keys.size())}});
  draw_densities(state, std::span(requests).first(keys.size() - others.size()), pictures);

  const std::vector<std::uint32_t> words = state.queue.read<std::uint32_t>(pictures, samples);
  std::vector<std::string> planes(keys.size());
  for (std::size_t drawn = 0; drawn < keys.size(); drawn++) {
    std::string& bytes = planes[sequence[drawn]];
    const PictureRequest& request = requests[drawn];
    bytes = request.layer == PICTURE_SIGHT
                ? state.sights.at(request.colony)
                      ->picture(state.extent, request.level, {request.x, request.y})
                : planes_of(&words[drawn * TILE_SAMPLES],
                            picture_layers()[request.layer].channels_size());
  }
  return planes;
}

Sightings sim::World::list_creatures(
    const std::function<std::vector<TilePlace>(const Sightings&)>& choose) const {
  DeviceState& state = *state_;
  const std::size_t regions = region_count(state.extent, 0);
  const compute::Buffer counts = state.queue.allocate(regions * sizeof(std::uint32_t));
  state.queue.zero(counts);
  state.run("count_regions", compute::rows(state.most_rows()), {{"regions", counts}});
  Sightings seen{state.queue.read<std::uint32_t>(counts, regions),
                 std::vector<std::uint32_t>(regions, UNWATCHED)};
  std::uint32_t total = 0;
  for (const TilePlace& place : choose(seen)) {
    const std::size_t region = tile_index(state.extent, 0, place);
    if (seen.starts[region] != UNWATCHED) continue;
    seen.starts[region] = total;
    total += seen.counts[region];
  }
  if (total == 0) return seen;
  state.queue.zero(counts);
  const compute::Buffer sightings = state.queue.allocate(total * sizeof(Sighting));
  const DeviceState::Extras targets = {
      {"regions", state.queue.upload(seen.starts)}, {"cursors", counts}, {"sightings", sightings}};
  for (const Pool& pool : state.species_pools()) state.run("list_creatures", pool, targets);
  seen.creatures = state.queue.read<Sighting>(sightings, total);
  return seen;
}

}  // namespace formicary
