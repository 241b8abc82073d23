// What the controls, the overlay and the panels of one world work on.
#pragma once

#include <optional>
#include <string>

#include "viewer/brush.hpp"
#include "viewer/camera.hpp"
#include "viewer/door_poll.hpp"
#include "viewer/panels/dialog.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/preferences.hpp"

namespace formicary::viewer {

/// What a world's panels can ask of the viewer as a whole.
struct ShellActions {
  struct WorldChange {
    std::string world;
    bool as_player = false;
  };
  std::optional<WorldChange> world_change;  // on the same server
  std::optional<std::string>
      visit;  // a path of that server's: the door, a replay or a match to watch
  bool menu = false;
  bool sign_in_link = false;
  int frames_to_screenshot = 0;  // 1 for this one
};

struct UiContext {
  Session& session;
  const Mirror& mirror;
  Choices& choices;
  Camera& camera;
  Brush& brush;
  Preferences& preferences;
  ShellActions& shell_actions;
  Dialog& dialog;
  Layout& layout;
  DoorPoll& own_card;  // the world's, at the door

  const v1::Game& game() const { return mirror.statistics().game(); }
  bool is_a_match() const { return game().phase() >= v1::PHASE_LOBBY; }
  /// The chosen one; null if there is none.
  const v1::Colony* colony() const { return mirror.colony(choices.colony); }
  /// Null unless it is the chosen colony's.
  const v1::Household* household() const {
    return static_cast<int>(mirror.household().colony()) == choices.colony && choices.colony != 0
               ? &mirror.household()
               : nullptr;
  }
};

}  // namespace formicary::viewer
