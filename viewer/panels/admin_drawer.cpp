#include <algorithm>

#include "common/limits.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr double seconds_between_tables = 3;
constexpr int most_columns = 8;
constexpr int most_rows = 300;
constexpr std::uint64_t invitation_ms = std::uint64_t{7} * 24 * 3600 * 1000;

enum Page : std::uint8_t { invitations_page, people_page, worlds_page };

/// Its report is shown, and the lists are asked for again.
void request(const Desk& desk, const v1::Admin& admin) {
  v1::Request request;
  *request.mutable_admin() = admin;
  const bool gives_a_secret = admin.has_invite() || admin.has_reset_token();
  desk.session.ask(request, [&papers = desk.papers, gives_a_secret](const v1::Result& result) {
    papers.link = gives_a_secret ? result.report() : "";
    papers.admin_report =
        as_sentence(result.outcome().reason() + (gives_a_secret ? "" : result.report()));
    papers.next_asking.clear();
  });
}

/// A row is chosen by its first cell.
void table(const Desk& desk, int page) {
  if (is_time_to_ask(desk, "table " + std::to_string(page), seconds_between_tables)) {
    v1::Request request;
    if (page == invitations_page) request.mutable_admin()->set_list_invitations(true);
    if (page == people_page) request.mutable_admin()->set_list_people(true);
    if (page == worlds_page) request.mutable_admin()->set_list_worlds(true);
    desk.session.ask(request, [&kept = desk.papers.tables.at(page)](const v1::Result& result) {
      kept = result.table();
    });
  }
  const v1::Table& table = desk.papers.tables.at(page);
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
        if (ImGui::Selectable("", cells[0] == desk.papers.chosen_row,
                              ImGuiSelectableFlags_SpanAllColumns))
          desk.papers.chosen_row = cells[0];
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

constexpr std::array<std::pair<const char*, v1::Role>, 3> roles = {
    {{"Spectator", v1::ROLE_SPECTATOR}, {"Player", v1::ROLE_PLAYER}, {"God", v1::ROLE_GOD}}};

void invitations(const Desk& desk, v1::Admin& admin) {
  for (const auto& [name, role] : roles) {
    ImGui::RadioButton(name, &desk.papers.invited_role, role);
    ImGui::SameLine();
  }
  if (toggle_button("Invite one person here", true)) {
    admin.mutable_invite()->set_role(static_cast<v1::Role>(desk.papers.invited_role));
    admin.mutable_invite()->set_uses(1);
    admin.mutable_invite()->set_lasts_ms(invitation_ms);
  }
  ImGui::BeginDisabled(desk.papers.chosen_row.empty());
  if (button("Revoke"))
    admin.set_revoke(std::strtoull(desk.papers.chosen_row.c_str(), nullptr, 10));
  ImGui::EndDisabled();
  if (button("Lock this world")) admin.set_lock(true);
  if (ImGui::Button("Unlock it")) admin.set_lock(false);
}

void people(const Desk& desk, v1::Admin& admin) {
  admin.set_person(desk.papers.chosen_row);
  ImGui::BeginDisabled(desk.papers.chosen_row.empty());
  if (button("Kick")) admin.set_kick(true);
  if (button("Mute")) admin.set_mute(true);
  if (button("Unmute")) admin.set_mute(false);
  if (button("Unban")) admin.set_ban(false);
  if (sure_button("Ban")) admin.set_ban(true);
  ImGui::SameLine();
  if (sure_button("New token")) admin.set_reset_token(true);
  ImGui::AlignTextToFramePadding();
  dim_text("In this world, make them");
  ImGui::SameLine();
  for (const auto& [name, role] : roles) {
    if (button(name)) admin.mutable_grant()->set_role(role);
  }
  if (ImGui::Button("Nothing")) admin.mutable_grant();
  ImGui::EndDisabled();
}

void worlds(const Desk& desk, v1::Admin& admin) {
  Papers& papers = desk.papers;
  admin.set_world(papers.chosen_row);
  ImGui::BeginDisabled(papers.chosen_row.empty());
  if (button("Go there")) desk.wishes.journey = {papers.chosen_row};
  if (button("Play there")) desk.wishes.journey = {papers.chosen_row, true};
  if (button("Start")) admin.set_start(true);
  if (button("Stop")) admin.set_stop(true);
  if (sure_button("Reset")) admin.set_reset(true);
  ImGui::SameLine();
  if (sure_button("Delete")) admin.set_remove(true);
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

}  // namespace

void admin_drawer(const Desk& desk) {
  constexpr std::array<std::pair<const char*, void (*)(const Desk&, v1::Admin&)>, 3> pages = {
      {{"Invitations", invitations}, {"People", people}, {"Worlds", worlds}}};
  Papers& papers = desk.papers;
  for (int page = 0; page < std::ssize(pages); page++) {
    if (page > 0) ImGui::SameLine(0, points(3));
    if (toggle_button(pages.at(page).first, papers.admin_page == page) &&
        std::exchange(papers.admin_page, page) != page)
      papers.chosen_row.clear();
  }
  v1::Admin admin;
  admin.set_world(desk.mirror.world().name());
  pages.at(papers.admin_page).second(desk, admin);
  if (admin.kind_case() != v1::Admin::KIND_NOT_SET) request(desk, admin);
  if (!papers.link.empty()) {
    if (button("\uf0c5 Copy")) ImGui::SetClipboardText(papers.link.c_str());
    wrapped_text(papers.link);
  }
  if (!papers.admin_report.empty()) wrapped_text(papers.admin_report);
  ImGui::Separator();
  table(desk, papers.admin_page);
}

}  // namespace formicary::viewer
