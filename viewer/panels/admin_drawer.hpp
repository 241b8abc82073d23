// An admin's pages: invitations, people and worlds.
#pragma once

#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {

/// What an admin's pages work on. It needs no world.
struct AdminContext {
  std::function<void(v1::Request, Session::Answer)> ask;
  ShellActions& shell_actions;
  Dialog& dialog;
};

class AdminDrawer : public Panel {
 public:
  AdminDrawer() = default;
  explicit AdminDrawer(std::string chosen_row) : chosen_row_(std::move(chosen_row)) {}

  void update(const UiContext& ui) override;
  void draw(const UiContext& ui) override;
  /// This page can also be drawn by itself, while no world is running.
  void worlds_page(const AdminContext& context);

 private:
  void invitation_buttons(v1::Admin& admin);
  void finish_page(const AdminContext& context, int page, const v1::Admin& admin);
  void request(const AdminContext& context, const v1::Admin& admin);
  void table(const AdminContext& context, int page);

  int page_ = 0;
  std::array<v1::Table, 3> tables_;  // for each page
  std::array<PollTimer, 3> polls_;
  std::string chosen_row_;  // its first cell
  std::string report_;
  std::string secret_;  // an invitation's link, or a new token
  int invited_role_ = v1::ROLE_PLAYER;
  std::string new_world_;
  std::string new_scenario_ = "arena";
};

}  // namespace formicary::viewer
