// What the pages of a server's front door work on.
#pragma once

#include "viewer/ui_context.hpp"

namespace formicary::viewer {

struct DoorContext {
  Session& session;
  const v1::Door& door;
  ShellActions& shell_actions;
  Dialog& dialog;
  /// Makes a request whose refusal is shown, and goes to any game that it starts.
  std::function<void(const v1::DoorRequest&)> ask;
};

}  // namespace formicary::viewer
