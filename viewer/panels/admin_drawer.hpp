// An admin's pages: invitations, people, worlds, and the past of the world that it is in.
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
  enum Listing : std::uint8_t { of_invitations, of_people, of_worlds, of_deeds, of_scenarios };

  const v1::Table& listing(const AdminContext& context, Listing which);
  const v1::Table::Row* chosen_in(Listing which) const;
  void invitation_buttons(const AdminContext& context, v1::Admin& admin);
  void past_buttons(v1::Admin& admin);
  void new_world_form(const AdminContext& context, v1::Admin& admin);
  void finish_page(const AdminContext& context, Listing page, const v1::Admin& admin);
  void request(const AdminContext& context, const v1::Admin& admin);

  int page_ = of_invitations;  // any listing but the last
  std::array<v1::Table, 5> tables_;
  std::array<PollTimer, 5> polls_;
  std::string world_;       // that the viewer is in
  std::string chosen_row_;  // its key
  std::string report_;
  std::string link_;      // an invitation, or a new sign-in link
  std::string moment_;    // to which a rewind would go
  int invited_role_ = 1;  // among `roles`
  int minutes_back_ = 5;
  std::string tick_;  // as typed
  std::string new_world_;
  std::string new_scenario_ = "arena";
};

}  // namespace formicary::viewer
