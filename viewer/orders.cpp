#include "viewer/orders.hpp"

#include <algorithm>

namespace formicary::viewer {

void join(const Desk& desk, int seat) {
  v1::Command command;
  v1::Join& order = *command.mutable_join();
  order.set_colony(seat);
  order.set_name(desk.preferences.name);
  if (desk.preferences.colour) order.set_colour(*desk.preferences.colour);
  desk.session.send(command);
}

void buy_upgrade(const Desk& desk, int trait) {
  v1::Command command;
  command.mutable_upgrade()->set_colony(desk.choices.colony);
  command.mutable_upgrade()->set_trait(static_cast<v1::Trait>(v1::TRAIT_SPEED + trait));
  desk.session.send(command);
}

void toggle_recall(const Desk& desk) {
  v1::Command command;
  command.mutable_recall()->set_colony(desk.choices.colony);
  command.mutable_recall()->set_cancel(desk.mirror.household().recalled_until() != 0);
  desk.session.send(command);
}

void toggle_tilt(const Desk& desk) {
  constexpr float usual_tilt = 0.85F;
  desk.camera.glide_tilt(desk.camera.tilt() > usual_tilt / 2 ? 0 : usual_tilt);
}

void toggle_drawer(const Desk& desk, Drawer drawer) {
  desk.choices.drawer = desk.choices.drawer == drawer ? Drawer::none : drawer;
  desk.papers.next_asking.clear();
}

void press_on(const Desk& desk) {
  const v1::Phase phase = desk.game().phase();
  const v1::Colony* own = desk.mirror.colony(desk.session.own_colony());
  const bool is_live = !desk.mirror.pace().has_replay();
  if (phase == v1::PHASE_OPEN && desk.session.is_a_player()) {
    if (own == nullptr || own->finished()) join(desk);
    return;
  }
  v1::Command command;
  if (is_live && phase == v1::PHASE_OVER) {
    command.mutable_rematch();
  } else if (is_live && phase == v1::PHASE_LOBBY) {
    command.mutable_ready()->set_cancel(own != nullptr && own->player().is_ready());
  } else if (is_live && (phase == v1::PHASE_PAUSED ||
                         (phase == v1::PHASE_PLAYING && desk.session.is_a_player()))) {
    command.mutable_pause_match()->set_resume(phase == v1::PHASE_PAUSED);
  } else {
    v1::Control control;
    control.set_pause(!desk.mirror.pace().paused());
    desk.session.send(control);
    return;
  }
  desk.session.send(command);
}

void go_to(const Desk& desk, Vec place) {
  constexpr float widest_cells = 240;
  desk.choices.follows = false;
  desk.camera.fly_to(place, std::min(widest_cells, desk.camera.window().x / desk.camera.scale()));
}

}  // namespace formicary::viewer
