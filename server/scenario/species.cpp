#include "scenario/species.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "common/error.hpp"
#include "common/text.hpp"
#include "kernels/base/layout.h"

namespace formicary {
namespace {

static_assert(crop_names.size() == CROPS && task_names.size() == DOINGS);

using Names = std::span<const std::string_view>;

constexpr std::array<std::string_view, 6> bodies = {"ant",    "queen", "beetle",
                                                    "spider", "bee",   "worm"};

void check_choice(const char* what, const std::string& given, Names choices) {
  if (std::ranges::count(choices, given) > 0) return;
  throw InputError(fmt::format("unknown {} {}; the choices are {}", what, in_quotes(given),
                               joined({choices.begin(), choices.end()})));
}

void check_list(const SpeciesDefinition& species, const char* what,
                const std::vector<std::string>& list, Names choices) {
  if (species.mind != Mind::planner) {
    if (!list.empty()) throw InputError(fmt::format("only a planner has a {}", what));
    return;
  }
  if (list.empty() || list.size() > MASTER_STEPS)
    throw InputError(fmt::format("a planner has 1 to {} {}s", MASTER_STEPS, what));
  for (const std::string& name : list) check_choice(what, name, choices);
}

unsigned number_in(Names names, const std::string& name) {
  return static_cast<unsigned>(std::ranges::find(names, name) - names.begin());
}

}  // namespace

std::vector<SpeciesDefinition> builtin_species() {
  return {usual_species("ant", Mind::forager),
          usual_species("queen", Mind::queen),
          {"prey", Mind::grazer, 0xf1ead2},
          {"predator", Mind::hunter, 0x2b2233}};
}

SpeciesDefinition usual_species(std::string name, Mind mind) {
  if (mind != Mind::planner) return {std::move(name), mind, row_of(mind).colour};
  return {std::move(name), mind, row_of(mind).colour, "", {"grass"}, {"forage"}};
}

Mind mind_named(const std::string& name) {
  std::array<std::string_view, minds.size()> names;
  std::ranges::transform(minds, names.begin(), &MindRow::name);
  check_choice("mind", name, names);
  return minds.at(number_in(names, name)).mind;
}

void check_body(const std::string& body) {
  if (!body.empty()) check_choice("body", body, bodies);
}

void check_foods(const SpeciesDefinition& species) {
  if (species.mind == Mind::planner) {
    check_list(species, "food", species.foods, Names(crop_names).subspan(CROP_GRASS));
  } else if (species.mind != Mind::hunter && !species.foods.empty()) {
    throw InputError("only a planner or a hunter has a food");
  }
}

void check_diet(const SpeciesDefinition& species, const std::vector<SpeciesDefinition>& all) {
  if (species.mind != Mind::hunter) return;
  std::vector<std::string_view> others;
  for (const SpeciesDefinition& other : all) {
    if (other.name != species.name) others.emplace_back(other.name);
  }
  if (species.foods.size() > others.size())
    throw InputError("a hunter's food names a species twice");
  for (const std::string& food : species.foods) {
    if (food == species.name) throw InputError("a hunter cannot eat its own species");
    check_choice("food", food, others);
  }
}

void check_tasks(const SpeciesDefinition& species) {
  check_list(species, "task", species.tasks, Names(task_names).subspan(DO_WAIT, DO_FORAGE));
}

int diet_of(const SpeciesDefinition& species, const std::vector<SpeciesDefinition>& all) {
  unsigned diet = 0;
  for (const std::string& food : species.foods) {
    if (species.mind == Mind::planner) {
      diet |= 1U << number_in(crop_names, food);
    } else {
      const auto eaten = std::ranges::find(all, food, &SpeciesDefinition::name);
      diet |= 1U << (eaten->is_worker() ? ant_species : eaten - all.begin());
    }
  }
  return static_cast<int>(diet);
}

int master_task_of(const SpeciesDefinition& species) {
  unsigned tasks = 0;
  for (std::size_t step = 0; step < species.tasks.size(); step++)
    tasks |= number_in(task_names, species.tasks[step]) << (step * TASK_BITS);
  return static_cast<int>(tasks);
}

}  // namespace formicary
