// The browser viewer's files, which are read once and served from memory.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace formicary {

class WebFiles {
 public:
  struct File {
    std::string_view content_type;
    std::string plain;
    std::string gzipped;  // empty if the build left none
    std::string tag;      // changes with the content
  };

  /// A folder that is not there gives no files. Throws InputError.
  explicit WebFiles(const std::filesystem::path& folder);

  /// Null if there is none.
  const File* find(std::string_view name) const;

 private:
  std::map<std::string, File, std::less<>> files_;
};

/// share/formicary/web, beside the folder that this program is in.
std::filesystem::path usual_web_folder();

}  // namespace formicary
