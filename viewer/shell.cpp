#include "viewer/shell.hpp"

#include <chrono>

#include "common/error.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/storage.hpp"

namespace formicary::viewer {
namespace {

constexpr const char* practice_world = "arena";  // also the scenario that it is made from

double now_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// Tells the player, with these words and the cause, if something cannot be stored.
void try_to_store(Session& session, const std::string& words, const std::function<void()>& store) {
  try {
    store();
  } catch (const std::runtime_error& error) {
    session.tell({words + ": " + error.what()});
  }
}

std::string keep_no_token(const std::string& /*token*/) { return ""; }

}  // namespace

Shell::Shell(const Start& start)
    : preferences_(kept_preferences()), kept_(preferences_), scale_(start.scale) {
  if (!start.name.empty()) preferences_.name = start.name;
  // Before any window opens, so that a bad file is told of first.
  const bool is_known = !kept_token(start.address, start.token_file).empty();
  window_ = std::make_unique<Window>();
  renderers_ = std::make_unique<Renderers>();
  menu_.name = preferences_.name;
  if (!start.address.token.empty()) {
    sign_in(start.address, start.view);
    if (!start.may_replace_a_token && is_known) offered_token_.clear();
  } else if (start.may_ask_for_a_name && !start.address.invitation.empty() && !is_known &&
             start.name.empty()) {
    Address uninvited = start.address;
    uninvited.invitation.clear();
    // Under no name, or a world that takes strangers as players would enrol it.
    open(uninvited, {}, keep_no_token, {});
    menu_.page = Menu::Page::invited;
    menu_.address = start.address.invitation_link("guest");
  } else {
    connect(start.address, start.token_file, start.as_player, start.view);
    menu_.page = start.has_menu ? Menu::Page::choices : Menu::Page::closed;
  }
  last_seconds_ = now_seconds();
}

void Shell::connect(const Address& address, const std::string& token_file, bool as_player,
                    const InitialView& view) {
  open(
      address, {preferences_.name, kept_token(address, token_file), as_player},
      [=](const std::string& fresh) { return keep_token(address, token_file, fresh); }, view);
}

void Shell::sign_in(Address address, const InitialView& view) {
  const std::string token = std::exchange(address.token, "");
  open(address, {preferences_.name, token}, keep_no_token, view);
  offered_token_ = token;
}

void Shell::change_world(const ShellActions::WorldChange& change) {
  const Address address = session_->address().at("/worlds/" + change.world);
  open(address, {preferences_.name, session_->token(), change.as_player},
       [=](const std::string& fresh) { return keep_token(address, "", fresh); }, {});
}

void Shell::open(const Address& address, const Credentials& credentials, Session::KeepToken keep,
                 const InitialView& view) {
  auto session = std::make_unique<Session>(with_kept_pin(address), credentials, std::move(keep));
  app_ = std::make_unique<App>(*window_, *renderers_, *session, view);
  session_ = std::move(session);
  dialog_.cancel();
  connection_panel_ = {};
  is_recent_noted_ = false;
  menu_.page = Menu::Page::closed;
  menu_.address.clear();
  menu_.fault.clear();
}

/// What was asked with a link cannot be answered without it, nor the other way round.
void Shell::follow_link() {
  if (std::exchange(was_linked_, session_->is_linked()) == session_->is_linked()) return;
  dialog_.cancel();
  connection_panel_ = {};
}

void Shell::settle_offered_token() {
  if (offered_token_.empty() || session_->token() != offered_token_) return;
  const Address address = session_->address();
  if (session_->has_been_welcomed()) {
    try_to_store(*session_, "Your token could not be kept",
                 [&] { keep_token(address, "", std::exchange(offered_token_, "")); });
  } else if (session_->has_given_up() && !kept_token(address, "").empty()) {
    const std::string trouble = session_->trouble();
    offered_token_.clear();
    connect(address, "", false);
    session_->refuse(trouble + ". You keep the token that you had.");
  }
}

void Shell::play_the_computer() {
  if (session_->mirror() != nullptr && session_->mirror()->statistics().game().has_prize()) {
    shell_actions_.world_change = {session_->mirror()->world().name(), true};
    return;
  }
  if (!session_->is_an_admin()) {
    menu_.fault = "Only this server's admin can set up a match. Ask for an invitation to one.";
    return;
  }
  v1::Request request;
  request.mutable_admin()->set_world(practice_world);
  request.mutable_admin()->mutable_create()->set_scenario(practice_world);
  // If it is there already, going to it says whatever else is wrong.
  session_->ask(request, [this](const v1::Result& result) {
    if (result.outcome().reason().empty() ||
        result.outcome().reason().starts_with("there is already")) {
      shell_actions_.world_change = {practice_world, true};
    } else {
      menu_.fault = "The match could not be set up: " + result.outcome().reason();
    }
  });
}

void Shell::show_menu() {
  const Menu::Choice choice = draw_menu(menu_, *session_, preferences_, window_->pressed_keys());
  if (choice == Menu::Choice::play) play_the_computer();
  if (choice != Menu::Choice::join) return;
  try {
    if (const auto fault = fault_in_name(menu_.name); fault && !menu_.name.empty())
      throw InputError(*fault);
    const Address address = with_kept_pin(parse_address(trimmed(menu_.address)));
    preferences_.name = menu_.name;
    if (!address.token.empty()) {
      const std::string kept = kept_token(address, "");
      if (kept.empty() || kept == address.token) return sign_in(address);
      dialog_.ask({"Sign in as someone else?",
                   "If the server accepts this link, you will need your present sign-in link to be "
                   "yourself there again.",
                   "Yes, sign in", [this, address] { sign_in(address); }});
    } else if (address.invitation.empty() &&
               address.at("").pinned_url() == session_->address().at("").pinned_url() &&
               !session_->token().empty()) {
      open(address, {preferences_.name, session_->token()}, keep_no_token, {});
    } else {
      connect(address, "", false);
    }
  } catch (const InputError& error) {
    menu_.fault = as_sentence(error.what());
  }
}

void Shell::save_screenshot() {
  try_to_store(*session_, "The screenshot could not be saved", [&] {
    session_->tell(
        {"The screenshot is in " + keep_screenshot("formicary-" + time_as_name(now_ms()) + ".png",
                                                   encode_png(window_->screenshot()))});
  });
}

void Shell::note_preferences() {
  if (session_->is_linked() && !std::exchange(is_recent_noted_, true)) {
    preferences_.add_recent(session_->address().url());
    try_to_store(*session_, "Keep your link, as its pin was not saved",
                 [&] { keep_pin(session_->address()); });
  }
  if (session_->take_newness()) preferences_.needs_a_sign_in_link = true;
  if (preferences_ == kept_ || ImGui::IsAnyItemActive()) return;
  if (preferences_.scale != kept_.scale) scale_.reset();
  kept_ = preferences_;
  try_to_store(*session_, "Your settings could not be saved",
               [&] { keep_preferences(preferences_); });
}

bool Shell::frame() {
  if (!window_->poll()) return false;
  const double now = now_seconds();
  session_->update(static_cast<float>(now - std::exchange(last_seconds_, now)));
  if (const auto change = std::exchange(shell_actions_.world_change, std::nullopt))
    change_world(*change);
  settle_offered_token();
  follow_link();
  if (window_->is_hidden()) {
    session_->look_at({});
    return true;
  }
  window_->begin_frame(scale_.value_or(kept_.scale));
  const bool has_menu = menu_.page != Menu::Page::closed;
  if (session_->mirror() != nullptr) app_->frame(preferences_, shell_actions_, dialog_, has_menu);
  if (has_menu) {
    show_menu();
  } else if (!session_->is_linked()) {
    connection_panel_.draw(menu_, *session_, shell_actions_, dialog_);
  }
  if (dialog_.is_open()) offer_to_copy("", {}, {}, false);
  dialog_.draw(window_->pressed_keys());
  if (std::exchange(shell_actions_.menu, false)) menu_.page = Menu::Page::choices;
  if (std::exchange(shell_actions_.sign_in_link, false)) menu_.page = Menu::Page::sign_in_link;
  Window::end_frame();
  if (shell_actions_.frames_to_screenshot == 1) save_screenshot();
  if (shell_actions_.frames_to_screenshot > 0) shell_actions_.frames_to_screenshot--;
  note_preferences();
  return true;
}

void Shell::present() {
  if (!window_->is_hidden()) window_->present();
}

}  // namespace formicary::viewer
