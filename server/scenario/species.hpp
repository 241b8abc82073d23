// What a species is, apart from its numbers.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "scenario/parameters.hpp"

namespace formicary {

/// In the order of the kernels' CROP_* and DO_* constants.
inline constexpr std::array<std::string_view, 4> crop_names = {"nothing", "grass", "flowers",
                                                               "mushrooms"};
inline constexpr std::array<std::string_view, 15> task_names = {
    "master", "wait", "look",   "step", "move",   "swap", "store", "consume",
    "walk",   "idle", "search", "take", "forage", "flee", "listen"};

/// Every world has these species, in this order; a scenario may add others after them.
constexpr int ant_species = 0;
constexpr int queen_species = 1;

struct SpeciesDefinition {
  std::string name;
  Mind mind = Mind::grazer;
  std::uint32_t colour = 0;
  std::string body;                // how it is drawn; by its mind if empty
  std::vector<std::string> foods;  // a planner's crops, or a hunter's species
  std::vector<std::string> tasks;  // a planner's master task

  /// A colony's ant. All share the body, the pool and the limit of species 0.
  bool is_worker() const { return row_of(mind).kind == KIND_FORAGER; }
  bool is_wild() const { return !is_worker() && row_of(mind).kind != KIND_QUEEN; }
  /// Prey or a predator, which has genes of its own.
  bool is_an_animal() const { return mind == Mind::grazer || mind == Mind::hunter; }
};

/// The species that a new world starts with; the ant and the queen come first.
std::vector<SpeciesDefinition> builtin_species();

/// With the colour, food and master task that go with a mind.
SpeciesDefinition usual_species(std::string name, Mind mind);

/// These throw InputError, with the valid choices.
Mind mind_named(const std::string& name);
void check_body(const std::string& body);
void check_foods(const SpeciesDefinition& species);  // but for a hunter's
void check_diet(const SpeciesDefinition& species, const std::vector<SpeciesDefinition>& all);
void check_tasks(const SpeciesDefinition& species);

/// As the kernels' Species has them.
int diet_of(const SpeciesDefinition& species, const std::vector<SpeciesDefinition>& all);
int master_task_of(const SpeciesDefinition& species);

}  // namespace formicary
