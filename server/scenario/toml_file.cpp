#include "scenario/toml_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "kernels/layout.h"

namespace formicary {
namespace {

class TomlReader {
 public:
  explicit TomlReader(Scenario& scenario) : scenario_(scenario), settings_(scenario.settings) {}

  std::optional<MapReference> read(const toml::table& root) {
    if (const toml::table* species = root["species"].as_table()) declare_species(*species);
    read_settings(root, "");
    for (const toml::table* colony : list(root, "colony")) read_colony(*colony);
    for (const toml::table* pile : list(root, "pile")) read_pile(*pile);
    for (const toml::table* wall : list(root, "wall")) read_wall(*wall);
    return map_;
  }

 private:
  std::string origin(const toml::node& node) const {
    return fmt::format("{}:{}", scenario_.name, node.source().begin.line);
  }

  [[noreturn]] void fail(const toml::node& node, const std::string& cause) const {
    throw InputError(origin(node) + ": " + cause);
  }

  /// Gives any InputError of `action` the node's file and line.
  template <typename Action>
  void at(const toml::node& node, const Action& action) const {
    try {
      action();
    } catch (const InputError& error) {
      fail(node, error.what());
    }
  }

  double number(const toml::node& node, std::string_view key) const {
    if (const auto* integer = node.as_integer()) return static_cast<double>(integer->get());
    if (const auto* real = node.as_floating_point()) return real->get();
    fail(node,
         fmt::format("{} must be a number{}", key, node.is_string() ? ", without quotes" : ""));
  }

  std::string text(const toml::node& node, std::string_view key) const {
    if (!node.is_string()) fail(node, fmt::format("{} must be text in quotes", key));
    return node.as_string()->get();
  }

  template <typename Names>
  std::size_t choice(const toml::node& node, std::string_view key, const Names& names) const {
    const std::string given = lower_case(trimmed(text(node, key)));
    const auto found = std::ranges::find(names, given);
    if (found == names.end()) {
      fail(node, fmt::format("unknown {} {}{}", key, in_quotes(given),
                             suggestion(given, {names.begin(), names.end()})));
    }
    return found - names.begin();
  }

  std::uint32_t colour(const toml::node& node) const {
    const std::string given = lower_case(trimmed(text(node, "colour")));
    if (given.size() != 7 || given[0] != '#' ||
        given.find_first_not_of("0123456789abcdef", 1) != std::string::npos) {
      fail(node, "colour must look like \"#e0a030\", not " + in_quotes(given));
    }
    return static_cast<std::uint32_t>(std::stoul(given.substr(1), nullptr, 16));
  }

  std::vector<const toml::table*> list(const toml::table& parent, std::string_view key) const {
    std::vector<const toml::table*> tables;
    const toml::node* node = parent.get(key);
    if (node == nullptr) return tables;
    if (node->is_table()) return {node->as_table()};
    if (!node->is_array())
      fail(*node, fmt::format("{0} must be a list of tables, such as [[{0}]]", key));
    for (const toml::node& element : *node->as_array()) {
      if (!element.is_table()) fail(element, fmt::format("each {} must be a table", key));
      tables.push_back(element.as_table());
    }
    return tables;
  }

  void allow_only(const toml::table& table, std::string_view name,
                  const std::vector<std::string>& keys) const {
    for (const auto& [key, node] : table) {
      if (std::ranges::find(keys, key.str()) != keys.end()) continue;
      fail(node, fmt::format("unknown key {} in [[{}]]{}", in_quotes(key.str()), name,
                             suggestion(key.str(), keys)));
    }
  }

  /// A number with the unit and range of `like`.
  std::optional<double> optional(const toml::table& table, std::string_view key,
                                 const Parameter& like) const {
    const toml::node* node = table.get(key);
    if (node == nullptr) return std::nullopt;
    const double value = number(*node, key);
    if (const auto fault = fault_in_value(like, value))
      fail(*node, fmt::format("{} {}", key, *fault));
    return value;
  }

  std::optional<double> optional(const toml::table& table, std::string_view key,
                                 std::string_view like) const {
    return optional(table, key, *settings_.at(like).parameter);
  }

  double coordinate(const toml::table& table, std::string_view key, Unit unit = Unit::cells) const {
    const auto value =
        optional(table, key, Parameter{.unit = unit, .maximum = limits::largest_world_cells});
    if (!value) fail(table, fmt::format("{} is missing", key));
    return *value;
  }

  void declare_species(const toml::table& all) {
    for (const auto& [name, node] : all) {
      const toml::table* table = node.as_table();
      if (table == nullptr) continue;
      const int known = settings_.species_index(name.str());
      const toml::node* mind_node = table->get("mind");
      if (mind_node == nullptr && known < 0) {
        fail(node, fmt::format("{} is not a known species and has no mind{}", in_quotes(name.str()),
                               suggestion(name.str(), settings_.species_names())));
      }
      if (mind_node == nullptr) continue;
      const auto mind = static_cast<Mind>(choice(*mind_node, "mind", mind_names));
      const SpeciesName species{std::string(name.str()), mind,
                                mind == Mind::grazer ? 0xd8c9a0U : 0x502828U};
      if (known < 0) {
        at(node, [&] { settings_.add_species(species); });
      } else if (settings_.species()[known].mind != mind) {
        fail(*mind_node, fmt::format("the mind of {} cannot be changed", species.name));
      }
    }
  }

