#include "stream/frame.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "common/compression.hpp"
#include "common/computers.hpp"
#include "common/limits.hpp"
#include "common/units.hpp"
#include "game/commands.hpp"
#include "game/timed_changes.hpp"
#include "scenario/presets.hpp"

namespace formicary {
namespace {

/// Frames between two drawings of a layer that ticks change.
std::uint64_t redraw_period(int layer) {
  if (layer == PICTURE_DENSITY) return 2;
  if (layer == PICTURE_SCENT + int{LAYER_ATTACK} || layer == PICTURE_GARDEN) return 3;
  return layer == PICTURE_PLANTS ? 20 : 6;
}

/// Frames for which a picture is kept although nobody looks at it.
constexpr std::uint64_t frames_kept = 10;

// Tiles are most of a snapshot's cost at both ends. So in a large audience spectators take turns at
// them, and creatures keep their pace.
std::size_t frames_between_turns(std::size_t views) {
  constexpr std::size_t small_audience = 128;
  constexpr std::size_t views_for_each_frame = 14;
  constexpr std::size_t most_frames = 30;
  return std::min(most_frames,
                  1 + (views - std::min(views, small_audience)) / views_for_each_frame);
}

// Listing so many creatures, or counting so many regions, is about the work of looking up one tile.
constexpr std::size_t creatures_per_work = 4;
constexpr std::size_t regions_per_work = 4;

std::uint64_t number_of(const PictureKey& key) {
  std::uint64_t number = 0;
  for (const int part :
       {key.tile.layer, key.tile.level, key.colony, key.tile.place.x, key.tile.place.y})
    number = number << 12U | static_cast<std::uint64_t>(part);
  return number;
}

struct Visibility {
  bool of_any = true;
  bool of_all = true;
};

Visibility visibility_of(const Extent& world, const Sight& sight, TilePlace region) {
  Visibility seen{.of_any = false};
  for (int y = region.y * TILE; y < std::min(world.height, (region.y + 1) * TILE); y += BLOCK) {
    for (int x = region.x * TILE; x < std::min(world.width, (region.x + 1) * TILE); x += BLOCK) {
      if (sight.sees(x, y)) {
        seen.of_any = true;
      } else {
        seen.of_all = false;
      }
    }
  }
  return seen;
}

void add_households(const Game& game, Frame& frame) {
  std::map<std::pair<int, std::uint64_t>, std::shared_ptr<const v1::Household>> made;
  for (FramePart& part : frame.parts) {
    const std::optional<std::uint64_t>& player = part.view.player_colony_id;
    const int colony = player ? game.roster().colony_with(*player) : part.view.household;
    auto& household = made[{colony, player.value_or(0)}];
    if (!household)
      household =
          std::make_shared<v1::Household>(game.household(colony, player.value_or(0), frame.sites));
    part.household = household;
  }
}

void add_minds(Game& game, Frame& frame) {
  std::vector<std::uint64_t> ids;
  for (const FramePart& part : frame.parts) {
    const std::optional<std::uint64_t>& id = part.view.inspected_id;
    if (id && !part.player_sight && ids.size() < limits::minds_per_frame &&
        std::ranges::count(ids, *id) == 0)
      ids.push_back(*id);
  }
  frame.minds = game.world().minds(ids);
}

}  // namespace

/// What the parts so far call for.
struct FrameMaker::Needs {
  std::size_t work = 0;
  std::size_t turn_frames = 1;  // between two parts with tiles, for a spectator
  std::vector<bool> is_listed;  // for each region
  std::vector<TilePlace> listed;
  std::vector<const Drawn*> tiles;  // of each part in turn
  std::vector<Drawn*> due_for_favoured;
  std::vector<Drawn*> due_for_others;
};

std::optional<PlayerSight> player_sight_of(const Game& game, const View& view) {
  if ((!view.player_colony_id && view.side == 0) || game.phase() == v1::PHASE_OVER)
    return std::nullopt;
  const int number =
      view.player_colony_id ? game.roster().colony_with(*view.player_colony_id) : view.side;
  return PlayerSight{number, game.world().sight_of(number)};
}

const std::string& Picture::packed() const {
  std::call_once(is_packed_, [this] {
    if (samples_.find_first_not_of('\0') != std::string::npos) packed_ = compressed(samples_);
  });
  return packed_;
}

void FrameMaker::note(const v1::Command& applied) {
  commands_++;
  changed_layers_ |= game::row_of(applied).redraws;
}

void FrameMaker::note_jump() {
  commands_++;
  changed_layers_ = ~0U;
}

bool FrameMaker::is_due(const Drawn& drawn, const Frame& frame) const {
  const auto& [layer, level, place] = drawn.key.tile;
  if (drawn.is_outdated) return true;
  if (layer == PICTURE_TERRAIN || drawn.tick == frame.tick) return false;
  // Density takes a pass over every creature, so all its tiles take the same turn.
  const int turn = layer == PICTURE_DENSITY ? 0 : layer + place.x + 3 * place.y;
  const std::uint64_t period = redraw_period(layer);
  return frame.pace.paused() || frame.pace.has_turn() || (frames_ + turn) % period == 0 ||
         frames_ > drawn.frame + period;
}

void FrameMaker::add_part(const Game& game, const View& view, const Sightings& counted,
                          Frame& frame, Needs& needs) {
  const Extent& extent = game.extent();
  FramePart& part = frame.parts.emplace_back(FramePart{view, player_sight_of(game, view)});

  std::vector<TilePlace> regions = regions_for(extent, view);
  needs.work += regions.size() / regions_per_work;
  int at_most = 0;
  std::erase_if(regions, [&](TilePlace region) {
    const auto count = static_cast<int>(counted.counts[tile_index(extent, 0, region)]);
    if (count == 0) return true;
    const Visibility seen =
        part.player_sight ? visibility_of(extent, *part.player_sight->sight, region) : Visibility{};
    if (seen.of_all) part.creatures += count;
    if (seen.of_any) at_most += count;
    return !seen.of_any;
  });
  if (part.creatures > limits::creatures_in_view) regions.clear();
  for (const TilePlace& region : regions) {
    const std::size_t index = part.regions.emplace_back(tile_index(extent, 0, region));
    if (needs.is_listed[index]) continue;
    needs.is_listed[index] = true;
    needs.listed.push_back(region);
    needs.work += counted.counts[index] / creatures_per_work;
  }

  part.skips_tiles = !view.is_favoured && (frames_ + frame.parts.size()) % needs.turn_frames != 0;
  if (part.skips_tiles) return;
  const std::vector<PictureKey> keys =
      pictures_for(extent, view, at_most >= limits::creatures_in_view_again);
  needs.work += keys.size();
  part.tiles.reserve(keys.size());
  for (const PictureKey& key : keys) {
    Drawn& drawn = drawn_.try_emplace(number_of(key), Drawn{key}).first->second;
    part.tiles.emplace_back(key.tile, nullptr);
    needs.tiles.push_back(&drawn);
    if (std::exchange(drawn.wanted_in, frames_) == frames_) continue;
    drawn.is_outdated = is_due(drawn, frame);
    if (drawn.is_outdated)
      (view.is_favoured ? needs.due_for_favoured : needs.due_for_others).push_back(&drawn);
  }
}

void FrameMaker::draw(Game& game, Needs& needs) {
  std::vector<Drawn*> due;
  const auto take_oldest = [&](std::vector<Drawn*>& waiting, std::size_t most) {
    std::ranges::stable_sort(waiting, {}, &Drawn::frame);
    waiting.resize(std::min({waiting.size(), most, limits::tiles_per_frame - due.size()}));
    due.insert(due.end(), waiting.begin(), waiting.end());
  };
  take_oldest(needs.due_for_favoured, limits::tiles_per_frame);
  take_oldest(needs.due_for_others, limits::spectators_tiles_per_frame);
  std::vector<PictureKey> keys(due.size());
  std::ranges::transform(due, keys.begin(), &Drawn::key);
  std::vector<std::string> samples = game.world().draw(keys);
  for (std::size_t index = 0; index < due.size(); index++) {
    Drawn& drawn = *due[index];
    drawn.tick = game.tick();
    drawn.frame = frames_;
    drawn.is_outdated = false;
    if (!drawn.picture || drawn.picture->samples() != samples[index])
      drawn.picture = std::make_shared<Picture>(std::move(samples[index]));
  }
}

std::shared_ptr<const Frame> FrameMaker::make(Game& game, const std::vector<View>& views,
                                              const v1::Pace& pace) {
  frames_++;
  for (const v1::TimedCommand& event : game.settings().events()) {
    const std::uint64_t start = game.first_tick();
    if (game::has_acted(event, std::max(last_tick_, start) - start, game.tick() - start))
      note(event.command());
  }
  last_tick_ = game.tick();
  const std::size_t turn_frames = frames_between_turns(views.size());
  std::erase_if(drawn_, [&](const auto& entry) {
    return entry.second.wanted_in + frames_kept + turn_frames - 1 < frames_;
  });
  for (auto& [number, drawn] : drawn_) {
    if ((changed_layers_ >> drawn.key.tile.layer & 1U) != 0) drawn.is_outdated = true;
  }
  changed_layers_ = 0;

  auto frame = std::make_shared<Frame>(Frame{game.tick(), commands_, pace});
  Needs needs{.turn_frames = turn_frames};
  frame->sightings = game.world().list_creatures([&](const Sightings& counted) {
    needs.is_listed.resize(counted.counts.size());
    std::size_t favoured_work = 0;
    for (const View& view : views) {
      if (needs.work - favoured_work > limits::work_per_frame) break;
      add_part(game, view, counted, *frame, needs);
      if (view.is_favoured) favoured_work = needs.work;
    }
    return needs.listed;
  });
  draw(game, needs);
  auto drawn = needs.tiles.begin();
  for (FramePart& part : frame->parts) {
    for (auto& [key, picture] : part.tiles) picture = (*drawn++)->picture;
  }

  frame->sites = game.world().sites();
  std::ranges::sort(frame->sites, {}, [](const SiteRow& row) {
    return std::tuple(row.state, -row.full, row.y, row.x, row.id_low);
  });
  add_households(game, *frame);
  add_minds(game, *frame);
  frame->nest_health = game.settings().world().nest_health.fixed;
  frame->has_genes = game.settings().world().evolution_genes.fixed != 0;
  frame->statistics = game.statistics();
  for (const Setting& setting : game.settings().all())
    frame->parameter_values.push_back(setting.value);
  return frame;
}

v1::WorldDescription describe_world(const std::string& name, const Game& game) {
  v1::WorldDescription world;
  world.set_name(name);
  world.set_width(game.extent().width);
  world.set_height(game.extent().height);
  world.set_wraps(game.extent().wraps);
  world.set_ticks_per_second(ticks_per_second);
  world.set_lockstep(game.settings().world().game_lockstep.fixed != 0);
  if (game.phase() != v1::PHASE_UNSPECIFIED) {
    for (const std::string& computer : computer_names()) world.add_computers(computer);
  }
  for (const SpeciesDefinition& species : game.settings().species())
    *world.add_species() = describe(species);
  for (const CasteDefinition& caste : game.settings().castes())
    *world.add_castes() = describe(caste);
  const std::vector<v1::Preset> presets = presets_of(game.settings());
  world.mutable_presets()->Add(presets.begin(), presets.end());
  world.mutable_layers()->Add(picture_layers().begin(), picture_layers().end());
  for (const Setting& setting : game.settings().all()) {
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
