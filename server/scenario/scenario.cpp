#include "scenario/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <span>
#include <utility>

#include "common/embedded.hpp"
#include "common/error.hpp"
#include "common/files.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "scenario/map_file.hpp"
#include "scenario/terrain.hpp"
#include "scenario/toml_file.hpp"

namespace formicary {

std::span<const EmbeddedFile> builtin_scenario_files();

namespace {

namespace fs = std::filesystem;

constexpr int colonies_for_a_map_without_nests = 4;
constexpr int piles_for_a_map_without_food = 2;
constexpr int smallest_arena_cells = 256;
constexpr int arena_cells_per_seat = 32;

std::string extension_of(const fs::path& path) { return lower_case(path.extension().string()); }

MapFile read_map(const fs::path& path) {
  const std::string content = read_file(path, limits::map_bytes);
  if (extension_of(path) == ".png") return parse_image_map(content, path);
  return parse_text_map(plain_text(content, path), path);
}

void apply_override(Settings& settings, std::string_view assignment) {
  try {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) throw InputError("expected KEY=VALUE");
    settings.assign(trimmed(assignment.substr(0, equals)), trimmed(assignment.substr(equals + 1)));
  } catch (const InputError& error) {
    throw InputError(fmt::format("--set {}: {}", in_quotes(assignment), error.what()));
  }
}

int choose_scale(const MapFile& map, Scenario& scenario) {
  const int shorter = std::min(map.grid.columns, map.grid.rows);
  const int longer = std::max(map.grid.columns, map.grid.rows);
  scenario.settings.suggest(
      "map.scale", std::max(std::min(map.usual_scale, limits::largest_world_cells / longer),
                            divide_up(limits::smallest_world_cells, shorter)));
  const int scale = scenario.settings.whole("map.scale");
  if (shorter * scale < limits::smallest_world_cells ||
      longer * scale > limits::largest_world_cells) {
    throw InputError(fmt::format(
        "{}: map.scale {} makes the world {} x {} cells; each side must be from {} to {}",
        scenario.name, scale, map.grid.columns * scale, map.grid.rows * scale,
        limits::smallest_world_cells, limits::largest_world_cells));
  }
  return scale;
}

void use_map(MapFile map, Scenario& scenario) {
  Settings& settings = scenario.settings;
  const int scale = choose_scale(map, scenario);
  for (const auto& [key, cells] : {std::pair{"world.width", map.grid.columns * scale},
                                   {"world.height", map.grid.rows * scale}}) {
    settings.suggest(key, cells);
    if (settings.whole(key) != cells) {
      throw InputError(fmt::format("{}: the map makes {} {}; leave it out, or change map.scale",
                                   scenario.name, key, cells));
    }
  }
  settings.suggest("world.wrap", map.wraps ? 1 : 0);
  for (auto& [player, nests] : map.nests) {
    ColonyPlan colony = default_colony(scenario.colonies);
    for (NestPlan& nest : nests) {
      nest.x *= scale;
      nest.y *= scale;
    }
    colony.nests = std::move(nests);
    scenario.colonies.push_back(std::move(colony));
  }
  for (const PilePlan& pile : map.piles) {
    scenario.piles.push_back({pile.origin, pile.x * scale, pile.y * scale,
                              std::clamp(pile.radius * scale, 1.0, limits::site_radius_cells),
                              pile.energy});
  }
  if (scenario.colonies.empty())
    settings.suggest("layout.colonies", colonies_for_a_map_without_nests);
  if (scenario.piles.empty()) settings.suggest("layout.piles", piles_for_a_map_without_food);
  for (const std::uint8_t ground : map.grid.ground) scenario.digest = scenario.digest * 31 + ground;
  scenario.map = std::move(map.grid);
}

std::optional<std::string_view> builtin_text(const std::string& name) {
  for (const EmbeddedFile& file : builtin_scenario_files()) {
    if (file.name == name + ".toml") return file.content;
  }
  return std::nullopt;
}

/// A scenario as its sources add to it: each file's base first, and then the file.
struct Draft {
  Scenario scenario;
  std::optional<MapFile> map;
  int depth = 0;

  // NOLINTBEGIN(misc-no-recursion): to a limit
  void add_text(std::string_view text, const std::string& name) {
    for (const char byte : text)
      scenario.digest = hash_pair(scenario.digest, static_cast<unsigned char>(byte));
    if (++depth > limits::scenario_bases)
      throw InputError(
          fmt::format("bases go more than {} deep, or in a circle", limits::scenario_bases));
    const fs::path folder = fs::path(name).parent_path();
    const auto reference = read_toml(plain_text(text, name), name, scenario, [&](const auto& base) {
      add(builtin_text(base) ? base : (folder / base).string());
    });
    if (!reference) return;
    map = reference->is_inline ? parse_text_map(reference->value, name, reference->line + 1)
                               : read_map(folder / reference->value);
  }

