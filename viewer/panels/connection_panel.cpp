#include "viewer/panels/connection_panel.hpp"

namespace formicary::viewer {
namespace {

const char* advice_for(const Session& session) {
  switch (session.farewell()) {
    case v1::Farewell::CAUSE_WRONG_VERSION:
      return "Use a viewer of the same release as the server.";
    case v1::Farewell::CAUSE_NO_SUCH_WORLD:
      return "A member's match is removed when it is over. Trying again every second, in case an "
             "admin starts the world.";
    case v1::Farewell::CAUSE_NOT_ALLOWED:
      return "";  // the server's own words say what to do
    case v1::Farewell::CAUSE_DISMISSED:
      return "The viewer will not come back unless you ask it to.";
    case v1::Farewell::CAUSE_UNSPECIFIED:
      return session.mirror() != nullptr
                 ? "Trying again every second. Your view is kept."
                 : "Trying again every second. Check the address, and that the server is running.";
    default:
      return "Trying again every second.";
  }
}

}  // namespace

void ConnectionPanel::manage_worlds(const Session& session, ShellActions& shell_actions,
                                    Dialog& dialog) {
  if (link_) link_->update();
  if (link_ && link_->is_linked()) {
    ImGui::Separator();
    admin_.worlds_page({[this](v1::Request request, Session::Answer answer) {
                          link_->ask(std::move(request), std::move(answer));
                        },
                        shell_actions, dialog});
    ImGui::Separator();
    return;
  }
  if (link_ && link_->trouble().empty()) return;
  if (link_) text(as_sentence(link_->trouble()) + ".");
  // Nobody else's token is tried unasked, as the server would count a failed login.
  if ((!link_ && session.is_an_admin()) || wide_button("Manage the worlds, as an admin")) {
    link_ = std::make_unique<AdminLink>(session.address(), session.token());
    const std::string& path = session.address().path;
    admin_ = AdminDrawer(path.substr(path.rfind('/') + 1));
  }
}

void ConnectionPanel::draw(Menu& menu, Session& session, ShellActions& shell_actions,
                           Dialog& dialog) {
  const bool is_world_missing = session.farewell() == v1::Farewell::CAUSE_NO_SUCH_WORLD ||
                                session.farewell() == v1::Farewell::CAUSE_WORLD_STOPPED;
  if (!is_world_missing && link_) {
    dialog.cancel();
    link_.reset();
  }
  begin_card("connection", link_ && link_->is_linked() ? 590 : card_width);
  const char* state = session.has_given_up()
                          ? "Not connected"
                          : (session.mirror() != nullptr ? "Reconnecting" : "Connecting");
  title(state);
  dim_text(session.address().url());
  // The same link and name would be refused again.
  const bool is_newcomer_refused =
      session.farewell() == v1::Farewell::CAUSE_NOT_ALLOWED && session.token().empty();
  if (!session.trouble().empty()) {
    text(as_sentence(session.trouble()) + ".");
    if (*advice_for(session) != '\0') dim_text(advice_for(session));
    if (session.has_given_up() && (is_newcomer_refused ? wide_button : main_button)("Try again"))
      session.reconnect();
  }
  if (!session.is_at_the_door() && session.farewell() != v1::Farewell::CAUSE_UNSPECIFIED &&
      session.address().invitation.empty() &&
      (is_world_missing ? main_button : wide_button)("Go to the front door"))
    shell_actions.visit = door_path;
  if (is_world_missing && !session.token().empty()) manage_worlds(session, shell_actions, dialog);
  if ((is_newcomer_refused ? main_button : wide_button)(
          session.token().empty() ? "Change the link, or my name" : "Use another link")) {
    menu.page = Menu::Page::join;
    const Address& address = session.address();
    if (menu.address.empty())
      menu.address =
          address.invitation.empty() ? address.pinned_url() : address.invitation_link("guest");
  }
  end_card();
}

}  // namespace formicary::viewer
