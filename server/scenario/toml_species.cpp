#include "scenario/toml_fields.hpp"

namespace formicary {
namespace {

void read_one(const TomlFields& fields, const std::string& name, const toml::table& table,
              Settings& settings) {
  const int known = settings.species_index(name);
  const toml::node* mind = table.get("mind");
  if (mind == nullptr && known < 0) {
    fields.fail(table, fmt::format("{} is not a known species and has no mind{}", in_quotes(name),
                                   suggestion(name, settings.species_names())));
  }
  SpeciesDefinition species = known < 0 ? SpeciesDefinition() : settings.species()[known];
  if (mind != nullptr) {
    const std::string given = lower_case(trimmed(fields.text(*mind, "mind")));
    fields.at(*mind, [&] {
      if (known < 0) species = usual_species(name, mind_named(given));
      if (mind_named(given) != species.mind)
        throw InputError(fmt::format("the mind of {} cannot be changed", name));
    });
  }
  if (const toml::node* node = table.get("colour")) species.colour = fields.colour(*node);
  if (const toml::node* node = table.get("body")) {
    species.body = lower_case(trimmed(fields.text(*node, "body")));
    fields.at(*node, [&] { check_body(species.body); });
  }
  if (const toml::node* node = table.get("food")) {
    species.foods = fields.names(*node, "food");
    if (species.mind == Mind::hunter && species.foods.empty())
      fields.fail(*node, "a hunter's food must name a species; leave it out for all but hunters");
    fields.at(*node, [&] { check_foods(species); });
  }
  if (const toml::node* node = table.get("tasks")) {
    species.tasks = fields.names(*node, "tasks");
    fields.at(*node, [&] { check_tasks(species); });
  }
  fields.at(table,
            [&] { known < 0 ? settings.add_species(species) : settings.redefine(known, species); });
}

void read_caste(const TomlFields& fields, const std::string& name, const toml::table& table,
                Settings& settings) {
  const int known = settings.caste_index(name);
  const toml::node* like = table.get("like");
  if (like == nullptr) {
    if (known >= 0) return;
    fields.fail(table, fmt::format("{} is not a known caste, and does not say which it is like{}",
                                   in_quotes(name), suggestion(name, settings.caste_names())));
  }
  const std::string given = lower_case(trimmed(fields.text(*like, "like")));
  if (known < 0) {
    fields.at(*like, [&] { settings.add_caste({name, given}); });
  } else if (given != settings.castes()[known].like) {
    fields.fail(*like, fmt::format("what {} is like cannot be changed", name));
  }
}

}  // namespace

void read_castes(const TomlFields& fields, const toml::table& root, Settings& settings) {
  const toml::table* all = root["caste"].as_table();
  if (all == nullptr) return;
  for (const auto& [name, node] : *all) {
    if (node.is_table()) read_caste(fields, std::string(name.str()), *node.as_table(), settings);
  }
}

void read_species(const TomlFields& fields, const toml::table& root, Settings& settings) {
  const toml::table* all = root["species"].as_table();
  if (all == nullptr) return;
  for (const auto& [name, node] : *all) {
    if (node.is_table()) read_one(fields, std::string(name.str()), *node.as_table(), settings);
  }
  // A diet may name a species that comes later in the file.
  for (const SpeciesDefinition& species : settings.species()) {
    if (const toml::node* food = (*all)[species.name]["food"].node())
      fields.at(*food, [&] { check_diet(species, settings.species()); });
  }
}

}  // namespace formicary
