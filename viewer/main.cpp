// The `formicary-viewer` program: its arguments, its loop and its exit status.
#include <CLI/CLI.hpp>
#include <chrono>
#include <iostream>

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/text.hpp"
#include "common/token_file.hpp"
#include "viewer/app.hpp"

namespace formicary::viewer {
namespace {

using Clock = std::chrono::steady_clock;

struct Arguments {
  std::string url = "127.0.0.1";
  std::string name;
  std::string token_file;
  std::string screenshot;
  double after_seconds = 3;
  std::vector<float> look;
};

void view(const Arguments& arguments) {
  if (const auto fault = fault_in_name(arguments.name); fault && !arguments.name.empty())
    throw InputError("--name: " + *fault);
  std::optional<FirstLook> first_look;
  if (!arguments.look.empty())
    first_look = {{arguments.look.at(0), arguments.look.at(1)},
                  std::max(1.0F, arguments.look.at(2))};
  std::optional<OutputFile> screenshot;
  if (!arguments.screenshot.empty()) screenshot.emplace(arguments.screenshot);
  const Address address = parse_address(arguments.url);
  const std::filesystem::path token_file = arguments.token_file.empty()
                                               ? usual_token_file(address)
                                               : std::filesystem::path(arguments.token_file);
  // With an invitation, a file that is named but not there is for the token to come.
  const bool has_token = std::filesystem::exists(token_file) ||
                         (!arguments.token_file.empty() && address.invitation.empty());
  const std::string token = has_token ? read_token(token_file) : "";

  Window window;
  Session session(address, arguments.name, token, [&](const std::string& fresh) {
    // Only the usual file's own token is known to be of no more use; any other may be good.
    std::filesystem::path path = token_file;
    for (int copy = 2; !arguments.token_file.empty() && std::filesystem::exists(path); copy++)
      path = token_file.string() + "." + std::to_string(copy);
    keep_token(path, fresh);
    return path.string();
  });
  App app(window, session, first_look);
  const Clock::time_point start = Clock::now();
  for (Clock::time_point last = start; window.poll();) {
    const Clock::time_point now = Clock::now();
    session.update(std::chrono::duration<float>(now - std::exchange(last, now)).count());
    if (window.is_minimised() && !screenshot) continue;
    window.begin_frame();
    app.frame();
    window.end_frame();
    if (screenshot &&
        std::chrono::duration<double>(now - start).count() >= arguments.after_seconds) {
      screenshot->stream() << encode_png(window.screenshot());
      screenshot->finish();
      if (session.mirror() != nullptr) return;
      throw std::runtime_error("the screenshot shows no world: " + (session.trouble().empty()
                                                                        ? "still connecting"
                                                                        : session.trouble()));
    }
    window.present();
  }
}

int parse_and_view(int argc, char** argv) {
  Arguments arguments;
  CLI::App app("Watch and command a Formicary world", "formicary-viewer");
  app.set_version_flag("--version", std::string("formicary-viewer ") + product_version);
  app.add_option("url", arguments.url,
                 "An invitation, HOST, HOST:PORT or ws://HOST:PORT/worlds/NAME")
      ->capture_default_str();
  app.add_option("--name", arguments.name, "Your name, for accepting an invitation");
  app.add_option("--token-file", arguments.token_file,
                 "By default, the one that was kept for this server")
      ->type_name("FILE");
  app.add_option("--look", arguments.look, "Start at a place, with so many cells across the window")
      ->type_name("X,Y,CELLS")
      ->delimiter(',')
      ->expected(3)
      ->check(CLI::Range(0.0F, 1e5F).description(""));
  app.add_option("--screenshot", arguments.screenshot, "Save the window as a PNG, and exit")
      ->type_name("FILE");
  app.add_option("--after", arguments.after_seconds, "Seconds until the screenshot")
      ->capture_default_str()
      ->check(CLI::NonNegativeNumber);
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
