#include "sim/minds.hpp"

#include <algorithm>
#include <span>

#include "common/error.hpp"
#include "scenario/species.hpp"
#include "sim/memory_plan.hpp"

namespace formicary {
namespace {

void set_cell(v1::Cell& cell, int x, int y) {
  cell.set_x(x);
  cell.set_y(y);
}

void set_site(v1::Cell& cell, int site) { set_cell(cell, (site - 1) % CELL, (site - 1) / CELL); }

template <typename Number>
Number at_most(std::uint64_t value, std::uint64_t most, const char* what) {
  if (value > most) throw InputError(std::string("a planner's ") + what + " is out of range");
  return static_cast<Number>(value);
}

template <typename Names>
unsigned char number_of(const std::string& name, const Names& names, const char* what) {
  return at_most<unsigned char>(std::ranges::find(names, name) - names.begin(), names.size() - 1,
                                what);
}

}  // namespace

v1::Mind describe(const Planner& planner) {
  v1::Mind mind;
  for (const Memory& memory : std::span(planner.memories).first(planner.memory_count)) {
    v1::Mind::Memory& described = *mind.add_memories();
    described.set_what(std::string(crop_names.at(memory.what)));
    set_cell(*described.mutable_where(), memory.x, memory.y);
    described.set_task(std::string(task_names.at(memory.task)));
    described.set_reachable(memory.is_reachable != 0);
    described.set_recall_score(memory.score);
  }
  for (const Task& task : std::span(planner.tasks).first(planner.task_count)) {
    v1::Mind::Task& described = *mind.add_tasks();
    described.set_name(std::string(task_names.at(task.kind)));
    set_cell(*described.mutable_goal(), task.x, task.y);
    described.set_stage(task.stage);
    described.set_ticks(task.ticks);
  }
  for (int step = planner.path_left; step-- > 0;) mind.add_path(planner.path[step]);
  mind.set_path_cost(planner.path_cost);
  if (planner.home != 0) set_site(*mind.mutable_home(), planner.home);
  if (planner.waypoint != 0) set_site(*mind.mutable_waypoint(), planner.waypoint);
  return mind;
}

Planner planner_of(const v1::Mind& mind, const Extent& world) {
  const auto x_of = [&](const v1::Cell& cell) {
    return at_most<std::uint16_t>(cell.x(), world.width - 1, "place");
  };
  const auto y_of = [&](const v1::Cell& cell) {
    return at_most<std::uint16_t>(cell.y(), world.height - 1, "place");
  };
  const auto site_of = [&](const v1::Cell& cell) {
    return packed_site(x_of(cell) * CELL, y_of(cell) * CELL);
  };
  Planner planner{.memory_count = at_most<int>(mind.memories_size(), MEMORIES, "memory"),
                  .task_count = at_most<int>(mind.tasks_size(), TASK_DEPTH, "stack"),
                  .path_left = at_most<int>(mind.path_size(), PATH_STEPS, "path"),
                  .path_cost = at_most<int>(mind.path_cost(), INT32_MAX, "path"),
                  .home = mind.has_home() ? site_of(mind.home()) : 0,
                  .waypoint = mind.has_waypoint() ? site_of(mind.waypoint()) : 0};
  std::ranges::transform(mind.memories(), planner.memories, [&](const v1::Mind::Memory& memory) {
    return Memory{x_of(memory.where()),
                  y_of(memory.where()),
                  number_of(memory.what(), crop_names, "crop"),
                  number_of(memory.task(), task_names, "task"),
                  static_cast<unsigned char>(memory.reachable()),
                  at_most<unsigned char>(memory.recall_score(), UINT8_MAX, "score")};
  });
  std::ranges::transform(mind.tasks(), planner.tasks, [&](const v1::Mind::Task& task) {
    return Task{x_of(task.goal()), y_of(task.goal()), number_of(task.name(), task_names, "task"),
                at_most<unsigned char>(task.stage(), MASTER_STEPS - 1, "stage"),
                at_most<std::uint16_t>(task.ticks(), UINT16_MAX, "wait")};
  });
  std::transform(mind.path().rbegin(), mind.path().rend(), planner.path,
                 [](std::uint32_t step) { return at_most<unsigned char>(step, 7, "step"); });
  return planner;
}

}  // namespace formicary
