// The way in: watch, play the computer or join a server.
#pragma once

#include "viewer/preferences.hpp"
#include "viewer/session.hpp"

namespace formicary::viewer {

struct Menu {
  enum class Page : std::uint8_t { closed, choices, join, invited, sign_in_link };
  enum class Choice : std::uint8_t { none, play, join, door };

  Page page = Page::closed;
  // As typed. They count only once Join is chosen.
  std::string address;
  std::string name;
  std::string fault;
};

/// `keys` are those that have just been pressed.
Menu::Choice draw_menu(Menu& menu, const Session& session, Preferences& preferences,
                       const std::vector<int>& keys);

}  // namespace formicary::viewer
