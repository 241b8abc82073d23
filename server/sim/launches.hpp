// The kernels that a tick runs, bound to their arguments once, as a world is made.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "sim/device_state.hpp"

namespace formicary::sim {

/// Those that are run for each pool apart.
struct PoolLaunches {
  compute::Launch count_rows;
  compute::Launch assign_rows;
  compute::Launch lift_columns;
  compute::Launch lower_columns;
  std::map<std::string_view, compute::Launch> of_its_mind;  // by name; `think` is under "think"
};

struct Launches {
  explicit Launches(DeviceState& owner) : state(owner) {}

  /// To the world's arrays, and to the ants' `rows`.
  compute::Launch bind(std::string_view kernel) const {
    return {state.queue, kernel, state.ants().bindings};
  }

  DeviceState& state;
  std::vector<PoolLaunches> of_pool;  // in the order of DeviceState::pools

#define FORMICARY_LAUNCH(kernel) compute::Launch kernel = bind(#kernel)
  FORMICARY_LAUNCH(clear_counts);
  FORMICARY_LAUNCH(count_ants);
  FORMICARY_LAUNCH(sample_crowds);
  FORMICARY_LAUNCH(sum_bins);
  FORMICARY_LAUNCH(scan_bins);
  FORMICARY_LAUNCH(place_ants);
  FORMICARY_LAUNCH(post_landmarks);
  FORMICARY_LAUNCH(note_sides);
  FORMICARY_LAUNCH(move_ants);
  FORMICARY_LAUNCH(clear_scratch);
  FORMICARY_LAUNCH(coast_ants);
  FORMICARY_LAUNCH(count_crossings);
  FORMICARY_LAUNCH(move_animals);

  FORMICARY_LAUNCH(think_forager);
  FORMICARY_LAUNCH(think_animals);
  FORMICARY_LAUNCH(count_ties);
  FORMICARY_LAUNCH(grant_claims);
  FORMICARY_LAUNCH(serve_meals);
  FORMICARY_LAUNCH(open_tiles);
  FORMICARY_LAUNCH(lay_trails);

  FORMICARY_LAUNCH(reach_neighbours);
  FORMICARY_LAUNCH(diffuse);
  FORMICARY_LAUNCH(turn_pages);

  FORMICARY_LAUNCH(offer_room);
  FORMICARY_LAUNCH(tend_sites);
  FORMICARY_LAUNCH(measure_spacing);
  FORMICARY_LAUNCH(live);
  FORMICARY_LAUNCH(raise_alarms);
  FORMICARY_LAUNCH(paint_alarms);
  FORMICARY_LAUNCH(begin_and_end);

  FORMICARY_LAUNCH(reach_for_plants);
  FORMICARY_LAUNCH(eat_plants);
  FORMICARY_LAUNCH(settle_plants);
  FORMICARY_LAUNCH(note_smells);
  FORMICARY_LAUNCH(lay_smells);
  FORMICARY_LAUNCH(lay_reek);

  FORMICARY_LAUNCH(note_sight);
  FORMICARY_LAUNCH(raise_sight);
  FORMICARY_LAUNCH(list_lookouts);
  FORMICARY_LAUNCH(fill_lookouts);

  FORMICARY_LAUNCH(list_payers);
  FORMICARY_LAUNCH(pay_bills);
  FORMICARY_LAUNCH(ask_for_strokes);
  FORMICARY_LAUNCH(paint_strokes);
#undef FORMICARY_LAUNCH

  // Only in a CPU's shape:
  std::optional<compute::Launch> bin_few_ants;
  std::optional<compute::Launch> settle_few_thoughts;
};

/// Throws std::logic_error, naming it, if any parameter of any of them has nothing to be bound to.
std::unique_ptr<Launches> bind_launches(DeviceState& state);

}  // namespace formicary::sim
