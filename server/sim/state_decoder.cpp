#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <span>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "sim/minds.hpp"
#include "sim/rules_version.hpp"
#include "sim/saved_columns.hpp"
#include "sim/saved_game.hpp"
#include "sim/state_codec.hpp"
#include "sim/totals.hpp"

namespace formicary {
namespace {

struct Flaw : std::runtime_error {
  using std::runtime_error::runtime_error;
};

void require(bool condition, const char* otherwise) {
  if (!condition) throw Flaw(otherwise);
}

template <typename Number>
int in_range(std::string_view what, Number value, int minimum, int maximum) {
  if (const auto number = static_cast<double>(value); !(number >= minimum && number <= maximum))
    throw Flaw(fmt::format("{} is {}, not from {} to {}", what, value, minimum, maximum));
  return static_cast<int>(value);
}

Settings settings_of(const v1::CheckpointHead& head) {
  Settings settings;
  require(head.species_size() >= std::ssize(settings.species()), "a species is missing");
  try {
    for (int index = 0; index < head.species_size(); index++) {
      const v1::Species& species = head.species(index);
      const auto mind = std::ranges::find(mind_names, species.mind()) - mind_names.begin();
      const SpeciesName named{species.name(),
                              static_cast<Mind>(mind),
                              species.colour(),
                              species.body(),
                              {species.foods().begin(), species.foods().end()},
                              {species.tasks().begin(), species.tasks().end()}};
      if (index == std::ssize(settings.species())) settings.add_species(named);
      require(settings.species_index(species.name()) == index, "the species are out of order");
      settings.redefine(index, named);
    }
    for (const auto& [key, value] : head.parameters()) settings.set(key, value);
    for (const v1::Preset& preset : head.presets()) settings.add_preset(preset);
    for (const v1::Gate& gate : head.gates()) settings.add_gate(gate);
    for (const v1::TimedCommand& event : head.events()) settings.add_event(event);
    if (const auto fault = fault_in_experiment(settings)) throw InputError(*fault);
    for (int slot = 0; slot < std::min(head.worker_species_size(), limits::colonies); slot++)
      settings.set_workers(slot + 1, static_cast<int>(head.worker_species(slot)));
  } catch (const InputError& error) {
    throw Flaw(error.what());
  }
  return settings;
}

Blueprint blueprint_of(const v1::CheckpointHead& head) {
  Blueprint blueprint{head.seed(), settings_of(head),
                      in_range("colony_slots", head.colony_slots(), 1, limits::colonies)};
  for (const auto& [index, name] : groups_of(blueprint.settings)) {
    const auto saved = head.capacities().find(name);
    require(saved != head.capacities().end(), "a capacity is missing");
    const bool has_no_pool =
        index < GROUP_NESTS && blueprint.settings.species()[index].mind >= Mind::blind;
    const int limit =
        in_range("the limit of " + name, saved->second.limit(), 0, has_no_pool ? 0 : limits::rows);
    blueprint.capacities.at(index) = {
        limit, in_range("the reserve of " + name, saved->second.reserved(), 0,
                        limit / blueprint.colony_slots)};
  }
  return blueprint;
}

/// The kernels give each owner what is left of its reserve, whatever the others hold.
void require_room(std::span<const int> used, int limit, int reserved, const std::string& what) {
  std::int64_t promised = 0;
  for (const int count : used) promised += std::max(count, reserved);
  if (promised > limit) throw Flaw("it holds more " + what + " than its limits allow");
}

/// A Sight that is still being read.
struct SightParts {
  std::shared_ptr<Blocks> seen = std::make_shared<Blocks>();
  std::shared_ptr<Blocks> explored = std::make_shared<Blocks>();
  std::shared_ptr<GroundMemories> memories = std::make_shared<GroundMemories>();

