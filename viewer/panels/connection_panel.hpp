// What is shown while there is no link to the world: why, and the ways on.
#pragma once

#include <memory>

#include "viewer/admin_link.hpp"
#include "viewer/panels/admin_drawer.hpp"
#include "viewer/panels/menu.hpp"

namespace formicary::viewer {

/// For a session that is not linked. If its world is not running, an admin can manage the worlds.
class ConnectionPanel {
 public:
  void draw(Menu& menu, Session& session, ShellActions& shell_actions, Dialog& dialog);

 private:
  void manage_worlds(const Session& session, ShellActions& shell_actions, Dialog& dialog);

  std::unique_ptr<AdminLink> link_;
  AdminDrawer admin_;
};

}  // namespace formicary::viewer
