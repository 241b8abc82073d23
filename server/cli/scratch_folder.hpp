// A temporary folder, for a world that is not to be kept.
#pragma once

#include <cstdlib>

#include "store/disk.hpp"

namespace formicary::cli {

class ScratchFolder {
 public:
  ScratchFolder() : path_(fs::temp_directory_path() / "formicary-XXXXXX") {
    if (mkdtemp(path_.data()) == nullptr) throw DiskError(path_, "make");
  }
  ~ScratchFolder() { remove(); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::string& path() const { return path_; }
  void remove() const {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

 private:
  std::string path_;
};

}  // namespace formicary::cli
