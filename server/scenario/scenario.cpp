#include "scenario/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "common/embedded.hpp"
#include "common/error.hpp"
#include "common/files.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "scenario/map_world.hpp"
#include "scenario/terrain.hpp"
#include "scenario/toml_file.hpp"

namespace formicary {

std::span<const EmbeddedFile> builtin_scenario_files();

namespace {

namespace fs = std::filesystem;

constexpr int smallest_arena_cells = 256;
constexpr int arena_cells_per_seat = 32;

std::string extension_of(const fs::path& path) { return lower_case(path.extension().string()); }

bool has_picture_extension(const fs::path& path) {
  return std::ranges::count(picture_extensions, extension_of(path)) > 0;
}

std::optional<std::string_view> builtin_text(const std::string& name) {
  for (const EmbeddedFile& file : builtin_scenario_files()) {
    if (file.name == lower_case(name) + ".toml") return file.content;
  }
  return std::nullopt;
}

/// A scenario as its sources add to it: each file's base first, then the file, then overrides.
struct Draft {
  Scenario scenario;
  std::optional<MapFile> map;
  std::optional<MapImage> picture;  // in place of the map, until its background is known
  std::optional<Background> background;
  std::set<std::string> insisted;  // keys given with the map or after it, rather than by a base
  int depth = 0;

  void read_map(const fs::path& path) {
    const std::string content = read_file(path, limits::map_bytes);
    if (content.empty()) throw InputError(path.string() + ": the file is empty");
    if (has_picture_extension(path) || is_picture(content)) {
      picture = decode_picture(content, path);
      return;
    }
    const std::string text = plain_text(content, path);
    if (text.find('\0') != std::string::npos)
      throw InputError(path.string() + ": neither a text map nor a PNG, JPEG or BMP picture");
    map = parse_text_map(text, path);
  }

  // NOLINTBEGIN(misc-no-recursion): to a limit
  /// Returns whether the text sets anything.
  bool add_text(std::string_view text, const std::string& name) {
    for (const char byte : text)
      scenario.digest = hash_pair(scenario.digest, static_cast<unsigned char>(byte));
    if (++depth > limits::scenario_bases)
      throw InputError(
          fmt::format("bases go more than {} deep, or in a circle", limits::scenario_bases));
    const fs::path folder = fs::path(name).parent_path();
    const TomlReading read = read_toml(
        plain_text(text, name), name, scenario,
        [&](const auto& base) { add(builtin_text(base) ? base : (folder / base).string()); });
    if (read.map) {
      picture.reset();
      background.reset();
      insisted.clear();
      if (read.map->is_inline) {
        map = parse_text_map(read.map->value, name, read.map->line + 1);
      } else {
        read_map(folder / read.map->value);
      }
    }
    if (read.background) background = read.background;
    insisted.insert(read.parameters.begin(), read.parameters.end());
    return !read.is_empty;
  }

  void add(const std::string& source) {
    const std::string extension = extension_of(source);
    if (extension == ".toml") {
      scenario.files.push_back(source);
      if (!add_text(read_file(source, limits::scenario_bytes), source))
        throw InputError(source +
                         R"(: the file is empty; a scenario could start with base = "meadow")");
    } else if (extension == ".map" || has_picture_extension(source)) {
      read_map(source);
    } else if (const auto text = builtin_text(source)) {
      add_text(*text, source);
    } else {
      throw InputError(fmt::format(
          "{} is neither a built-in scenario nor a .toml, .map, .png, .jpg or .bmp file{}",
          in_quotes(source),
          extension.empty() ? suggestion(lower_case(source), builtin_scenario_names()) : ""));
    }
  }
  // NOLINTEND(misc-no-recursion)

