#include "common/token_file.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "common/files.hpp"

namespace formicary {

namespace fs = std::filesystem;

fs::path usual_token_file(const Address& server) {
  const fs::path folder = user_folder("XDG_CONFIG_HOME", ".config");
  if (folder.empty()) return {};
  // With the scheme, so that a token that was given over TLS is never sent without it.
  std::string name = server.at("").url();
  name.erase(name.find(':'), 2);
  std::ranges::replace(name, '/', '_');
  return folder / (name + ".token");
}

void keep_token(const fs::path& path, const std::string& token) {
  std::error_code ignored;  // writing the file will say what is wrong
  fs::create_directories(path.parent_path(), ignored);
  OutputFile file(path, true);
  file.stream() << token << '\n';
  file.finish();
}

}  // namespace formicary