  Sight whole() const { return {seen, explored, memories}; }
};

class Decoder {
 public:
  Decoder(const v1::CheckpointHead& head, Blueprint blueprint, Shape shape)
      : shape_(std::move(shape)), world_(shape_.world), state_{std::move(blueprint)} {
    require(
        head.stamp().tick() <= limits::last_tick && head.stamp().sequence() <= limits::last_tick,
        "its tick or sequence is out of range");
    state_.tick = head.stamp().tick();
    state_.changes = head.changes();
    state_.pools.resize(shape_.pools.size());
    state_.terrain.assign(world_.heights_at, GROUND_ROCK);
    state_.terrain.resize(world_.clearances_at, HEIGHT_WALL);
    state_.patches.resize(static_cast<std::size_t>(world_.blocks_x) * world_.blocks_y);
    if (world_.has_garden != 0) state_.plots.resize(world_.heights_at);
    add_slot({.layer = LAYERS});
    for (const v1::SavedColony& colony : head.colonies()) add(colony);
    state_.game = head.game();
    try {
      check_game(state_);
    } catch (const InputError& error) {
      throw Flaw(error.what());
    }
    const std::vector<Total> totals = totals_of(state_.census, state_.blueprint.settings);
    for (const auto& [name, value] : head.totals()) {
      const auto total = std::ranges::find(totals, name, &Total::name);
      if (total == totals.end()) throw Flaw("there is no total named " + in_quotes(name));
      *total->value = wide_of(value);
    }
  }

  void add(const v1::Part& part) {
    if (part.has_terrain()) {
      add(part.terrain());
    } else if (part.has_plants()) {
      add(part.plants());
    } else if (part.has_plots()) {
      add(part.plots());
    } else if (part.has_rows()) {
      add(part.rows());
    } else if (part.has_sight()) {
      add(part.sight());
    } else if (part.has_memory()) {
      add(part.memory());
    } else {
      require(part.has_scent(), "a part is out of place");
      add(part.scent());
    }
  }

  State finish() {
    require(terrain_rows_ == world_.height, "some of the terrain is missing");
    for (const auto& [index, name] : groups_of(state_.blueprint.settings)) {
      const int* alive = state_.census.alive[index];
      require_room({alive + 1, alive + 1 + world_.colony_slots},
                   world_.capacities[index].limit - alive[0], world_.capacities[index].reserved,
                   name);
    }
    for (int index = 0; index < LAYERS; index++) {
      const Layer& layer = world_.layers[index];
      require_room(std::span(state_.census.tiles[index]).first(layer.owners), layer.tile_limit,
                   layer.tiles_reserved, "scent");
    }
    for (const auto& [number, sight] : sights_)
      state_.colonies.at(number).sight = std::make_shared<Sight>(sight.whole());
    return std::move(state_);
  }

 private:
  void add(const v1::SavedColony& colony) {
    const int number = in_range("a colony's number", colony.number(), 1, world_.colony_slots);
    if (const auto fault = fault_in_name(colony.name())) throw Flaw(*fault);
    require(colony.trait_levels_size() <= TRAITS, "a colony has too many traits");
    Colony rules{};
    for (int trait = 0; trait < colony.trait_levels_size(); trait++) {
      rules.traits += in_range("a level", colony.trait_levels(trait), 0, limits::upgrade_levels)
                      << (trait * TRAIT_BITS);
    }
    if (colony.has_queen_site()) {
      rules.site = 1 + in_range("a queen's x", colony.queen_site().x(), 0, world_.width - 1) +
                   in_range("a queen's y", colony.queen_site().y(), 0, world_.height - 1) * CELL;
    }
    state_.colonies.at(number) = {colony.name(), colony.colour(), colony.id(), colony.finished()};
    state_.colony_rules.at(number) = rules;
    state_.census.loads_delivered[number] = wide_of(colony.loads_delivered());
    state_.colonies.at(number).play = colony.play();
    require(colony.books_size() <= BOOKS, "a colony has too many books");
    std::ranges::transform(colony.books(), state_.census.books[number], wide_of);
  }

  void add(const v1::SavedTerrain& band) {
    const std::size_t cells = band.ground().size();
    require(std::cmp_equal(band.top(), terrain_rows_) && cells > 0 && cells % world_.width == 0 &&
                band.heights().size() == cells &&
                std::cmp_less_equal(cells / world_.width, world_.height - terrain_rows_),
            "the terrain does not match the world's size");
    require(std::ranges::all_of(band.ground(),
                                [](unsigned char ground) { return ground <= GROUND_WATER; }),
            "there is ground of no known kind");
    for (std::size_t start = 0; start < cells; start += world_.width) {
      std::uint8_t* row = &state_.terrain.at(terrain_rows_++ * world_.stride);
      std::copy_n(&band.ground()[start], world_.width, row);
      std::copy_n(&band.heights()[start], world_.width, row + world_.heights_at);
    }
  }

