#include "viewer/actions.hpp"

#include <algorithm>

namespace formicary::viewer {

void join(const UiContext& ui, int seat) {
  v1::Command command;
  v1::Join& details = *command.mutable_join();
  details.set_colony(seat);
  details.set_name(ui.preferences.name);
  if (ui.preferences.colour) details.set_colour(*ui.preferences.colour);
  ui.session.send(command);
}

void buy_upgrade(const UiContext& ui, int trait) {
  v1::Command command;
  command.mutable_upgrade()->set_colony(ui.choices.colony);
  command.mutable_upgrade()->set_trait(static_cast<v1::Trait>(v1::TRAIT_SPEED + trait));
  ui.session.send(command);
}

void toggle_recall(const UiContext& ui) {
  v1::Command command;
  command.mutable_recall()->set_colony(ui.choices.colony);
  command.mutable_recall()->set_cancel(ui.mirror.household().recalled_until() != 0);
  ui.session.send(command);
}

void toggle_tilt(const UiContext& ui) {
  constexpr float usual_tilt = 0.85F;
  ui.camera.glide_tilt(ui.camera.tilt() > usual_tilt / 2 ? 0 : usual_tilt);
}

void toggle_drawer(const UiContext& ui, Drawer drawer) {
  ui.choices.drawer = ui.choices.drawer == drawer ? Drawer::none : drawer;
}

void do_main_action(const UiContext& ui) {
  const v1::Phase phase = ui.game().phase();
  const v1::Colony* own = ui.mirror.colony(ui.session.own_colony());
  const bool is_live = !ui.mirror.pace().has_replay();
  if (phase == v1::PHASE_OPEN && ui.session.is_a_player()) {
    if (own == nullptr || own->finished()) join(ui);
    return;
  }
  v1::Command command;
  if (is_live && phase == v1::PHASE_OVER) {
    command.mutable_rematch();
  } else if (is_live && phase == v1::PHASE_LOBBY) {
    command.mutable_ready()->set_cancel(own != nullptr && own->player().is_ready());
  } else if (is_live && (phase == v1::PHASE_PAUSED ||
                         (phase == v1::PHASE_PLAYING && ui.session.is_a_player()))) {
    command.mutable_pause_match()->set_resume(phase == v1::PHASE_PAUSED);
  } else {
    v1::Control control;
    control.set_pause(!ui.mirror.pace().paused());
    ui.session.send(control);
    return;
  }
  ui.session.send(command);
}

void go_to(const UiContext& ui, Vec place) {
  constexpr float widest_cells = 240;
  ui.choices.follows = false;
  ui.camera.fly_to(place, std::min(widest_cells, ui.camera.cells_across()));
}

void go_to_next_nest(const UiContext& ui) {
  const auto& nests = ui.mirror.household().nests();
  if (nests.empty()) return;
  const auto here = std::ranges::find_if(nests, [&](const v1::Nest& nest) {
    return length(offset_between(ui.mirror.extent(), ui.camera.centre(), vec_of(nest.place()))) < 4;
  });
  go_to(
      ui,
      vec_of(
          nests[here == nests.end() ? 0 : static_cast<int>(here - nests.begin() + 1) % nests.size()]
              .place()));
}

void go_to_last_event(const UiContext& ui) {
  std::optional<Vec> place;
  for (const Notice& notice : ui.session.notices()) place = notice.place ? notice.place : place;
  if (const std::optional<Notice>& alert = ui.session.alert()) place = alert->place;
  if (place) go_to(ui, *place);
}

void show_the_whole_world(const UiContext& ui) {
  const Vec world = size_of(ui.mirror.extent());
  const Vec window = ui.camera.window();
  ui.choices.follows = false;
  ui.camera.fly_to(world * 0.5F, std::max(world.x, world.y * window.x / window.y));
}

v1::Command setting(const v1::Parameter& parameter, double value) {
  v1::Command command;
  command.mutable_set_parameter()->set_key(parameter.key());
  command.mutable_set_parameter()->set_value(parameter.whole() ? std::round(value) : value);
  return command;
}

}  // namespace formicary::viewer
