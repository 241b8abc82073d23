#include "viewer/storage.hpp"

#include "common/error.hpp"
#include "viewer/web/browser.hpp"

namespace formicary::viewer {
namespace {

constexpr const char* preferences_key = "formicary preferences";

/// Servers under different prefixes share their host's storage.
std::string token_key(const Address& server) { return "formicary token " + server.at("").url(); }

void remember(const std::string& key, const std::string& value) {
  if (!browser_remember(key.c_str(), value.c_str()))
    throw std::runtime_error("this browser does not let the page store anything");
}

}  // namespace

Preferences kept_preferences() {
  try {
    return parse_preferences(taken(browser_recall(preferences_key)).value_or(""), preferences_key);
  } catch (const InputError&) {
    return {};  // there is no file that the player could mend
  }
}

void keep_preferences(const Preferences& preferences) {
  remember(preferences_key, text_of(preferences));
}

// A browser checks certificates itself, and lets no page see them.
Address with_kept_pin(Address server) { return server; }
void keep_pin(const Address& /*server*/) {}

std::string kept_token(const Address& server, const std::string& /*named_file*/) {
  return taken(browser_recall(token_key(server).c_str())).value_or("");
}

std::string keep_token(const Address& server, const std::string& /*named_file*/,
                       const std::string& token) {
  remember(token_key(server), token);
  return "this browser";
}

std::string keep_screenshot(const std::string& name, const std::string& png) {
  browser_download(name.c_str(), png.data(), png.size());
  return "your downloads";
}

}  // namespace formicary::viewer
