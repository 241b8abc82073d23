#include "lab/recording/recording.hpp"

#include <fmt/format.h>

#include "common/error.hpp"
#include "lab/recording/tracks.hpp"
#include "store/disk.hpp"

namespace formicary {
namespace {

std::string frame_name(std::uint64_t tick) { return fmt::format("tick-{:012}.png", tick); }

/// Or they would get into a film of the new ones.
void remove_old_frames(const fs::path& folder) {
  for (std::string name : names_in(folder)) {
    const fs::path path = folder / name;
    std::ranges::replace_if(name, [](char sign) { return sign >= '1' && sign <= '9'; }, '0');
    if (name == frame_name(0)) fs::remove(path);
  }
}

}  // namespace

Recording::Recording(const RecordingOptions& options) : options_(options) {
  if (!options.has_anything()) return;
  if (!options.video.empty()) film_.emplace(options.video, options.frames_per_second);
  if (!options.tracks.empty()) tracks_.emplace(options.tracks).stream() << tracks_header;
  if (!options.heat_map.empty()) heat_file_.emplace(options.heat_map);
  remover_.emplace(if_killed(R"(for file; do [ -z "$file" ] || rm -f -- "$file".*.partial; done)",
                             {options.video, options.tracks, options.heat_map}));
  if (options.has_pictures()) renderer_.emplace(options);
  if (options.frames.empty()) return;
  std::error_code told_by_the_trial;
  fs::create_directories(options.frames, told_by_the_trial);
  const OutputFile trial(fs::path(options.frames) / frame_name(0));
}

void Recording::watch(Game& game) {
  if (!last_tick_ || game.tick() - *last_tick_ >= options_.every_ticks) sample(game);
}

void Recording::add_frame(const RgbImage& frame, std::uint64_t tick) {
  if (film_) film_->add(frame);
  if (options_.frames.empty()) return;
  if (!last_tick_) remove_old_frames(options_.frames);
  write_file(fs::path(options_.frames) / frame_name(tick), encode_png(frame));
}

void Recording::sample(Game& game) {
  if (renderer_) add_frame(renderer_->render(game), game.tick());
  last_tick_ = game.tick();
  if (heat_file_ && !heat_) heat_.emplace(game.extent());
  if (!tracks_ && !heat_) return;
  for (int species = 0; species < std::ssize(game.settings().species()); species++) {
    if (game.world().population(species) == 0) continue;
    const std::vector<CreatureRow> creatures = game.world().creatures(species);
    if (heat_) heat_->count(creatures);
    if (tracks_ && !(tracks_->stream() << track_rows(game, species, creatures)))
      throw DiskError(options_.tracks, "write");
  }
}

void Recording::finish(Game& game) {
  if (last_tick_ != game.tick()) sample(game);
  if (tracks_) tracks_->finish();
  if (heat_file_ && heat_) {
    heat_file_->stream() << encode_png(heat_->draw(game));
    heat_file_->finish();
  }
  if (film_) film_->finish();
}

}  // namespace formicary
