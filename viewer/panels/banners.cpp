#include <fmt/format.h>

#include "viewer/actions.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {

void banners(const UiContext& ui) {
  float top = points(below_top_bar);
  // Returns whether it was clicked.
  const auto banner = [&](const char* name, std::uint32_t colour, const std::string& words) {
    begin_panel(name, {ImGui::GetIO().DisplaySize.x / 2, top}, {0.5F, 0});
    colour_chip(colour);
    ImGui::PushTextWrapPos(points(460));
    text(as_sentence(words));
    ImGui::PopTextWrapPos();
    const bool is_clicked =
        ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    top += ImGui::GetWindowHeight() + points(6);
    ImGui::End();
    return is_clicked;
  };
  if (const std::optional<Notice>& refusal = ui.session.refusal())
    banner("refusal", amber, refusal->text);
  if (const std::optional<Notice>& alert = ui.session.alert()) {
    const std::optional<Vec> place = alert->place;
    const bool is_clicked = banner(
        "alert", warning_red, "Your nest is under attack! Click here, or press J, to go there.");
    if (is_clicked && place) go_to(ui, *place);
  }
  const v1::Pace& pace = ui.mirror.pace();
  if (!pace.notice().empty())
    banner("notice", pace.has_replay() ? amber : warning_red, pace.notice());
  const v1::Colony* pauser = ui.mirror.colony(static_cast<int>(ui.game().paused_by()));
  if (pauser != nullptr) {
    banner("pause", amber,
           ui.session.may_command(static_cast<int>(pauser->number()))
               ? fmt::format("Paused, with {} pauses left. Space goes on.",
                             pauser->player().pauses_left())
               : fmt::format("{} has paused the match, for at most {:.0f} seconds.", pauser->name(),
                             ui.mirror.parameter("match.pause_length")));
  } else if (pace.paused() && pace.notice().empty() && !ui.session.is_a_god() &&
             !pace.has_replay() && ui.game().phase() != v1::PHASE_LOBBY &&
             ui.game().phase() != v1::PHASE_OVER) {
    banner("pause", amber, "The host has paused the world.");
  }
}

}  // namespace formicary::viewer
