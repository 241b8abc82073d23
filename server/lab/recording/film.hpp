// A film, which ffmpeg encodes as the frames come.
#pragma once

#include <filesystem>
#include <optional>

#include "common/png.hpp"
#include "lab/child_process.hpp"

namespace formicary {

/// It is written under a temporary name, so that a failure leaves an old one as it was.
class Film {
 public:
  /// Throws InputError if the name is of no known format or cannot be written, or ffmpeg is
  /// missing.
  Film(std::filesystem::path path, double frames_per_second);
  ~Film();
  Film(const Film&) = delete;
  Film& operator=(const Film&) = delete;

  /// All of one size.
  void add(const RgbImage& frame);
  void finish();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  std::filesystem::path partial_;
  double frames_per_second_;
  std::vector<std::string> encoding_;  // arguments
  std::optional<ChildProcess> ffmpeg_;
};

}  // namespace formicary
