#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {

void connection_panel(Session& session) {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  begin_panel("connection", {size.x / 2, size.y / 2}, {0.5F, 0.5F}, points(420));
  ImGui::PushTextWrapPos();
  text((session.has_given_up() ? "Not connected to " : "Connecting to ") + session.address().url());
  if (!session.trouble().empty()) {
    ImGui::Separator();
    text(session.trouble());
    if (!session.has_given_up()) {
      dim_text(
          "Trying again every second. If no server is running, start one with: formicary serve");
    } else if (ImGui::Button("Try again")) {
      session.reconnect();
    }
  }
  ImGui::PopTextWrapPos();
  ImGui::End();
}

}  // namespace formicary::viewer
