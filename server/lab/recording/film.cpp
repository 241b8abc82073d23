#include "lab/recording/film.hpp"

#include <fmt/format.h>

#include <map>
#include <ranges>

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> encoding_for(const fs::path& path) {
  // Players want this format of pixels, which wants even sides.
  const std::string playable = "-vf crop=trunc(iw/2)*2:trunc(ih/2)*2 -pix_fmt yuv420p ";
  const std::map<std::string, std::string> encodings = {
      {".mp4", playable + "-movflags +faststart -f mp4"},
      {".webm", playable + "-crf 32 -b:v 0 -deadline good -cpu-used 5 -f webm"},
      // With one palette for all, every frame would be kept in memory until the end.
      {".gif", "-vf split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1 -f gif"},
      {".webp", "-c:v libwebp_anim -quality 70 -loop 0 -f webp"}};
  const auto found = encodings.find(lower_case(path.extension().string()));
  if (found == encodings.end())
    throw InputError(fmt::format("a film's name must end in one of {}, and {} does not",
                                 fmt::join(std::views::keys(encodings), ", "),
                                 in_quotes(path.string())));
  return split(found->second, ' ');
}

}  // namespace

Film::Film(fs::path path, double frames_per_second)
    : path_(std::move(path)),
      partial_(fmt::format("{}.{}.partial", path_.string(), getpid())),
      frames_per_second_(frames_per_second),
      encoding_(encoding_for(path_)) {
  const OutputFile trial(partial_);
  if (std::error_code unknown; fs::exists(path_, unknown) && !fs::is_regular_file(path_, unknown))
    throw InputError(path_.string() + " is not a plain file, so no film can take its place");
  try {
    const ChildProcess probe({"ffmpeg", "-loglevel", "quiet"});
  } catch (const std::system_error& error) {
    throw InputError(std::string(error.what()) +
                     ". Install it to make a film, or write pictures with --frames");
  }
}

Film::~Film() {
  ffmpeg_.reset();
  std::error_code ignored;
  fs::remove(partial_, ignored);
}

void Film::fail() const { throw std::runtime_error("ffmpeg could not write " + path_.string()); }

void Film::add(const RgbImage& frame) {
  if (!ffmpeg_) {
    std::vector<std::string> words = split(
        fmt::format("ffmpeg -loglevel error -y -f rawvideo -pix_fmt rgb24 -s {}x{} -r {} -i -",
                    frame.width, frame.height, frames_per_second_),
        ' ');
    words.insert(words.end(), encoding_.begin(), encoding_.end());
    words.push_back("file:" + partial_.string());
    ffmpeg_.emplace(words);
  }
  if (!ffmpeg_->channel().send_bytes(
          {reinterpret_cast<const char*>(frame.pixels.data()), frame.pixels.size()}))
    fail();
}

void Film::finish() {
  if (!ffmpeg_ || !ffmpeg_->finish()) fail();
  fs::rename(partial_, path_);
}

}  // namespace formicary
