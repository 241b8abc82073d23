#include <cctype>
#include <cmath>

#include "common/text.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

void seek_slider(Session& session, const v1::Replay& replay) {
  const Mirror& mirror = *session.mirror();
  const auto clock_of = [&](std::uint64_t tick) {
    return time_played(tick, mirror.world().ticks_per_second());
  };
  labelled(replay.has_seeking() ? "Replay, going to " + clock_of(replay.seeking()) : "Replay",
           clock_of(replay.first_tick()) + " to " + clock_of(replay.last_tick()));
  const SliderRange range{static_cast<double>(replay.first_tick()),
                          static_cast<double>(std::max(replay.first_tick(), replay.last_tick())),
                          "tick %.0f"};
  auto tick = static_cast<double>(replay.has_seeking() ? replay.seeking() : mirror.tick());
  if (!server_slider("seek", tick, range)) return;
  v1::Control control;
  control.set_seek(std::llround(tick));
  session.send(control);
}

}  // namespace

void pace_panel(Session& session) {
  const v1::Pace& pace = session.mirror()->pace();
  if (!pace.has_replay() && pace.notice().empty()) return;
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  begin_panel("pace", {size.x / 2, size.y - points(panel_margin)}, {0.5F, 1}, points(520));
  if (std::string notice = pace.notice(); !notice.empty()) {
    notice[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(notice[0])));
    if (!pace.has_replay()) colour_chip(0xff5040);
    ImGui::PushTextWrapPos();
    text(notice);
    ImGui::PopTextWrapPos();
  }
  if (pace.has_replay()) seek_slider(session, pace.replay());
  ImGui::End();
}

}  // namespace formicary::viewer
