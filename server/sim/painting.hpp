// Painting and erasing scent.
#pragma once

#include "sim/checks.hpp"

namespace formicary {

/// Strokes, as the brush kernels take them.
struct Strokes {
  std::vector<Stroke> strokes;
  std::vector<Segment> segments;
  std::vector<StrokeTile> tiles;

  /// `paint` gives the layer, colony, strength and bill.
  void add(const StrokePlan& plan, const std::vector<TilePlace>& under, Stroke paint);
  void send(Engine& engine) const;
};

/// Paints a run of the tiles of the strokes that were last sent.
void paint_tiles(Engine& engine, std::size_t first, std::size_t count);

/// In thousandths. `rate` is the key of a price for each cell.
std::int64_t price_of(const Engine& engine, const StrokePlan& stroke, std::string_view rate);

/// One of the kernels' LAYER_* constants. Throws InputError unless it can be painted.
int paintable_layer(const std::string& name);

void paint(Engine& engine, const v1::Paint& command, v1::Outcome& outcome);

}  // namespace formicary
