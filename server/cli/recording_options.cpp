// The arguments that `run`, `world replay` and `world timelapse` have for recording.
#include "cli/options.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"

namespace formicary::cli {

std::vector<CLI::Option*> add_recording(CLI::App& command, RecordingOptions& options,
                                        bool is_a_time_lapse) {
  std::vector<CLI::Option*> outputs = {
      command.add_option("--frames", options.frames, "Write PNG frames there")->type_name("DIR"),
      command.add_option("--video", options.video, "Have ffmpeg make a .mp4, .webm, .gif or .webp")
          ->type_name("FILE")};
  if (!is_a_time_lapse) {
    outputs.push_back(
        command.add_option("--tracks", options.tracks, "Write each creature's path as CSV")
            ->type_name("FILE"));
    outputs.push_back(
        add_picture(command, "--heatmap", options.heat_map, "png", "Draw where creatures went"));
    add_number(command, "--every", options.every_ticks, std::uint64_t{1}, limits::last_tick,
               "Ticks between two frames or samples")
        ->transform(decimal());
  }
  add_number(command, "--fps", options.frames_per_second, 0.1, 120.0, "Of the film");
  command.add_option("--size", options.size, "Of a frame; 1280x720 by default")
      ->type_name("WIDTHxHEIGHT")
      ->delimiter('x')
      ->expected(2)
      ->allow_extra_args(false)
      ->check(
          CLI::Range(limits::smallest_frame_pixels, limits::largest_frame_pixels).description(""));
  command.add_option("--look", options.look, "Show a place, with so many cells across the frame")
      ->type_name("X,Y,CELLS")
      ->delimiter(',')
      ->expected(3)
      ->allow_extra_args(false)
      ->check(CLI::Range(0.0, 1e5).description(""))
      ->check(finite());
  command.add_option("--tilt", options.tilt_degrees, "Degrees from straight down")
      ->check(CLI::Range(0.0, 57.0))
      ->check(finite());
  command.parse_complete_callback([&command, &options, is_a_time_lapse] {
    if (!options.has_pictures() &&
        command.count("--size") + command.count("--look") + command.count("--tilt") != 0)
      throw InputError("--size, --look and --tilt are for --frames or --video");
    if (!options.has_anything() && !is_a_time_lapse && command.count("--every") != 0)
      throw InputError("--every is for --frames, --video, --tracks or --heatmap");
  });
  return outputs;
}

}  // namespace formicary::cli