  void add_override(std::string_view assignment) {
    try {
      const std::size_t equals = assignment.find('=');
      if (equals == std::string_view::npos) throw InputError("expected KEY=VALUE");
      const std::string_view key = trimmed(assignment.substr(0, equals));
      const std::string_view value = trimmed(assignment.substr(equals + 1));
      if (key == "map.background") {
        background = background_named(value);
      } else {
        scenario.settings.assign(key, value);
        insisted.emplace(key);
      }
    } catch (const InputError& error) {
      throw InputError(fmt::format("--set {}: {}", in_quotes(assignment), error.what()));
    }
  }
};

void suggest_arena(Settings& settings) {
  Draft arena;
  arena.add("arena");
  for (const Setting& setting : arena.scenario.settings.all()) {
    if (setting.is_given) settings.suggest(setting.key, setting.value);
  }
  const WorldParameters& world = settings.world();
  const int usual_side = smallest_arena_cells + arena_cells_per_seat * world.match_seats.fixed;
  const bool has_height = settings.at(world.world_height).is_given;
  settings.suggest(world.world_width, has_height ? world.world_height.fixed : usual_side);
  settings.suggest(world.world_height, world.world_width.fixed);
}

/// Leaves a match as many colonies as it has seats, and all of them alike.
void fit_to_seats(Scenario& scenario) {
  const int seats = scenario.settings.world().match_seats.fixed;
  const std::vector<ColonyPlan> listed = std::exchange(scenario.colonies, {});
  const int kept = std::min(seats, static_cast<int>(listed.size()));
  for (int seat = 0; seat < kept; seat++) {
    scenario.colonies.push_back(listed[seat * listed.size() / kept]);
    for (NestPlan& nest : scenario.colonies.back().nests) nest = {nest.origin, nest.x, nest.y};
  }
  if (scenario.is_generated_arena()) return;
  if (kept == 0) scenario.settings.suggest(scenario.settings.world().layout_colonies, seats);
  if (const int colonies = kept + scenario.settings.world().layout_colonies.fixed;
      colonies != seats) {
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
    if (std::max(at_start, settings.species(species).limit.fixed) >
        limits::planners_sharing_homes) {
      throw InputError(fmt::format(
          "{}: at most {} planners can share homes; lower {} or its limit, or set home_x and "
          "home_y to 0",
          scenario.name, limits::planners_sharing_homes,
          settings.at(settings.species(species).count).key));
    }
  }
}

void check_shares(const Scenario& scenario) {
  constexpr double rounding = 1e-9;
  double total = 0;
  for (int caste = 1; caste < std::ssize(scenario.settings.castes()); caste++)
    total += scenario.settings.caste(caste).share.number;
  if (total > 1 + rounding)
    throw InputError(fmt::format("{}: the castes' shares add up to {:g}, which is over 1",
                                 scenario.name, total));
}

/// Or what a timed change had set in one match would hold from the start of the next.
void restore_rules_at_each_start(Settings& settings) {
  std::map<std::string, std::uint64_t> first_ticks;
  for (const v1::TimedCommand& event : settings.events()) {
    if (!event.command().has_set_parameter()) continue;
    const std::uint64_t steps = std::max<std::uint64_t>(1, event.ramp() / ticks_per_second);
    const std::uint64_t done = event.tick() + (steps - 1) * ticks_per_second;
    std::uint64_t& first =
        first_ticks.try_emplace(event.command().set_parameter().key(), done).first->second;
    first = std::min(first, done);
  }
  for (const auto& [key, tick] : first_ticks) {
    v1::TimedCommand start;
    start.mutable_command()->mutable_set_parameter()->set_key(key);
    start.mutable_command()->mutable_set_parameter()->set_value(settings.at(key).value);
    if (tick != 0) settings.add_event(start);
  }
}

Scenario assemble(const Draft& draft, int least_scale) {
  Scenario scenario = draft.scenario;
  const bool is_match = scenario.settings.world().match_seats.fixed != 0;
  if (is_match) suggest_arena(scenario.settings);
  if (draft.map) use_map(*draft.map, least_scale, draft.insisted, scenario);
  if (const auto fault = fault_in_game(scenario.settings))
    throw InputError(scenario.name + ": " + *fault);
  if (is_match) fit_to_seats(scenario);
  for (int slot = 0; slot < std::min(static_cast<int>(scenario.colonies.size()), limits::colonies);
       slot++) {
    if (const std::optional<int> species = scenario.colonies[slot].species)
      scenario.settings.set_workers(slot + 1, *species);
  }
  const auto colonies =
      std::ssize(scenario.colonies) + scenario.settings.world().layout_colonies.fixed;
  if (colonies > limits::colonies) {
    throw InputError(fmt::format("{}: {} colonies, but a world can have at most {}", scenario.name,
                                 colonies, limits::colonies));
  }
  if (colonies == 0 && scenario.settings.world().frontier_open.fixed != 0)
    throw InputError(scenario.name +
                     ": an open world needs sites; list colonies, or set layout.colonies");
  check_homes(scenario);
  check_shares(scenario);
  if (const auto fault = fault_in_experiment(scenario.settings))
    throw InputError(scenario.name + ": " + *fault);
  if (is_match) restore_rules_at_each_start(scenario.settings);
  for (PilePlan& pile : scenario.piles) {
    if (pile.radius == 0) pile.radius = scenario.settings.world().food_radius.number;
    if (pile.energy == 0) pile.energy = scenario.settings.world().food_energy.number;
  }
  return scenario;
}

Scenario finish(Draft draft, const std::vector<std::string>& overrides) {
  for (const std::string& assignment : overrides) draft.add_override(assignment);
  const bool is_drawn = draft.picture.has_value();
  if (draft.picture) {
    draft.map = parse_image_map(*draft.picture, draft.background);
    draft.picture.reset();
  } else if (draft.background) {
    throw InputError(draft.scenario.name + ": map.background is only for a map that is a picture");
  }
  Scenario scenario = assemble(draft, 1);
  if (!draft.map) return scenario;
  if (const std::optional<int> scale = scale_with_room(scenario))
    scenario = assemble(draft, *scale);
  if (is_drawn) check_food_in_reach(scenario);
  return scenario;
}

}  // namespace

bool Scenario::is_generated_arena() const {
  return settings.world().match_seats.fixed != 0 && map.ground.empty() && walls.empty() &&
         colonies.empty() && piles.empty() && settings.world().layout_colonies.fixed == 0 &&
         settings.world().terrain_relief.fixed == 0;
}

std::optional<std::string> fault_in_game(const Settings& settings) {
  const int seats = settings.world().match_seats.fixed;
  const int teams = settings.world().match_teams.fixed;
  if (seats == 0) return std::nullopt;
  if (seats == 1) return "a match needs at least 2 seats (match.seats)";
  if (teams == 1 || (teams != 0 && seats % teams != 0))
    return fmt::format("{} seats cannot make {} equal, rival teams (match.teams)", seats, teams);
  if (settings.world().frontier_open.fixed != 0)
    return "a world holds matches or is open (frontier.open), not both";
  if (const ParameterValue& moves = settings.world().match_prize_moves;
      moves.number != 0 && moves.number < limits::fastest_prizes_seconds)
    return fmt::format("match.prize_moves must be 0, or at least {}",
                       limits::fastest_prizes_seconds);
  if (std::max(settings.world().world_width.fixed, settings.world().world_height.fixed) >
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
        is_outside(event.command().spawn().place()) ||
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

std::string builtin_scenario_summary(const std::string& name) {
  std::string comment;
  for (const EmbeddedFile& file : builtin_scenario_files()) {
    if (fs::path(file.name).stem() != name) continue;
    for (const std::string& line : split(file.content.substr(0, file.content.find("\n\n")), '\n')) {
      if (line.starts_with("# ")) comment += line.substr(2) + " ";
    }
  }
  return comment.substr(0, std::min(comment.find(". "), comment.find("? ")) + 1);
}

Scenario parse_scenario(std::string_view text, const std::string& name,
                        const std::vector<std::string>& overrides) {
  Draft draft{{name}};
  draft.add_text(text, name);
  return finish(std::move(draft), overrides);
}

Scenario load_scenario(const std::string& source, const std::vector<std::string>& overrides) {
  Draft draft{{source}};
  draft.add(source);
  return finish(std::move(draft), overrides);
}

}  // namespace formicary
