#include "viewer/panels/admin_drawer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "viewer/panels/admin_questions.hpp"
#include "viewer/panels/link_box.hpp"

namespace formicary::viewer {
namespace {

constexpr double seconds_between_tables = 3;
constexpr int most_rows = 300;
constexpr int deeds_listed = 100;
constexpr std::uint64_t invitation_ms = std::uint64_t{7} * 24 * 3600 * 1000;

std::string cell_of(const v1::Table& table, const v1::Table::Row& row, std::string_view column) {
  const auto index =
      std::find(table.columns().begin(), table.columns().end(), column) - table.columns().begin();
  return index < row.cells_size() ? row.cells(static_cast<int>(index)) : "";
}

/// A name or a number; for a line of the log, all of it.
std::string key_of(const v1::Table::Row& row, bool is_a_deed) {
  if (is_a_deed) return joined({row.cells().begin(), row.cells().end()});
  return row.cells().empty() ? "" : row.cells(0);
}

/// All but the first cell, with its column's name where it would mean nothing alone.
std::string details_of(const v1::Table& table, const v1::Table::Row& row) {
  std::vector<std::string> parts;
  for (int column = 1; column < std::min(table.columns_size(), row.cells_size()); column++) {
    const std::string& name = table.columns(column);
    const std::string& cell = row.cells(column);
    const bool needs_its_name = name == "expires" || name == "connected" || name == "uses_left" ||
                                name == "last_seen" || name == "hours_played" || name == "owner" ||
                                cell.find_first_not_of("0123456789") == std::string::npos;
    if (!cell.empty())
      parts.push_back(needs_its_name ? lower_case(as_label(name)) + " " + cell : cell);
  }
  return joined(parts, "  \u00b7  ");
}

void people_buttons(const std::string& person, bool is_oneself, v1::Admin& admin) {
  admin.set_person(person);
  ButtonRow row;
  ImGui::BeginDisabled(person.empty());
  if (row.button("Kick")) admin.set_kick(true);
  if (row.button("Mute")) admin.set_mute(true);
  if (row.button("Unmute")) admin.set_mute(false);
  if (row.button("Unban")) admin.set_ban(false);
  ImGui::EndDisabled();
  ImGui::BeginDisabled(person.empty() || is_oneself);
  if (row.button("Ban")) admin.set_ban(true);
  if (row.button("New token")) admin.set_reset_token(true);
  if (row.button("Remove")) admin.set_remove_person(true);
  dim_text(is_oneself ? "This is you. What could lock you out is left to another admin."
                      : "In this world, make them");
  ButtonRow second;
  for (const auto& [name, role] : roles) {
    if (second.button(name)) admin.mutable_grant()->set_role(role);
  }
  if (second.button("Nothing")) admin.mutable_grant();
  ImGui::EndDisabled();
}

}  // namespace

/// Its report is shown, and the lists are asked for again.
void AdminDrawer::request(const AdminContext& context, const v1::Admin& admin) {
  v1::Request request;
  *request.mutable_admin() = admin;
  const bool may_cut_the_link = admin.has_stop() || admin.has_reset() || admin.has_remove() ||
                                admin.has_rewind() || admin.has_undo();
  context.ask(request, [=, this](const v1::Result& result) {
    const bool is_unanswered = result.outcome().status() == v1::Outcome::STATUS_UNSPECIFIED;
    link_ = admin.has_invite() ? result.report() : result.link();
    report_ = may_cut_the_link && is_unanswered
                  ? ""
                  : as_sentence(result.outcome().reason() + (link_.empty() ? result.report() : ""));
    polls_ = {};
  });
}

/// As it last was.
const v1::Table& AdminDrawer::listing(const AdminContext& context, Listing which) {
  if (polls_.at(which).is_due(seconds_between_tables)) {
    v1::Request request;
    v1::Admin& admin = *request.mutable_admin();
    if (which == of_invitations) admin.set_list_invitations(true);
    if (which == of_people) admin.set_list_people(true);
    if (which == of_worlds) admin.set_list_worlds(true);
    if (which == of_scenarios) admin.set_list_scenarios(true);
    if (which == of_deeds) admin.set_list_deeds(deeds_listed);
    if (which == of_deeds) admin.set_world(world_);
    context.ask(request, [this, which](const v1::Result& result) {
      if (result.has_table()) tables_.at(which) = result.table();
    });
  }
  return tables_.at(which);
}

const v1::Table::Row* AdminDrawer::chosen_in(Listing which) const {
  for (const v1::Table::Row& row : tables_.at(which).rows()) {
    if (key_of(row, which == of_deeds) == chosen_row_) return &row;
  }
  return nullptr;
}

void AdminDrawer::invitation_buttons(const AdminContext& context, v1::Admin& admin) {
  choose_among({roles[0].first, roles[1].first, roles[2].first}, invited_role_);
  ButtonRow row;
  if (row.button("Invite one person here", true)) {
    admin.mutable_invite()->set_role(roles.at(invited_role_).second);
    admin.mutable_invite()->set_uses(1);
    admin.mutable_invite()->set_lasts_ms(invitation_ms);
  }
  ImGui::BeginDisabled(chosen_in(of_invitations) == nullptr);
  if (row.button("Revoke")) admin.set_revoke(std::strtoull(chosen_row_.c_str(), nullptr, 10));
  ImGui::EndDisabled();
  const v1::Table& worlds = listing(context, of_worlds);
  bool is_locked = std::ranges::any_of(worlds.rows(), [&](const v1::Table::Row& one) {
    return key_of(one, false) == world_ && cell_of(worlds, one, "access") == "locked";
  });
  if (ImGui::Checkbox("Locked: nobody new may join", &is_locked)) admin.set_lock(is_locked);
}

void AdminDrawer::past_buttons(v1::Admin& admin) {
  constexpr int minutes_in_a_week = 7 * 24 * 60;
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::SliderInt("##back", &minutes_back_, 1, minutes_in_a_week, "%d minutes ago",
                   ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
  ButtonRow row;
  if (row.button("Rewind to then")) {
    admin.mutable_rewind()->set_time_ms(now_ms() - std::int64_t{minutes_back_} * 60'000);
    moment_ = time_in_words(std::uint64_t{60} * minutes_back_, 1) + " ago";
  }
  const v1::Table::Row* deed = chosen_in(of_deeds);
  ImGui::BeginDisabled(deed == nullptr || !deed->has_tick());
  if (row.button("Rewind to before the line") && deed != nullptr) {
    admin.mutable_rewind()->set_tick(deed->tick());
    moment_ = fmt::format("before {} {}, and all else at that tick",
                          cell_of(tables_[of_deeds], *deed, "who"),
                          cell_of(tables_[of_deeds], *deed, "what"));
  }
  ImGui::EndDisabled();
  tooltip("First choose a command in the log below.");
  if (row.button("Undo a rewind")) admin.set_undo(true);
  constexpr std::size_t most_digits = 15;
  ImGui::SetNextItemWidth(points(110));
  text_box("##tick", "A tick", tick_, most_digits);
  ImGui::SameLine();
  ImGui::BeginDisabled(tick_.empty() || tick_.find_first_not_of("0123456789") != std::string::npos);
  if (ImGui::Button("Rewind to that tick")) {
    admin.mutable_rewind()->set_tick(std::strtoull(tick_.c_str(), nullptr, 10));
    moment_ = "tick " + tick_;
  }
  ImGui::EndDisabled();
}

/// Sees to what a page's buttons have asked for, and draws the rest of the page.
void AdminDrawer::finish_page(const AdminContext& context, Listing page, const v1::Admin& admin) {
  if (std::optional<Question> question = question_before(admin, moment_)) {
    question->action = [this, context, admin] { request(context, admin); };
    context.dialog.ask(std::move(*question));
  } else if (admin.kind_case() != v1::Admin::KIND_NOT_SET && !is_a_repeated_click()) {
    request(context, admin);
  }
  if (!link_.empty()) link_box(link_);
  if (!report_.empty()) text(report_);
  ImGui::Separator();
  const v1::Table& table = listing(context, page);
  if (table.rows().empty()) dim_text(table.columns().empty() ? "Loading..." : "There are none.");
  for (int index = 0; index < std::min(table.rows_size(), most_rows); index++) {
    const bool is_a_deed = page == of_deeds;
    const v1::Table::Row& row = table.rows(is_a_deed ? table.rows_size() - 1 - index : index);
    const std::string key = key_of(row, is_a_deed);
    const std::string name = is_a_deed
                                 ? cell_of(table, row, "who") + " " + cell_of(table, row, "what")
                                 : (page == of_invitations ? "Invitation " : "") + key;
    if (list_row(index, key == chosen_row_, name,
                 is_a_deed ? cell_of(table, row, "time") : details_of(table, row)))
      chosen_row_ = key;
  }
}

void AdminDrawer::new_world_form(const AdminContext& context, v1::Admin& admin) {
  ImGui::SetNextItemWidth(-FLT_MIN);
  text_box("##name", "A new world's name", new_world_, limits::name_bytes);
  const float width = std::min(points(420), ImGui::GetIO().DisplaySize.x - points(20));
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, ImGui::GetIO().DisplaySize.y * 0.6F});
  if (ImGui::BeginCombo("##built in", "", ImGuiComboFlags_NoPreview)) {
    const v1::Table& table = listing(context, of_scenarios);
    for (int index = 0; index < table.rows_size(); index++) {
      const std::string name = key_of(table.rows(index), false);
      if (list_row(index, name == new_scenario_, name,
                   cell_of(table, table.rows(index), "summary")))
        new_scenario_ = name;
    }
    ImGui::EndCombo();
  }
  tooltip("The built-in scenarios");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-points(76));
  text_box("##scenario", "Its scenario, or a file", new_scenario_, 1024);
  ImGui::SameLine();
  if (wide_button("Create")) {
    admin.set_world(new_world_);
    admin.mutable_create()->set_scenario(new_scenario_);
  }
}

