#include "viewer/shell.hpp"

#include <chrono>

#include "common/error.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/storage.hpp"

namespace formicary::viewer {
namespace {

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

/// An address that names no world leads to the door.
Address through_the_door(Address address) {
  if (address.is_bare()) address.path = address.at(door_path).path;
  return address;
}

}  // namespace

Shell::Shell(Start start)
    : preferences_(kept_preferences()), kept_(preferences_), scale_(start.scale) {
  if (start.may_open_the_door || !start.address.invitation.empty())
    start.address = through_the_door(start.address);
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

void Shell::go_to(const std::string& path, bool as_player) {
  const Address address = session_->address().at(path);
  open(address, {preferences_.name, session_->token(), as_player},
       [=](const std::string& fresh) { return keep_token(address, "", fresh); }, {});
}

void Shell::open(const Address& address, const Credentials& credentials, Session::KeepToken keep,
                 const InitialView& view) {
  auto session = std::make_unique<Session>(with_kept_pin(address), credentials, std::move(keep));
  app_ = std::make_unique<App>(*window_, *renderers_, *session, view);
  session_ = std::move(session);
  door_ = session_->is_at_the_door() ? std::make_unique<DoorScreen>() : nullptr;
  backdrop_.reset();
  dialog_.cancel();
  connection_panel_ = {};
  is_recent_noted_ = is_starting_a_match_ = false;
  menu_.page = Menu::Page::closed;
  menu_.address.clear();
  menu_.fault.clear();
}

void Shell::follow_actions() {
  if (const auto change = std::exchange(shell_actions_.world_change, std::nullopt))
    go_to("/worlds/" + change->world, change->as_player);
  if (const auto path = std::exchange(shell_actions_.visit, std::nullopt)) go_to(*path);
}

void Shell::follow_door(float seconds) {
  const v1::Door& door = door_->update(*session_);
  // The server of a replay or a single run has nothing else to offer.
  if (!door.has_ladder() && door.worlds_size() == 1)
    return go_to("/worlds/" + door.worlds(0).name());
  const Address world = session_->address().at("/worlds/" + door.backdrop());
  if (!door.backdrop().empty() && (!backdrop_ || backdrop_->address().path != world.path)) {
    // As a stranger, whose coming changes nothing in the world.
    auto backdrop = std::make_unique<Session>(world, Credentials(), keep_no_token);
    app_ =
        std::make_unique<App>(*window_, *renderers_, *backdrop, InitialView{.hides_panels = true});
    backdrop_ = std::move(backdrop);
  }
  if (backdrop_) backdrop_->update(seconds);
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
  if (!session_->is_linked() || std::exchange(is_starting_a_match_, true)) return;
  v1::Request request;
  *request.mutable_door() = match_against_the_computer();
  session_->ask(request, [this](const v1::Result& result) {
    is_starting_a_match_ = false;
    const Mirror* here = session_->mirror();
    if (result.door().has_started()) {
      shell_actions_.world_change = {result.door().started(), true};
    } else if (result.outcome().status() == v1::Outcome::STATUS_FORBIDDEN && here != nullptr &&
               here->statistics().game().has_prize() &&
               session_->identity().role() >= v1::ROLE_PLAYER) {
      shell_actions_.world_change = {here->world().name(),
                                     true};  // for a guest of this world alone
    } else {
      menu_.fault = "The match could not be set up: " + result.outcome().reason() + ".";
    }
  });
}

void Shell::show_menu() {
  const Menu::Choice choice = draw_menu(menu_, *session_, preferences_, window_->pressed_keys());
  if (door_ && menu_.page == Menu::Page::choices) menu_.page = Menu::Page::closed;
  if (choice == Menu::Choice::play) play_the_computer();
  if (choice == Menu::Choice::door) shell_actions_.visit = door_path;
  if (choice != Menu::Choice::join) return;
  try {
    if (const auto fault = fault_in_name(menu_.name); fault && !menu_.name.empty())
      throw InputError(*fault);
    const Address address = with_kept_pin(through_the_door(parse_address(trimmed(menu_.address))));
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
    const Address& address = session_->address();
    preferences_.add_recent((address.is_the_door() ? address.at("/") : address).url());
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
  const auto seconds = static_cast<float>(now - std::exchange(last_seconds_, now));
  session_->update(seconds);
  settle_offered_token();
  follow_actions();
  if (door_) follow_door(seconds);
  follow_link();
  Session& shown = backdrop_ ? *backdrop_ : *session_;
  if (window_->is_hidden()) {
    shown.look_at({});
    return true;
  }
  window_->begin_frame(scale_.value_or(kept_.scale));
  const bool has_menu = menu_.page != Menu::Page::closed;
  if (shown.mirror() != nullptr)
    app_->frame(preferences_, shell_actions_, dialog_, has_menu || door_);
  if (has_menu) {
    show_menu();
  } else if (!session_->is_linked()) {
    connection_panel_.draw(menu_, *session_, shell_actions_, dialog_);
  } else if (door_) {
    door_->draw(*session_, shell_actions_, dialog_, menu_);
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
