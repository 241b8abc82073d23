#include <fmt/format.h>

#include <algorithm>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr double seconds_between_tables = 3;
constexpr int most_columns = 8;
constexpr int most_rows = 300;
constexpr std::uint64_t invitation_ms = std::uint64_t{7} * 24 * 3600 * 1000;

enum Page : std::uint8_t { of_invitations, of_people, of_worlds };

constexpr std::array<std::pair<const char*, v1::Role>, 3> roles = {
    {{"Spectator", v1::ROLE_SPECTATOR}, {"Player", v1::ROLE_PLAYER}, {"God", v1::ROLE_GOD}}};

std::string role_name(v1::Role role) {
  return lower_case(std::ranges::find(roles, role, &decltype(roles)::value_type::second)->first);
}

/// Its report is shown, and the lists are asked for again.
void request(const AdminDesk& ui, const v1::Admin& admin) {
  v1::Request request;
  *request.mutable_admin() = admin;
  const bool gives_a_secret = admin.has_invite() || admin.has_reset_token();
  const bool may_cut_the_link = admin.has_stop() || admin.has_reset() || admin.has_remove();
  ui.ask(request, [=, &papers = ui.papers](const v1::Result& result) {
    const bool is_unanswered = result.outcome().status() == v1::Outcome::STATUS_UNSPECIFIED;
    papers.link = gives_a_secret ? result.report() : "";
    papers.admin_report =
        may_cut_the_link && is_unanswered
            ? ""
            : as_sentence(result.outcome().reason() + (gives_a_secret ? "" : result.report()));
    papers.next_asking.clear();
  });
}

/// Without its action; none if the request loses nothing.
std::optional<Question> question_before(const v1::Admin& admin) {
  const std::string world = in_quotes(admin.world());
  const std::string person = in_quotes(admin.person());
  const std::string way_back = " Only the server's host can bring it back, and not for ever.";
  switch (admin.kind_case()) {
    case v1::Admin::kRevoke:
      return Question{fmt::format("Revoke invitation {}?", admin.revoke()),
                      "Its link will never let anyone in again. Those who have joined stay.",
                      "Yes, revoke"};
    case v1::Admin::kKick:
      return Question{"Kick " + person + "?",
                      "They are put out of every world until they choose to come back.",
                      "Yes, kick"};
    case v1::Admin::kBan:
      if (!admin.ban()) return std::nullopt;
      return Question{"Ban " + person + "?",
                      "They are shut out of every world, and the invitations that they came by or "
                      "made are revoked.",
                      "Yes, ban"};
    case v1::Admin::kResetToken:
      return Question{"Replace the token of " + person + "?",
                      "They are shut out until you give them the new one, which is shown here only "
                      "once.",
                      "Yes, replace"};
    case v1::Admin::kRemovePerson:
      return Question{
          "Remove " + person + "?",
          "Their account is lost for good, with every role and colony. Their name is not "
          "given out again.",
          "Yes, remove"};
    case v1::Admin::kGrant:
      if (admin.grant().role() == v1::ROLE_UNSPECIFIED) {
        return Question{"Take away the role of " + person + " in " + world + "?",
                        "They lose the command of any colony there. An admin stops being one in "
                        "every world.",
                        "Yes, take it"};
      }
      return Question{
          "Make " + person + " a " + role_name(admin.grant().role()) + " in " + world + "?",
          "They lose the role that they have there, and perhaps their colony with it.",
          "Yes, change it"};
    case v1::Admin::kStop:
      return Question{"Stop the world " + world + "?",
                      "Everyone in it is put out. It is saved, and stands still until an admin "
                      "starts it.",
                      "Yes, stop"};
    case v1::Admin::kReset:
      return Question{
          "Reset the world " + world + "?",
          "It goes back to its start, and everyone loses what they have built." + way_back,
          "Yes, reset"};
    case v1::Admin::kRemove:
      return Question{"Delete the world " + world + "?",
                      "It is lost, with every colony and all its history." + way_back,
                      "Yes, delete"};
    default:
      return std::nullopt;
  }
}

/// A row is chosen by its first cell.
void table(const AdminDesk& ui, int page) {
  if (is_time_to_ask(ui.papers, "table " + std::to_string(page), seconds_between_tables)) {
    v1::Request request;
    if (page == of_invitations) request.mutable_admin()->set_list_invitations(true);
    if (page == of_people) request.mutable_admin()->set_list_people(true);
    if (page == of_worlds) request.mutable_admin()->set_list_worlds(true);
    ui.ask(request, [&kept = ui.papers.tables.at(page)](const v1::Result& result) {
      kept = result.table();
    });
  }
  const v1::Table& table = ui.papers.tables.at(page);
  const int columns = std::min(table.columns_size(), most_columns);
  if (columns == 0 || !ImGui::BeginTable("table", columns, ImGuiTableFlags_SizingStretchProp))
    return;
  for (int column = 0; column < columns; column++) {
    ImGui::TableNextColumn();
    dim_text(table.columns(column));
  }
  for (int index = 0; index < std::min(table.rows_size(), most_rows); index++) {
    const auto& cells = table.rows(index).cells();
    ImGui::TableNextRow();
    for (int column = 0; column < std::min(columns, cells.size()); column++) {
      ImGui::TableNextColumn();
      if (column == 0) {
        ImGui::PushID(index);
        if (ImGui::Selectable("", cells[0] == ui.papers.chosen_row,
                              ImGuiSelectableFlags_SpanAllColumns))
          ui.papers.chosen_row = cells[0];
        ImGui::PopID();
        ImGui::SameLine(0, 0);
      }
      text(cells[column]);
    }
  }
  ImGui::EndTable();
}

