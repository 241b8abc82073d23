#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "common/computers.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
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
  ImGui::SetNextItemWidth(width);
  const float popup_width = std::min(points(420), ImGui::GetIO().DisplaySize.x - points(20));
  ImGui::SetNextWindowSizeConstraints({popup_width, 0},
                                      {popup_width, ImGui::GetIO().DisplaySize.y - points(20)});
  if (!ImGui::BeginCombo(id, label(chosen).c_str())) return {};
  std::optional<std::string_view> clicked;
  for (int index = 0; index < std::ssize(rows); index++) {
    if (list_row(index, rows[index].name == chosen, label(rows[index].name), rows[index].help))
      clicked = rows[index].name;
  }
  ImGui::EndCombo();
  return clicked;
}

void computer_choice(const UiContext& ui, const v1::Colony& seat) {
  const Computer now = computer_named(seat.player().computer()).value_or(Computer());
  std::optional<Computer> wanted;
  const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
  if (const auto level =
          choice_box("##level", width, now.yardstick.empty() ? now.level : now.yardstick,
                     "A person", "The seat waits for someone to join.", computer_levels))
    wanted = {*level, level->empty() ? "" : now.style};
  if (!now.level.empty()) {
    ImGui::SameLine();
    if (const auto style = choice_box("##style", width, now.style, "Any style",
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
  dim_text(level->help);
}

void seat_row(const UiContext& ui, const v1::Colony& seat) {
  const auto number = static_cast<int>(seat.number());
  const v1::Player& player = seat.player();
  const bool is_seated = ui.session.own_colony() != 0;
  ImGui::PushID(number);
  const bool can_be_taken = !player.is_person() && ui.session.is_a_player();
  if (can_be_taken) ImGui::AlignTextToFramePadding();
  dim_text(player.team() == 0 ? fmt::format("Seat {}", number)
                              : fmt::format("Team {}", player.team()));
  ImGui::SameLine(0, points(12));
  if (player.is_person()) {
    colony_line(seat.colour(), number, seat.name(),
                fmt::format("{}{}", number == ui.session.own_colony() ? "you, " : "",
                            player.is_ready() ? "\uf00c ready" : "not ready"));
  } else {
    colour_chip(seat.colour(), number);
    text(player.computer().empty() ? "Free" : "Computer");
    if (can_be_taken) {
      ImGui::SameLine(ImGui::GetContentRegionMax().x - points(76));
      if (ImGui::Button("Sit here", {points(76), 0})) join(ui, number);
    }
    ImGui::BeginDisabled(!is_seated && !ui.session.is_a_god());
    computer_choice(ui, seat);
    ImGui::EndDisabled();
    computer_help(seat);
  }
  ImGui::PopID();
}

}  // namespace

void lobby(const UiContext& ui) {
  const v1::Game& game = ui.game();
  title(fmt::format("Match {}", game.number()));
  dim_text(fmt::format(
      "Be the last colony, or have the most points after {}. Food brought "
      "home scores, and the {}.{}",
      time_in_words(game.last_tick() - game.first_tick(), ticks_per_second),
      ui.mirror.parameter("match.prize_moves") != 0 ? "rich food ripens in one place after another"
                                                    : "richest lies in the middle",
      ui.mirror.parameter("match.windfall") != 0
          ? " Gold windfalls are richer still, but it takes scouts to find them."
          : ""));
  if (const v1::Colony* own = ui.mirror.colony(ui.session.own_colony())) {
    if (main_button(own->player().is_ready() ? "Waiting for the others###ready"
                                             : with_key("Ready", "Space") + "###ready"))
      do_main_action(ui);
    ButtonRow row;
    if (ui.preferences.needs_a_sign_in_link && row.button("My sign-in link"))
      ui.shell_actions.sign_in_link = true;
    if (row.button("Give up my seat") && !is_a_repeated_click()) {
      v1::Command command;
      command.mutable_surrender();
      ui.session.send(command);
    }
  } else if (ui.session.is_a_god()) {
    if (main_button("Take a seat, and play"))
      ui.shell_actions.world_change = {ui.mirror.world().name(), true};
    if (wide_button(with_key("Start now, and watch", "Space"))) do_main_action(ui);
  }
  for (const v1::Colony& seat : ui.mirror.statistics().colonies()) {
    ImGui::Separator();
    seat_row(ui, seat);
  }
  invitation_to_the_match(ui);
  live_view_switch(ui);
  if (!game.has_last_result()) return;
  heading("The last match");
  result_table(game.last_result());
}

}  // namespace formicary::viewer
