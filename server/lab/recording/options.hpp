// What is to be recorded of a world. A path that is empty is not written.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace formicary {

struct RecordingOptions {
  std::string frames;  // a folder
  std::string video;
  std::string tracks;
  std::string heat_map;
  std::uint64_t every_ticks = 10;
  double frames_per_second = 30;

  // How the viewer draws. Without these it shows the whole world from above, at its usual size.
  std::vector<int> size;     // the width and the height
  std::vector<double> look;  // x, y and cells across
  double tilt_degrees = 0;
  bool is_always_day = false;

  bool has_pictures() const { return !frames.empty() || !video.empty(); }
  bool has_anything() const { return has_pictures() || !tracks.empty() || !heat_map.empty(); }
};

}  // namespace formicary
