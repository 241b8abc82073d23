// The viewer as a whole: the menu, and going from one world or server to another.
#pragma once

#include <memory>

#include "viewer/app.hpp"
#include "viewer/door/door_screen.hpp"
#include "viewer/panels/connection_panel.hpp"

namespace formicary::viewer {

struct Start {
  Address address;
  std::string name;
  std::string token_file;  // empty for the usual one
  bool as_player = false;
  bool has_menu = false;
  bool may_open_the_door =
      false;  // or an address with no world and no invitation is of the first world
  bool may_replace_a_token = false;  // or a sign-in link is only for this run, if one is kept
  bool may_ask_for_a_name = true;    // when an invitation needs one
  std::optional<float> scale;        // for this run only
  InitialView view;
};

class Shell {
 public:
  /// Throws InputError if the token or the preferences cannot be read.
  explicit Shell(Start start);

  /// Takes in events and news, and draws unless it is hidden. Never waits for the network.
  /// Returns false once the window has been closed.
  bool frame();
  /// Shows what `frame` has drawn.
  void present();

  const Window& window() const { return *window_; }
  Session& session() { return *session_; }
  const Choices& choices() const { return app_->choices(); }
  int draw_calls() const { return app_->draw_calls(); }

 private:
  /// These throw InputError, having changed nothing.
  void connect(const Address& address, const std::string& token_file, bool as_player,
               const InitialView& view = {});
  /// The link's token takes the kept one's place if the server accepts it.
  void sign_in(Address address, const InitialView& view = {});
  void go_to(const std::string& path, bool as_player = false);
  void open(const Address& address, const Credentials& credentials, Session::KeepToken keep,
            const InitialView& view);

  void follow_actions();
  void follow_door(float seconds);
  void follow_link();
  void settle_offered_token();
  void show_menu();
  void play_the_computer();
  void save_screenshot();
  void note_preferences();

  Preferences preferences_;
  Preferences kept_;  // as they are stored
  std::optional<float> scale_;
  std::unique_ptr<Window> window_;
  std::unique_ptr<Renderers> renderers_;
  std::unique_ptr<Session> session_;
  std::unique_ptr<DoorScreen> door_;   // while the session is there
  std::unique_ptr<Session> backdrop_;  // the world behind that
  std::unique_ptr<App> app_;           // for the backdrop, or else for the session
  std::string offered_token_;          // until the server has accepted or refused it
  bool was_linked_ = false;
  bool is_recent_noted_ = false;
  bool is_starting_a_match_ = false;
  ShellActions shell_actions_;
  Menu menu_;
  ConnectionPanel connection_panel_;
  Dialog dialog_;
  double last_seconds_ = 0;
};

}  // namespace formicary::viewer