  void add(const v1::SavedPlants& plants) {
    const int count = plants.x_size();
    require(count > 0 && plants.y_size() == count && plants.energy_size() == count &&
                plants.ticks_ago_size() == count,
            "the lists of plants are empty or differ in length");
    for (int index = 0; index < count; index++) {
      const int x = in_range("a patch's x", plants.x(index), 0, world_.blocks_x - 1);
      const int y = in_range("a patch's y", plants.y(index), 0, world_.blocks_y - 1);
      Patch& patch = state_.patches.at(y * world_.blocks_x + x);
      require(patch.grazed_at == 0, "a patch is listed twice");
      patch = {in_range("a patch's energy", plants.energy(index), 0, STORE_FULL),
               (static_cast<std::uint32_t>(state_.tick | 1U) - plants.ticks_ago(index)) | 1U};
    }
  }

  void add(const v1::SavedPlots& plots) {
    const int count = plots.x_size();
    require(!state_.plots.empty() && plots.y_size() == count && plots.picked_size() == count &&
                plots.trodden_size() == count,
            "the lists of plots differ in length, or there is no garden");
    const auto stamp_of = [&](std::uint32_t age) {
      return age == 0 ? 0 : (static_cast<std::uint32_t>(state_.tick | 1U) - (age - 1)) | 1U;
    };
    for (int index = 0; index < count; index++) {
      const int x = in_range("a plot's x", plots.x(index), 0, world_.width - 1);
      const int y = in_range("a plot's y", plots.y(index), 0, world_.height - 1);
      state_.plots.at(y * world_.stride + x) = {stamp_of(plots.picked(index)),
                                                stamp_of(plots.trodden(index))};
    }
  }

  void add_minds(const v1::SavedRows& rows, int species) {
    const bool are_planners =
        species >= 0 && state_.blueprint.settings.species()[species].mind == Mind::planner;
    require(std::cmp_equal(rows.minds_size(), are_planners ? rows.count() : 0),
            "planners, and only they, have a mind each");
    try {
      for (const v1::Mind& mind : rows.minds())
        state_.minds[species].push_back(planner_of(mind, state_.blueprint.extent()));
    } catch (const InputError& error) {
      throw Flaw(error.what());
    }
  }

  void add(const v1::SavedRows& rows) {
    const int species = state_.blueprint.settings.species_index(rows.species());
    require(species >= 0 || rows.species().empty(), "there are rows of no known species");
    const std::size_t place = species < 0 ? shape_.pools.size() - 1 : species;
    const PoolShape& pool = shape_.pools[place];
    std::vector<int>& words = state_.pools[place];
    const auto first = static_cast<int>(state_.census.rows[pool.index]);
    const int count = in_range("a number of rows", rows.count(), 1, pool.limit - first);
    state_.census.rows[pool.index] += count;
    words.resize(pool_words(pool.words, first + count));

    add_minds(rows, species);
    int columns_used = 0;
    for (const SavedColumn& column : saved_columns(state_.blueprint, pool.index)) {
      const auto saved = std::ranges::find(rows.columns(), column.name, &v1::SavedColumn::name);
      if (saved == rows.columns().end()) {
        in_range(column.name, 0, column.minimum, column.maximum);
        continue;
      }
      columns_used++;
      require(saved->values_size() == count, "the columns differ in length");
      for (int row = 0; row < count; row++) {
        int& word = words[word_index(pool.words, first + row, column.word)];
        const int value = in_range(column.name, saved->values(row), column.minimum, column.maximum);
        word = static_cast<int>(static_cast<std::uint32_t>(word) + column.share_of(value));
      }
    }
    require(columns_used == rows.columns_size(), "there is a column of no known name");
    for (int row = first; row < first + count; row++) {
      if (species < 0) {
        count_site(row_of<SiteRow>(words, row));
      } else {
        const auto creature = row_of<CreatureRow>(words, row);
        require(creature.foes == 0 || creature.foes >= 1 << 16, "a bearing of no foes is given");
        state_.census.alive[species][creature.colony]++;
      }
    }
  }

  void count_site(const SiteRow& site) {
    require((site.state == KIND_NEST) == (site.colony != 0), "only a nest has a colony");
    require(site.state != KIND_CARCASS || site.radius <= shape_.widest_carcass,
            "a carcass is larger than any creature");
    state_.census.alive[GROUP_NESTS + site.state - KIND_NEST][site.colony]++;
  }

