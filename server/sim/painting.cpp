#include "sim/painting.hpp"

#include <algorithm>

#include "sim/launches.hpp"

namespace formicary::sim {
namespace {

/// Has the device pay a run of the bills that were last sent, each for a different colony.
void pay_bills(DeviceState& state, std::size_t first, std::size_t count) {
  state.bindings.values.at("first_bill") = static_cast<std::uint32_t>(first);
  state.bindings.values.at("bill_count") = static_cast<std::uint32_t>(count);
  // This tick may have added sites that the census does not show yet.
  const compute::Work sites = compute::rows(state.sites().rows + 1);
  state.launches->list_payers(sites);
  state.launches->pay_bills(sites);
}

/// Paints a run of the tiles of the strokes that were last sent.
void paint_tiles(DeviceState& state, std::size_t first, std::size_t count) {
  state.bindings.values.at("first_tile") = static_cast<std::uint32_t>(first);
  state.bindings.values.at("tile_count") = static_cast<std::uint32_t>(count);
  state.launches->ask_for_strokes(compute::rows(count));
  state.open_tiles();
  state.launches->paint_strokes(compute::rows(count * TILE_SAMPLES));
}

/// Whether it matters which is painted first: they share their nests, or a limit on tiles.
bool depend(const DeviceState& state, const Stroke& one, const Stroke& other) {
  const Layer& layer = state.layout.layers[one.layer];
  return one.colony == other.colony ||
         (one.layer == other.layer && layer.tiles_reserved < layer.tiles_x * layer.tiles_y);
}

}  // namespace

void Strokes::add(const StrokePlan& plan, const std::vector<TilePlace>& under, Stroke paint) {
  for (const TilePlace& tile : under)
    tiles.push_back({tile.x, tile.y, static_cast<int>(strokes.size())});
  paint.first_segment = static_cast<int>(segments.size());
  paint.segment_count = static_cast<int>(plan.segments.size());
  paint.radius = plan.radius;
  strokes.push_back(paint);
  segments.insert(segments.end(), plan.segments.begin(), plan.segments.end());
}

void Strokes::send(DeviceState& state) const {
  state.send("strokes", strokes);
  state.send("segments", segments);
  state.send("stroke_tiles", tiles);
}

// In order, and as many at once as do not depend on each other.
std::shared_ptr<const std::vector<Bill>> pay_and_paint(DeviceState& state,
                                                       const std::vector<Painting>& paintings) {
  if (paintings.empty()) return std::make_shared<std::vector<Bill>>();
  Strokes all;
  std::vector<Bill> bills;
  for (const auto& [stroke, layer, colony, strength, price] : paintings) {
    all.add(stroke, tiles_under(state.extent, stroke),
            {.layer = layer,
             .colony = colony,
             .strength = strength,
             .bill = static_cast<int>(bills.size())});
    bills.push_back({colony, FLOW_PAINTING, wide_of(price)});
  }
  all.send(state);
  state.send("bills", bills);
  const auto first_tile = [&](std::size_t stroke) -> std::size_t {
    return std::ranges::lower_bound(all.tiles, stroke, {}, &StrokeTile::stroke) - all.tiles.begin();
  };
  const std::span strokes(all.strokes);
  for (std::size_t first = 0, end = 0; first < strokes.size(); first = end) {
    while (end < strokes.size() &&
           std::ranges::none_of(
               strokes.subspan(first, end - first),
               [&](const Stroke& earlier) { return depend(state, earlier, strokes[end]); }))
      end++;
    pay_bills(state, first, end - first);
    paint_tiles(state, first_tile(first), first_tile(end) - first_tile(first));
  }
  return state.queue.read_along<Bill>(state.buffer("bills"), bills.size());
}

void World::paint(const Painting& painting) {
  const auto& [stroke, layer, colony, strength, price] = painting;
  Strokes one;
  one.add(stroke, tiles_under(extent(), stroke),
          {.layer = layer, .colony = colony, .strength = strength, .bill = -1});
  one.send(*state_);
  paint_tiles(*state_, 0, one.tiles.size());
  state_->read_census();
}

Bill World::pay(int colony, std::int64_t price, int flow) {
  DeviceState& state = *state_;
  state.send("bills", std::vector<Bill>{{colony, flow, wide_of(price)}});
  pay_bills(state, 0, 1);
  const auto bills = state.queue.read_along<Bill>(state.buffer("bills"), 1);
  state.read_census();
  return bills->front();
}

bool World::has_room_for(const Painting& painting) const {
  const Layer& layer = layout().layers[painting.layer];
  const std::span used(census().tiles[painting.layer], layer.owners);
  int common = layer.tile_limit;
  for (const int count : used) common -= std::max(count, layer.tiles_reserved);
  const int room = std::max(0, layer.tiles_reserved - used[painting.colony - 1]) +
                   std::max(0, common) / layer.owners;
  const std::vector<TilePlace> tiles = tiles_under(extent(), painting.stroke);
  return room >= std::ssize(tiles) ||
         room >= std::ranges::count(tiles, 0U, [&](TilePlace tile) {
           return state_->page_of(painting.layer, painting.colony, tile);
         });
}

}  // namespace formicary::sim