  void add(const std::string& source) {
    const std::string extension = extension_of(source);
    if (extension == ".toml") {
      scenario.files.push_back(source);
      add_text(read_file(source, limits::scenario_bytes), source);
    } else if (extension == ".map" || extension == ".png") {
      map = read_map(source);
    } else if (const auto text = builtin_text(source)) {
      add_text(*text, source);
    } else {
      throw InputError(
          fmt::format("{} is neither a built-in scenario nor a .toml, .map or .png file{}",
                      in_quotes(source), suggestion(source, builtin_scenario_names())));
    }
  }
  // NOLINTEND(misc-no-recursion)
};

void suggest_arena(Settings& settings) {
  Draft arena;
  arena.add("arena");
  for (const Setting& setting : arena.scenario.settings.all()) {
    if (setting.is_given) settings.suggest(setting.key, setting.value);
  }
  settings.suggest("world.width", settings.at("world.height").is_given
                                      ? settings.number("world.height")
                                      : smallest_arena_cells +
                                            arena_cells_per_seat * settings.number("match.seats"));
  settings.suggest("world.height", settings.number("world.width"));
}

/// Leaves a match as many colonies as it has seats, and all of them alike.
void fit_to_seats(Scenario& scenario) {
  const int seats = scenario.settings.whole("match.seats");
  const std::vector<ColonyPlan> listed = std::exchange(scenario.colonies, {});
  const int kept = std::min(seats, static_cast<int>(listed.size()));
  for (int seat = 0; seat < kept; seat++) {
    scenario.colonies.push_back(listed[seat * listed.size() / kept]);
    for (NestPlan& nest : scenario.colonies.back().nests) nest = {nest.origin, nest.x, nest.y};
  }
  if (scenario.is_generated_arena()) return;
  if (kept == 0) scenario.settings.suggest("layout.colonies", seats);
  if (const int colonies = kept + scenario.settings.whole("layout.colonies"); colonies != seats) {
    throw InputError(fmt::format("{}: match.seats is {}, but there are places for {} colonies",
                                 scenario.name, seats, colonies));
  }
}

/// Planners meet in exact pairs, so a crowd of them costs its square.
void check_homes(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  int at_start = 0;
  for (int species = 0; species < std::ssize(settings.species()); species++) {
    if (!settings.shared_home(species)) continue;
    at_start += settings.count_at_start(species);
    if (std::max(at_start, settings.whole(settings.species_key(species, "limit"))) >
        limits::planners_sharing_homes) {
      throw InputError(fmt::format(
          "{}: at most {} planners can share homes; lower {} or its limit, or set home_x and "
          "home_y to 0",
          scenario.name, limits::planners_sharing_homes, settings.species_key(species, "count")));
    }
  }
}

/// Or what a timed change had set in one match would hold from the start of the next.
void restore_rules_at_each_start(Settings& settings) {
  std::map<std::string, std::uint64_t> first_ticks;
  for (const v1::TimedCommand& event : settings.events()) {
    if (!event.command().has_set_parameter()) continue;
    std::uint64_t& first =
        first_ticks.try_emplace(event.command().set_parameter().key(), event.tick()).first->second;
    first = std::min(first, event.tick());
  }
  for (const auto& [key, tick] : first_ticks) {
    v1::TimedCommand start;
    start.mutable_command()->mutable_set_parameter()->set_key(key);
    start.mutable_command()->mutable_set_parameter()->set_value(settings.number(key));
    if (tick != 0) settings.add_event(start);
  }
}

Scenario finish(Scenario scenario, std::optional<MapFile> map,
                const std::vector<std::string>& overrides) {
  for (const std::string& assignment : overrides) apply_override(scenario.settings, assignment);
  const bool is_match = scenario.settings.whole("match.seats") != 0;
  if (is_match) suggest_arena(scenario.settings);
  if (map) use_map(std::move(*map), scenario);
  if (const auto fault = fault_in_game(scenario.settings))
    throw InputError(scenario.name + ": " + *fault);
  if (is_match) fit_to_seats(scenario);
  for (int slot = 0; slot < std::min(static_cast<int>(scenario.colonies.size()), limits::colonies);
       slot++) {
    if (const std::optional<int> species = scenario.colonies[slot].species)
      scenario.settings.set_workers(slot + 1, *species);
  }
  const auto colonies = std::ssize(scenario.colonies) + scenario.settings.whole("layout.colonies");
  if (colonies > limits::colonies) {
    throw InputError(fmt::format("{}: {} colonies, but a world can have at most {}", scenario.name,
                                 colonies, limits::colonies));
  }
  if (colonies == 0 && scenario.settings.whole("frontier.open") != 0)
    throw InputError(scenario.name +
                     ": an open world needs sites; list colonies, or set layout.colonies");
  check_homes(scenario);
  if (const auto fault = fault_in_experiment(scenario.settings))
    throw InputError(scenario.name + ": " + *fault);
  if (scenario.settings.whole("match.seats") != 0) restore_rules_at_each_start(scenario.settings);
  for (PilePlan& pile : scenario.piles) {
    if (pile.radius == 0) pile.radius = scenario.settings.number("food.radius");
    if (pile.energy == 0) pile.energy = scenario.settings.number("food.energy");
  }
  return scenario;
}

}  // namespace

