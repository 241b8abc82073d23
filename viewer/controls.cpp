#include "viewer/controls.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>

#include "common/units.hpp"
#include "viewer/orders.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr float pan_points_per_second = 700;
constexpr float zoom_per_second = 4;
constexpr float zoom_per_notch = 1.25F;
constexpr float tilt_per_second = 1.2F;
constexpr float brush_per_press = 1.3F;

Vec from_imgui(ImVec2 vector) { return {vector.x, vector.y}; }

void pan(const Desk& desk, Vec by) {
  if (length(by) > 0) desk.choices.follows = false;
  desk.camera.pan(by);
}

void handle_held_keys(const Window& window, const Desk& desk) {
  const float seconds = std::min(ImGui::GetIO().DeltaTime, 0.25F);
  const auto axis = [&](int less, int more) {
    return static_cast<float>(window.is_down(more)) - static_cast<float>(window.is_down(less));
  };
  pan(desk, Vec{axis(GLFW_KEY_A, GLFW_KEY_D) + axis(GLFW_KEY_LEFT, GLFW_KEY_RIGHT),
                axis(GLFW_KEY_W, GLFW_KEY_S) + axis(GLFW_KEY_UP, GLFW_KEY_DOWN)} *
                (points(pan_points_per_second) * seconds));
  desk.camera.zoom(std::pow(zoom_per_second, axis(GLFW_KEY_Q, GLFW_KEY_E) * seconds),
                   desk.camera.window() * 0.5F);
  if (const float tilting = axis(GLFW_KEY_PAGE_DOWN, GLFW_KEY_PAGE_UP); tilting != 0)
    desk.camera.set_tilt(desk.camera.tilt() + tilting * tilt_per_second * seconds);
}

/// Lets go of one thing at a time, and with nothing left opens the menu.
void escape(const Desk& desk) {
  Choices& choices = desk.choices;
  if (choices.hides_panels) {
    choices.hides_panels = false;
  } else if (choices.drawer != Drawer::none) {
    choices.drawer = Drawer::none;
  } else if (choices.tool != Tool::look || choices.nest || choices.inspected != 0) {
    choices.tool = Tool::look;
    choices.nest.reset();
    choices.inspected = 0;
    desk.brush.cancel();
  } else {
    desk.wishes.menu = true;
  }
}

void go_to_next_nest(const Desk& desk) {
  const auto& nests = desk.mirror.household().nests();
  if (nests.empty()) return;
  const auto here = std::ranges::find_if(nests, [&](const v1::Nest& nest) {
    return length(offset_between(desk.mirror.extent(), desk.camera.centre(),
                                 vec_of(nest.place()))) < 4;
  });
  go_to(
      desk,
      vec_of(
          nests[here == nests.end() ? 0 : static_cast<int>(here - nests.begin() + 1) % nests.size()]
              .place()));
}

void go_to_last_event(const Desk& desk) {
  std::optional<Vec> place;
  for (const Notice& notice : desk.session.notices()) place = notice.place ? notice.place : place;
  if (const std::optional<Notice>& alert = desk.session.alert()) place = alert->place;
  if (place) go_to(desk, *place);
}

void handle_view_key(int key, const Desk& desk) {
  Choices& choices = desk.choices;
  const Vec world = size_of(desk.mirror.extent());
  const Vec window = desk.camera.window();
  if (key == GLFW_KEY_ESCAPE) escape(desk);
  if (key == GLFW_KEY_TAB) choices.hides_panels = !choices.hides_panels;
  if (key == GLFW_KEY_HOME)
    desk.camera.fly_to(world * 0.5F, std::max(world.x, world.y * window.x / window.y));
  if (key == GLFW_KEY_T) toggle_tilt(desk);
  if (key == GLFW_KEY_F) choices.follows = !choices.follows;
  if (key == GLFW_KEY_N) go_to_next_nest(desk);
  if (key == GLFW_KEY_J) go_to_last_event(desk);
  if (key == GLFW_KEY_L) choices.shown.labels = !choices.shown.labels;
  if (key == GLFW_KEY_G) toggle_drawer(desk, Drawer::charts);
  if (key == GLFW_KEY_F1) toggle_drawer(desk, Drawer::help);
  if (key == GLFW_KEY_F12) desk.wishes.screenshot = true;
}

