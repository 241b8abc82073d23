#include "tests/support/eventful_run.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "common/units.hpp"
#include "scenario/terrain.hpp"

namespace formicary::test {
namespace {

constexpr int colonies = 5;
constexpr int width = 203;
constexpr int height = 150;

constexpr const char* scenario_text =
    "[world]\nwidth = 203\nheight = 150\n[terrain]\nrelief = true\nwater = 0.03\n"
    "[layout]\ncolonies = 5\nnests = 2\npiles = 1\npile_distance = 15\n"
    "[limits]\ncolonies = 5\nscent_tiles = 120\n[route]\nperiod = 1\nupkeep = 60\n"
    "[nest]\nants = 90\nenergy = 500\nqueen_rate = 30\nspacing = 25\nhealth = 30\n"
    "[species.queen]\nroaming = 1\nspeed = 20\n[species.ant]\nlimit = 4000\n"
    "[paint]\ncost = 0.05\n[species.prey]\ncount = 30\n[species.predator]\ncount = 4\n";

class Orders {
 public:
  explicit Orders(unsigned seed) : random_(seed) {}

  v1::Command next() {
    constexpr std::array layers = {"home", "food", "attack", "keep_out"};
    v1::Command command;
    const unsigned colony = 1 + below(colonies);
    if (const unsigned kind = below(16); kind < 10) {
      v1::Paint& paint = *command.mutable_paint();
      paint.set_colony(colony);
      paint.set_layer(layers.at(below(layers.size())));
      paint.set_standing(kind < 8);
      paint.set_erase(kind == 9);
      draw(*paint.mutable_stroke());
    } else if (kind == 10) {
      command.mutable_shape_land()->set_lift(static_cast<int>(below(400)) - 200);
      draw(*command.mutable_shape_land()->mutable_stroke());
    } else if (kind == 11) {
      command.mutable_upgrade()->set_colony(colony);
      command.mutable_upgrade()->set_trait(static_cast<v1::Trait>(1 + below(3)));
    } else if (kind == 12) {
      command.mutable_recall()->set_colony(colony);
    } else {
      v1::Spawn& spawn = *command.mutable_spawn();
      spawn.set_species(kind == 13 ? "queen" : "ant");
      spawn.set_colony(colony);
      spawn.set_count(kind == 13 ? 1 : 150);
      place(*spawn.mutable_place());
    }
    return command;
  }

 private:
  unsigned below(std::size_t end) { return static_cast<unsigned>(random_() % end); }

  void place(v1::Point& point) {
    point.set_x(static_cast<float>(below(width)));
    point.set_y(static_cast<float>(below(height)));
  }

  void draw(v1::Stroke& stroke) {
    stroke.set_width(static_cast<float>(1 + below(9)));
    for (unsigned left = 1 + below(3); left > 0; left--) place(*stroke.add_points());
  }

  std::mt19937 random_;
};

}  // namespace

EventfulRun eventful_run(const compute::Program& program, unsigned seed, int seconds,
                         const compute::QueueOptions& options) {
  Scenario scenario = parse_scenario(scenario_text, "eventful.toml",
                                     {seed % 2 == 0 ? "world.wrap=false" : "world.wrap=true"});
  scenario.seed = seed;
  Game world(program, scenario, options);
  Orders orders(seed);
  EventfulRun run;
  for (int second = 0; second < seconds; second++) {
    for (int tick = 0; tick < ticks_per_second; tick++) {
      if (tick % 7 == 0) run.hash = hash_pair(run.hash, world.apply(orders.next()).status());
      world.step();
    }
    const Audit audit = world.audit();
    run.hash = hash_pair(hash_pair(run.hash, audit.hash), audit.energy_error);
    for (int colony = 1; colony <= colonies; colony++) {
      for (const v1::Route& route : world.roster().colonies.at(colony).play.routes())
        run.unpaid_routes += route.is_unpaid() ? 1 : 0;
    }
  }
  run.statistics = world.statistics();
  return run;
}

}  // namespace formicary::test
