// The table of scent layers in kernels/base/layers.h, as the host reads it.
#pragma once

#include <array>
#include <climits>
#include <cstdint>
#include <optional>
#include <string_view>

#include "common/limits.hpp"
#include "kernels/base/layers.h"

namespace formicary {

struct ScentLayer {
  enum class Kind : std::uint8_t {
    trail,  // each colony has its own; it has a direction, and can be painted
    smell,  // one for the whole world, with a strength only
    sight,  // each colony has its own; rock and water hold it too
  };

  std::string_view name;
  std::string_view label;    // of its switch in the viewer, which layers may share
  std::uint32_t colour = 0;  // 0xRRGGBB; 0 for that of its colony
  Kind kind = Kind::trail;
  int shift = 0;        // a sample covers 1 << shift cells each way
  int diffuses_at = 1;  // which tick of every DIFFUSE_TICKS; minds have the even ones
  double lifetime = 0;  // the defaults of its parameters
  std::optional<double> diffusion;
  int most_tiles = INT_MAX;  // for a layer that ants do not lay, and so needs little room

  constexpr bool is_owned() const { return kind != Kind::smell; }
  constexpr bool is_paintable() const { return kind == Kind::trail; }
};

/// Indexed by the LAYER_* constants.
inline constexpr std::array<ScentLayer, LAYERS> scent_layers = [] {
  using enum ScentLayer::Kind;
#define FORMICARY_LAYER(constant_name, ...) ScentLayer{__VA_ARGS__},
  return std::array{SCENT_LAYERS(FORMICARY_LAYER)};
#undef FORMICARY_LAYER
}();

}  // namespace formicary
