// Pictures of a world with no display: the viewer's or, where there is none, plainer ones.
#pragma once

#include <optional>

#include "common/png.hpp"
#include "lab/child_process.hpp"
#include "lab/recording/options.hpp"
#include "stream/local_stream.hpp"

namespace formicary {

class FrameRenderer {
 public:
  /// Throws InputError if the options need a viewer, and none can be had.
  explicit FrameRenderer(const RecordingOptions& options);

  RgbImage render(Game& game);

 private:
  int width_;
  int height_;
  bool is_always_day_;
  std::optional<ChildProcess> viewer_;
  std::optional<LocalStream> stream_;
  std::uint64_t last_tick_ = 0;
};

}  // namespace formicary
