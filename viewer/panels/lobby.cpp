#include <fmt/format.h>

#include <algorithm>

#include "common/computers.hpp"
#include "viewer/actions.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

/// A list whose rows each have a line of help. Returns the name of the one that is clicked.
std::optional<std::string_view> choice_box(const char* id, float width, std::string_view chosen,
                                           const char* no_choice, const char* its_help,
                                           std::span<const ComputerChoice> choices) {
  const auto label = [&](std::string_view name) {
    return name.empty() ? no_choice : as_sentence(std::string(name));
  };
  std::vector<ComputerChoice> rows = {{"", its_help}};
  rows.insert(rows.end(), choices.begin(), choices.end());
  ImGui::SetNextItemWidth(points(width));
  if (!ImGui::BeginCombo(id, label(chosen).c_str(), ImGuiComboFlags_HeightLarge)) return {};
  std::optional<std::string_view> clicked;
  for (int index = 0; index < std::ssize(rows); index++) {
    if (row_button(index, rows[index].name == chosen)) clicked = rows[index].name;
    text(label(rows[index].name));
    ImGui::SameLine(points(100));
    dim_text(rows[index].help);
  }
  ImGui::EndCombo();
  return clicked;
}

void computer_choice(const UiContext& ui, const v1::Colony& seat) {
  const Computer now = computer_named(seat.player().computer()).value_or(Computer());
  std::optional<Computer> wanted;
  if (const auto level =
          choice_box("##level", 116, now.yardstick.empty() ? now.level : now.yardstick, "A person",
                     "The seat waits for someone to join.", computer_levels))
    wanted = {*level, level->empty() ? "" : now.style};
  if (!now.level.empty()) {
    ImGui::SameLine();
    if (const auto style = choice_box("##style", 116, now.style, "Any style",
                                      "It chooses an opening for each match.", computer_styles))
      wanted = {now.level, *style};
  }
  if (!wanted) return;
  v1::Command command;
  command.mutable_set_computer()->set_colony(seat.number());
  command.mutable_set_computer()->set_computer(name_of(*wanted));
  ui.session.send(command);
}

void computer_help(const v1::Colony& seat) {
  const Computer computer = computer_named(seat.player().computer()).value_or(Computer());
  const auto level = std::ranges::find(computer_levels, computer.level, &ComputerChoice::name);
  if (level == computer_levels.end() || !computer.yardstick.empty()) return;
  ImGui::SetCursorPosX(points(84));
  dim_text("\uf108 " + std::string(level->help));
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
    computer_help(seat);
  }
  ImGui::PopID();
}

}  // namespace

void lobby(const UiContext& ui) {
  const v1::Game& game = ui.game();
  title(fmt::format("Match {}", game.number()));
  wrapped_text(
      fmt::format("Be the last colony, or have the most points after {}. Food brought "
                  "home scores, and the {}.{}",
                  clock_text(game.last_tick() - game.first_tick()),
                  ui.mirror.parameter("match.prize_moves") != 0
                      ? "rich food ripens in one place after another"
                      : "richest lies in the middle",
                  ui.mirror.parameter("match.windfall") != 0
                      ? " Gold windfalls are richer still, but it takes scouts to find them."
                      : ""),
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