bool Scenario::is_generated_arena() const {
  return settings.whole("match.seats") != 0 && map.ground.empty() && walls.empty() &&
         colonies.empty() && piles.empty() && settings.whole("layout.colonies") == 0 &&
         settings.whole("terrain.relief") == 0;
}

std::optional<std::string> fault_in_game(const Settings& settings) {
  const int seats = settings.whole("match.seats");
  const int teams = settings.whole("match.teams");
  if (seats == 0) return std::nullopt;
  if (seats == 1) return "a match needs at least 2 seats (match.seats)";
  if (teams == 1 || (teams != 0 && seats % teams != 0))
    return fmt::format("{} seats cannot make {} equal, rival teams (match.teams)", seats, teams);
  if (settings.whole("frontier.open") != 0)
    return "a world holds matches or is open (frontier.open), not both";
  if (std::max(settings.whole("world.width"), settings.whole("world.height")) >
      limits::largest_arena_cells)
    return fmt::format("a match can be at most {} cells each way", limits::largest_arena_cells);
  return std::nullopt;
}

std::optional<std::string> fault_in_experiment(const Settings& settings) {
  const Extent world = extent_of(settings);
  const auto is_outside = [&](const v1::Point& point) {
    return !(point.x() >= 0 && point.y() >= 0 && point.x() <= static_cast<float>(world.width) &&
             point.y() <= static_cast<float>(world.height));
  };
  for (const v1::Gate& gate : settings.gates()) {
    if (is_outside(gate.from()) || is_outside(gate.to()))
      return "gate " + gate.name() + " reaches outside the world";
  }
  for (const v1::TimedCommand& event : settings.events()) {
    if (is_outside(event.command().drop_food().place()) ||
        std::ranges::any_of(event.command().draw_ground().stroke().points(), is_outside))
      return fmt::format("what happens at {} s is outside the world",
                         event.tick() / ticks_per_second);
  }
  return std::nullopt;
}

ColonyPlan default_colony(int number, const std::vector<std::string>& taken) {
  constexpr std::array<std::pair<const char*, std::uint32_t>, 8> palette = {{{"Amber", 0xffa62b},
                                                                             {"Azure", 0x3fb4ff},
                                                                             {"Crimson", 0xff4558},
                                                                             {"Violet", 0xb884ff},
                                                                             {"Mint", 0x3ce6b4},
                                                                             {"Rose", 0xff8fcb},
                                                                             {"Lemon", 0xf2ee4f},
                                                                             {"Indigo", 0x6878ff}}};
  for (std::size_t index = number - 1;; index++) {
    const auto [name, colour] = palette.at(index % palette.size());
    const std::size_t round = index / palette.size();
    ColonyPlan plan{round == 0 ? name : fmt::format("{} {}", name, round + 1), colour};
    if (std::ranges::count(taken, plan.name) == 0) return plan;
  }
}

ColonyPlan default_colony(const std::vector<ColonyPlan>& before) {
  std::vector<std::string> names(before.size());
  std::ranges::transform(before, names.begin(), &ColonyPlan::name);
  return default_colony(static_cast<int>(before.size()) + 1, names);
}

std::vector<std::string> builtin_scenario_names() {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : builtin_scenario_files())
    names.push_back(fs::path(file.name).stem());
  return names;
}

Scenario parse_scenario(std::string_view text, const std::string& name,
                        const std::vector<std::string>& overrides) {
  Draft draft{{name}};
  draft.add_text(text, name);
  return finish(std::move(draft.scenario), std::move(draft.map), overrides);
}

Scenario load_scenario(const std::string& source, const std::vector<std::string>& overrides) {
  Draft draft{{source}};
  draft.add(source);
  return finish(std::move(draft.scenario), std::move(draft.map), overrides);
}

}  // namespace formicary
