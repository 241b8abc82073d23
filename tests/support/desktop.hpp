// A virtual screen of 1280 x 720, with the real viewer on it, a mouse and a keyboard.
#pragma once

#include <array>
#include <memory>

#include "tests/support/process.hpp"

namespace formicary::test {

class Desktop {
 public:
  Desktop();

  /// In place of any other. Waits until it shows its panels or its menu.
  void open_viewer(std::vector<std::string> arguments);
  /// Each of xdotool's actions is given a few frames to be seen.
  void act(const std::vector<std::string>& actions) const;
  static std::string move_to(int x, int y);

  std::array<int, 3> pixel(int x, int y) const;
  bool shows_attack_scent(int x, int y) const;
  bool shows_food(int x, int y) const;

  std::string token_folder() const { return folder_.path("config/formicary"); }
  /// These are of the form NAME=VALUE.
  const std::string& display() const { return display_; }
  std::string settings() const { return "XDG_CONFIG_HOME=" + folder_.path("config"); }

 private:
  TemporaryFolder folder_;
  Process screen_{{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp",
                   "-noreset", "-fbdir", folder_.path("")}};
  std::string display_;
  std::unique_ptr<Process> viewer_;
};

}  // namespace formicary::test
