#include "lab/recording/frame_renderer.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <filesystem>

#include "common/error.hpp"
#include "lab/recording/world_image.hpp"

namespace formicary {
namespace {

constexpr int usual_width = 1280;
constexpr int usual_height = 720;

// The viewer turns a creature the way that it has moved, which after longer says little.
constexpr std::uint64_t longest_step_ticks = ticks_per_second;

/// The one beside this program, or else one on the PATH.
std::string viewer_path() {
  constexpr const char* name = "formicary-viewer";
  const auto beside = std::filesystem::read_symlink("/proc/self/exe").replace_filename(name);
  return std::filesystem::exists(beside) ? beside.string() : name;
}

std::string ask(const Channel& channel, const v1::ServerMessage& message) {
  std::optional<std::string> answer;
  if (channel.send(message.SerializeAsString())) answer = channel.receive();
  if (!answer) throw std::runtime_error("formicary-viewer has stopped drawing");
  return std::move(*answer);
}

}  // namespace

FrameRenderer::FrameRenderer(const RecordingOptions& options)
    : width_(options.size.empty() ? usual_width : options.size.at(0)),
      height_(options.size.empty() ? usual_height : options.size.at(1)),
      is_always_day_(options.is_always_day) {
  std::vector<std::string> words = {viewer_path(),
                                    fmt::format("--offscreen={},{}", width_, height_),
                                    fmt::format("--tilt={}", options.tilt_degrees)};
  if (!options.look.empty())
    words.push_back(fmt::format("--look={}", fmt::join(options.look, ",")));
  std::string cause = "formicary-viewer cannot draw here";
  try {
    if (viewer_.emplace(words).channel().receive()) return;
  } catch (const std::system_error& error) {
    cause = error.what();
  }
  viewer_.reset();
  if (!options.size.empty() || !options.look.empty() || options.tilt_degrees != 0)
    throw InputError("--size, --look and --tilt need the viewer: " + cause);
  spdlog::warn("the frames will be plain ones, as for --png: {}", cause);
}

RgbImage FrameRenderer::render(Game& game) {
  if (!viewer_) return render_world(game);
  const Channel& viewer = viewer_->channel();
  v1::ServerMessage message;
  if (game.tick() - std::exchange(last_tick_, game.tick()) > longest_step_ticks || !stream_) {
    *message.mutable_welcome()->mutable_world() = describe_world("", game);
    v1::View view;
    view.ParseFromString(ask(viewer, message));
    stream_.emplace(game.extent(), checked_view(view));
  }
  stream_->redraw();
  *message.mutable_snapshot() = stream_->next(game);
  if (is_always_day_) message.mutable_snapshot()->mutable_statistics()->clear_sky();
  const std::string pixels = ask(viewer, message);
  if (pixels.size() != std::size_t{3} * width_ * height_)
    throw std::runtime_error("formicary-viewer has drawn a frame of another size");
  return {width_, height_, {pixels.begin(), pixels.end()}};
}

}  // namespace formicary
