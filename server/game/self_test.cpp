#include "game/self_test.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "common/text.hpp"
#include "game/game.hpp"
#include "game/reference_runs.hpp"
#include "scenario/terrain.hpp"

namespace formicary {
namespace {

constexpr int ticks_before_commands = 34;
constexpr int ticks_after_commands = 56;

void set_point(v1::Point& point, float x, float y) {
  point.set_x(x);
  point.set_y(y);
}

std::vector<v1::Command> test_commands() {
  v1::Stroke stroke;
  stroke.set_width(3);
  set_point(*stroke.add_points(), 9, 24);
  set_point(*stroke.add_points(), -6, 33);
  std::vector<v1::Command> commands(8);
  v1::Paint& paint = *commands[0].mutable_paint();
  paint.set_colony(1);
  paint.set_layer("attack");
  *paint.mutable_stroke() = stroke;
  *commands[1].mutable_shape_land()->mutable_stroke() = stroke;
  commands[1].mutable_shape_land()->set_lift(120);
  set_point(*commands[2].mutable_found_colony()->mutable_place(), 26, 30);
  commands[2].mutable_found_colony()->set_ants(10);
  v1::Spawn& swarm = *commands[3].mutable_spawn();
  swarm.set_species("ant");
  swarm.set_colony(1);
  swarm.set_count(30);
  set_point(*swarm.mutable_place(), 15, 33);
  commands[4] = commands[0];
  commands[4].mutable_paint()->set_layer("keep_out");
  commands[5].mutable_recall()->set_colony(2);
  commands[6].mutable_call_weather()->set_weather(v1::WEATHER_RAIN);
  commands[7].mutable_call_weather()->set_weather(v1::WEATHER_MIGRATION);
  return commands;
}

std::uint64_t hash_of_looks(const sim::World& world) {
  std::vector<PictureKey> keys;
  keys.reserve(picture_layers().size());
  for (int layer = 0; layer < std::ssize(picture_layers()); layer++) {
    keys.push_back(
        {{layer, std::max<int>(1, static_cast<int>(picture_layers()[layer].finest_level()))}, 1});
  }
  std::uint64_t hash = 0;
  for (const std::string& picture : world.draw(keys)) {
    // Zeros are left out, so that a new layer that is empty changes nothing.
    for (std::size_t index = 0; index < picture.size(); index++) {
      const auto byte = static_cast<unsigned char>(picture[index]);
      if (byte != 0) hash = hash_pair(hash, index << 8U | byte);
    }
  }
  const Sightings seen =
      world.list_creatures([](const Sightings&) { return std::vector<TilePlace>{{0, 0}}; });
  for (const Sighting& creature : seen.creatures) hash += hash_pair(creature.x, creature.y);
  for (const v1::GenePool& pool : world.gene_pools()) {
    for (const float mean : pool.means())
      hash = hash_pair(hash, std::bit_cast<std::uint32_t>(mean));
  }
  return hash;
}

}  // namespace

std::uint64_t self_test_hash(const compute::Program& program,
                             const compute::QueueOptions& options) {
  game::Game game(program, load_scenario("self-test"), options);
  for (int tick = 0; tick < ticks_before_commands; tick++) game.step();
  for (const v1::Command& command : test_commands()) {
    const v1::Outcome outcome = game.apply(command);
    if (outcome.status() != v1::Outcome::STATUS_APPLIED)
      throw std::runtime_error("its self-test went astray: " + outcome.reason());
  }
  for (int tick = 0; tick < ticks_after_commands; tick++) game.step();
  game::Game copy(program, game.capture(), options);
  const Audit audit = copy.audit();
  return hash_pair(hash_pair(audit.hash, audit.energy_error), hash_of_looks(copy.world()));
}

std::uint64_t reference_run_hash(const compute::Program& program, std::string_view scenario) {
  game::Game game(program, load_scenario(std::string(scenario)));
  for (int tick = 0; tick < reference_ticks; tick++) game.step();
  return game.audit().hash;
}

bool is_better(const compute::Device& one, const compute::Device& other) {
  const auto rank = [](const compute::Device& device) {
    return std::tuple(device.kind, device.is_integrated, ~device.memory_bytes, device.index);
  };
  return rank(one) < rank(other);
}

compute::Program tested_program(const compute::Device& device, const std::string& source,
                                std::optional<compute::Shape> shape) {
  compute::Program program(device, source, shape);
  if (const std::uint64_t hash = self_test_hash(program); hash != reference_hash) {
    throw std::runtime_error(fmt::format("its self-test gave the hash {:016x} instead of {:016x}",
                                         hash, reference_hash));
  }
  return program;
}

DeviceChoice choose_device(const compute::DeviceWish& wish, const std::string& source) {
  const std::string& wanted = wish.name;
  DeviceChoice choice;
  for (const compute::Device& device : compute::list_devices())
    choice.verdicts.push_back({device, ""});
  std::vector<DeviceChoice::Verdict*> by_merit;
  by_merit.reserve(choice.verdicts.size());
  for (DeviceChoice::Verdict& verdict : choice.verdicts) by_merit.push_back(&verdict);
  std::ranges::sort(by_merit, is_better, &DeviceChoice::Verdict::device);

  std::string report;
  for (DeviceChoice::Verdict* verdict : by_merit) {
    if (!wanted.empty() && !compute::matches(verdict->device, wanted)) {
      verdict->text = "not chosen: it does not match --device " + in_quotes(wanted);
    } else if (choice.program) {
      verdict->text = "not chosen: GPUs come first, discrete before integrated, then more memory";
    } else {
      try {
        choice.program = tested_program(verdict->device, source, wish.shape);
        verdict->text = "chosen: the best device that passed the self-test";
      } catch (const std::exception& error) {
        verdict->text = std::string("refused: ") + error.what();
      }
    }
    report +=
        fmt::format("\n  {} {}: {}", verdict->device.index, verdict->device.name, verdict->text);
  }
  if (choice.verdicts.empty()) {
    choice.failure =
        "no OpenCL driver was found. Install your GPU's OpenCL driver or, to run on the CPU, "
        "PoCL (on Debian and Ubuntu: sudo apt install pocl-opencl-icd)";
  } else if (!choice.program) {
    choice.failure = "no OpenCL device can be used:" + report;
  }
  return choice;
}

}  // namespace formicary
