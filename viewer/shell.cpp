#include "viewer/shell.hpp"

#include <chrono>
#include <cstdlib>

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "common/token_file.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

namespace fs = std::filesystem;

constexpr const char* practice_world = "arena";  // also the scenario that it is made from

double now_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// With an invitation, a file that is named but not there is for the token to come.
std::string token_for(const Address& address, const fs::path& named_file) {
  const fs::path file = named_file.empty() ? usual_token_file(address) : named_file;
  return fs::exists(file) || (!named_file.empty() && address.invitation.empty()) ? read_token(file)
                                                                                 : "";
}

fs::path pictures_folder() {
  const char* home = std::getenv("HOME");  // NOLINT(concurrency-mt-unsafe): nothing sets any
  std::error_code unknown;
  if (home != nullptr && fs::is_directory(fs::path(home) / "Pictures", unknown))
    return fs::path(home) / "Pictures";
  return user_folder("XDG_DATA_HOME", ".local/share") / "screenshots";
}

}  // namespace

Shell::Shell(const Start& start)
    : preferences_(read_preferences(usual_preferences_file())),
      kept_(preferences_),
      scale_(start.scale) {
  if (!start.name.empty()) preferences_.name = start.name;
  token_for(start.address,
            start.token_file);  // so that a bad file is told of before any window opens
  window_ = std::make_unique<Window>();
  renderers_ = std::make_unique<Renderers>();
  connect(start.address, start.token_file, start.as_player, start.look);
  menu_.page = start.has_menu ? Menu::Page::choices : Menu::Page::closed;
  last_seconds_ = now_seconds();
}

void Shell::connect(const Address& address, const fs::path& token_file, bool as_player,
                    const FirstLook& look) {
  const auto keep = [address, token_file](const std::string& fresh) {
    // Only the usual file's own token is known to be of no more use; any other may be good.
    fs::path path = token_file.empty() ? usual_token_file(address) : token_file;
    for (int copy = 2; !token_file.empty() && fs::exists(path); copy++)
      path = token_file.string() + "." + std::to_string(copy);
    keep_token(path, fresh);
    return path.string();
  };
  open(address, {preferences_.name, token_for(address, token_file), as_player}, keep, look);
}

void Shell::travel(const Wishes::Journey& journey) {
  Address address = session_->address().at("/worlds/" + journey.world);
  address.invitation.clear();
  const auto keep = [address](const std::string& fresh) {
    keep_token(usual_token_file(address), fresh);
    return usual_token_file(address).string();
  };
  open(address, {preferences_.name, session_->token(), journey.as_player}, keep, {});
}

void Shell::open(const Address& address, const Credentials& credentials, Session::KeepToken keep,
                 const FirstLook& look) {
  auto session = std::make_unique<Session>(address, credentials, std::move(keep));
  app_ = std::make_unique<App>(*window_, *renderers_, *session, look);
  session_ = std::move(session);
  is_recent_noted_ = false;
  menu_.page = Menu::Page::closed;
  menu_.fault.clear();
}

void Shell::play_the_computer() {
  if (session_->mirror() != nullptr && session_->mirror()->statistics().game().has_prize()) {
    wishes_.journey = {session_->mirror()->world().name(), true};
    return;
  }
  if (!session_->is_an_admin()) {
    menu_.fault =
        "Only this server's admin can set up a match. Ask for an invitation to one, or run "
        "scripts/play for a server of your own.";
    return;
  }
  v1::Request request;
  request.mutable_admin()->set_world(practice_world);
  request.mutable_admin()->mutable_create()->set_scenario(practice_world);
  // If it is there already, going to it says whatever else is wrong.
  session_->ask(request, [this](const v1::Result& result) {
    if (result.outcome().reason().empty() ||
        result.outcome().reason().starts_with("there is already")) {
      wishes_.journey = {practice_world, true};
    } else {
      menu_.fault = "The match could not be set up: " + result.outcome().reason();
    }
  });
}

void Shell::show_menu() {
  const Menu::Choice choice = draw_menu(menu_, *session_, preferences_, window_->pressed_keys());
  if (choice == Menu::Choice::play) play_the_computer();
  if (choice != Menu::Choice::join) return;
  try {
    if (const auto fault = fault_in_name(preferences_.name); fault && !preferences_.name.empty())
      throw InputError(*fault);
    const Address address = parse_address(trimmed(menu_.address));
    if (address.invitation.empty() && address.at("").url() == session_->address().at("").url() &&
        !session_->token().empty()) {
      open(address, {preferences_.name, session_->token()}, [](const std::string&) { return ""; },
           {});
    } else {
      connect(address, {}, false);
    }
  } catch (const InputError& error) {
    menu_.fault = as_sentence(error.what());
  }
}

void Shell::save_screenshot() {
  try {
    const fs::path path = pictures_folder() / ("formicary-" + time_as_name(now_ms()) + ".png");
    std::error_code ignored;  // writing the file will say what is wrong
    fs::create_directories(path.parent_path(), ignored);
    OutputFile file(path);
    file.stream() << encode_png(window_->screenshot());
    file.finish();
    session_->tell({"The screenshot is in " + path.string()});
  } catch (const std::runtime_error& error) {
    session_->tell({std::string("The screenshot could not be saved: ") + error.what()});
  }
}

void Shell::keep_preferences() {
  if (session_->is_linked() && !std::exchange(is_recent_noted_, true))
    preferences_.add_recent(session_->address().url());
  if (preferences_ == kept_ || ImGui::IsAnyItemActive() ||
      (!preferences_.name.empty() && fault_in_name(preferences_.name)))
    return;
  if (preferences_.scale != kept_.scale) scale_.reset();
  kept_ = preferences_;
  try {
    write_preferences(usual_preferences_file(), preferences_);
  } catch (const std::runtime_error& error) {
    session_->tell({std::string("Your settings could not be saved: ") + error.what()});
  }
}

bool Shell::frame() {
  if (!window_->poll()) return false;
  const double now = now_seconds();
  session_->update(static_cast<float>(now - std::exchange(last_seconds_, now)));
  if (const auto journey = std::exchange(wishes_.journey, std::nullopt)) travel(*journey);
  if (window_->is_minimised()) {
    session_->look_at({});
    return true;
  }
  window_->begin_frame(scale_.value_or(kept_.scale));
  const bool has_menu = menu_.page != Menu::Page::closed;
  if (session_->mirror() != nullptr) app_->frame(preferences_, wishes_, has_menu);
  if (has_menu) {
    show_menu();
  } else if (!session_->is_linked()) {
    connection_panel(menu_, *session_);
  }
  if (std::exchange(wishes_.menu, false)) menu_.page = Menu::Page::choices;
  window_->end_frame();
  if (std::exchange(wishes_.screenshot, false)) save_screenshot();
  keep_preferences();
  return true;
}

void Shell::present() {
  if (!window_->is_minimised()) window_->present();
}

}  // namespace formicary::viewer
