// Letting others into a match: friends by its link, and spectators with no delay.
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr float seconds_between_looks = 4;

/// Empty until the server has answered.
const v1::WorldCard& own_card(const UiContext& ui) {
  v1::DoorRequest request;
  request.set_look(ui.mirror.world().name());
  const v1::Door& door = ui.own_card.poll(ui.session, request, seconds_between_looks).door();
  return door.has_ladder() && !door.worlds().empty() ? door.worlds(0)
                                                     : v1::WorldCard::default_instance();
}

}  // namespace

void invitation_to_the_match(const UiContext& ui) {
  if (own_card(ui).owner().empty() || own_card(ui).free_seats() == 0) return;
  heading("Any member who opens this link gets a free seat");
  const std::string link = ui.session.address().page_url();
  copy_button(link);
  dim_text(link);
}

void live_view_switch(const UiContext& ui) {
  if (!ui.is_a_match() || ui.session.own_colony() == 0 || !own_card(ui).has_colony()) return;
  bool is_allowed = own_card(ui).allows_live_view();
  const bool is_clicked = ImGui::Checkbox("Let others watch live", &is_allowed);
  tooltip(
      "Spectators see through the fog, so they are kept behind unless every player allows this.");
  if (!is_clicked || is_a_repeated_click()) return;
  v1::Request request;
  v1::LiveView& wish = *request.mutable_door()->mutable_live_view();
  wish.set_world(ui.mirror.world().name());
  wish.set_is_allowed(is_allowed);
  ui.session.ask(request);
  ui.own_card.hurry();
}

}  // namespace formicary::viewer
