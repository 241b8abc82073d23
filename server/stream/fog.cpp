#include "stream/fog.hpp"

#include <algorithm>
#include <utility>

#include "scenario/settings.hpp"

namespace formicary {
namespace {

/// Takes the same cell of each sample as the kernel that draws terrain.
void restore_remembered_terrain(const Extent& world, const GroundMemories& memories,
                                const TileKey& key, std::string& samples) {
  const auto middle = [&](int sample, int cells) {
    return std::min((sample << key.level) + (1 << key.level) / 2, cells - 1);
  };
  for (int sample = 0; sample < TILE_SAMPLES && !memories.empty(); sample++) {
    const int x = middle(key.place.x * TILE + sample % TILE, world.width);
    const int y = middle(key.place.y * TILE + sample / TILE, world.height);
    const auto memory = memories.find({x / BLOCK, y / BLOCK});
    if (memory == memories.end()) continue;
    const int cell = y % BLOCK * BLOCK + x % BLOCK;
    samples[sample] = memory->second.at(cell);
    samples[TILE_SAMPLES + sample] = memory->second.at(BLOCK * BLOCK + cell);
  }
}

/// Of the prizes that ripened together, a player's is the nearest to its start.
void choose_prize(const v1::Point& start, v1::Game& game) {
  const auto gap = [](const v1::Point& from, const v1::Point& to) {
    return (to.x() - from.x()) * (to.x() - from.x()) + (to.y() - from.y()) * (to.y() - from.y());
  };
  const auto latest = std::ranges::find_if(
      game.prizes(), [&](const v1::Prize& prize) { return gap(prize.place(), game.prize()) == 0; });
  if (latest == game.prizes().end()) return;
  for (const v1::Prize& prize : game.prizes()) {
    if (prize.first_tick() == latest->first_tick() &&
        gap(start, prize.place()) < gap(start, game.prize()))
      *game.mutable_prize() = prize.place();
  }
}

}  // namespace

std::string fogged(const Extent& world, const Sight& sight, const TileKey& key,
                   std::string samples) {
  if (key.layer == PICTURE_SIGHT) return sight.picture(world, key.level, key.place);
  const bool is_terrain = key.layer == PICTURE_TERRAIN;
  if (is_terrain) restore_remembered_terrain(world, *sight.memories, key, samples);
  const std::string shown =
      sight.cover(world, is_terrain ? &Sight::explored : &Sight::seen, key.level, key.place);
  for (std::size_t byte = 0; byte < samples.size(); byte++)
    samples[byte] = static_cast<char>(samples[byte] * shown[byte % TILE_SAMPLES]);
  return samples;
}

v1::Statistics fogged(const v1::Statistics& statistics, int colony) {
  v1::Statistics known;
  if (statistics.has_game()) *known.mutable_game() = statistics.game();
  if (statistics.has_sky()) *known.mutable_sky() = statistics.sky();
  known.mutable_population()->Resize(statistics.population_size(), 0);
  for (const v1::Colony& whole : statistics.colonies()) {
    v1::Colony& part = *known.add_colonies();
    part.set_number(whole.number());
    part.set_name(whole.name());
    part.set_colour(whole.colour());
    part.set_species(whole.species());
    part.set_finished(whole.finished());
    if (statistics.has_game()) {
      *part.mutable_player() = whole.player();
      part.mutable_score()->set_total(whole.score().total());
    }
    if (static_cast<int>(whole.number()) != colony) continue;
    part = whole;
    if (known.game().has_prize()) choose_prize(whole.player().start(), *known.mutable_game());
    if (std::cmp_less(whole.species(), known.population_size()))
      known.set_population(static_cast<int>(whole.species()), whole.ants());
    known.set_population(queen_species, whole.queens());
  }
  return known;
}

bool is_known(const v1::Event& event, const Sight& sight, int colony) {
  if (event.kind() == v1::Event::KIND_COLONY_FOUNDED ||
      event.kind() == v1::Event::KIND_COLONY_FINISHED || event.kind() == v1::Event::KIND_GAME ||
      (event.kind() == v1::Event::KIND_WEATHER && !event.has_place()))
    return true;
  if (colony != 0 && static_cast<int>(event.colony()) == colony) return true;
  return event.kind() != v1::Event::KIND_SITE_GIVEN_UP && event.has_place() &&
         sight.sees(static_cast<int>(event.place().x()), static_cast<int>(event.place().y()));
}

}  // namespace formicary