  void add(const v1::SavedScent& tile) {
    const auto index = static_cast<int>(
        std::ranges::find(scent_layers, tile.layer(), &ScentLayer::name) - scent_layers.begin());
    require(index < LAYERS, "there is scent of no known layer");
    const Layer& layer = world_.layers[index];
    const Slot slot{
        index,
        in_range("a tile's colony", tile.colony(), layer.owned, layer.owned * layer.owners) -
            layer.owned,
        in_range("a tile's x", tile.tile_x(), 0, layer.tiles_x - 1),
        in_range("a tile's y", tile.tile_y(), 0, layer.tiles_y - 1)};
    require(tiles_.insert({index, slot.owner, slot.x, slot.y}).second, "a tile is listed twice");
    require(state_.slots.size() < shape_.tile_slots, "it holds more scent than its limits allow");
    state_.census.tiles[index][slot.owner]++;
    const std::span<int> words = add_slot(slot);
    for (const auto& [plane, shift] : {std::pair(&tile.x(), 0U), std::pair(&tile.y(), 16U)}) {
      require(plane->empty() || plane->size() == TILE_SAMPLES, "a tile is of the wrong size");
      for (int sample = 0; sample < plane->size(); sample++) {
        words[sample] = static_cast<int>(static_cast<std::uint32_t>(words[sample]) +
                                         (static_cast<std::uint32_t>(plane->Get(sample)) << shift));
      }
    }
  }

  void add(const v1::SavedSight& saved) {
    const int colony = in_range("the colony of some sight", saved.colony(), 1, world_.colony_slots);
    const Layer& layer = world_.layers[LAYER_SIGHT];
    SightParts& sight = sights_[colony];
    const auto [tile, is_new] =
        sight.explored->try_emplace({in_range("a tile's x", saved.tile_x(), 0, layer.tiles_x - 1),
                                     in_range("a tile's y", saved.tile_y(), 0, layer.tiles_y - 1)});
    require(is_new, "a tile is listed twice");
    require(saved.seen_size() == TILE && saved.explored_size() == TILE,
            "a tile is of the wrong size");
    std::ranges::copy(saved.seen(), (*sight.seen)[tile->first].begin());
    std::ranges::copy(saved.explored(), tile->second.begin());
  }

  void add(const v1::SavedMemory& saved) {
    const int colony = in_range("a memory's colony", saved.colony(), 1, world_.colony_slots);
    const auto [memory, is_new] = sights_[colony].memories->try_emplace(
        {in_range("a memory's x", saved.block_x(), 0, world_.blocks_x - 1),
         in_range("a memory's y", saved.block_y(), 0, world_.blocks_y - 1)});
    require(is_new && sights_[colony].whole().has(&Sight::explored, memory->first),
            "a memory is listed twice, or is of ground that was not explored");
    require(saved.cells().size() == sizeof(GroundMemory), "a memory is of the wrong size");
    std::ranges::copy(saved.cells(), memory->second.begin());
  }

  /// Returns its samples.
  std::span<int> add_slot(const Slot& slot) {
    if (state_.slots.size() % State::tiles_per_batch == 0)
      state_.tile_batches.emplace_back().reserve(State::tiles_per_batch * TILE_SAMPLES);
    state_.slots.push_back(slot);
    std::vector<int>& batch = state_.tile_batches.back();
    batch.resize(batch.size() + TILE_SAMPLES);
    return std::span(batch).last(TILE_SAMPLES);
  }

  const Shape shape_;
  const World& world_;
  State state_;
  int terrain_rows_ = 0;
  std::set<std::array<int, 4>> tiles_;
  std::map<int, SightParts> sights_;  // by colony
};

}  // namespace

Checkpoint decode_checkpoint(const std::function<v1::Part()>& read, const compute::Device& device,
                             const std::string& name) {
  try {
    const v1::Part first = read();
    require(first.has_head(), "a checkpoint has no head");
    check_rules_version(first.head().stamp().rules_version(), name);
    Blueprint blueprint = blueprint_of(first.head());
    Shape shape = shape_of(blueprint);
    fit_to_device(shape, device, name, "open it on a device with more memory");
    Decoder decoder(first.head(), std::move(blueprint), std::move(shape));
    for (v1::Part part = read(); !part.has_end_of_checkpoint(); part = read()) decoder.add(part);
    return {first.head().stamp(), decoder.finish()};
  } catch (const Flaw& flaw) {
    throw DamagedError(name, flaw.what());
  }
}

}  // namespace formicary
