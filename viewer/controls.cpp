#include "viewer/controls.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>

#include "common/text.hpp"
#include "common/units.hpp"
#include "viewer/actions.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr float pan_points_per_second = 700;
constexpr float zoom_per_second = 4;
constexpr float zoom_per_notch = 1.25F;
constexpr float tilt_per_second = 1.2F;
constexpr float brush_per_press = 1.3F;

void pan(const UiContext& ui, Vec by) {
  if (length(by) > 0) ui.choices.follows = false;
  ui.camera.pan(by);
}

void handle_held_keys(const Window& window, const UiContext& ui) {
  const float seconds = std::min(ImGui::GetIO().DeltaTime, 0.25F);
  const auto axis = [&](int less, int more) {
    return static_cast<float>(window.is_down(more)) - static_cast<float>(window.is_down(less));
  };
  pan(ui, Vec{axis(GLFW_KEY_A, GLFW_KEY_D) + axis(GLFW_KEY_LEFT, GLFW_KEY_RIGHT),
              axis(GLFW_KEY_W, GLFW_KEY_S) + axis(GLFW_KEY_UP, GLFW_KEY_DOWN)} *
              (points(pan_points_per_second) * seconds));
  ui.camera.zoom(std::pow(zoom_per_second, axis(GLFW_KEY_Q, GLFW_KEY_E) * seconds),
                 ui.camera.window() * 0.5F);
  if (const float tilting = axis(GLFW_KEY_PAGE_DOWN, GLFW_KEY_PAGE_UP); tilting != 0)
    ui.camera.set_tilt(ui.camera.tilt() + tilting * tilt_per_second * seconds);
}

/// Lets go of one thing at a time, and with nothing left opens the menu.
void escape(const UiContext& ui) {
  Choices& choices = ui.choices;
  if (choices.hides_panels) {
    choices.hides_panels = false;
  } else if (choices.drawer != Drawer::none) {
    choices.drawer = Drawer::none;
  } else if (choices.tool != Tool::look || choices.nest || choices.inspected != 0) {
    choices.tool = Tool::look;
    choices.nest.reset();
    choices.inspected = 0;
    ui.brush.cancel();
  } else {
    ui.shell_actions.menu = true;
  }
}

void handle_view_key(int key, const UiContext& ui) {
  Choices& choices = ui.choices;
  if (key == GLFW_KEY_ESCAPE) escape(ui);
  if (key == GLFW_KEY_TAB) choices.hides_panels = !choices.hides_panels;
  if (key == GLFW_KEY_HOME) show_the_whole_world(ui);
  if (key == GLFW_KEY_T) toggle_tilt(ui);
  if (key == GLFW_KEY_F) choices.follows = !choices.follows;
  if (key == GLFW_KEY_N) go_to_next_nest(ui);
  if (key == GLFW_KEY_J) go_to_last_event(ui);
  if (key == GLFW_KEY_L) choices.shown.labels = !choices.shown.labels;
  if (key == GLFW_KEY_G) toggle_drawer(ui, Drawer::charts);
  if (key == GLFW_KEY_F1) toggle_drawer(ui, Drawer::help);
  if (key == GLFW_KEY_F12) ui.shell_actions.frames_to_screenshot = 1;
}

void handle_command_key(int key, const UiContext& ui) {
  Choices& choices = ui.choices;
  if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) {
    const Tool tool = tools.at((key - GLFW_KEY_0 + 9) % 10).tool;
    if (ui.session.identity().role() >= describe(tool).role) choices.tool = tool;
    ui.brush.cancel();
  }
  if (key == GLFW_KEY_LEFT_BRACKET || key == GLFW_KEY_RIGHT_BRACKET) {
    const float factor = key == GLFW_KEY_LEFT_BRACKET ? 1 / brush_per_press : brush_per_press;
    choices.brush_width = std::clamp(choices.brush_width * factor, 1.0F, 64.0F);
  }
  if (key == GLFW_KEY_V) choices.standing = !choices.standing;
  if (key == GLFW_KEY_R) toggle_recall(ui);
  if (key == GLFW_KEY_Z) buy_upgrade(ui, 0);
  if (key == GLFW_KEY_X) buy_upgrade(ui, 1);
  if (key == GLFW_KEY_C) buy_upgrade(ui, 2);
  if (key == GLFW_KEY_B) buy_upgrade(ui, 3);
  if (key == GLFW_KEY_SPACE) do_main_action(ui);
  if (key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER)
    choices.is_chatting = !choices.hides_panels;
  if (key == GLFW_KEY_PERIOD) {
    v1::Control control;
    control.set_step(1);
    ui.session.send(control);
  }
}

