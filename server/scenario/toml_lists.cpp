#include <cmath>
#include <set>

#include "kernels/base/layout.h"
#include "scenario/toml_fields.hpp"

namespace formicary {
namespace {

class ListReader {
 public:
  ListReader(const TomlFields& fields, Scenario& scenario) : fields_(fields), scenario_(scenario) {
    for (const PilePlan& pile : scenario.piles) pile_names_.insert(pile.name);
  }

  void read_preset(const toml::table& table) const {
    fields_.allow_only(table, "preset", {"name", "help", "set"});
    v1::Preset preset;
    preset.set_name(name_in(table));
    if (const toml::node* help = table.get("help")) preset.set_help(fields_.text(*help, "help"));
    *preset.mutable_values() = values_set_by(table);
    fields_.at(table, [&] { scenario_.settings.add_preset(preset); });
  }

  void read_event(const toml::table& table) const {
    fields_.allow_only(table, "event", {"at", "every", "until", "over", "set", "spawn", "weather"});
    if (!table.contains("at")) fields_.fail(table, "at is missing");
    v1::Command command;
    if (const toml::node* weather = table.get("weather")) {
      constexpr std::array kinds = {"rain", "drought", "windfall", "migration", "calm"};
      command.mutable_call_weather()->set_weather(
          static_cast<v1::Weather>(v1::WEATHER_RAIN + fields_.choice(*weather, "weather", kinds)));
      schedule(table, command);
    }
    for (const toml::table* spawn : fields_.list(table, "spawn")) {
      *command.mutable_spawn() = spawn_in(*spawn);
      schedule(table, command);
    }
    if (command.kind_case() != v1::Command::KIND_NOT_SET && !table.contains("set")) return;
    for (const v1::Count& value : values_set_by(table)) {
      command.mutable_set_parameter()->set_key(value.name());
      command.mutable_set_parameter()->set_value(value.value());
      schedule(table, command);
    }
  }

  void read_pile(const toml::table& table) const {
    fields_.allow_only(
        table, "pile",
        {"x", "y", "radius", "energy", "regrowth", "richness", "name", "at", "every", "until"});
    const WorldParameters& world = scenario_.settings.world();
    const PilePlan pile{fields_.origin(table),
                        fields_.coordinate(table, "x"),
                        fields_.coordinate(table, "y"),
                        fields_.optional(table, "radius", world.food_radius).value_or(0),
                        fields_.optional(table, "energy", world.food_energy).value_or(0),
                        fields_.optional(table, "regrowth", world.layout_pile_regrowth).value_or(0),
                        fields_
                            .optional(table, "richness",
                                      {.unit = Unit::ratio,
                                       .minimum = limits::least_richness,
                                       .maximum = limits::most_richness})
                            .value_or(1),
                        table.contains("name") ? column_name_in(table) : ""};
    if (!pile.name.empty() && (table.contains("at") || !pile_names_.insert(pile.name).second))
      fields_.fail(table, "a named pile must be there from the start, and have a name of its own");
    if (!table.contains("at")) {
      if (table.contains("every") || table.contains("until")) fields_.fail(table, "at is missing");
      scenario_.piles.push_back(pile);
      return;
    }
    v1::Command command;
    v1::DropFood& food = *command.mutable_drop_food();
    set_point(*food.mutable_place(), pile.x, pile.y);
    food.set_radius(static_cast<float>(pile.radius));
    food.set_energy(static_cast<float>(pile.energy));
    food.set_regrowth(static_cast<float>(pile.regrowth));
    food.set_richness(static_cast<float>(pile.richness));
    schedule(table, command);
  }

