// Maps drawn with other tools: Ants AI Challenge and Moving AI text, and pictures.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scenario/ink.hpp"
#include "scenario/scenario.hpp"

namespace formicary {

/// Places and sizes are in squares.
struct MapFile {
  MapGrid grid;
  bool wraps = false;
  int usual_scale = 1;
  std::map<int, std::vector<NestPlan>> nests;  // by player
  std::vector<PilePlan> piles;                 // with no energy where the format does not say
};

/// Either text format. `first_line` is the line of the file at which the text starts.
MapFile parse_text_map(std::string_view text, const std::string& name, int first_line = 1);

/// Throws InputError if the background is not given and could be either.
MapFile parse_image_map(const MapImage& picture, std::optional<Background> background);

}  // namespace formicary
