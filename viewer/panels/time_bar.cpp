#include <fmt/format.h>

#include "common/text.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {

void time_bar(Session& session) {
  const Mirror& mirror = *session.mirror();
  const v1::Pace& pace = mirror.pace();
  v1::Control control;
  begin_panel("time", {points(panel_margin), points(panel_margin)}, {0, 0});
  ImGui::BeginDisabled(!session.is_a_god() && !pace.has_replay());
  if (toggle_button(pace.paused() ? "\uf04b###pause" : "\uf04c###pause", pace.paused(),
                    {points(32), 0}))
    control.set_pause(!pace.paused());
  tooltip("Pause or resume (Space)");
  ImGui::SameLine();
  if (ImGui::Button("\uf051", {points(32), 0})) control.set_step(1);
  tooltip("Run one tick (.)");
  for (const auto& [label, speed] :
       {std::pair{"\u00bc", 0.25F}, {"1\u00d7", 1.0F}, {"4\u00d7", 4.0F}, {"16\u00d7", 16.0F}}) {
    ImGui::SameLine(0, points(speed < 1 ? 14 : 3));
    if (toggle_button(label, pace.speed() == speed)) control.set_speed(speed);
  }
  ImGui::EndDisabled();
  ImGui::SameLine(0, points(14));
  text(time_played(mirror.tick(), mirror.world().ticks_per_second()));
  tooltip(fmt::format("{}: tick {}, {:.0f} ticks a second", mirror.world().name(), mirror.tick(),
                      pace.ticks_per_second()));
  for (int species = 0;
       species < std::min(mirror.statistics().population_size(), mirror.world().species_size());
       species++) {
    if (mirror.statistics().population(species) == 0) continue;
    ImGui::SameLine(0, points(14));
    dim_text(mirror.world().species(species).name());
    ImGui::SameLine(0, points(5));
    text(scaled_count(mirror.statistics().population(species)));
  }
  if (session.identity().role() == v1::ROLE_SPECTATOR && !pace.has_replay()) {
    ImGui::SameLine(0, points(14));
    dim_text("\uf06e watching");
    tooltip(
        "To command, open an invitation, or start with --token-file and the server's admin.token.");
  }
  ImGui::End();
  if (control.kind_case() != v1::Control::KIND_NOT_SET) session.send(control);
}

}  // namespace formicary::viewer
