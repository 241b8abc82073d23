// What the top bar of a large screen tells and offers, and a compact one has in a sheet.
#pragma once

#include <string>
#include <vector>

#include "viewer/panels/widgets.hpp"
#include "viewer/ui_context.hpp"

namespace formicary::viewer {

struct DrawerButton {
  Drawer drawer;
  const char* icon;
  const char* name;
  const char* key = nullptr;
};
/// Those that the session's role may open.
std::vector<DrawerButton> drawer_buttons(const Session& session);

bool controls_time(const UiContext& ui);
/// Stepping and the speeds.
void pace_buttons(const UiContext& ui, ButtonRow& row);

struct SkyWords {
  std::string icons;
  std::string name;
  std::string details;
};
SkyWords words_for(const v1::Sky& sky);

/// A count and a name for each species that is alive, but for queens.
std::vector<std::pair<std::string, std::string>> populations_of(const Mirror& mirror);
std::string words_on_the_clock(const UiContext& ui);
std::string words_on_the_link(const Session& session);

}  // namespace formicary::viewer
