#include "viewer/web/input.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <emscripten/emscripten.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <span>

#include "viewer/web/browser.hpp"

namespace formicary::viewer {
namespace {

constexpr float still_finger_points = 8;
constexpr double long_press_ms = 600;
constexpr Vec nowhere{-FLT_MAX, -FLT_MAX};

struct Key {
  std::string_view position;  // as browsers name it
  int key = 0;
};

constexpr std::array<Key, 20> named_keys = {{
    {"Tab", GLFW_KEY_TAB},
    {"ArrowLeft", GLFW_KEY_LEFT},
    {"ArrowRight", GLFW_KEY_RIGHT},
    {"ArrowUp", GLFW_KEY_UP},
    {"ArrowDown", GLFW_KEY_DOWN},
    {"PageUp", GLFW_KEY_PAGE_UP},
    {"PageDown", GLFW_KEY_PAGE_DOWN},
    {"Home", GLFW_KEY_HOME},
    {"End", GLFW_KEY_END},
    {"Delete", GLFW_KEY_DELETE},
    {"Backspace", GLFW_KEY_BACKSPACE},
    {"Enter", GLFW_KEY_ENTER},
    {"NumpadEnter", GLFW_KEY_ENTER},
    {"Escape", GLFW_KEY_ESCAPE},
    {"F1", GLFW_KEY_F1},
    {"F12", GLFW_KEY_F12},
    {"Space", GLFW_KEY_SPACE},
    {"Period", GLFW_KEY_PERIOD},
    {"BracketLeft", GLFW_KEY_LEFT_BRACKET},
    {"BracketRight", GLFW_KEY_RIGHT_BRACKET},
}};

/// 0 if the viewer has no use for it. GLFW numbers letters and digits as ASCII does.
int key_of(const EmscriptenKeyboardEvent& event) {
  // A touch screen's keys have names, but no positions.
  const std::string_view position = event.code[0] == '\0' ? event.key : event.code;
  if (position.starts_with("Key") || position.starts_with("Digit")) return position.back();
  const auto* named = std::ranges::find(named_keys, position, &Key::position);
  return named == named_keys.end() ? 0 : named->key;
}

void name_keys_to_imgui() {
  for (const auto& [name, key] : {std::pair{ImGuiKey_Tab, GLFW_KEY_TAB},
                                  {ImGuiKey_LeftArrow, GLFW_KEY_LEFT},
                                  {ImGuiKey_RightArrow, GLFW_KEY_RIGHT},
                                  {ImGuiKey_UpArrow, GLFW_KEY_UP},
                                  {ImGuiKey_DownArrow, GLFW_KEY_DOWN},
                                  {ImGuiKey_Home, GLFW_KEY_HOME},
                                  {ImGuiKey_End, GLFW_KEY_END},
                                  {ImGuiKey_Delete, GLFW_KEY_DELETE},
                                  {ImGuiKey_Backspace, GLFW_KEY_BACKSPACE},
                                  {ImGuiKey_Enter, GLFW_KEY_ENTER},
                                  {ImGuiKey_Escape, GLFW_KEY_ESCAPE},
                                  {ImGuiKey_A, GLFW_KEY_A},
                                  {ImGuiKey_C, GLFW_KEY_C},
                                  {ImGuiKey_X, GLFW_KEY_X},
                                  {ImGuiKey_Z, GLFW_KEY_Z}})
    ImGui::GetIO().KeyMap[name] = key;
}

template <class Pointer>
Vec point_of(const Pointer& pointer) {
  return {static_cast<float>(pointer.clientX), static_cast<float>(pointer.clientY)};
}

/// ImGui's id of the panel at a point, if that has more than it can show; otherwise 0.
ImGuiID scrollable_at(Vec point) {
  ImGuiID found = 0;
  for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
    if (window->Active && !window->Hidden && window->OuterRectClipped.Contains({point.x, point.y}))
      found = window->ScrollMax.y > 0 ? window->ID : 0;
  }
  return found;
}

void scroll(ImGuiID id, float by) {
  ImGuiWindow* window = ImGui::FindWindowByID(id);
  if (window == nullptr) return;
  ImGui::SetScrollY(
      window, (window->ScrollTarget.y == FLT_MAX ? window->Scroll.y : window->ScrollTarget.y) + by);
}

}  // namespace

