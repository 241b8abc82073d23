#include "sim/launches.hpp"

#include "sim/sorting.hpp"

namespace formicary {
namespace {

PoolLaunches bind_pool(Engine& engine, const Pool& pool) {
  const auto bind = [&](std::string_view kernel) {
    return compute::Launch(engine.queue, kernel, pool.bindings);
  };
  PoolLaunches launches{bind("count_rows"), bind("assign_rows"), bind("lift_columns"),
                        bind("lower_columns")};
  if (pool.index == SITE_POOL) return launches;
  switch (engine.mind_of(pool)) {
    case Mind::blind:
      launches.think = bind("think_blind");
      break;
    case Mind::antennae:
      launches.think = bind("think_antennae");
      break;
    case Mind::artist:
      launches.think = bind("think_artist");
      launches.lay_discs = bind("lay_discs");
      break;
    case Mind::planner:
      launches.think = bind("think_planner");
      launches.settle_bids = bind("settle_bids");
      launches.plan_paths = bind("plan_paths");
      launches.move_minds = bind("move_minds");
      break;
    case Mind::forager:
    case Mind::queen:
    case Mind::grazer:
    case Mind::hunter:
      break;  // think_forager and think_animals see to them
  }
  return launches;
}

}  // namespace

std::unique_ptr<Launches> bind_launches(Engine& engine) {
  // Each of these is set just before the launches that take it.
  for (const std::string_view name :
       {"counting", "has_fences", "due", "first_column", "columns", "room", "first_bill",
        "bill_count", "first_tile", "tile_count"})
    engine.bindings.values[name] = 0U;
  engine.bindings.values["blocks"] = scan_blocks(engine);
  auto launches = std::make_unique<Launches>(engine);
  if (engine.queue.shape() == compute::Shape::cpu) {
    launches->bin_few_ants = launches->bind("bin_few_ants");
    launches->settle_few_thoughts = launches->bind("settle_few_thoughts");
  }
  for (const Pool& pool : engine.pools) launches->of_pool.push_back(bind_pool(engine, pool));
  return launches;
}

}  // namespace formicary
