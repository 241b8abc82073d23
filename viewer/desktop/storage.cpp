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

fs::path usual_token_file(const Address& server) {
  // With the scheme, so that a token that was given over TLS is never sent without it.
  std::string name = server.at("").url();
  name.erase(name.find(':'), 2);
  std::ranges::replace(name, '/', '_');
  return settings_file(name + ".token");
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

std::string kept_token(const Address& server, const std::string& named_file) {
  const fs::path file = named_file.empty() ? usual_token_file(server) : fs::path(named_file);
  // With an invitation, a file that is named but not there is for the token to come.
  const bool is_needed = !named_file.empty() && server.invitation.empty();
  return is_needed || fs::exists(file) ? read_token(file) : "";
}

std::string keep_token(const Address& server, const std::string& named_file,
                       const std::string& token) {
  // Only the usual file's own token is known to be of no more use; any other may be good.
  fs::path path = named_file.empty() ? usual_token_file(server) : fs::path(named_file);
  for (int copy = 2; !named_file.empty() && fs::exists(path); copy++)
    path = named_file + "." + std::to_string(copy);
  return keep(path, token + '\n', true);
}

std::string keep_screenshot(const std::string& name, const std::string& png) {
  return keep(pictures_folder() / name, png);
}

}  // namespace formicary::viewer
