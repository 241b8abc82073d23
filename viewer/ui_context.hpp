// What the controls, the overlay and the panels of one world work on.
#pragma once

#include <deque>
#include <map>
#include <string>

#include "viewer/brush.hpp"
#include "viewer/camera.hpp"
#include "viewer/panels/dialog.hpp"
#include "viewer/preferences.hpp"

namespace formicary::viewer {

/// The one slider of a server's value that is being set.
struct SliderInUse {
  enum class Mode : std::uint8_t { dragging, about_to_type, typing };

  unsigned id = 0;  // ImGui's; 0 for none
  Mode mode = Mode::dragging;
  double value = 0;
  double shown_until = 0;  // on ImGui's clock
  std::string typed;
};

/// What panels keep from one frame to the next, and the answers that they have asked for.
struct Papers {
  std::string chat;
  bool is_chat_focused = false;
  std::deque<std::pair<std::uint64_t, v1::Books>> books;  // of the last seconds, by tick
  int books_of = 0;                                       // a colony
  std::string news_read;
  int hint = 0;
  bool hides_result = false;

  int chart = 0;
  v1::History history;
  v1::Records records;
  std::string parameter_filter;
  SliderInUse slider;

  int admin_page = 0;
  std::array<v1::Table, 3> tables;  // for each of those pages
  std::string admin_report;
  std::string link;
  int invited_role = v1::ROLE_PLAYER;
  std::string new_world;
  std::string new_scenario = "arena";
  std::string chosen_row;

  std::map<std::string, double> next_asking;  // by subject, on ImGui's clock
};

/// What a world's panels can ask of the viewer as a whole.
struct ShellActions {
  struct WorldChange {
    std::string world;
    bool as_player = false;
  };
  std::optional<WorldChange> world_change;  // on the same server
  bool menu = false;
  bool screenshot = false;
};

struct UiContext {
  Session& session;
  const Mirror& mirror;
  Choices& choices;
  Camera& camera;
  Brush& brush;
  Papers& papers;
  Preferences& preferences;
  ShellActions& shell_actions;
  Dialog& dialog;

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
