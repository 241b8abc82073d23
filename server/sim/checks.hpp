// Checking the parts of a command. Everything is checked before anything is changed.
#pragma once

#include <stdexcept>
#include <string_view>
#include <vector>

#include "formicary/v1/command.pb.h"
#include "sim/engine.hpp"

namespace formicary {

/// A well-formed command that the world does not allow now. A malformed one throws InputError.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// In 1/65536 cell.
struct Place {
  int x = 0;
  int y = 0;
};

/// Also refuses what is not a number.
double checked_range(std::string_view what, double value, double minimum, double maximum);
Place checked_place(const Engine& engine, const v1::Point& point);
/// For a player's command it must be the player's own, for which 0 will also do.
int checked_colony(const Engine& engine, std::uint32_t number);
int checked_species(const Engine& engine, const std::string& name);

/// By the shorter way round.
std::int64_t squared_distance(const Engine& engine, Place first, Place second);
bool are_within(const Engine& engine, Place first, Place second, std::int64_t distance);

/// A stroke as the brush kernels take it.
struct StrokePlan {
  std::vector<Segment> segments;
  std::vector<Area> areas;  // around each segment
  int radius = 0;
  std::int64_t cells = 0;  // its area, whatever is under it
};

void check_stroke(const Extent& extent, const v1::Stroke& stroke);
StrokePlan checked_stroke(const Engine& engine, const v1::Stroke& stroke, bool reverse = false);

/// The tiles within `margin` cells of a stroke.
std::vector<TilePlace> tiles_under(const Engine& engine, const StrokePlan& stroke, int margin = 0);

}  // namespace formicary
