// How the hour, the season and the weather look. It eases toward what the server last said.
#pragma once

#include "formicary/v1/world.pb.h"

namespace formicary::viewer {

/// Each from 0 to 1.
struct Light {
  float darkness = 0;
  float snow = 0;
  float rain = 0;
  float withering = 0;  // of autumn, or a drought

  /// For a long time, it goes all the way.
  void ease_toward(const v1::Sky& sky, float seconds);
};

}  // namespace formicary::viewer