Input::Input() {
  name_keys_to_imgui();
  ImGui::GetIO().SetClipboardTextFn = [](void*, const char* text) {
    browser_copy(Fonts::current().original(text).c_str());
  };
  const char* page = EMSCRIPTEN_EVENT_TARGET_WINDOW;  // NOLINT(performance-no-int-to-ptr)
  emscripten_set_keydown_callback(page, this, true, pass);
  emscripten_set_keyup_callback(page, this, true, pass);
  emscripten_set_blur_callback(page, this, false, pass);
  emscripten_set_mousedown_callback("canvas", this, true, pass);
  emscripten_set_mousemove_callback(page, this, true, pass);
  emscripten_set_mouseup_callback(page, this, true, pass);
  emscripten_set_wheel_callback("canvas", this, true, pass);
  emscripten_set_touchstart_callback("canvas", this, true, pass);
  emscripten_set_touchmove_callback("canvas", this, true, pass);
  emscripten_set_touchend_callback("canvas", this, true, pass);
  emscripten_set_touchcancel_callback("canvas", this, true, pass);
}

Input::~Input() { emscripten_html5_remove_all_event_listeners(); }

void Input::take_text() {
  const std::string text = taken(browser_typed()).value_or("");
  const std::size_t taken_back = std::min(text.find_first_not_of('\b'), text.size());
  for (std::size_t count = 0; count < 2 * taken_back; count++)
    events_.push_back({Event::Kind::key, GLFW_KEY_BACKSPACE, count % 2 == 0});
  if (taken_back < text.size())
    events_.push_back({.kind = Event::Kind::text, .text = text.substr(taken_back)});
}

void Input::move_to(Vec point) { events_.push_back({.kind = Event::Kind::move, .point = point}); }

void Input::set_button(int button, bool is_down, bool has_control) {
  events_.push_back({Event::Kind::button, button, is_down, {}, has_control});
}

bool Input::take(int type, const EmscriptenKeyboardEvent& event) {
  take_text();
  const int key = key_of(event);
  const bool is_down = type == EMSCRIPTEN_EVENT_KEYDOWN;
  const bool has_control = event.ctrlKey || event.metaKey;
  const bool is_the_browsers =
      event.altKey || browser_is_composing() || (has_control && !is_text_wanted_);
  if (key == 0 || (is_down && is_the_browsers)) return false;
  const bool is_a_letter = key < GLFW_KEY_ESCAPE;
  if (is_a_letter && is_text_wanted_ && is_down && !has_control) return false;
  if (!event.repeat)
    events_.push_back({Event::Kind::key, key, is_down, {}, has_control, event.shiftKey != 0});
  // macOS tells of no key's release while Command is held.
  if (event.metaKey) events_.push_back({Event::Kind::key, key, false});
  return !is_a_letter || !is_text_wanted_;
}

bool Input::take(int type, const EmscriptenMouseEvent& event) {
  constexpr std::array buttons = {ImGuiMouseButton_Left, ImGuiMouseButton_Middle,
                                  ImGuiMouseButton_Right};
  take_text();
  // Or a word that is being composed would go on in the box that is clicked.
  if (type == EMSCRIPTEN_EVENT_MOUSEDOWN && browser_is_composing()) browser_want_text(true);
  move_to(point_of(event));
  if (type != EMSCRIPTEN_EVENT_MOUSEMOVE && event.button < buttons.size())
    set_button(buttons.at(event.button), type == EMSCRIPTEN_EVENT_MOUSEDOWN,
               event.ctrlKey || event.metaKey);
  return false;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): `pass` calls them all alike
bool Input::take(int /*type*/, const EmscriptenWheelEvent& event) {
  // A touchpad's pinch comes as small turns of the wheel, with Control.
  const double per_notch =
      event.deltaMode != DOM_DELTA_PIXEL ? 3 : (event.mouse.ctrlKey ? 20 : 100);
  ImGui::GetIO().MouseWheel -= static_cast<float>(std::clamp(event.deltaY / per_notch, -3.0, 3.0));
  return true;
}

bool Input::take(int type, const EmscriptenTouchEvent& event) {
  take_text();
  const bool is_lifting = type == EMSCRIPTEN_EVENT_TOUCHEND || type == EMSCRIPTEN_EVENT_TOUCHCANCEL;
  std::vector<Vec> fingers;
  for (const EmscriptenTouchPoint& touch : std::span(event.touches, event.numTouches)) {
    if (!is_lifting || !touch.isChanged) fingers.push_back(point_of(touch));
  }
  follow_fingers(fingers, type == EMSCRIPTEN_EVENT_TOUCHCANCEL, event.timestamp);
  // Some browsers raise their keyboard only while a touch is being handled. This also ends a word
  // that is being composed, which would go on in the box that is tapped.
  if (is_lifting && is_text_wanted_) browser_want_text(true);
  return true;
}

