// The two repeating pictures from which the ground takes its grain. Both are drawn by code.
#pragma once

#include "viewer/render/view_texture.hpp"

namespace formicary::viewer {

constexpr int grain_side = 512;
constexpr int detail_side = 1024;

/// Fine noise; blotches; light on crags; light on bushes.
std::vector<Rgba> make_grain();

/// For close up: light on soil and pebbles; light on leaves; how readily each leaf grows; light on
/// the leaves of a reef.
std::vector<Rgba> make_detail();

}  // namespace formicary::viewer
