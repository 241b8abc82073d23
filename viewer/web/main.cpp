// The viewer in a browser: it shows the world, or the door, at the page's own address.
#include <emscripten/html5.h>

#include "viewer/panels/widgets.hpp"
#include "viewer/shell.hpp"
#include "viewer/storage.hpp"
#include "viewer/web/browser.hpp"

namespace formicary::viewer {
namespace {

constexpr double hidden_frame_ms = 500;

/// Anyone can send such a link, and the token that it would replace may be the only copy.
bool is_wanted(const std::string& token, const Address& address) {
  const std::string kept = kept_token(address, "");
  if (token.empty() || token == kept) return false;
  return kept.empty() ||
         browser_confirm(
             "This link signs you in with another token. If the server accepts it, this "
             "browser will forget the one that it has. Go on?");
}

class Tab {
 public:
  /// Returns false once it has failed, and said why.
  bool frame() {
    if (has_failed_) return false;
    try {
      if (!shell_) open();
      shell_->frame();
      follow_address(shell_->session());
    } catch (const std::exception& error) {
      browser_say((as_sentence(error.what()) + ".").c_str());
      has_failed_ = true;
    }
    return !has_failed_;
  }

 private:
  void open() {
    Start start{.address = parse_address(taken(browser_address()).value_or("")),
                .may_open_the_door = true,
                .may_replace_a_token = true};
    if (!start.address.token.empty()) {
      if (!is_wanted(start.address.token, start.address)) start.address.token.clear();
      browser_show_path(start.address.path.c_str());
    }
    is_invited_ = !start.address.invitation.empty();
    shell_ = std::make_unique<Shell>(start);
    browser_say("");
  }

  /// So that reloading comes back to the same world. An invitation stays until it has been used.
  void follow_address(const Session& session) {
    const Address& address = session.address();
    if (is_invited_ && (!session.is_linked() || session.token().empty())) return;
    is_invited_ = false;
    const std::string path = address.is_the_door() ? address.at("/").path : address.path;
    if (std::exchange(path_, path) != path) browser_show_path(path_.c_str());
  }

  std::unique_ptr<Shell> shell_;
  std::string path_;
  bool is_invited_ = false;
  bool has_failed_ = false;
};

}  // namespace
}  // namespace formicary::viewer

int main() {
  using formicary::viewer::Tab;
  static Tab tab;  // the browser goes on calling it after this has returned
  emscripten_request_animation_frame_loop([](double, void*) -> EM_BOOL { return tab.frame(); },
                                          nullptr);
  // A hidden tab is given no frames, but must go on reading what the server sends.
  emscripten_set_interval(
      [](void*) {
        if (browser_is_hidden()) tab.frame();
      },
      formicary::viewer::hidden_frame_ms, nullptr);
}
