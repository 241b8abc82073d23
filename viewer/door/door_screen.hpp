// A server's front door: its name and message, the ways to start a game, and its pages.
#pragma once

#include "viewer/door/cards_page.hpp"
#include "viewer/door/ladder_page.hpp"
#include "viewer/door/new_match_page.hpp"
#include "viewer/panels/menu.hpp"

namespace formicary::viewer {

/// The request for a match against the usual computer, which nobody else is shown.
v1::DoorRequest match_against_the_computer();

/// It must last as long as the session, which is at the door.
class DoorScreen {
 public:
  /// In every frame, drawn or not. Returns the door, which is empty until the server has answered.
  const v1::Door& update(Session& session);
  void draw(Session& session, ShellActions& shell_actions, Dialog& dialog, Menu& menu);

 private:
  enum class Page : std::uint8_t { cards, new_match, ladder, profile, invitation };

  void ask(Session& session, ShellActions& shell_actions, const v1::DoorRequest& request);
  static void offers(const DoorContext& context, Menu& menu);
  void tabs(const DoorContext& context);
  void invite(Session& session);
  void page(const DoorContext& context);

  DoorPoll poll_;
  Page page_ = Page::cards;
  bool is_asking_ = false;
  std::string fault_;
  std::string invitation_;
  CardsPage cards_;
  NewMatchPage new_match_;
  LadderPage ladder_;
};

}  // namespace formicary::viewer
