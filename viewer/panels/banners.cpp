#include <fmt/format.h>

#include "common/text.hpp"
#include "viewer/actions.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

/// Returns whether it was clicked. On a large screen it keeps clear of the tool's options, and goes
/// below an open drawer, which would otherwise jump under the pointer.
bool banner(const UiContext& ui, const char* name, std::uint32_t colour, const std::string& words) {
  constexpr float widest = 480;
  constexpr float beside_the_options = 216;
  const bool is_low = !is_compact() && ui.choices.drawer != Drawer::none;
  Column column = ui.layout.free;
  if (!is_compact() && !is_low) column.left += points(beside_the_options);
  if (!is_compact()) column = column.middle(std::min(widest, width_of(words) / points(1) + 44));
  if (!ui.layout.begin(name, {column, is_low ? Anchor::bottom : Anchor::top})) return false;
  colour_chip(colour);
  text(as_sentence(words));
  const bool is_clicked = ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
  ui.layout.end();
  return is_clicked;
}

}  // namespace

void banners(const UiContext& ui) {
  if (const std::optional<Notice>& refusal = ui.session.refusal())
    banner(ui, "refusal", amber, refusal->text);
  if (const std::optional<Notice>& alert = ui.session.alert()) {
    const std::optional<Vec> place = alert->place;
    const bool is_clicked =
        banner(ui, "alert", warning_red,
               fmt::format("Your nest is under attack! {} to go there.",
                           has_fingers() ? "Tap here" : "Click here, or press J,"));
    if (is_clicked && place) go_to(ui, *place);
  }
  const v1::Pace& pace = ui.mirror.pace();
  if (!pace.notice().empty())
    banner(ui, "notice", pace.has_replay() ? amber : warning_red, pace.notice());
  if (pace.has_delay_seconds() && ui.game().phase() != v1::PHASE_OVER) {
    banner(ui, "delay", good_green,
           pace.delay_seconds() == 0 ? "You are watching live."
                                     : fmt::format("You are watching {} behind the players.",
                                                   time_in_words(pace.delay_seconds(), 1)));
    return;
  }
  const v1::Colony* pauser = ui.mirror.colony(static_cast<int>(ui.game().paused_by()));
  if (pauser != nullptr) {
    banner(ui, "pause", amber,
           ui.session.may_command(static_cast<int>(pauser->number()))
               ? fmt::format("Paused, with {} pauses left. {} goes on.",
                             pauser->player().pauses_left(), has_fingers() ? "\uf04b" : "Space")
               : fmt::format("{} has paused the match, for at most {:.0f} seconds.", pauser->name(),
                             ui.mirror.parameter("match.pause_length")));
  } else if (pace.paused() && pace.notice().empty() && !ui.session.is_a_god() &&
             !pace.has_replay() && ui.game().phase() != v1::PHASE_LOBBY &&
             ui.game().phase() != v1::PHASE_OVER) {
    banner(ui, "pause", amber, "The host has paused the world.");
  }
}

}  // namespace formicary::viewer