void handle_order_key(int key, const Desk& desk) {
  Choices& choices = desk.choices;
  if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) {
    const Tool tool = tools.at((key - GLFW_KEY_0 + 9) % 10).tool;
    if (desk.session.identity().role() >= role_for(tool)) choices.tool = tool;
    desk.brush.cancel();
  }
  if (key == GLFW_KEY_LEFT_BRACKET || key == GLFW_KEY_RIGHT_BRACKET) {
    const float factor = key == GLFW_KEY_LEFT_BRACKET ? 1 / brush_per_press : brush_per_press;
    choices.brush_width = std::clamp(choices.brush_width * factor, 1.0F, 64.0F);
  }
  if (key == GLFW_KEY_V) choices.standing = !choices.standing;
  if (key == GLFW_KEY_R) toggle_recall(desk);
  if (key == GLFW_KEY_Z) buy_upgrade(desk, 0);
  if (key == GLFW_KEY_X) buy_upgrade(desk, 1);
  if (key == GLFW_KEY_C) buy_upgrade(desk, 2);
  if (key == GLFW_KEY_SPACE) press_on(desk);
  if (key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER)
    choices.is_chatting = !choices.hides_panels;
  if (key == GLFW_KEY_PERIOD) {
    v1::Control control;
    control.set_step(1);
    desk.session.send(control);
  }
}

/// A creature that is large enough to aim at comes before the nest that it is on.
void choose_at(const Desk& desk, Vec place) {
  const Mover* nearest = nullptr;
  float least_gap = points(9) / desk.camera.scale();
  for (const Mover& mover : desk.session.motion().movers()) {
    const float gap = length(offset_between(desk.mirror.extent(), place, mover.place)) -
                      1.5F * static_cast<float>(mover.wire.radius) / wire_radius_steps_per_cell;
    if (gap < least_gap) std::tie(nearest, least_gap) = std::pair(&mover, gap);
  }
  const v1::Site* nest = nest_at(desk.mirror, place);
  if (nest != nullptr &&
      (nearest == nullptr || least_gap > 0 || desk.camera.scale() < points(10))) {
    const auto colony = static_cast<int>(nest->colony());
    if (desk.session.is_a_player() && colony != desk.session.own_colony()) return;
    desk.choices.colony = colony;
    desk.choices.nest = vec_of(nest->place());
    return;
  }
  desk.choices.inspected = nearest == nullptr ? 0 : static_cast<std::uint32_t>(nearest->wire.id);
}

}  // namespace

void Controls::handle(const Window& window, const Desk& desk) {
  if (desk.dialog.is_open()) return;
  if (!ImGui::GetIO().WantTextInput && !desk.choices.is_chatting) {
    handle_held_keys(window, desk);
    for (const int key : window.pressed_keys()) {
      handle_view_key(key, desk);
      handle_order_key(key, desk);
    }
  }
  if (const std::optional<Pinch>& pinch = window.pinch()) {
    desk.brush.cancel();
    is_panning_ = is_a_click_ = false;
    pan(desk, pinch->shift * -1);
    desk.camera.zoom(pinch->spread, pinch->middle);
  }
  handle_mouse(desk);
}

void Controls::handle_mouse(const Desk& desk) {
  const ImGuiIO& io = ImGui::GetIO();
  const Vec point = from_imgui(io.MousePos);
  const bool is_looking = desk.choices.tool == Tool::look;
  if (is_panning_ && ImGui::IsMousePosValid()) pan(desk, from_imgui(io.MouseDelta) * -1);
  if (!ImGui::IsAnyMouseDown()) is_panning_ = false;
  if (ImGui::IsMouseDragging(ImGuiMouseButton_Left)) is_a_click_ = false;
  if (!io.WantCaptureMouse && ImGui::IsMousePosValid()) {
    desk.camera.glide_zoom(std::pow(zoom_per_notch, io.MouseWheel),
                           desk.choices.follows ? desk.camera.window() * 0.5F : point);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
      desk.brush.press(desk.camera.place_at(point), desk.choices, desk.session);
      is_a_click_ = is_panning_ = is_looking;
    }
    is_panning_ = is_panning_ || ImGui::IsMouseClicked(ImGuiMouseButton_Right) ||
                  ImGui::IsMouseClicked(ImGuiMouseButton_Middle);
  }
  if (ImGui::IsMousePosValid())
    desk.brush.drag(desk.camera.place_at(point), desk.choices, desk.session);
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
  desk.brush.release(desk.choices, desk.session);
  if (std::exchange(is_a_click_, false) && ImGui::IsMousePosValid())
    choose_at(desk, desk.camera.place_at(point));
}

}  // namespace formicary::viewer