/// In a row.
bool button(const char* label) {
  const bool is_pressed = ImGui::Button(label);
  ImGui::SameLine();
  return is_pressed;
}

void invitations(const UiContext& ui, v1::Admin& admin) {
  for (const auto& [name, role] : roles) {
    ImGui::RadioButton(name, &ui.papers.invited_role, role);
    ImGui::SameLine();
  }
  if (toggle_button("Invite one person here", true)) {
    admin.mutable_invite()->set_role(static_cast<v1::Role>(ui.papers.invited_role));
    admin.mutable_invite()->set_uses(1);
    admin.mutable_invite()->set_lasts_ms(invitation_ms);
  }
  ImGui::BeginDisabled(ui.papers.chosen_row.empty());
  if (button("Revoke")) admin.set_revoke(std::strtoull(ui.papers.chosen_row.c_str(), nullptr, 10));
  ImGui::EndDisabled();
  if (button("Lock this world")) admin.set_lock(true);
  if (ImGui::Button("Unlock it")) admin.set_lock(false);
}

void people(const UiContext& ui, v1::Admin& admin) {
  admin.set_person(ui.papers.chosen_row);
  const bool is_oneself = ui.papers.chosen_row == ui.session.identity().name();
  ImGui::BeginDisabled(ui.papers.chosen_row.empty());
  if (button("Kick")) admin.set_kick(true);
  if (button("Mute")) admin.set_mute(true);
  if (button("Unmute")) admin.set_mute(false);
  if (button("Unban")) admin.set_ban(false);
  ImGui::EndDisabled();
  ImGui::BeginDisabled(ui.papers.chosen_row.empty() || is_oneself);
  if (button("Ban")) admin.set_ban(true);
  if (button("New token")) admin.set_reset_token(true);
  if (ImGui::Button("Remove")) admin.set_remove_person(true);
  ImGui::EndDisabled();
  ImGui::AlignTextToFramePadding();
  if (is_oneself) return dim_text("This is you. What could lock you out is left to another admin.");
  ImGui::BeginDisabled(ui.papers.chosen_row.empty());
  dim_text("In this world, make them");
  ImGui::SameLine();
  for (const auto& [name, role] : roles) {
    if (button(name)) admin.mutable_grant()->set_role(role);
  }
  if (ImGui::Button("Nothing")) admin.mutable_grant();
  ImGui::EndDisabled();
}

void worlds(const AdminDesk& ui, v1::Admin& admin) {
  Papers& papers = ui.papers;
  admin.set_world(papers.chosen_row);
  ImGui::BeginDisabled(papers.chosen_row.empty());
  if (button("Go there")) ui.shell_actions.world_change = {papers.chosen_row};
  if (button("Play there")) ui.shell_actions.world_change = {papers.chosen_row, true};
  if (button("Start")) admin.set_start(true);
  if (button("Stop")) admin.set_stop(true);
  if (button("Reset")) admin.set_reset(true);
  if (ImGui::Button("Delete")) admin.set_remove(true);
  ImGui::EndDisabled();
  ImGui::PushItemWidth(points(190));
  text_box("##name", "A new world's name", papers.new_world, limits::name_bytes);
  ImGui::SameLine();
  text_box("##scenario", "Its scenario", papers.new_scenario, 1024);
  tooltip("meadow, arena, duel, frontier, or a file on the server");
  ImGui::PopItemWidth();
  ImGui::SameLine();
  if (!ImGui::Button("Create")) return;
  admin.set_world(papers.new_world);
  admin.mutable_create()->set_scenario(papers.new_scenario);
}

/// Sees to what a page's buttons have asked for, and draws the rest of the page.
void finish_page(const AdminDesk& ui, int page, const v1::Admin& admin) {
  if (std::optional<Question> question = question_before(admin)) {
    question->action = [ui, admin] { request(ui, admin); };
    ui.dialog.ask(std::move(*question));
  } else if (admin.kind_case() != v1::Admin::KIND_NOT_SET && !is_a_repeated_click()) {
    request(ui, admin);
  }
  const Papers& papers = ui.papers;
  if (!papers.link.empty()) {
    if (button("\uf0c5 Copy")) ImGui::SetClipboardText(papers.link.c_str());
    wrapped_text(papers.link);
  }
  if (!papers.admin_report.empty()) wrapped_text(papers.admin_report);
  ImGui::Separator();
  table(ui, page);
}

}  // namespace

void worlds_page(const AdminDesk& ui) {
  v1::Admin admin;
  worlds(ui, admin);
  finish_page(ui, of_worlds, admin);
}

void admin_drawer(const UiContext& ui) {
  constexpr std::array pages = {"Invitations", "People", "Worlds"};
  Papers& papers = ui.papers;
  for (int page = 0; page < std::ssize(pages); page++) {
    if (page > 0) ImGui::SameLine(0, points(3));
    if (toggle_button(pages.at(page), papers.admin_page == page) &&
        std::exchange(papers.admin_page, page) != page)
      papers.chosen_row.clear();
  }
  const AdminDesk admin_desk{[&session = ui.session](v1::Request request, Session::Answer answer) {
                               session.ask(std::move(request), std::move(answer));
                             },
                             papers, ui.shell_actions, ui.dialog};
  if (papers.admin_page == of_worlds) return worlds_page(admin_desk);
  v1::Admin admin;
  admin.set_world(ui.mirror.world().name());
  (papers.admin_page == of_people ? people : invitations)(ui, admin);
  finish_page(admin_desk, papers.admin_page, admin);
}

}  // namespace formicary::viewer
