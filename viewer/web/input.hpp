// The page's keys, mouse and fingers, handed to ImGui a frame at a time. Emscripten's own GLFW is
// not used: it names keys by their letters, and knows neither touches nor pixel density.
#pragma once

#include <emscripten/html5.h>

#include <bitset>
#include <deque>
#include <string>

#include "viewer/window.hpp"

namespace formicary::viewer {

class Input {
 public:
  /// Needs ImGui's context.
  Input();
  ~Input();
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;

  /// Stops short of any event that would hide another from ImGui, however slow frames are.
  /// Returns the keys that have been pressed.
  std::vector<int> deliver();
  bool is_down(int key) const { return keys_.test(key); }
  std::optional<Pinch> take_pinch() { return std::exchange(pinch_, std::nullopt); }

 private:
  struct Event {
    enum class Kind : std::uint8_t { move, button, key, text };

    Kind kind = Kind::move;
    int code = 0;
    bool is_down = false;
    Vec point;
    bool has_control = false;
    bool has_shift = false;
    std::string text;
  };

  // These return whether the browser should do nothing more with the event.
  bool take(int type, const EmscriptenKeyboardEvent& event);
  bool take(int type, const EmscriptenMouseEvent& event);
  bool take(int type, const EmscriptenWheelEvent& event);
  bool take(int type, const EmscriptenTouchEvent& event);
  bool take(int type, const EmscriptenFocusEvent& event);
  template <class From>
  static EM_BOOL pass(int type, const From* event, void* input) {
    return static_cast<Input*>(input)->take(type, *event);
  }

  void take_text();
  void move_to(Vec point);
  void set_button(int button, bool is_down, bool has_control = false);
  void follow_fingers(const std::vector<Vec>& fingers, bool is_cancelled, double time_ms);
  void hover_if_held();

  std::deque<Event> events_;
  std::bitset<512> keys_;
  bool is_text_wanted_ = false;

  std::vector<Vec> fingers_;
  std::optional<Vec> first_touch_;  // while it may yet become a pinch
  double touched_at_ms_ = 0;        // by the clock of the page's events
  double felt_at_ms_ = 0;           // by the viewer's, which may be later
  bool is_dragging_ = false;
  unsigned scrolled_ = 0;  // ImGui's id of the panel that a finger is scrolling
  std::optional<Pinch> pinch_;
};

}  // namespace formicary::viewer
