// A temporary folder, for worlds that are not to be kept.
#pragma once

#include <cstdlib>

#include "lab/child_process.hpp"
#include "store/disk.hpp"

namespace formicary::cli {

class ScratchFolder {
 public:
  ScratchFolder() = default;
  ~ScratchFolder() { remove(); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::string& path() const { return path_; }
  void remove() const {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

 private:
  static std::string make() {
    std::string path = fs::temp_directory_path() / "formicary-XXXXXX";
    if (mkdtemp(path.data()) == nullptr) throw DiskError(path, "make");
    return path;
  }

  std::string path_ = make();
  ChildProcess remover_{if_killed(R"(rm -rf "$1")", {path_})};
};

}  // namespace formicary::cli
