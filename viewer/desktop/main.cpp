// The `formicary-viewer` program: its arguments, its loop and its exit status.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <chrono>
#include <iostream>
#include <numbers>

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/picture_names.hpp"
#include "common/text.hpp"
#include "viewer/desktop/offscreen.hpp"
#include "viewer/shell.hpp"

namespace formicary::viewer {
namespace {

using Clock = std::chrono::steady_clock;

struct Arguments {
  std::string url;
  Start start;
  std::vector<float> look;
  float tilt_degrees = 0;
  std::vector<int> offscreen;  // a width and a height
  std::string screenshot;
  bool reports = false;
  double after_seconds = 3;
};

/// Frames are counted over the second half of the time, when the world has long arrived.
void view(Arguments arguments) {
  Start& start = arguments.start;
  if (const auto fault = fault_in_name(start.name); fault && !start.name.empty())
    throw InputError("--name: " + *fault);
  if (!arguments.look.empty()) {
    start.view.place = {arguments.look.at(0), arguments.look.at(1)};
    start.view.cells_across = std::max(1.0F, arguments.look.at(2));
  }
  start.view.tilt = arguments.tilt_degrees * std::numbers::pi_v<float> / 180;
  if (!arguments.offscreen.empty()) {
    draw_offscreen(arguments.offscreen.at(0), arguments.offscreen.at(1), start.view);
    return;
  }
  std::optional<OutputFile> screenshot;
  if (!arguments.screenshot.empty()) screenshot.emplace(arguments.screenshot);
  const bool is_timed = screenshot || arguments.reports;
  start.has_menu = start.has_menu || (arguments.url.empty() && !is_timed);
  start.may_open_the_door = !start.has_menu && !is_timed && !start.as_player &&
                            arguments.look.empty() && !start.view.hides_panels;
  start.may_ask_for_a_name = !is_timed && start.token_file.empty();
  if (!arguments.url.empty()) start.address = parse_address(arguments.url);

  Shell shell(start);
  const Clock::time_point first = Clock::now();
  double seconds = 0;
  int frames = 0;
  for (; shell.frame(); shell.present()) {
    seconds = std::chrono::duration<double>(Clock::now() - first).count();
    if (seconds > arguments.after_seconds / 2) frames++;
    if (is_timed && seconds >= arguments.after_seconds) break;
  }
  if (!is_timed) return;
  if (screenshot) {
    screenshot->stream() << encode_png(shell.window().screenshot());
    screenshot->finish();
  }
  const Session& session = shell.session();
  if (!session.is_linked())
    throw std::runtime_error("the window shows no world: " + (session.trouble().empty()
                                                                  ? "still connecting"
                                                                  : valid_text(session.trouble())));
  if (!arguments.reports || session.mirror() == nullptr) return;
  fmt::print("{{\"frames_per_second\":{:.1f},\"creatures\":{},\"crowded\":{},\"draw_calls\":{}}}\n",
             frames / std::max(1e-3, seconds - arguments.after_seconds / 2),
             session.motion().movers().size(), session.mirror()->is_crowded(), shell.draw_calls());
}

int parse_and_view(int argc, char** argv) {
  Arguments arguments;
  CLI::App app("Watch and command a Formicary world", "formicary-viewer");
  app.set_version_flag("--version", std::string("formicary-viewer ") + product_version);
  app.add_option(
      "url", arguments.url,
      "An invitation, HOST, HOST:PORT or ws://HOST:PORT/worlds/NAME; without one, the menu opens");
  app.add_flag("--menu", arguments.start.has_menu, "Open the menu over the world");
  app.add_option("--name", arguments.start.name, "Your name, for accepting an invitation");
  app.add_flag("--play", arguments.start.as_player,
               "Play in a match or an open world, although your token is a god's");
  app.add_option("--scale", arguments.start.scale, "Of the interface, for this run")
      ->check(CLI::Range(Preferences::smallest_scale, Preferences::largest_scale));
  app.add_option("--tilt", arguments.tilt_degrees, "Degrees from straight down")
      ->check(CLI::Range(0, 57));
  app.add_flag("--labels", arguments.start.view.has_labels, "Name one thing of each kind");
  app.add_flag("--no-panels", arguments.start.view.hides_panels, "Start with the interface hidden");
  app.add_flag("--report", arguments.reports, "Print the frame rate as JSON, and exit");
  app.add_option("--token-file", arguments.start.token_file,
                 "By default, the one that was kept for this server")
      ->type_name("FILE");
  app.add_option("--look", arguments.look, "Start at a place, with so many cells across the window")
      ->type_name("X,Y,CELLS")
      ->delimiter(',')
      ->expected(3)
      ->check(CLI::Range(0.0F, 1e5F).description(""));
  app.add_option("--screenshot", arguments.screenshot, "Save the window as a PNG, and exit")
      ->check([](const std::string& path) { return fault_in_picture_name(path, "png"); })
      ->type_name("FILE");
  app.add_option("--after", arguments.after_seconds, "Seconds until the screenshot or the report")
      ->capture_default_str()
      ->check(CLI::NonNegativeNumber);
  app.add_option("--offscreen", arguments.offscreen)->delimiter(',')->expected(2)->group("");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : exit_bad_input;
  }
  view(arguments);
  return 0;
}

}  // namespace
}  // namespace formicary::viewer

int main(int argc, char** argv) {
  try {
    return formicary::viewer::parse_and_view(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "formicary-viewer: " << error.what() << '\n';
    return formicary::exit_status_for(error);
  }
}
