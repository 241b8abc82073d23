// The figures that a person sees in a picture, without its soft edges and noise.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scenario/ink.hpp"

namespace formicary {

/// Pixels of one ink that touch, if only at a corner.
struct Figure {
  Ink ink = Ink::none;
  std::vector<std::uint32_t> pixels;  // places in the picture
  int left = 0;
  int top = 0;
  int right = 0;  // inclusive, as is the bottom
  int bottom = 0;
};

struct Drawing {
  Paper paper;
  bool is_exact = false;  // lossless and on pure black, so that every level is as it was meant
  std::vector<Ink> inks;  // for each pixel
  std::vector<Figure> figures;  // green and blue, from the top
};

/// Finds the background if it is not given. Throws InputError if it could be either.
Drawing trace(const MapImage& picture, std::optional<Background> background);

}  // namespace formicary
