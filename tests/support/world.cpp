#include "tests/support/world.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "lab/run.hpp"
#include "sim/rules.hpp"
#include "tests/support/saves.hpp"

namespace formicary::test {
namespace {

void set(v1::Stroke& stroke, const std::vector<Spot>& points, float width) {
  stroke.set_width(width);
  for (const Spot& point : points) set(*stroke.add_points(), point);
}

Scenario small_scenario(const std::string& toml, const std::vector<std::string>& overrides,
                        std::uint64_t seed) {
  Scenario scenario = parse_scenario(toml, "test.toml", overrides);
  scenario.seed = seed;
  if (scenario.map.ground.empty()) {
    for (const char* key : {"world.width", "world.height"}) scenario.settings.suggest(key, 128);
  }
  scenario.settings.suggest("nest.ant_rate", 0);
  return scenario;
}

}  // namespace

const compute::Program& program() {
  static const compute::Program built(compute::list_devices().at(0), kernel_source());
  return built;
}

const compute::Program& gpu_shaped_program() {
  static const compute::Program built(program().device(), kernel_source(), compute::Shape::gpu);
  return built;
}

void set(v1::Point& point, Spot place) {
  point.set_x(place.x);
  point.set_y(place.y);
}

v1::Command paint(const std::string& layer, const std::vector<Spot>& points, float width,
                  int colony) {
  v1::Command command;
  command.mutable_paint()->set_layer(layer);
  command.mutable_paint()->set_colony(colony);
  set(*command.mutable_paint()->mutable_stroke(), points, width);
  return command;
}

v1::Command draw_ground(v1::Ground ground, const std::vector<Spot>& points, float width) {
  v1::Command command;
  command.mutable_draw_ground()->set_ground(ground);
  set(*command.mutable_draw_ground()->mutable_stroke(), points, width);
  return command;
}

v1::Command spawn(const std::string& species, Spot place, int count, float radius, int colony) {
  v1::Command command;
  v1::Spawn& spawn = *command.mutable_spawn();
  spawn.set_species(species);
  set(*spawn.mutable_place(), place);
  spawn.set_count(count);
  spawn.set_radius(radius);
  spawn.set_colony(colony);
  return command;
}

v1::Command removal(Spot place, float radius) {
  v1::Command command;
  set(*command.mutable_remove()->mutable_place(), place);
  command.mutable_remove()->set_radius(radius);
  return command;
}

v1::Command facing(v1::Command spawning, float degrees) {
  spawning.mutable_spawn()->set_heading(degrees);
  return spawning;
}

v1::Command drop_food(Spot place, float energy, float radius) {
  v1::Command command;
  set(*command.mutable_drop_food()->mutable_place(), place);
  command.mutable_drop_food()->set_energy(energy);
  command.mutable_drop_food()->set_radius(radius);
  return command;
}

v1::Command set_parameter(const std::string& key, double value) {
  v1::Command command;
  command.mutable_set_parameter()->set_key(key);
  command.mutable_set_parameter()->set_value(value);
  return command;
}

v1::Command set_rates(float ants, float queens, int colony) {
  v1::Command command;
  command.mutable_set_nest_rates()->set_colony(colony);
  command.mutable_set_nest_rates()->set_ants_per_minute(ants);
  command.mutable_set_nest_rates()->set_queens_per_minute(queens);
  return command;
}

v1::Command found_colony(Spot place, const std::string& name) {
  v1::Command command;
  set(*command.mutable_found_colony()->mutable_place(), place);
  command.mutable_found_colony()->set_name(name);
  return command;
}

v1::Command join(const std::string& name, int seat) {
  v1::Command command;
  command.mutable_join()->set_name(name);
  command.mutable_join()->set_colony(seat);
  return command;
}

v1::Command ready() {
  v1::Command command;
  command.mutable_ready();
  return command;
}

v1::Command surrender() {
  v1::Command command;
  command.mutable_surrender();
  return command;
}

v1::Command pause_match(bool resume) {
  v1::Command command;
  command.mutable_pause_match()->set_resume(resume);
  return command;
}

v1::Command rematch() {
  v1::Command command;
  command.mutable_rematch();
  return command;
}

v1::Command set_computer(int colony, const std::string& computer) {
  v1::Command command;
  command.mutable_set_computer()->set_colony(colony);
  command.mutable_set_computer()->set_computer(computer);
  return command;
}

v1::Command recall(bool cancel) {
  v1::Command command;
  command.mutable_recall()->set_colony(1);
  command.mutable_recall()->set_cancel(cancel);
  return command;
}

v1::Command drop_route(int route) {
  v1::Command command;
  command.mutable_drop_route()->set_colony(1);
  command.mutable_drop_route()->set_route(route);
  return command;
}

v1::Command standing(v1::Command painting) {
  painting.mutable_paint()->set_standing(true);
  return painting;
}

v1::Command attendance(std::uint64_t player, bool is_present) {
  v1::Command command;
  command.mutable_attendance()->set_colony_id(player);
  command.mutable_attendance()->set_is_present(is_present);
  return command;
}

v1::Command by(std::uint64_t player, v1::Command command) {
  command.set_player_colony_id(player);
  return command;
}

std::string nest(float x, float y, const std::string& more) {
  return fmt::format("[[colony]]\nnest = [{{x = {}, y = {}, {}}}]\n", x, y, more);
}

float distance(Spot from, Spot to) { return std::hypot(to.x - from.x, to.y - from.y); }

TestWorld::TestWorld(const std::string& toml, const std::vector<std::string>& overrides,
                     std::uint64_t seed)
    : Game(program(), small_scenario(toml, overrides, seed)) {}

void TestWorld::run(int ticks) {
  run_until([] { return false; }, ticks);
}

bool TestWorld::run_until(const std::function<bool()>& condition, int most_ticks) {
  for (int done = 0; done < most_ticks; done++) {
    step();
    if (const std::int64_t error = audit().energy_error; error != 0) {
      throw std::runtime_error(fmt::format("the ledger is out by {} at tick {}", error, tick()));
    }
    if (condition()) return true;
  }
  return false;
}

v1::Outcome TestWorld::must(const v1::Command& command) {
  v1::Outcome outcome = apply(command);
  if (outcome.status() != v1::Outcome::STATUS_APPLIED) throw std::runtime_error(outcome.reason());
  EXPECT_EQ(audit().energy_error, 0);
  return outcome;
}

double TestWorld::total(const std::string& name) const { return total_of(statistics(), name); }

v1::Colony TestWorld::colony_of(std::uint64_t player) const {
  const v1::Statistics all = statistics();
  for (const v1::Colony& colony : all.colonies()) {
    if (static_cast<int>(colony.number()) == roster().colony_with(player)) return colony;
  }
  return {};
}

bool TestWorld::survives_saving(int ticks) {
  Game copy(program(), decoded(parts_of(*this)).state);
  for (int done = 0; done < ticks; done++) copy.step();
  run(ticks);
  return copy.audit().hash == audit().hash;
}

CreatureRow TestWorld::only(int species) {
  const std::vector<CreatureRow> rows = creatures(species);
  EXPECT_EQ(rows.size(), 1U);
  return rows.at(0);
}

std::vector<SiteRow> TestWorld::sites_of(int kind) {
  std::vector<SiteRow> rows = sites();
  std::erase_if(rows, [&](const SiteRow& row) { return row.state != kind; });
  std::ranges::sort(rows, {}, &SiteRow::x);
  return rows;
}

int TestWorld::count_near(int species, Spot place, float radius) {
  return static_cast<int>(std::ranges::count_if(creatures(species), [&](const CreatureRow& row) {
    return distance(place_of(row), place) <= radius;
  }));
}

double TestWorld::strength(int layer, int x, int y, int colony) {
  const auto [across, down] = scent(layer, colony, x, y);
  return std::hypot(across, down);
}

bool TestWorld::has_event(v1::Event::Kind kind) {
  return std::ranges::count(take_events(), kind, &v1::Event::kind) > 0;
}

}  // namespace formicary::test
