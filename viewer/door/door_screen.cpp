#include "viewer/door/door_screen.hpp"

#include <algorithm>

#include "common/computers.hpp"
#include "viewer/panels/link_box.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr float seconds_between_looks = 1.5F;
constexpr float width_with_cards = 900;
constexpr float width_with_a_list = 600;
constexpr float notice_seconds = 60;
constexpr std::uint64_t invitation_ms = std::uint64_t{7} * 24 * 3600 * 1000;

void greeting(const DoorContext& context) {
  const std::string& name = context.door.name();
  const bool suits_the_large_font =
      std::ranges::all_of(name, [](char letter) { return letter >= ' ' && letter <= '~'; });
  (suits_the_large_font ? title : text)(name);
  if (!context.door.message().empty()) text(context.door.message());
}

/// They come last, so that nothing moves as they come and go.
void notices(const Session& session) {
  for (const Notice& notice : session.notices()) {
    if (notice.age_seconds < notice_seconds) (notice.is_chat ? text : dim_text)(notice.text);
  }
}

bool has_a_sandbox(const v1::Door& door) {
  return std::ranges::any_of(door.worlds(), [](const v1::WorldCard& card) {
    return card.is_yours() && card.phase() == v1::PHASE_UNSPECIFIED;
  });
}

}  // namespace

v1::DoorRequest match_against_the_computer() {
  v1::DoorRequest request;
  request.mutable_start()->set_computer(std::string(usual_computer));
  return request;
}

const v1::Door& DoorScreen::update(Session& session) {
  v1::DoorRequest request;
  request.set_look("");
  return poll_.poll(session, request, seconds_between_looks).door();
}

void DoorScreen::ask(Session& session, ShellActions& shell_actions,
                     const v1::DoorRequest& request) {
  if (!session.is_linked() || std::exchange(is_asking_, true)) return;
  v1::Request whole;
  *whole.mutable_door() = request;
  session.ask(whole, [this, &shell_actions](const v1::Result& result) {
    is_asking_ = false;
    fault_ = as_sentence(result.outcome().reason());
    poll_.hurry();
    if (result.door().has_started()) shell_actions.world_change = {result.door().started(), true};
  });
}

void DoorScreen::invite(Session& session) {
  v1::Request request;
  request.mutable_admin()->mutable_invite()->set_lasts_ms(invitation_ms);
  session.ask(request, [this](const v1::Result& result) {
    fault_ = as_sentence(result.outcome().reason());
    invitation_ = result.report();
  });
}

void DoorScreen::offers(const DoorContext& context, Menu& menu) {
  if (!context.door.is_member())
    dim_text(
        "To start games, and to join any of the server's, ask the host for an invitation to it.");
  ButtonRow row;
  const auto is_chosen = [&](const char* label, bool is_main = false) {
    return row.button(label, is_main) && !is_a_repeated_click();
  };
  if (!context.door.maps().empty() && is_chosen("Play the computer", true))
    context.ask(match_against_the_computer());
  if (context.door.has_sandboxes() && !has_a_sandbox(context.door) && is_chosen("Make a sandbox")) {
    v1::DoorRequest request;
    request.mutable_start()->set_is_sandbox(true);
    context.ask(request);
  }
  if (!context.session.token().empty() && is_chosen("My sign-in link"))
    context.shell_actions.sign_in_link = true;
  if (is_chosen("Open a link")) menu.page = Menu::Page::join;
}

void DoorScreen::tabs(const DoorContext& context) {
  const bool has_a_ladder = context.door.has_ladder() && !context.session.token().empty();
  if (!has_a_ladder) return;
  ImGui::Separator();
  ButtonRow row;
  const auto tab = [&](const char* label, Page page) {
    if (!row.button(label, page_ == page) || is_a_repeated_click()) return false;
    page_ = page;
    fault_.clear();
    return true;
  };
  tab("Games", Page::cards);
  if (!context.door.maps().empty()) tab("New match", Page::new_match);
  if (tab("Ladder", Page::ladder)) ladder_ = LadderPage();
  if (tab("My profile", Page::profile)) {
    v1::Competitor own;
    own.set_name(context.session.identity().name());
    own.set_is_person(true);
    ladder_ = LadderPage(own);
  }
  if (context.session.is_an_admin() && tab("Invite", Page::invitation) && invitation_.empty())
    invite(context.session);
}

void DoorScreen::page(const DoorContext& context) {
  if (page_ == Page::new_match && !context.door.maps().empty()) {
    new_match_.draw(context);
  } else if (page_ == Page::ladder || page_ == Page::profile) {
    ladder_.draw(context);
  } else if (page_ != Page::invitation) {
    cards_.draw(context);
  } else if (!invitation_.empty()) {
    dim_text("For a week, this link makes up to 50 people members of the server.");
    link_box(invitation_);
  }
}

void DoorScreen::draw(Session& session, ShellActions& shell_actions, Dialog& dialog, Menu& menu) {
  if (!poll_.answer().has_door()) return;
  const DoorContext context{session, poll_.answer().door(), shell_actions, dialog,
                            [this, &session, &shell_actions](const v1::DoorRequest& request) {
                              ask(session, shell_actions, request);
                            }};
  begin_page("door", context.door.worlds_size() > 1 ? width_with_cards : width_with_a_list);
  greeting(context);
  offers(context, menu);
  tabs(context);
  if (!fault_.empty()) {
    colour_chip(warning_red);
    text(fault_ + ".");
  }
  page(context);
  notices(session);
  end_card();
}

}  // namespace formicary::viewer
