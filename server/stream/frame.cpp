#include "stream/frame.hpp"

#include <algorithm>

#include "common/compression.hpp"
#include "common/limits.hpp"
#include "common/units.hpp"
#include "sim/chronicle.hpp"

namespace formicary {
namespace {

/// Frames between two drawings of a layer that ticks change.
std::uint64_t redraw_period(int layer) {
  if (layer == PICTURE_DENSITY) return 2;
  if (layer == PICTURE_SCENT + int{LAYER_ATTACK}) return 3;
  return layer == PICTURE_PLANTS ? 20 : 6;
}

}  // namespace

const std::string& Picture::packed() const {
  std::call_once(is_packed_, [this] {
    if (samples_.find_first_not_of('\0') != std::string::npos) packed_ = compressed(samples_);
  });
  return packed_;
}

void FrameMaker::note(const v1::Command& applied) {
  commands_++;
  if (applied.has_paint()) {
    const auto layer =
        std::ranges::find(picture_layers(), applied.paint().layer(), &v1::Layer::name);
    changed_layers_ |= 1U << (layer - picture_layers().begin());
  } else if (applied.has_draw_ground() || applied.has_shape_land()) {
    changed_layers_ |= 1U << PICTURE_TERRAIN | 1U << PICTURE_PLANTS | 1U << PICTURE_DENSITY;
  } else if (applied.has_spawn() || applied.has_remove()) {
    changed_layers_ |= 1U << PICTURE_DENSITY;
  } else if (applied.has_found_colony() || applied.has_set_parameter()) {
    changed_layers_ |= ~(1U << PICTURE_TERRAIN);
  }
}

void FrameMaker::note_jump() {
  commands_++;
  changed_layers_ = ~0U;
}

bool FrameMaker::is_due(const PictureKey& key, const Drawn& drawn, std::uint64_t tick,
                        bool is_paused) const {
  const auto& [layer, level, place] = key.tile;
  if (drawn.is_outdated) return true;
  if (layer == PICTURE_TERRAIN || drawn.tick == tick) return false;
  // Density takes a pass over every creature, so all its tiles take the same turn.
  const int turn = layer == PICTURE_DENSITY ? 0 : layer + place.x + 3 * place.y;
  return is_paused || (frames_ + turn) % redraw_period(layer) == 0;
}

std::shared_ptr<const Frame> FrameMaker::make(Simulation& simulation,
                                              const std::vector<View>& views,
                                              const v1::Pace& pace) {
  const Extent& extent = simulation.extent();
  auto frame = std::make_shared<Frame>(Frame{simulation.tick(), commands_, pace});
  std::map<PictureKey, Drawn> wanted;
  frame->sightings = simulation.sight([&](const Sightings& counted) {
    std::vector<TilePlace> listed;
    for (const View& view : views) {
      const std::vector<TilePlace> regions = regions_for(extent, view);
      const int creatures = creatures_in(extent, counted, regions);
      if (creatures <= limits::creatures_in_view)
        listed.insert(listed.end(), regions.begin(), regions.end());
      for (const PictureKey& key :
           pictures_for(extent, view, creatures >= limits::creatures_in_view_again))
        wanted[key] = drawn_[key];
    }
    return listed;
  });

  std::vector<PictureKey> due;
  for (auto& [key, drawn] : wanted) {
    drawn.is_outdated = is_due(key, drawn, frame->tick, pace.paused()) ||
                        (changed_layers_ >> key.tile.layer & 1U) != 0;
    if (drawn.is_outdated) due.push_back(key);
  }
  if (due.size() > limits::tiles_per_frame) {
    std::ranges::stable_sort(due, {}, [&](const PictureKey& key) { return wanted[key].frame; });
    due.resize(limits::tiles_per_frame);
  }
  std::vector<std::string> samples = simulation.draw(due);
  for (std::size_t index = 0; index < due.size(); index++) {
    Drawn& drawn = wanted[due[index]];
    drawn.tick = frame->tick;
    drawn.frame = frames_ + 1;
    drawn.is_outdated = false;
    if (!drawn.picture || drawn.picture->samples() != samples[index])
      drawn.picture = std::make_shared<Picture>(std::move(samples[index]));
  }
  for (const auto& [key, drawn] : wanted) {
    if (drawn.picture) frame->pictures.emplace_hint(frame->pictures.end(), key, drawn.picture);
  }
  drawn_ = std::move(wanted);
  changed_layers_ = 0;
  frames_++;

  frame->sites = simulation.sites();
  frame->nest_health = simulation.settings().fixed("nest.health");
  frame->statistics = simulation.statistics();
  for (const Setting& setting : simulation.settings().all())
    frame->parameter_values.push_back(setting.value);
  return frame;
}

v1::WorldDescription describe_world(const std::string& name, const Simulation& simulation) {
  v1::WorldDescription world;
  world.set_name(name);
  world.set_width(simulation.extent().width);
  world.set_height(simulation.extent().height);
  world.set_wraps(simulation.extent().wraps);
  world.set_ticks_per_second(ticks_per_second);
  for (const SpeciesName& species : simulation.settings().species())
    *world.add_species() = describe(species);
  world.mutable_layers()->Add(picture_layers().begin(), picture_layers().end());
  for (const Setting& setting : simulation.settings().all()) {
    v1::Parameter& parameter = *world.add_parameters();
    parameter.set_key(setting.key);
    parameter.set_unit(std::string(name_of(setting.parameter->unit)));
    parameter.set_help(std::string(setting.parameter->help));
    parameter.set_minimum(setting.parameter->minimum);
    parameter.set_maximum(setting.maximum);
    parameter.set_default_value(setting.default_value);
    parameter.set_whole(is_whole(setting.parameter->unit));
    parameter.set_live(setting.parameter->change == Change::live);
  }
  return world;
}

}  // namespace formicary