/// A creature that is large enough to aim at comes before the nest that it is on.
void choose_at(const UiContext& ui, Vec place) {
  const Mover* nearest = nullptr;
  float least_gap = points(9) / ui.camera.scale();
  for (const Mover& mover : ui.session.motion().movers()) {
    const float gap = length(offset_between(ui.mirror.extent(), place, mover.place)) -
                      1.5F * static_cast<float>(mover.wire.radius) / wire_radius_steps_per_cell;
    if (gap < least_gap) std::tie(nearest, least_gap) = std::pair(&mover, gap);
  }
  const v1::Site* nest = nest_at(ui.mirror, place);
  if (nest != nullptr && (nearest == nullptr || least_gap > 0 || ui.camera.scale() < points(10))) {
    const auto colony = static_cast<int>(nest->colony());
    if (ui.session.is_a_player() && colony != ui.session.own_colony()) return;
    ui.choices.colony = colony;
    ui.choices.nest = vec_of(nest->place());
    if (is_compact()) ui.choices.drawer = Drawer::colony;
    return;
  }
  ui.choices.inspected = nearest == nullptr ? 0 : static_cast<std::uint32_t>(nearest->wire.id);
}

/// Removes the one nest, pile or carcass that is nearest, and asks first if that is a nest.
void demolish(const UiContext& ui, Vec place) {
  const v1::Site* nearest = nullptr;
  float least_gap = points(12) / ui.camera.scale();
  for (const auto& [handle, site] : ui.mirror.sites()) {
    const float gap =
        length(offset_between(ui.mirror.extent(), place, vec_of(site.place()))) - site.radius();
    if (gap < least_gap) std::tie(nearest, least_gap) = std::pair(&site, gap);
  }
  if (is_a_repeated_click()) return;
  if (nearest == nullptr) return ui.session.refuse("there is no nest or food there");
  v1::Command command;
  *command.mutable_remove()->mutable_place() = nearest->place();
  command.mutable_remove()->set_sites(true);
  command.mutable_remove()->set_colony(nearest->colony());
  const v1::Site* nest = nest_at(ui.mirror, vec_of(nearest->place()));
  const v1::Colony* colony =
      nest == nullptr ? nullptr : ui.mirror.colony(static_cast<int>(nest->colony()));
  if (colony == nullptr) return ui.session.send(command);
  ui.dialog.ask(
      {"Remove this nest of " + in_quotes(colony->name()) + "?",
       "It is lost with all that it holds. A colony with no nest and no queen is finished.",
       "Yes, remove", [&session = ui.session, command] { session.send(command); }});
}

}  // namespace

void Controls::handle(const Window& window, const UiContext& ui) {
  if (ui.dialog.is_open()) return;
  if (!ImGui::GetIO().WantTextInput && !ui.choices.is_chatting) {
    handle_held_keys(window, ui);
    for (const int key : window.pressed_keys()) {
      handle_view_key(key, ui);
      handle_command_key(key, ui);
    }
  }
  if (const std::optional<Pinch>& pinch = window.pinch()) {
    ui.brush.cancel();
    is_panning_ = is_a_click_ = false;
    pan(ui, pinch->shift * -1);
    ui.camera.zoom(pinch->spread, pinch->middle);
  }
  handle_mouse(ui);
}

void Controls::handle_mouse(const UiContext& ui) {
  const ImGuiIO& io = ImGui::GetIO();
  const Vec point = vec_of(io.MousePos);
  const bool is_looking = ui.choices.tool == Tool::look;
  if (is_panning_ && ImGui::IsMousePosValid()) pan(ui, vec_of(io.MouseDelta) * -1);
  if (!ImGui::IsAnyMouseDown()) is_panning_ = false;
  if (ImGui::IsMouseDragging(ImGuiMouseButton_Left)) is_a_click_ = false;
  if (!io.WantCaptureMouse && ImGui::IsMousePosValid()) {
    ui.camera.glide_zoom(std::pow(zoom_per_notch, io.MouseWheel),
                         ui.choices.follows ? ui.camera.window() * 0.5F : point);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
      if (ui.choices.tool == Tool::demolish) {
        demolish(ui, wrapped(ui.mirror.extent(), ui.camera.place_at(point)));
      } else {
        ui.brush.press(ui.camera.place_at(point), ui.choices, ui.session);
      }
      is_a_click_ = is_panning_ = is_looking;
    }
    is_panning_ = is_panning_ || ImGui::IsMouseClicked(ImGuiMouseButton_Right) ||
                  ImGui::IsMouseClicked(ImGuiMouseButton_Middle);
  }
  if (ImGui::IsMousePosValid()) ui.brush.drag(ui.camera.place_at(point), ui.choices, ui.session);
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
  ui.brush.release(ui.choices, ui.session);
  if (std::exchange(is_a_click_, false) && ImGui::IsMousePosValid())
    choose_at(ui, ui.camera.place_at(point));
}

}  // namespace formicary::viewer
