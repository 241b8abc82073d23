// Small worlds on the real kernels, and commands for them.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "game/game.hpp"

namespace formicary::test {

constexpr int prey_species = 2;
constexpr int predator_species = 3;

struct Spot {
  float x = 0;
  float y = 0;
};

const compute::Program& program();
/// The same device, with the kernels in a GPU's shape.
const compute::Program& gpu_shaped_program();

v1::Command paint(const std::string& layer, const std::vector<Spot>& points, float width = 6,
                  int colony = 1);
v1::Command draw_ground(v1::Ground ground, const std::vector<Spot>& points, float width);
v1::Command spawn(const std::string& species, Spot place, int count = 1, float radius = 0,
                  int colony = 1);
v1::Command removal(Spot place, float radius);
v1::Command facing(v1::Command spawning, float degrees);
v1::Command drop_food(Spot place, float energy, float radius = 3);
v1::Command set_parameter(const std::string& key, double value);
v1::Command set_rates(float ants, float queens, int colony = 1);
v1::Command found_colony(Spot place, const std::string& name = "");
v1::Command join(const std::string& name, int seat = 0);
v1::Command ready();
v1::Command surrender();
v1::Command pause_match(bool resume = false);
v1::Command rematch();
v1::Command set_computer(int colony, const std::string& computer);
v1::Command recall(bool cancel = false);
v1::Command drop_route(int route);
v1::Command standing(v1::Command painting);
v1::Command attendance(std::uint64_t player, bool is_present);
/// As the server signs a player's command.
v1::Command by(std::uint64_t player, v1::Command command);
void set(v1::Point& point, Spot place);

/// TOML for a colony with one nest, which breeds nothing unless `more` says so.
std::string nest(float x, float y, const std::string& more = "ants = 0");

template <typename Row>
Spot place_of(const Row& row) {
  return {static_cast<float>(row.x) / CELL, static_cast<float>(row.y) / CELL};
}
float distance(Spot from, Spot to);

/// 128 x 128 unless told otherwise. Every tick and command is checked against the ledger.
class TestWorld : public Game {
 public:
  explicit TestWorld(const std::string& toml, const std::vector<std::string>& overrides = {},
                     std::uint64_t seed = 1);

  void run(int ticks);
  /// Runs until the condition holds; false if it never does.
  bool run_until(const std::function<bool()>& condition, int most_ticks);
  v1::Outcome must(const v1::Command& command);

  std::vector<CreatureRow> creatures(int species) const { return world().creatures(species); }
  std::vector<SiteRow> sites() const { return world().sites(); }
  std::array<int, 2> scent(int layer, int colony, int x, int y) const {
    return world().scent(layer, colony, x, y);
  }
  int scent_tiles() const { return world().scent_tiles(); }
  double total(const std::string& name) const;
  int count(int species) const { return static_cast<int>(statistics().population(species)); }
  v1::Colony colony(int number) const { return statistics().colonies(number - 1); }
  v1::Colony colony_of(std::uint64_t player) const;
  v1::Household home(int number = 1, std::uint64_t player = 0) {
    return household(number, player, sites());
  }
  /// Whether a copy, through the save format, runs on to the same hash.
  bool survives_saving(int ticks);
  CreatureRow only(int species);
  std::vector<SiteRow> sites_of(int kind);
  int count_near(int species, Spot place, float radius);
  double strength(int layer, int x, int y, int colony = 1);
  bool has_event(v1::Event::Kind kind);
};

}  // namespace formicary::test
