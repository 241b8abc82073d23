#include "viewer/panels/admin_drawer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/limits.hpp"
#include "common/text.hpp"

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

/// In a row.
bool button(const char* label) {
  const bool is_pressed = ImGui::Button(label);
  ImGui::SameLine();
  return is_pressed;
}

void people_buttons(const std::string& person, bool is_oneself, v1::Admin& admin) {
  admin.set_person(person);
  ImGui::BeginDisabled(person.empty());
  if (button("Kick")) admin.set_kick(true);
  if (button("Mute")) admin.set_mute(true);
  if (button("Unmute")) admin.set_mute(false);
  if (button("Unban")) admin.set_ban(false);
  ImGui::EndDisabled();
  ImGui::BeginDisabled(person.empty() || is_oneself);
  if (button("Ban")) admin.set_ban(true);
  if (button("New token")) admin.set_reset_token(true);
  if (ImGui::Button("Remove")) admin.set_remove_person(true);
  ImGui::EndDisabled();
  ImGui::AlignTextToFramePadding();
  if (is_oneself) return dim_text("This is you. What could lock you out is left to another admin.");
  ImGui::BeginDisabled(person.empty());
  dim_text("In this world, make them");
  ImGui::SameLine();
  for (const auto& [name, role] : roles) {
    if (button(name)) admin.mutable_grant()->set_role(role);
  }
  if (ImGui::Button("Nothing")) admin.mutable_grant();
  ImGui::EndDisabled();
}

}  // namespace

/// Its report is shown, and the lists are asked for again.
void AdminDrawer::request(const AdminContext& context, const v1::Admin& admin) {
  v1::Request request;
  *request.mutable_admin() = admin;
  const bool gives_a_secret = admin.has_invite() || admin.has_reset_token();
  const bool may_cut_the_link = admin.has_stop() || admin.has_reset() || admin.has_remove();
  context.ask(request, [=, this](const v1::Result& result) {
    const bool is_unanswered = result.outcome().status() == v1::Outcome::STATUS_UNSPECIFIED;
    secret_ = gives_a_secret ? result.report() : "";
    report_ =
        may_cut_the_link && is_unanswered
            ? ""
            : as_sentence(result.outcome().reason() + (gives_a_secret ? "" : result.report()));
    polls_ = {};
  });
}

void AdminDrawer::table(const AdminContext& context, int page) {
  if (polls_.at(page).is_due(seconds_between_tables)) {
    v1::Request request;
    if (page == of_invitations) request.mutable_admin()->set_list_invitations(true);
    if (page == of_people) request.mutable_admin()->set_list_people(true);
    if (page == of_worlds) request.mutable_admin()->set_list_worlds(true);
    context.ask(request,
                [this, page](const v1::Result& result) { tables_.at(page) = result.table(); });
  }
  const v1::Table& table = tables_.at(page);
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
        if (ImGui::Selectable("", cells[0] == chosen_row_, ImGuiSelectableFlags_SpanAllColumns))
          chosen_row_ = cells[0];
        ImGui::PopID();
        ImGui::SameLine(0, 0);
      }
      text(cells[column]);
    }
  }
  ImGui::EndTable();
}

void AdminDrawer::invitation_buttons(v1::Admin& admin) {
  for (const auto& [name, role] : roles) {
    ImGui::RadioButton(name, &invited_role_, role);
    ImGui::SameLine();
  }
  if (toggle_button("Invite one person here", true)) {
    admin.mutable_invite()->set_role(static_cast<v1::Role>(invited_role_));
    admin.mutable_invite()->set_uses(1);
    admin.mutable_invite()->set_lasts_ms(invitation_ms);
  }
  ImGui::BeginDisabled(chosen_row_.empty());
  if (button("Revoke")) admin.set_revoke(std::strtoull(chosen_row_.c_str(), nullptr, 10));
  ImGui::EndDisabled();
  if (button("Lock this world")) admin.set_lock(true);
  if (ImGui::Button("Unlock it")) admin.set_lock(false);
}

/// Sees to what a page's buttons have asked for, and draws the rest of the page.
void AdminDrawer::finish_page(const AdminContext& context, int page, const v1::Admin& admin) {
  if (std::optional<Question> question = question_before(admin)) {
    question->action = [this, context, admin] { request(context, admin); };
    context.dialog.ask(std::move(*question));
  } else if (admin.kind_case() != v1::Admin::KIND_NOT_SET && !is_a_repeated_click()) {
    request(context, admin);
  }
  if (!secret_.empty()) {
    if (button("\uf0c5 Copy")) ImGui::SetClipboardText(secret_.c_str());
    wrapped_text(secret_);
  }
  if (!report_.empty()) wrapped_text(report_);
  ImGui::Separator();
  table(context, page);
}

void AdminDrawer::worlds_page(const AdminContext& context) {
  v1::Admin admin;
  admin.set_world(chosen_row_);
  ImGui::BeginDisabled(chosen_row_.empty());
  if (button("Go there")) context.shell_actions.world_change = {chosen_row_};
  if (button("Play there")) context.shell_actions.world_change = {chosen_row_, true};
  if (button("Start")) admin.set_start(true);
  if (button("Stop")) admin.set_stop(true);
  if (button("Reset")) admin.set_reset(true);
  if (ImGui::Button("Delete")) admin.set_remove(true);
  ImGui::EndDisabled();
  ImGui::PushItemWidth(points(190));
  text_box("##name", "A new world's name", new_world_, limits::name_bytes);
  ImGui::SameLine();
  text_box("##scenario", "Its scenario", new_scenario_, 1024);
  tooltip("meadow, arena, duel, frontier, or a file on the server");
  ImGui::PopItemWidth();
  ImGui::SameLine();
  if (ImGui::Button("Create")) {
    admin.set_world(new_world_);
    admin.mutable_create()->set_scenario(new_scenario_);
  }
  finish_page(context, of_worlds, admin);
}

/// Whenever the drawer is opened, it asks at once.
void AdminDrawer::update(const UiContext& ui) {
  if (ui.choices.drawer != Drawer::admin) polls_ = {};
}

void AdminDrawer::draw(const UiContext& ui) {
  if (page_buttons(std::array{"Invitations", "People", "Worlds"}, page_)) chosen_row_.clear();
  const AdminContext context{[&session = ui.session](v1::Request request, Session::Answer answer) {
                               session.ask(std::move(request), std::move(answer));
                             },
                             ui.shell_actions, ui.dialog};
  if (page_ == of_worlds) return worlds_page(context);
  v1::Admin admin;
  admin.set_world(ui.mirror.world().name());
  if (page_ == of_invitations) invitation_buttons(admin);
  if (page_ == of_people)
    people_buttons(chosen_row_, chosen_row_ == ui.session.identity().name(), admin);
  finish_page(context, page_, admin);
}

}  // namespace formicary::viewer
