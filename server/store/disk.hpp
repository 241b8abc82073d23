// Files that survive a loss of power, and locks that end with their process.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace formicary {

namespace fs = std::filesystem;

class DiskError : public std::runtime_error {
 public:
  DiskError(const fs::path& path, const std::string& action, const std::string& cause);
  /// With the cause in errno.
  DiskError(const fs::path& path, const std::string& action);

  /// Without the path, for those who need not know it.
  const char* cause() const { return cause_.what(); }

 private:
  std::runtime_error cause_;
};

/// A descriptor that is closed with its last copy.
using Descriptor = std::shared_ptr<const int>;
Descriptor owning(int number);

/// A file that is held open stays readable if it is renamed or removed. Whoever knows that it will
/// not be can spare the descriptor.
enum class Hold : std::uint8_t { open, only_to_read };

class OpenFile {
 public:
  explicit OpenFile(fs::path path, Hold hold = Hold::open);

  const fs::path& path() const { return path_; }
  std::uint64_t bytes() const { return bytes_; }
  /// Throws DamagedError if the bytes are not all there.
  std::string read(std::uint64_t offset, std::size_t count) const;

 private:
  fs::path path_;
  Descriptor descriptor_;
  std::uint64_t bytes_ = 0;
};

/// Written under a name that ends in ".partial"; `finish` syncs it and gives it its own.
class NewFile {
 public:
  explicit NewFile(fs::path path, bool is_secret = false);
  ~NewFile();
  NewFile(const NewFile&) = delete;
  NewFile& operator=(const NewFile&) = delete;

  void write(std::string_view bytes);
  void finish();

 private:
  fs::path path_;
  fs::path partial_;
  Descriptor descriptor_;
};

/// Null if another has the lock.
Descriptor try_lock(const fs::path& path);

/// These return once the change is on the disk.
void make_folder(const fs::path& path);
void move_durably(const fs::path& from, const fs::path& to);
/// Gives a file a second name, if its file system can.
bool link_durably(const fs::path& from, const fs::path& to);

/// In order; none if the folder is missing.
std::vector<std::string> names_in(const fs::path& folder);
std::uint64_t bytes_under(const fs::path& folder);
/// A file that has several names among them counts once.
std::uint64_t bytes_under(const std::vector<fs::path>& folders);

}  // namespace formicary