void AdminDrawer::worlds_page(const AdminContext& context) {
  v1::Admin admin;
  admin.set_world(chosen_row_);
  ButtonRow row;
  ImGui::BeginDisabled(chosen_row_.empty());
  if (row.button("Go there")) context.shell_actions.world_change = {chosen_row_};
  if (row.button("Play there")) context.shell_actions.world_change = {chosen_row_, true};
  if (row.button("Start")) admin.set_start(true);
  if (row.button("Stop")) admin.set_stop(true);
  if (row.button("Reset")) admin.set_reset(true);
  if (row.button("Delete")) admin.set_remove(true);
  ImGui::EndDisabled();
  new_world_form(context, admin);
  finish_page(context, of_worlds, admin);
}

/// Whenever the drawer is opened, it asks at once.
void AdminDrawer::update(const UiContext& ui) {
  if (ui.choices.drawer != Drawer::admin || !ui.session.is_linked()) polls_ = {};
}

void AdminDrawer::draw(const UiContext& ui) {
  if (choose_among({"Invitations", "People", "Worlds", "Past"}, page_))
    chosen_row_ = link_ = report_ = "";
  ImGui::Separator();
  const AdminContext context{[&session = ui.session](v1::Request request, Session::Answer answer) {
                               session.ask(std::move(request), std::move(answer));
                             },
                             ui.shell_actions, ui.dialog};
  if (page_ == of_worlds) return worlds_page(context);
  v1::Admin admin;
  admin.set_world(world_ = ui.mirror.world().name());
  if (page_ == of_invitations) invitation_buttons(context, admin);
  if (page_ == of_people)
    people_buttons(chosen_row_, chosen_row_ == ui.session.identity().name(), admin);
  if (page_ == of_deeds) past_buttons(admin);
  finish_page(context, static_cast<Listing>(page_), admin);
}

}  // namespace formicary::viewer
