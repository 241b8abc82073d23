// Drawing frames for a `formicary` that is recording, with no window and no display.
#pragma once

#include "viewer/app.hpp"

namespace formicary::viewer {

/// Talks to its parent until that has gone. It sends an empty message once it can draw. Then it
/// answers each welcome with a view, and each snapshot with the pixels of an RgbImage.
void draw_offscreen(int width, int height, const InitialView& view);

}  // namespace formicary::viewer
