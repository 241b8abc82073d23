// One world on the screen: a frame of input, drawing and panels.
#pragma once

#include "viewer/controls.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/render/scene.hpp"

namespace formicary::viewer {

/// How a world is first shown.
struct InitialView {
  std::optional<Vec> place;
  float cells_across = 0;
  float tilt = 0;
  bool has_labels = false;
  bool hides_panels = false;
};

class App {
 public:
  App(const Window& window, Renderers& renderers, Session& session, const InitialView& initial_view)
      : window_(window), renderers_(renderers), session_(session), initial_view_(initial_view) {}

  /// Needs the session to have a mirror. Behind a menu it is only a backdrop.
  void frame(Preferences& preferences, ShellActions& shell_actions, Dialog& dialog,
             bool is_a_backdrop);
  const Choices& choices() const { return choices_; }
  int draw_calls() const { return draw_calls_; }

 private:
  void follow_world(const UiContext& ui, bool is_a_backdrop);
  void follow_game(const UiContext& ui);
  std::vector<Panel*> panels() const;
  void send_view(const RenderContext& render);

  const Window& window_;
  Renderers& renderers_;
  Session& session_;
  InitialView initial_view_;
  Choices choices_;
  Light light_;
  Camera camera_;
  Brush brush_;
  Controls controls_;
  Layout layout_;
  DoorPoll own_card_;
  // Each in the order in which they take their places.
  std::array<PanelPtr, 4> bars_ = {make_side_bar(), make_stateless<top_bar>(),
                                   make_stateless<tool_bar>(), make_bottom_panel()};
  std::array<PanelPtr, 2> notices_ = {make_stateless<banners>(), make_feed_panel()};
  std::array<PanelPtr, 2> sheets_ = {make_drawers(), make_game_panel()};
  int draw_calls_ = 0;

  // What has been seen so far.
  int generation_ = 0;
  Extent extent_;
  std::uint32_t game_number_ = 0;
  bool has_named_its_colony_ = false;         // in a sandbox
  std::uint32_t lobby_joined_ = 0;            // a match's number
  std::pair<std::uint32_t, int> home_shown_;  // that, and the player's colony
};

}  // namespace formicary::viewer