  void read_wall(const toml::table& table) const {
    constexpr std::array grounds = {"soil", "reef", "rock", "water"};
    const toml::node* ground = table.get("ground");
    WallPlan wall{.origin = fields_.origin(table),
                  .ground = static_cast<std::uint8_t>(
                      ground == nullptr ? std::size_t{GROUND_ROCK}
                                        : fields_.choice(*ground, "ground", grounds))};
    if (table.contains("points")) {
      fields_.allow_only(table, "wall", {"points", "width", "ground", "at"});
      wall.line = line_in(table, limits::stroke_points);
      const Parameter width{
          .unit = Unit::cells, .minimum = 1, .maximum = limits::stroke_width_cells};
      wall.line.set_width(static_cast<float>(fields_.optional(table, "width", width).value_or(1)));
    } else {
      fields_.allow_only(table, "wall", {"x", "y", "width", "height", "points", "ground", "at"});
      const auto whole = [&](std::string_view key) {
        return static_cast<int>(fields_.coordinate(table, key, Unit::count));
      };
      wall.area = {whole("x"), whole("y"), whole("width"), whole("height")};
    }
    if (!table.contains("at")) {
      scenario_.walls.push_back(wall);
      return;
    }
    for (const v1::Stroke& stroke : strokes_for(wall)) {
      v1::Command command;
      *command.mutable_draw_ground()->mutable_stroke() = stroke;
      command.mutable_draw_ground()->set_ground(static_cast<v1::Ground>(wall.ground));
      schedule(table, command);
    }
  }

  void read_gate(const toml::table& table) const {
    fields_.allow_only(table, "gate", {"name", "points", "at"});
    v1::Gate gate;
    gate.set_name(column_name_in(table));
    const v1::Stroke line = line_in(table, 2);
    *gate.mutable_from() = line.points(0);
    *gate.mutable_to() = line.points(1);
    gate.set_first_tick(ticks_in(table, "at").value_or(0));
    fields_.at(table, [&] { scenario_.settings.add_gate(gate); });
  }

  void read_stop(const toml::table& table) const {
    fields_.allow_only(table, "stop", {"at", "when", "at_least", "at_most"});
    if (const auto ticks = ticks_in(table, "at")) scenario_.last_tick = ticks;
    const toml::node* statistic = table.get("when");
    const toml::node* least = table.get("at_least");
    const toml::node* bound = least != nullptr ? least : table.get("at_most");
    if (statistic == nullptr && bound == nullptr) return;
    if (statistic == nullptr || bound == nullptr || (least != nullptr && table.contains("at_most")))
      fields_.fail(table, "a condition needs `when`, and either `at_least` or `at_most`");
    scenario_.stops.push_back({fields_.origin(table),
                               std::string(trimmed(fields_.text(*statistic, "when"))),
                               fields_.number(*bound, "the bound"), least != nullptr});
  }

 private:
  static void set_point(v1::Point& point, double x, double y) {
    point.set_x(static_cast<float>(x));
    point.set_y(static_cast<float>(y));
  }

  /// A rectangle is drawn line by line, along its longer side.
  static std::vector<v1::Stroke> strokes_for(const WallPlan& wall) {
    if (wall.line.points_size() > 0) return {wall.line};
    const auto [left, top, width, height] = wall.area;
    std::vector<v1::Stroke> strokes(std::min(width, height));
    for (int index = 0; index < std::ssize(strokes); index++) {
      const bool is_wide = width >= height;
      v1::Stroke& stroke = strokes[index];
      stroke.set_width(1);
      set_point(*stroke.add_points(), left + (is_wide ? 0 : index) + 0.5,
                top + (is_wide ? index : 0) + 0.5);
      set_point(*stroke.add_points(), left + (is_wide ? width - 1 : index) + 0.5,
                top + (is_wide ? index : height - 1) + 0.5);
    }
    return strokes;
  }

  v1::Spawn spawn_in(const toml::table& table) const {
    fields_.allow_only(table, "event.spawn", {"species", "count", "x", "y", "radius", "colony"});
    const toml::node* species = table.get("species");
    if (species == nullptr) fields_.fail(table, "species is missing");
    const std::vector<std::string> names = scenario_.settings.species_names();
    const std::size_t index = fields_.choice(*species, "species", names);
    const auto whole = [&](std::string_view key, double most) {
      return static_cast<std::uint32_t>(
          fields_.optional(table, key, {.unit = Unit::count, .minimum = 1, .maximum = most})
              .value_or(1));
    };
    v1::Spawn spawn;
    spawn.set_species(names[index]);
    spawn.set_count(whole("count", limits::spawned_at_once));
    spawn.set_colony(whole("colony", limits::colonies));
    set_point(*spawn.mutable_place(), fields_.coordinate(table, "x"),
              fields_.coordinate(table, "y"));
    // By default, enough room for them not to be heaped up.
    const double roomy = scenario_.settings.species(static_cast<int>(index)).radius.number * 2 *
                         std::sqrt(spawn.count());
    spawn.set_radius(static_cast<float>(
        fields_
            .optional(table, "radius", {.unit = Unit::cells, .maximum = limits::disc_radius_cells})
            .value_or(std::min<double>(roomy, limits::disc_radius_cells))));
    return spawn;
  }