  // NOLINTNEXTLINE(misc-no-recursion): the parser limits how deep tables go
  void read_settings(const toml::table& table, const std::string& prefix) {
    for (const auto& [name, node] : table) {
      const std::string key = prefix + std::string(name.str());
      if (key == "colony" || key == "pile" || key == "wall" || read_special(key, node)) continue;
      if (node.is_table() && settings_.find(key) == nullptr) {
        read_settings(*node.as_table(), key + ".");
      } else if (prefix.empty()) {
        refuse_at_top(key, node);
      } else {
        read_setting(key, node);
      }
    }
  }

  /// A key outside any table is a misspelt "seed", or has lost its table.
  [[noreturn]] void refuse_at_top(const std::string& key, const toml::node& node) const {
    const auto meant = std::ranges::find_if(
        settings_.all(), [&](const Setting& setting) { return setting.key.ends_with("." + key); });
    fail(node, fmt::format("unknown key {}{}", in_quotes(key),
                           meant == settings_.all().end()
                               ? suggestion(key, {"seed", "colony", "pile", "wall"})
                               : fmt::format("; did you mean \"{}\"?", meant->key)));
  }

  void read_setting(const std::string& key, const toml::node& node) {
    at(node, [&] { static_cast<void>(settings_.at(key)); });
    const bool is_flag = settings_.at(key).parameter->unit == Unit::flag;
    if (is_flag && !node.is_boolean() && !node.is_integer())
      fail(node, key + " must be true or false");
    const double value = is_flag && node.is_boolean()
                             ? static_cast<double>(node.as_boolean()->get())
                             : number(node, key);
    at(node, [&] { settings_.set(key, value); });
  }

  /// The keys that are not numbers from the parameter table.
  bool read_special(const std::string& key, const toml::node& node) {
    if (key == "seed") {
      const std::optional<std::int64_t> seed =
          node.is_number() ? node.value<std::int64_t>() : std::nullopt;
      if (!seed || *seed < 0) fail(node, "seed must be a whole number from 0 up");
      scenario_.seed = static_cast<std::uint64_t>(*seed);
      return true;
    }
    if (key == "map.file" || key == "map.text") {
      if (map_) fail(node, "[map] takes a file or a text, not both");
      map_ = {key == "map.text", text(node, key), static_cast<int>(node.source().begin.line)};
      return true;
    }
    for (int species = 0; species < std::ssize(settings_.species()); species++) {
      if (key == settings_.species_key(species, "mind")) return true;
      if (key == settings_.species_key(species, "colour")) {
        settings_.set_colour(species, colour(node));
        return true;
      }
    }
    return false;
  }

  void read_colony(const toml::table& table) {
    allow_only(table, "colony", {"name", "colour", "nest"});
    if (scenario_.colonies.size() == limits::colonies) {
      fail(table, fmt::format("a world can have at most {} colonies", limits::colonies));
    }
    ColonyPlan colony = default_colony(scenario_.colonies);
    if (const toml::node* name = table.get("name")) {
      colony.name = trimmed(text(*name, "name"));
      if (const auto fault = fault_in_name(colony.name)) fail(*name, *fault);
    }
    if (std::ranges::count(scenario_.colonies, colony.name, &ColonyPlan::name) > 0) {
      fail(table, "there is already a colony named " + in_quotes(colony.name));
    }
    if (const toml::node* given = table.get("colour")) colony.colour = colour(*given);
    for (const toml::table* nest : list(table, "nest")) {
      allow_only(*nest, "colony.nest", {"x", "y", "ants", "energy", "ant_rate", "queen_rate"});
      colony.nests.push_back({origin(*nest), coordinate(*nest, "x"), coordinate(*nest, "y"),
                              optional(*nest, "ants", "nest.ants"),
                              optional(*nest, "energy", "nest.energy"),
                              optional(*nest, "ant_rate", "nest.ant_rate"),
                              optional(*nest, "queen_rate", "nest.queen_rate")});
    }
    if (colony.nests.empty()) fail(table, "a colony needs at least one [[colony.nest]]");
    scenario_.colonies.push_back(colony);
  }

  void read_pile(const toml::table& table) {
    allow_only(table, "pile", {"x", "y", "radius", "energy", "regrowth"});
    scenario_.piles.push_back({origin(table), coordinate(table, "x"), coordinate(table, "y"),
                               optional(table, "radius", "food.radius").value_or(0),
                               optional(table, "energy", "food.energy").value_or(0),
                               optional(table, "regrowth", "layout.pile_regrowth").value_or(0)});
  }

  void read_wall(const toml::table& table) {
    constexpr std::array grounds = {"soil", "reef", "rock", "water"};
    allow_only(table, "wall", {"x", "y", "width", "height", "ground"});
    const auto whole = [&](std::string_view key) {
      return static_cast<int>(coordinate(table, key, Unit::count));
    };
    const toml::node* ground = table.get("ground");
    scenario_.walls.push_back(
        {origin(table),
         {whole("x"), whole("y"), whole("width"), whole("height")},
         static_cast<std::uint8_t>(ground == nullptr ? std::size_t{GROUND_ROCK}
                                                     : choice(*ground, "ground", grounds))});
  }

  Scenario& scenario_;
  Settings& settings_;
  std::optional<MapReference> map_;
};

}  // namespace

std::optional<MapReference> read_toml(std::string_view text, Scenario& scenario) {
  try {
    return TomlReader(scenario).read(toml::parse(text));
  } catch (const toml::parse_error& error) {
    throw InputError(
        fmt::format("{}:{}: {}", scenario.name, error.source().begin.line, error.description()));
  }
}

}  // namespace formicary
