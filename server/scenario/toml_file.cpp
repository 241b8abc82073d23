#include "scenario/toml_file.hpp"

#include "scenario/toml_fields.hpp"
#include "scenario/toml_parsing.hpp"

namespace formicary {
namespace {

constexpr std::array<std::string_view, 9> top_keys = {"seed",   "base",  "colony", "pile", "wall",
                                                      "preset", "event", "gate",   "stop"};

class TomlReader : TomlFields {
 public:
  TomlReader(const std::string& file, Scenario& scenario)
      : TomlFields(file, scenario.settings), scenario_(scenario) {}

  TomlReading read(const toml::table& root, const ReadBase& read_base) {
    if (const toml::node* base = root.get("base")) {
      const std::string source(trimmed(text(*base, "base")));
      at(*base, [&] { read_base(source); });
    }
    read_species(*this, root, scenario_.settings);
    read_castes(*this, root, scenario_.settings);
    read_settings(root, "");
    for (const toml::table* colony : list(root, "colony")) read_colony(*colony);
    read_lists(*this, root, scenario_);
    reading_.is_empty = root.empty();
    return reading_;
  }

 private:
  // NOLINTNEXTLINE(misc-no-recursion): parse_toml limits how deep tables go
  void read_settings(const toml::table& table, const std::string& prefix) {
    for (const auto& [name, node] : table) {
      const std::string key = prefix + std::string(name.str());
      if (read_special(key, node) || std::ranges::count(top_keys, key) > 0) continue;
      if (node.is_table() && scenario_.settings.find(key) == nullptr) {
        read_settings(*node.as_table(), key + ".");
      } else if (prefix.empty()) {
        refuse_at_top(key, node);
      } else {
        const double value = value_of(key, node);
        at(node, [&] { scenario_.settings.set(key, value); });
        reading_.parameters.push_back(key);
      }
    }
  }

  /// A key outside any table is a misspelt "seed", or has lost its table.
  [[noreturn]] void refuse_at_top(const std::string& key, const toml::node& node) const {
    const auto meant = std::ranges::find_if(scenario_.settings.all(), [&](const Setting& setting) {
      return setting.key.ends_with("." + key);
    });
    fail(node, fmt::format("unknown key {}{}", in_quotes(key),
                           meant == scenario_.settings.all().end()
                               ? suggestion(key, {top_keys.begin(), top_keys.end()})
                               : fmt::format("; did you mean \"{}\"?", meant->key)));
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
      if (reading_.map) fail(node, "[map] takes a file or a text, not both");
      reading_.map = {key == "map.text", text(node, key),
                      static_cast<int>(node.source().begin.line)};
      return true;
    }
    if (key == "map.background") {
      const std::string name(text(node, key));
      at(node, [&] { reading_.background = background_named(name); });
      return true;
    }
    if (key == "layout.species") {
      const std::vector<std::string> cycle = names(node, key);
      for (int slot = 0; slot < limits::colonies && !cycle.empty(); slot++) {
        at(node, [&] {
          scenario_.settings.set_workers(
              slot + 1, scenario_.settings.species_index(cycle[slot % cycle.size()]));
        });
      }
      return true;
    }
    if (std::ranges::any_of(scenario_.settings.castes(), [&](const CasteDefinition& caste) {
          return key == fmt::format("caste.{}.like", caste.name);
        }))
      return true;
    return std::ranges::any_of(scenario_.settings.species(), [&](const SpeciesDefinition& species) {
      return std::ranges::any_of(
          std::array{"mind", "colour", "body", "food", "tasks"},
          [&](auto own) { return key == fmt::format("species.{}.{}", species.name, own); });
    });
  }

  void read_colony(const toml::table& table) {
    allow_only(table, "colony", {"name", "colour", "species", "nest"});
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
    if (const toml::node* given = table.get("species")) {
      colony.species =
          scenario_.settings.species_index(lower_case(trimmed(text(*given, "species"))));
      at(*given, [&] { Settings(scenario_.settings).set_workers(1, *colony.species); });
    }
    const WorldParameters& world = scenario_.settings.world();
    for (const toml::table* nest : list(table, "nest")) {
      allow_only(*nest, "colony.nest", {"x", "y", "ants", "energy", "ant_rate", "queen_rate"});
      colony.nests.push_back({origin(*nest), coordinate(*nest, "x"), coordinate(*nest, "y"),
                              optional(*nest, "ants", world.nest_ants),
                              optional(*nest, "energy", world.nest_energy),
                              optional(*nest, "ant_rate", world.nest_ant_rate),
                              optional(*nest, "queen_rate", world.nest_queen_rate)});
    }
    if (colony.nests.empty()) fail(table, "a colony needs at least one [[colony.nest]]");
    scenario_.colonies.push_back(colony);
  }

  Scenario& scenario_;
  TomlReading reading_;
};

}  // namespace

TomlReading read_toml(std::string_view text, const std::string& file, Scenario& scenario,
                      const ReadBase& read_base) {
  return TomlReader(file, scenario).read(parse_toml(text, file), read_base);
}

}  // namespace formicary
