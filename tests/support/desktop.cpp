#include "tests/support/desktop.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>

#include "common/text.hpp"

namespace formicary::test {

Desktop::Desktop() {
  if (!eventually([&] { return screen_.output().ends_with('\n'); }))
    throw std::runtime_error("Xvfb did not start: " + screen_.errors());
  display_ = "DISPLAY=:" + std::string(trimmed(screen_.output()));
}

void Desktop::open_viewer(std::vector<std::string> arguments) {
  const bool has_menu = std::ranges::count(arguments, "--menu") > 0;
  arguments.insert(arguments.begin(), {display_, settings(), program_path("formicary-viewer")});
  viewer_.reset();
  ASSERT_TRUE(eventually([&] { return pixel(640, 360) == std::array{0, 0, 0}; }));
  viewer_ = std::make_unique<Process>(arguments);
  // The grey of a button: the menu's, or one of the top bar's at any scale.
  const auto is_a_button = [&](int x, int y) { return pixel(x, y) == std::array{41, 42, 45}; };
  // The menu moves up when a notice is added under it, and the pointer lights one of its buttons.
  const auto shows_the_menu = [&] {
    return std::ranges::any_of(std::array{310, 385, 440},
                               [&](int y) { return is_a_button(780, y); });
  };
  ASSERT_TRUE(eventually([&] {
    return has_menu ? shows_the_menu() : is_a_button(23, 30) || is_a_button(29, 37);
  })) << viewer_->errors();
  act({"", ""});
}

void Desktop::act(const std::vector<std::string>& actions) const {
  std::string script = "xdotool";
  for (const std::string& action : actions) script += " " + action + " sleep 0.3";
  EXPECT_EQ(Process({display_, "sh", "-c", script}).wait(), 0);
}

std::string Desktop::move_to(int x, int y) {
  return "mousemove " + std::to_string(x) + " " + std::to_string(y);
}

// From the screen's own memory, which is a header and then rows of blue, green, red and a spare.
std::array<int, 3> Desktop::pixel(int x, int y) const {
  std::ifstream screen(folder_.path("Xvfb_screen0"), std::ios::binary);
  screen.exceptions(std::ios::failbit);
  screen.seekg(-4 * ((720 - y) * 1280 - x), std::ios::end);
  const std::array bytes = {screen.get(), screen.get(), screen.get()};
  return {bytes[2], bytes[1], bytes[0]};
}

bool Desktop::shows_attack_scent(int x, int y) const {
  // It is striped, and redder than an amber colony's trails.
  return std::ranges::any_of(std::array{0, 3, 6}, [&](int along) {
    const auto [red, green, blue] = pixel(x + along, y);
    return red > 110 && 2 * red > 3 * green;
  });
}

bool Desktop::shows_food(int x, int y) const {
  const auto [red, green, blue] = pixel(x, y);
  return green > 150 && green > red + 15 && green > blue + 80;
}

}  // namespace formicary::test
