#include "viewer/storage.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/files.hpp"

namespace formicary::viewer {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_preferences = 1 << 16;

/// Empty if there is no folder for settings.
fs::path settings_file(const std::string& name) {
  const fs::path folder = user_folder("XDG_CONFIG_HOME", ".config");
  return folder.empty() ? folder : folder / name;
}

fs::path server_file(Address server, bool is_secure, const std::string& ending) {
  server.is_secure = is_secure;
  std::string name = server.at("").url();
  name.erase(name.find(':'), 2);
  std::ranges::replace(name, '/', '_');
  return settings_file(name + ending);
}

fs::path pin_file(const Address& server) { return server_file(server, true, ".pin"); }
fs::path plain_token_file(const Address& server) { return server_file(server, false, ".token"); }

/// Named by the scheme and the pin, so that a token that was given over TLS is never sent without
/// it, nor to the holder of another certificate.
fs::path usual_token_file(const Address& server) {
  return server_file(server, server.is_secure,
                     (server.pin.empty() ? "" : "." + server.pin) + ".token");
}

/// Whether the only token is from before the server had a certificate of its own.
bool inherits_a_token(const Address& server) {
  return !server.pin.empty() && !fs::exists(usual_token_file(server)) &&
         fs::exists(plain_token_file(server));
}

fs::path pictures_folder() {
  const char* home = std::getenv("HOME");  // NOLINT(concurrency-mt-unsafe): nothing sets any
  std::error_code unknown;
  if (home != nullptr && fs::is_directory(fs::path(home) / "Pictures", unknown))
    return fs::path(home) / "Pictures";
  return user_folder("XDG_DATA_HOME", ".local/share") / "screenshots";
}

std::string keep(const fs::path& path, const std::string& content, bool is_secret = false) {
  std::error_code ignored;  // writing the file will say what is wrong
  fs::create_directories(path.parent_path(), ignored);
  OutputFile file(path, is_secret);
  file.stream() << content;
  file.finish();
  return path.string();
}

}  // namespace

Preferences kept_preferences() {
  const fs::path path = settings_file("viewer.toml");
  if (std::error_code unknown; !fs::exists(path, unknown)) return {};
  return parse_preferences(read_file(path, longest_preferences), path.string());
}

void keep_preferences(const Preferences& preferences) {
  keep(settings_file("viewer.toml"), text_of(preferences));
}

Address with_kept_pin(Address server) {
  // An invitation with TLS and no pin is from a server that now has an authority's certificate.
  const bool is_settled = !server.pin.empty() || (server.is_secure && !server.invitation.empty());
  if (std::error_code unknown; !is_settled && fs::exists(pin_file(server), unknown)) {
    server.pin = read_token(pin_file(server));
    server.is_secure = true;
  }
  return server;
}

void keep_pin(const Address& server) {
  if (!server.pin.empty()) {
    keep(pin_file(server), server.pin + '\n');
    if (inherits_a_token(server)) fs::rename(plain_token_file(server), usual_token_file(server));
  } else if (std::error_code absent; server.is_secure) {
    fs::remove(pin_file(server), absent);
  }
}

std::string kept_token(const Address& server, const std::string& named_file) {
  const Address known = with_kept_pin(server);
  fs::path file = named_file;
  if (file.empty())
    file = inherits_a_token(known) ? plain_token_file(known) : usual_token_file(known);
  // With an invitation, a file that is named but not there is for the token to come.
  const bool is_needed = !named_file.empty() && server.invitation.empty();
  return is_needed || fs::exists(file) ? read_token(file) : "";
}

std::string keep_token(const Address& server, const std::string& named_file,
                       const std::string& token) {
  // Only the usual file's own token is known to be of no more use; any other may be good.
  fs::path path =
      named_file.empty() ? usual_token_file(with_kept_pin(server)) : fs::path(named_file);
  for (int copy = 2; !named_file.empty() && fs::exists(path); copy++)
    path = named_file + "." + std::to_string(copy);
  return keep(path, token + '\n', true);
}

std::string keep_screenshot(const std::string& name, const std::string& png) {
  return keep(pictures_folder() / name, png);
}

}  // namespace formicary::viewer
