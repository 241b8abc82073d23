#include "sim/launches.hpp"

#include "sim/sorting.hpp"

namespace formicary::sim {
namespace {

PoolLaunches bind_pool(DeviceState& state, const Pool& pool) {
  const auto bind = [&](std::string_view kernel) {
    return compute::Launch(state.queue, kernel, pool.bindings);
  };
  PoolLaunches launches{bind("count_rows"), bind("assign_rows"), bind("lift_columns"),
                        bind("lower_columns")};
  if (pool.index == SITE_POOL) return launches;
  const MindRow& mind = row_of(state.mind_of(pool));
  if (!mind.think.empty()) launches.of_its_mind.emplace("think", bind(mind.think));
  for (const std::string_view kernel : mind.kernels) {
    if (!kernel.empty()) launches.of_its_mind.emplace(kernel, bind(kernel));
  }
  return launches;
}

}  // namespace

std::unique_ptr<Launches> bind_launches(DeviceState& state) {
  // Each of these is set just before the launches that take it.
  for (const std::string_view name :
       {"counting", "has_fences", "due", "first_column", "columns", "room", "first_bill",
        "bill_count", "first_tile", "tile_count"})
    state.bindings.values[name] = 0U;
  state.bindings.values["blocks"] = scan_blocks(state);
  auto launches = std::make_unique<Launches>(state);
  if (state.queue.shape() == compute::Shape::cpu) {
    launches->bin_few_ants = launches->bind("bin_few_ants");
    launches->settle_few_thoughts = launches->bind("settle_few_thoughts");
  }
  for (const Pool& pool : state.pools) launches->of_pool.push_back(bind_pool(state, pool));
  return launches;
}

}  // namespace formicary::sim
