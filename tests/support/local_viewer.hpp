// The viewer in the test's own process, so that what it draws can be read and clicked by name.
// Its clock and its mouse are the test's, so a double click is one however busy the machine is.
#pragma once

#include <imgui.h>

#include <memory>
#include <optional>
#include <string>

#include "tests/support/desktop.hpp"
#include "viewer/shell.hpp"

namespace formicary::test {

class LocalViewer {
 public:
  LocalViewer(const Desktop& desktop, const viewer::Start& start);

  viewer::Shell& shell() { return *shell_; }
  /// Draws one frame, which takes so long on the viewer's clock.
  void frame(float seconds = 0.05F);
  /// Draws frames for longer than any double click lasts.
  void pause();
  /// Draws frames until the condition holds. Throws if it never does.
  void await(const std::function<bool()>& condition);

  /// The middle of the words in the last frame; of the topmost, if they are there twice.
  static std::optional<ImVec2> find(std::u16string words);
  /// Waits for the words to be drawn, and to stay in one place.
  ImVec2 place_of(const std::u16string& words);

  void resize(int width, int height);
  void point_at(ImVec2 point) { pointer_ = point; }
  /// With no pause before it.
  void press(ImVec2 point, ImGuiMouseButton button = ImGuiMouseButton_Left);
  /// After a pause, so many times in quick succession.
  void click(const std::u16string& words, int times = 1);
  /// Into the box that has the keyboard, or is about to.
  void type(const char* text);
  /// By xdotool's name. Waits for the viewer to see it.
  void key(const std::string& name);

 private:
  const Desktop& desktop_;
  std::unique_ptr<viewer::Shell> shell_;
  float frame_seconds_ = 0;
  ImVec2 pointer_;
  std::optional<ImGuiMouseButton> held_;
};

}  // namespace formicary::test
