#include "net/web_files.hpp"

#include <fmt/format.h>

#include <array>

#include "common/files.hpp"

namespace formicary {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_file = 64 << 20;
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> content_types = {
    {{".html", "text/html; charset=utf-8"},
     {".css", "text/css; charset=utf-8"},
     {".js", "text/javascript; charset=utf-8"},
     {".txt", "text/plain; charset=utf-8"},
     {".svg", "image/svg+xml"},
     {".wasm", "application/wasm"}}};

}  // namespace

WebFiles::WebFiles(const fs::path& folder) {
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    const fs::path& path = entry.path();
    for (const auto& [extension, content_type] : content_types) {
      if (path.extension() != extension) continue;
      File& file = files_[path.filename().string()];
      file.content_type = content_type;
      file.plain = read_file(path, largest_file);
      if (const fs::path gzipped = path.string() + ".gz"; fs::exists(gzipped))
        file.gzipped = read_file(gzipped, largest_file);
      file.tag = fmt::format("W/\"{:x}\"", std::hash<std::string>()(file.plain));
    }
  }
}

const WebFiles::File* WebFiles::find(std::string_view name) const {
  const auto file = files_.find(name);
  return file == files_.end() ? nullptr : &file->second;
}

fs::path usual_web_folder() {
  std::error_code unknown;
  const fs::path program = fs::read_symlink("/proc/self/exe", unknown);
  return unknown ? fs::path() : program.parent_path().parent_path() / "share/formicary/web";
}

}  // namespace formicary
