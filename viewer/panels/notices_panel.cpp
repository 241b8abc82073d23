#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {

void notices_panel(const Session& session, Camera& camera) {
  constexpr float close_look_cells = 200;
  if (session.notices().empty()) return;
  begin_panel("notices",
              {points(panel_margin), ImGui::GetIO().DisplaySize.y - points(panel_margin)}, {0, 1});
  for (const Notice& notice : session.notices()) {
    const v1::Colony* colony = session.mirror()->colony(notice.colony);
    if (notice.is_refusal) colour_chip(0xff5040);
    if (colony != nullptr) colour_chip(colony->colour());
    text(notice.text);
    if (!notice.place) continue;
    tooltip("Click to go there");
    if (ImGui::IsItemClicked()) camera.look_at(*notice.place, close_look_cells);
  }
  ImGui::End();
}

}  // namespace formicary::viewer
