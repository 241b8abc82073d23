// Frames, a film, tracks and a heat map of a world as it runs. It only ever reads the world.
#pragma once

#include "common/files.hpp"
#include "lab/recording/film.hpp"
#include "lab/recording/frame_renderer.hpp"
#include "lab/recording/heat_map.hpp"

namespace formicary {

class Recording {
 public:
  /// Throws InputError at once if any of it cannot be made.
  explicit Recording(const RecordingOptions& options);

  /// Takes a sample at the first call, and then whenever one is due.
  void watch(Game& game);
  /// Takes a last sample, and gives the files their names.
  void finish(Game& game);

 private:
  void sample(Game& game);
  void add_frame(const RgbImage& frame, std::uint64_t tick);

  const RecordingOptions options_;
  std::optional<ChildProcess> remover_;  // of unfinished files, if this process is killed
  std::optional<Film> film_;
  std::optional<OutputFile> tracks_;
  std::optional<OutputFile> heat_file_;
  std::optional<FrameRenderer> renderer_;
  std::optional<HeatMap> heat_;
  std::optional<std::uint64_t> last_tick_;
};

}  // namespace formicary
