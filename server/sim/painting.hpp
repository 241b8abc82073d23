// Sending strokes to the device, and having it charge for them and paint them.
#pragma once

#include "sim/device_state.hpp"

namespace formicary::sim {

/// Strokes, as the brush kernels take them.
struct Strokes {
  std::vector<Stroke> strokes;
  std::vector<Segment> segments;
  std::vector<StrokeTile> tiles;

  /// `paint` gives the layer, colony, strength and bill.
  void add(const StrokePlan& plan, const std::vector<TilePlace>& under, Stroke paint);
  void send(DeviceState& state) const;
};

/// Does not wait: the bills are filled in when the device is next waited for.
std::shared_ptr<const std::vector<Bill>> pay_and_paint(DeviceState& state,
                                                       const std::vector<Painting>& paintings);

}  // namespace formicary::sim
