// What a pixel of a map is drawn in, judged against the picture's background.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "scenario/picture.hpp"

namespace formicary {

enum class Background : std::uint8_t { black, white, transparent };

/// Throws InputError, naming the choices.
Background background_named(std::string_view name);

enum class Ink : std::uint8_t { none, rock, green, blue, magenta };

/// On pure black a channel above this counts, and food is the green above it.
constexpr int bright = 100;

struct Paper {
  Background background = Background::black;
  Pixel colour;            // the commonest shade of it
  std::size_t pixels = 0;  // in any shade of it
};

struct Stain {
  Ink ink = Ink::none;
  std::uint8_t contrast = 0;  // with the paper, in the channel that differs most
};

/// One for each Background.
std::array<Paper, 3> papers_of(const MapImage& picture);

/// The gap between the highest and lowest channel: 0 for a grey.
int chroma_of(const Pixel& pixel);

Stain stain_of(const Pixel& pixel, const Paper& paper);

}  // namespace formicary
