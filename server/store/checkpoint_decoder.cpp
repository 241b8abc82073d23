#include <algorithm>
#include <set>
#include <span>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "game/rules_version.hpp"
#include "game/saved_game.hpp"
#include "sim/minds.hpp"
#include "sim/totals.hpp"
#include "store/checkpoint_codec.hpp"
#include "store/flaw.hpp"
#include "store/nest_numbers.hpp"
#include "store/saved_columns.hpp"
#include "store/saved_settings.hpp"

namespace formicary {
namespace {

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
  Decoder(const v1::CheckpointHead& head, Blueprint blueprint, MemoryPlan plan)
      : plan_(std::move(plan)), world_(plan_.layout), whole_{{std::move(blueprint)}} {
    require(
        head.stamp().tick() <= limits::last_tick && head.stamp().sequence() <= limits::last_tick,
        "its tick or sequence is out of range");
    state_.tick = head.stamp().tick();
    state_.changes = head.changes();
    state_.pools.resize(plan_.pools.size());
    state_.terrain.assign(world_.heights_at, GROUND_ROCK);
    state_.terrain.resize(world_.clearances_at, HEIGHT_WALL);
    state_.patches.resize(static_cast<std::size_t>(world_.blocks_x) * world_.blocks_y);
    if (world_.has_garden != 0) state_.plots.resize(world_.heights_at);
    add_slot({.layer = LAYERS});
    for (const v1::SavedColony& colony : head.colonies()) add(colony);
    whole_.roster.game = head.game();
    try {
      game::check_game(whole_);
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
    number_nests(state_);
    for (const auto& [number, sight] : sights_)
      state_.sights.at(number) = std::make_shared<Sight>(sight.whole());
    return std::move(whole_);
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
    whole_.roster.colonies.at(number) = {colony.name(), colony.colour(), colony.id(),
                                         colony.finished()};
    state_.colony_rules.at(number) = rules;
    whole_.roster.colonies.at(number).play = colony.play();
    for (const auto& [name, value] : colony.totals()) {
      const auto total =
          std::ranges::find(colony_totals, name, &ColonyTotal::name) - colony_totals.begin();
      require(total < TOTALS_OF_A_COLONY, "a colony has a total of no known name");
      state_.census.colony_totals[number][total] = wide_of(value);
    }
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
    const std::size_t place = species < 0 ? plan_.pools.size() - 1 : species;
    const PoolPlan& pool = plan_.pools[place];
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
        require(!column.mind || value == 0 || column.value_in(word) == 0,
                "two columns that share a word are both given");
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
        if (const int caste = caste_of(creature); caste != 0) {
          require(world_.species_of[creature.colony] == ant_species, "only foragers have castes");
          state_.census.castes[caste][creature.colony]++;
        }
      }
    }
  }

  void count_site(const SiteRow& site) {
    require((site.state == KIND_NEST) == (site.colony != 0), "only a nest has a colony");
    require(site.mix == 0 || world_.species_of[site.colony] == ant_species,
            "only foragers have castes");
    require(site.state != KIND_CARCASS || site.radius <= plan_.widest_carcass,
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
    require(state_.slots.size() < plan_.tile_slots, "it holds more scent than its limits allow");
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
    if (state_.slots.size() % WorldCopy::tiles_per_batch == 0)
      state_.tile_batches.emplace_back().reserve(WorldCopy::tiles_per_batch * TILE_SAMPLES);
    state_.slots.push_back(slot);
    std::vector<int>& batch = state_.tile_batches.back();
    batch.resize(batch.size() + TILE_SAMPLES);
    return std::span(batch).last(TILE_SAMPLES);
  }

  const MemoryPlan plan_;
  const WorldLayout& world_;
  State whole_;
  WorldCopy& state_ = whole_.world;
  int terrain_rows_ = 0;
  std::set<std::array<int, 4>> tiles_;
  std::map<int, SightParts> sights_;  // by colony
};

}  // namespace

Checkpoint decode_checkpoint(const std::function<v1::Part()>& read, const compute::Device& device,
                             const std::string& name, const Upgrades& upgrades) {
  try {
    v1::Part first = read();
    require(first.has_head(), "a checkpoint has no head");
    check_rules_version(first.head().stamp().rules_version(), name);
    upgrades.apply(*first.mutable_head());
    Blueprint blueprint = blueprint_of(first.head(), upgrades);
    MemoryPlan plan = plan_memory(blueprint);
    fit_to_device(plan, device, name, "open it on a device with more memory");
    Decoder decoder(first.head(), std::move(blueprint), std::move(plan));
    for (v1::Part part = read(); !part.has_end_of_checkpoint(); part = read()) decoder.add(part);
    return {first.head().stamp(), decoder.finish()};
  } catch (const Flaw& flaw) {
    throw DamagedError(name, flaw.what());
  }
}

}  // namespace formicary
