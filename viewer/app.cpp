#include "viewer/app.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>

#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr float pan_points_per_second = 700;
constexpr float zoom_per_second = 4;
constexpr float zoom_per_notch = 1.25F;

Vec from_imgui(ImVec2 vector) { return {vector.x, vector.y}; }

}  // namespace

void App::frame() {
  const Mirror* mirror = session_.mirror();
  if (mirror == nullptr) {
    connection_panel(session_);
    return;
  }
  if (connection_ != session_.connection()) enter_world(*mirror);
  const ImGuiIO& io = ImGui::GetIO();
  camera_.resize(from_imgui(io.DisplaySize));
  if (!io.WantTextInput) handle_keys(*mirror);
  handle_mouse();
  send_view(*mirror);

  ground_->draw(*mirror, camera_, choices_.shown, io.DisplayFramebufferScale.x);
  bodies_.draw(*mirror, session_.motion(), camera_, io.DisplayFramebufferScale.x);
  if (choices_.hides_panels) return;
  draw_marks(*mirror);
  time_bar(session_);
  pace_panel(session_);
  tool_bar(choices_, session_);
  colony_panel(choices_, session_);
  notices_panel(session_, camera_);
}

void App::enter_world(const Mirror& mirror) {
  connection_ = session_.connection();
  ground_ = std::make_unique<GroundRenderer>();
  brush_ = {};
  choices_.shown.fog = session_.is_a_player();
  if (session_.is_a_player()) choices_.colony = static_cast<int>(session_.identity().colony());
  if (session_.identity().role() < role_for(choices_.tool)) choices_.tool = Tool::look;
  if (extent_ == mirror.extent()) return;  // a lost link keeps the view
  extent_ = mirror.extent();
  camera_.fit(extent_, from_imgui(ImGui::GetIO().DisplaySize));
  if (first_look_) camera_.look_at(first_look_->place, first_look_->cells_across);
}

void App::handle_keys(const Mirror& mirror) {
  const float seconds = std::min(ImGui::GetIO().DeltaTime, 0.25F);
  const auto axis = [&](int less, int more) {
    return static_cast<float>(window_.is_down(more)) - static_cast<float>(window_.is_down(less));
  };
  camera_.pan(Vec{axis(GLFW_KEY_A, GLFW_KEY_D) + axis(GLFW_KEY_LEFT, GLFW_KEY_RIGHT),
                  axis(GLFW_KEY_W, GLFW_KEY_S) + axis(GLFW_KEY_UP, GLFW_KEY_DOWN)} *
              (pan_points_per_second * seconds));
  camera_.zoom(std::pow(zoom_per_second, axis(GLFW_KEY_Q, GLFW_KEY_E) * seconds),
               camera_.window() * 0.5F);

  for (const int key : window_.pressed_keys()) {
    v1::Control control;
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) {
      const Tool tool = tools.at((key - GLFW_KEY_0 + 9) % 10).tool;
      if (session_.identity().role() >= role_for(tool)) choices_.tool = tool;
      brush_ = {};
    } else if (key == GLFW_KEY_ESCAPE) {
      choices_.tool = Tool::look;
      choices_.nest.reset();
      brush_ = {};
    } else if (key == GLFW_KEY_TAB) {
      choices_.hides_panels = !choices_.hides_panels;
    } else if (key == GLFW_KEY_HOME) {
      camera_.fit(extent_, camera_.window());
    } else if (key == GLFW_KEY_SPACE) {
      control.set_pause(!mirror.pace().paused());
    } else if (key == GLFW_KEY_PERIOD) {
      control.set_step(1);
    }
    if (control.kind_case() != v1::Control::KIND_NOT_SET) session_.send(control);
  }
}

void App::handle_mouse() {
  const ImGuiIO& io = ImGui::GetIO();
  const bool is_on_world = !io.WantCaptureMouse && ImGui::IsMousePosValid();
  const Vec point = from_imgui(io.MousePos);
  if (is_panning_) camera_.pan(from_imgui(io.MouseDelta) * -1);
  if (!ImGui::IsAnyMouseDown()) is_panning_ = false;
  if (is_on_world) {
    camera_.zoom(std::pow(zoom_per_notch, io.MouseWheel), point);
    const bool is_left_pressed = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (is_left_pressed) brush_.press(camera_.place_at(point), choices_, session_);
    is_panning_ = is_panning_ || (is_left_pressed && choices_.tool == Tool::look) ||
                  ImGui::IsMouseClicked(ImGuiMouseButton_Right) ||
                  ImGui::IsMouseClicked(ImGuiMouseButton_Middle);
  }
  if (ImGui::IsMousePosValid()) brush_.drag(camera_.place_at(point), choices_, session_);
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) brush_.release(choices_, session_);
}

void App::send_view(const Mirror& mirror) {
  const Area area = camera_.area();
  v1::View view;
  view.set_left(area.left);
  view.set_top(area.top);
  view.set_width(area.width);
  view.set_height(area.height);
  view.set_colony(choices_.shown.sight ? choices_.colony : 0);
  for (const std::string_view name : GroundRenderer::layers_for(choices_.shown)) {
    if (const int layer = mirror.layer_named(name); layer >= 0) view.add_layers(layer);
  }
  session_.look_at(view);
}

/// The brush, the stroke being drawn, the chosen nest and the queen's site.
void App::draw_marks(const Mirror& mirror) const {
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const auto point_of = [&](Vec place) {
    const Vec point =
        camera_.point_of(camera_.centre() + offset_between(extent_, camera_.centre(), place));
    return ImVec2(point.x, point.y);
  };
  const float width = choices_.brush_width * camera_.scale();
  if (choices_.tool != Tool::look && !ImGui::GetIO().WantCaptureMouse)
    list.AddCircle(ImGui::GetMousePos(), width / 2, IM_COL32(255, 255, 255, 170));
  if (!brush_.stroke().empty()) {
    // The stroke is drawn in the copy of the world that the mouse is in.
    const Vec mouse = camera_.place_at(from_imgui(ImGui::GetMousePos()));
    const Vec shift =
        mouse + offset_between(extent_, mouse, brush_.stroke().back()) - brush_.stroke().back();
    for (const Vec& place : brush_.stroke()) {
      const Vec point = camera_.point_of(place + shift);
      list.PathLineTo({point.x, point.y});
    }
    list.PathStroke(IM_COL32(255, 255, 255, 70), 0, width);
  }
  if (const v1::Site* nest = choices_.nest ? nest_at(mirror, *choices_.nest) : nullptr) {
    list.AddCircle(point_of({nest->place().x(), nest->place().y()}),
                   nest->radius() * 1.4F * camera_.scale() + points(4), IM_COL32_WHITE, 0,
                   points(1.5F));
  }
  if (const v1::Colony* colony = mirror.colony(choices_.colony);
      colony != nullptr && colony->has_queen_site()) {
    const ImVec2 foot = point_of({colony->queen_site().x(), colony->queen_site().y()});
    list.AddText({foot.x, foot.y - ImGui::GetFontSize()}, IM_COL32_WHITE,
                 describe(Tool::queen_site).icon);
  }
}

}  // namespace formicary::viewer