  std::string name_in(const toml::table& table) const {
    const toml::node* name = table.get("name");
    if (name == nullptr) fields_.fail(table, "name is missing");
    return std::string(trimmed(fields_.text(*name, "name")));
  }

  std::string column_name_in(const toml::table& table) const {
    std::string name = name_in(table);
    fields_.at(table, [&] { check_plain_name(name); });
    return name;
  }

  std::optional<std::uint64_t> ticks_in(const toml::table& table, std::string_view key) const {
    const auto seconds = fields_.optional(
        table, key, {.unit = Unit::seconds, .maximum = limits::latest_event_seconds});
    return seconds ? std::optional<std::uint64_t>(to_fixed(Unit::seconds, *seconds)) : std::nullopt;
  }

  google::protobuf::RepeatedPtrField<v1::Count> values_set_by(const toml::table& table) const {
    const toml::table* set = table["set"].as_table();
    if (set == nullptr)
      fields_.fail(table, "a table named set is missing, such as set.nest.upkeep = 2");
    google::protobuf::RepeatedPtrField<v1::Count> values;
    for (const auto& [key, node] : values_in(*set)) {
      v1::Count& value = *values.Add();
      value.set_name(key);
      value.set_value(fields_.value_of(key, *node));
    }
    return values;
  }

  v1::Stroke line_in(const toml::table& table, int most_points) const {
    const toml::array* points = table["points"].as_array();
    if (points == nullptr || points->size() < 2 || std::cmp_greater(points->size(), most_points))
      fields_.fail(table,
                   fmt::format("points must be a list such as [[10, 20], [30, 20]], of at most {}",
                               most_points));
    v1::Stroke line;
    double length = 0;
    for (const toml::node& point : *points) {
      const toml::array* pair = point.as_array();
      if (pair == nullptr || pair->size() != 2) fields_.fail(point, "a point is such as [10, 20]");
      const double x = fields_.number(*pair->get(0), "x");
      const double y = fields_.number(*pair->get(1), "y");
      if (!(x >= 0 && y >= 0 && x <= limits::largest_world_cells &&
            y <= limits::largest_world_cells))
        fields_.fail(point, "the point is outside the world");
      if (line.points_size() > 0)
        length += std::hypot(x - line.points().rbegin()->x(), y - line.points().rbegin()->y());
      set_point(*line.add_points(), x, y);
    }
    if (length > limits::stroke_length_cells)
      fields_.fail(table,
                   fmt::format("a line can be at most {} cells long", limits::stroke_length_cells));
    return line;
  }

  void schedule(const toml::table& table, const v1::Command& command) const {
    v1::TimedCommand event;
    event.set_tick(ticks_in(table, "at").value_or(0));
    event.set_period(ticks_in(table, "every").value_or(0));
    event.set_last_tick(ticks_in(table, "until").value_or(0));
    if (command.has_set_parameter()) event.set_ramp(ticks_in(table, "over").value_or(0));
    if (table.contains("over") && !table.contains("set"))
      fields_.fail(table, "`over` is for parameters, and the event sets none");
    if ((table.contains("every") && event.period() == 0) ||
        (table.contains("until") && event.last_tick() == 0))
      fields_.fail(table, "`every` and `until` must be a second or more");
    *event.mutable_command() = command;
    fields_.at(table, [&] { scenario_.settings.add_event(event); });
  }

  const TomlFields& fields_;
  Scenario& scenario_;
  mutable std::set<std::string> pile_names_;
};

}  // namespace

void read_lists(const TomlFields& fields, const toml::table& root, Scenario& scenario) {
  const ListReader reader(fields, scenario);
  for (const auto& [key, read] : {std::pair("preset", &ListReader::read_preset),
                                  {"wall", &ListReader::read_wall},
                                  {"pile", &ListReader::read_pile},
                                  {"event", &ListReader::read_event},
                                  {"gate", &ListReader::read_gate},
                                  {"stop", &ListReader::read_stop}}) {
    for (const toml::table* table : fields.list(root, key)) (reader.*read)(*table);
  }
}

}  // namespace formicary
