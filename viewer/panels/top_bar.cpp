#include <fmt/format.h>

#include "viewer/actions.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/status.hpp"

namespace formicary::viewer {
namespace {

constexpr float gap = 14;

bool bar_button(const char* icon, std::string_view help, bool is_on = false) {
  const bool is_pressed = icon_button(icon, help, is_on);
  ImGui::SameLine(0, points(3));
  return is_pressed;
}

/// Pauses or resumes, or brings back a result that has been put away.
void main_action_button(const UiContext& ui) {
  const v1::Phase phase = ui.game().phase();
  const bool is_playing = ui.session.own_colony() != 0 && !ui.mirror.pace().has_replay() &&
                          (phase == v1::PHASE_PLAYING || phase == v1::PHASE_PAUSED);
  const bool is_paused = is_playing ? phase == v1::PHASE_PAUSED : ui.mirror.pace().paused();
  if (ui.choices.is_card_put_away) {
    if (!bar_button("\uf091", "The result")) return;
    ui.choices.is_card_put_away = false;
    ui.choices.drawer = Drawer::none;
  } else if ((is_playing || controls_time(ui)) &&
             bar_button(is_paused ? "\uf04b###pause" : "\uf04c###pause",
                        with_key("Pause or resume", "Space"), is_paused)) {
    v1::Control control;
    control.set_pause(!is_paused);
    if (!is_playing) ui.session.send(control);
    if (is_playing && !is_a_repeated_click()) do_main_action(ui);
  }
}

void chat_button(const UiContext& ui) {
  if (!bar_button("\uf075", with_key("Chat", "Enter"), ui.choices.is_chatting)) return;
  ui.choices.is_chatting = true;
  if (is_compact()) ui.choices.drawer = Drawer::none;
}

std::string time_shown(const UiContext& ui) {
  const std::uint64_t tick = ui.mirror.tick();
  const std::uint64_t last = ui.game().last_tick();
  return clock_text(ui.is_a_match() ? last - std::min(tick, last) : tick);
}

void link_health(const Session& session) {
  const float rate = session.health().snapshots_per_second;
  ImGui::PushStyleColor(ImGuiCol_Text,
                        colour_of(rate < 1 ? warning_red : (rate >= 6 ? good_green : amber)));
  text("\uf012");
  ImGui::PopStyleColor();
  tooltip(words_on_the_link(session));
}

/// As much of it as fits.
void status(const UiContext& ui) {
  const auto add = [&](const std::string& bright, const std::string& dim) {
    const float needed = width_of(bright + dim) + points(2 * gap + 36);
    if (ImGui::GetItemRectMax().x + needed > ui.layout.free.right) return false;
    ImGui::SameLine(0, points(gap));
    text(bright);
    ImGui::SameLine(0, bright.empty() || dim.empty() ? 0 : points(4));
    if (!dim.empty()) dim_text(dim);
    return true;
  };
  ImGui::AlignTextToFramePadding();
  text(time_shown(ui) + (ui.is_a_match() ? " left" : ""));
  tooltip(words_on_the_clock(ui));
  if (ui.mirror.statistics().has_sky()) {
    const auto [icons, name, details] = words_for(ui.mirror.statistics().sky());
    if (add(icons + name, "") || add(icons, ""))
      tooltip(name + (name.empty() ? "" : "\n") + details);
  }
  if (ui.session.identity().role() == v1::ROLE_SPECTATOR && !ui.mirror.pace().has_replay() &&
      !ui.mirror.pace().has_delay_seconds() && add("", "watching"))
    tooltip("To play, ask the host for an invitation, and paste it under Menu, Join a server.");
  for (const auto& [count, name] : populations_of(ui.mirror)) add(count, name);
  ImGui::SameLine(0, points(gap));
  link_health(ui.session);
}

void large_bar(const UiContext& ui) {
  for (const auto& [drawer, icon, name, key] : drawer_buttons(ui.session)) {
    if (bar_button(icon, key == nullptr ? name : with_key(name, key), ui.choices.drawer == drawer))
      toggle_drawer(ui, drawer);
  }
  chat_button(ui);
  ImGui::SameLine(0, points(gap));
  main_action_button(ui);
  if (controls_time(ui)) {
    ButtonRow row{.wraps = false};
    pace_buttons(ui, row);
  }
  ImGui::SameLine(0, points(gap));
  status(ui);
}

void compact_bar(const UiContext& ui) {
  if (bar_button("\uf141", "Charts, settings, help and more", ui.choices.drawer == Drawer::more))
    toggle_drawer(ui, Drawer::more);
  if (bar_button("\uf015", "The colony and the standings", ui.choices.drawer == Drawer::colony))
    toggle_drawer(ui, Drawer::colony);
  chat_button(ui);
  main_action_button(ui);
  const v1::Household* household = ui.household();
  std::string words = time_shown(ui);
  if (household != nullptr) words += "\n\uf0e7 " + scaled_count(household->spare());
  const ImVec2 size = ImGui::CalcTextSize(words.c_str());
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::GetWindowDrawList()->AddText(
      {corner.x + ImGui::GetContentRegionAvail().x - size.x - points(3),
       corner.y + (ImGui::GetFrameHeight() - size.y) / 2},
      ImGui::GetColorU32(ImGuiCol_Text), words.c_str());
}

}  // namespace

void top_bar(const UiContext& ui) {
  if (!ui.layout.begin("top", {.column = ui.layout.free,
                               .is_a_bar = !is_compact(),
                               .padding = is_compact() ? 5.0F : 0}))
    return;
  if (bar_button("\uf0c9", with_key("Menu", "Escape"))) ui.shell_actions.menu = true;
  (is_compact() ? compact_bar : large_bar)(ui);
  ui.layout.end();
  ui.layout.close_top();
}

}  // namespace formicary::viewer