bool Input::take(int /*type*/, const EmscriptenFocusEvent& /*event*/) {
  for (int key = 0; key < std::ssize(keys_); key++) {
    if (keys_.test(key)) events_.push_back({Event::Kind::key, key, false});
  }
  return false;
}

/// A finger that rests on something is shown its tooltip.
void Input::hover_if_held() {
  if (first_touch_ && emscripten_get_now() - felt_at_ms_ > long_press_ms) move_to(*first_touch_);
}

/// One finger is the left button, which goes down only once it has moved or lifted. Up or down a
/// panel that is too tall, it scrolls instead.
void Input::follow_fingers(const std::vector<Vec>& fingers, bool is_cancelled, double time_ms) {
  const std::vector<Vec> before = std::exchange(fingers_, fingers);
  if (before.empty() && fingers.size() == 1) {
    first_touch_ = fingers[0];
    touched_at_ms_ = time_ms;
    felt_at_ms_ = emscripten_get_now();
  }
  if (fingers.size() != 1) scrolled_ = 0;
  const bool has_only_rested = fingers.empty() && time_ms - touched_at_ms_ > long_press_ms &&
                               ImGui::GetIO().WantCaptureMouse;
  if (first_touch_ && (fingers.size() > 1 || is_cancelled || has_only_rested)) {
    first_touch_.reset();
    move_to(nowhere);
  }
  const Vec moved = first_touch_ && !fingers.empty() ? fingers[0] - *first_touch_ : Vec();
  if (first_touch_ && (fingers.empty() || length(moved) > still_finger_points)) {
    scrolled_ = std::abs(moved.y) > std::abs(moved.x) ? scrollable_at(*first_touch_) : 0;
    is_dragging_ = scrolled_ == 0;
    move_to(is_dragging_ ? *first_touch_ : nowhere);
    if (is_dragging_) set_button(ImGuiMouseButton_Left, true);
    first_touch_.reset();
  }
  if (scrolled_ != 0) scroll(scrolled_, before[0].y - fingers[0].y);
  if (is_dragging_ && fingers.size() == 1) {
    move_to(fingers[0]);
  } else if (std::exchange(is_dragging_, false)) {
    set_button(ImGuiMouseButton_Left, false);
    move_to(nowhere);
  }
  if (fingers.size() < 2) return;
  Pinch pinch = pinch_.value_or(Pinch());
  pinch.middle = (fingers[0] + fingers[1]) * 0.5F;
  if (before.size() == fingers.size()) {
    pinch.shift = pinch.shift + pinch.middle - (before[0] + before[1]) * 0.5F;
    pinch.spread *= std::max(1.0F, length(fingers[0] - fingers[1])) /
                    std::max(1.0F, length(before[0] - before[1]));
  }
  pinch_ = pinch;
}

std::vector<int> Input::deliver() {
  ImGuiIO& io = ImGui::GetIO();
  if (std::exchange(is_text_wanted_, io.WantTextInput) != io.WantTextInput)
    browser_want_text(io.WantTextInput);
  take_text();
  hover_if_held();
  std::vector<int> pressed;
  bool has_moved = false;
  for (bool is_full = false; !is_full && !events_.empty(); events_.pop_front()) {
    const Event& event = events_.front();
    if (event.kind == Event::Kind::move) {
      has_moved = has_moved || event.point.x != io.MousePos.x || event.point.y != io.MousePos.y;
      io.MousePos = {event.point.x, event.point.y};
    } else if (event.kind == Event::Kind::button) {
      if (has_moved) break;
      io.MouseDown[event.code] = event.is_down;
      io.KeyCtrl = event.has_control && event.is_down;
      is_full = true;
    } else if (event.kind == Event::Kind::key) {
      if (keys_.test(event.code) == event.is_down) continue;
      keys_.set(event.code, event.is_down);
      io.KeysDown[event.code] = event.is_down;
      io.KeyCtrl = event.has_control && event.is_down;
      io.KeyShift = event.has_shift && event.is_down;
      if (event.is_down) pressed.push_back(event.code);
      is_full = true;
    } else {
      io.KeyCtrl = false;  // or ImGui would drop what has been pasted
      io.AddInputCharactersUTF8(Fonts::current().drawable(event.text).c_str());
      is_full = events_.size() > 1 && events_[1].kind != Event::Kind::text && events_[1].is_down;
    }
  }
  return pressed;
}

}  // namespace formicary::viewer
