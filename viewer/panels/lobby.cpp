#include <fmt/format.h>

#include "viewer/actions.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

void computer_choice(const UiContext& ui, const v1::Colony& seat) {
  const auto label = [](const std::string& computer) {
    return computer.empty() ? "Waiting for a person" : "Computer: " + computer;
  };
  ImGui::SetNextItemWidth(points(200));
  if (!ImGui::BeginCombo("##computer", nullptr, ImGuiComboFlags_HeightLarge)) {
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImGui::GetWindowDrawList()->AddText({corner.x + points(7), corner.y + points(4)},
                                        ImGui::GetColorU32(ImGuiCol_Text),
                                        label(seat.player().computer().substr(0, 64)).c_str());
    return;
  }
  std::vector<std::string> computers(ui.mirror.world().computers().begin(),
                                     ui.mirror.world().computers().end());
  computers.insert(computers.begin(), "");
  for (int index = 0; index < std::ssize(computers); index++) {
    if (row_button(index, computers[index] == seat.player().computer())) {
      v1::Command command;
      command.mutable_set_computer()->set_colony(seat.number());
      command.mutable_set_computer()->set_computer(computers[index]);
      ui.session.send(command);
    }
    text(label(computers[index]));
  }
  ImGui::EndCombo();
}

void seat_row(const UiContext& ui, const v1::Colony& seat) {
  const auto number = static_cast<int>(seat.number());
  const v1::Player& player = seat.player();
  const bool is_seated = ui.session.own_colony() != 0;
  ImGui::PushID(number);
  ImGui::AlignTextToFramePadding();
  dim_text(player.team() == 0 ? fmt::format("Seat {}", number)
                              : fmt::format("Team {}", player.team()));
  ImGui::SameLine(points(84));
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + points(4));
  colour_chip(seat.colour(), number);
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - points(4));
  if (player.is_person()) {
    text(seat.name() + (number == ui.session.own_colony() ? "  (you)" : ""));
    right_aligned(player.is_ready() ? "\uf00c ready" : "not ready");
  } else {
    ImGui::BeginDisabled(!is_seated && !ui.session.is_a_god());
    computer_choice(ui, seat);
    ImGui::EndDisabled();
    if (ui.session.is_a_player()) {
      ImGui::SameLine(ImGui::GetContentRegionMax().x - points(76));
      if (ImGui::Button("Sit here", {points(76), 0})) join(ui, number);
    }
  }
  ImGui::PopID();
}

}  // namespace

void lobby(const UiContext& ui) {
  const v1::Game& game = ui.game();
  title(fmt::format("Match {}", game.number()));
  wrapped_text(fmt::format("Be the last colony, or have the most points after {}. Food brought "
                           "home scores, and the richest lies in the middle.",
                           clock_text(game.last_tick() - game.first_tick())),
               true);
  ImGui::Separator();
  for (const v1::Colony& seat : ui.mirror.statistics().colonies()) seat_row(ui, seat);
  ImGui::Spacing();
  if (const v1::Colony* own = ui.mirror.colony(ui.session.own_colony())) {
    if (main_button(own->player().is_ready() ? "Waiting for the others###ready"
                                             : "Ready (Space)###ready"))
      do_main_action(ui);
    if (ImGui::SmallButton("Give up my seat")) {
      v1::Command command;
      command.mutable_surrender();
      ui.session.send(command);
    }
  } else if (ui.session.is_a_god()) {
    if (main_button("Take a seat, and play"))
      ui.shell_actions.world_change = {ui.mirror.world().name(), true};
    if (ImGui::Button("Start now, and watch (Space)", {-FLT_MIN, 0})) do_main_action(ui);
  }
  if (!game.has_last_result()) return;
  heading("The last match");
  result_table(game.last_result());
}

}  // namespace formicary::viewer
