#include "store/disk.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <random>
#include <set>

#include "common/error.hpp"

namespace formicary {
namespace {

std::string last_error() { return std::generic_category().message(errno); }

Descriptor open_file(const fs::path& path, int flags, const char* action, mode_t mode = 0666) {
  const int number = open(path.c_str(), flags | O_CLOEXEC, mode);
  if (number < 0) throw DiskError(path, action);
  return owning(number);
}

void sync_parent(const fs::path& path) {
  const fs::path folder = fs::absolute(path).parent_path();
  // Some file systems cannot sync a folder, and say so with EINVAL.
  if (fsync(*open_file(folder, O_RDONLY | O_DIRECTORY, "open")) != 0 && errno != EINVAL)
    throw DiskError(folder, "sync");
}

}  // namespace

DiskError::DiskError(const fs::path& path, const std::string& action, const std::string& cause)
    : std::runtime_error(fmt::format("{}: cannot {}: {}", path.string(), action, cause)),
      cause_(cause) {}

DiskError::DiskError(const fs::path& path, const std::string& action)
    : DiskError(path, action, last_error()) {}

OpenFile::OpenFile(fs::path path, Hold hold)
    : path_(std::move(path)), descriptor_(open_file(path_, O_RDONLY | O_NONBLOCK, "read")) {
  struct stat status{};
  if (fstat(*descriptor_, &status) != 0) throw DiskError(path_, "read");
  if (!S_ISREG(status.st_mode)) throw DiskError(path_, "read", "it is not a plain file");
  bytes_ = status.st_size;
  if (hold == Hold::only_to_read) descriptor_.reset();
}

std::string OpenFile::read(std::uint64_t offset, std::size_t count) const {
  const Descriptor descriptor = descriptor_ ? descriptor_ : OpenFile(path_).descriptor_;
  std::string bytes(count, '\0');
  for (std::size_t done = 0; done < count;) {
    const ssize_t more =
        pread(*descriptor, &bytes[done], count - done, static_cast<off_t>(offset + done));
    if (more <= 0) throw DamagedError(path_, more == 0 ? "it is cut short" : last_error());
    done += more;
  }
  return bytes;
}

NewFile::NewFile(fs::path path, bool is_secret)
    : path_(std::move(path)),
      partial_(fmt::format("{}.{:08x}.partial", path_.string(), std::random_device()())) {
  try {
    descriptor_ = open_file(partial_, O_WRONLY | O_CREAT | O_EXCL, "", is_secret ? 0600 : 0666);
  } catch (const DiskError& error) {
    throw DiskError(path_, "write", error.cause());
  }
}

NewFile::~NewFile() { unlink(partial_.c_str()); }

void NewFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t done = ::write(*descriptor_, bytes.data(), bytes.size());
    if (done < 0) throw DiskError(path_, "write");
    bytes.remove_prefix(done);
  }
}

void NewFile::finish() {
  if (fsync(*descriptor_) != 0) throw DiskError(path_, "write");
  move_durably(partial_, path_);
}

Descriptor owning(int number) {
  return {new int(number), [](const int* descriptor) {
            close(*descriptor);
            delete descriptor;
          }};
}

Descriptor try_lock(const fs::path& path) {
  // Read-only, so that a lock file that root once made still serves the folder's owner.
  Descriptor descriptor = open_file(path, O_RDONLY | O_CREAT, "write");
  if (flock(*descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
  if (errno != EWOULDBLOCK) throw DiskError(path, "lock");
  return nullptr;
}

void make_folder(const fs::path& path) {
  fs::path made;
  for (const fs::path& part : fs::absolute(path)) {
    made /= part;
    if (std::error_code unknown; fs::is_directory(made, unknown)) continue;
    if (mkdir(made.c_str(), 0770) != 0 && (errno != EEXIST || !fs::is_directory(made)))
      throw DiskError(made, "make the folder");
    sync_parent(made);
  }
}

void move_durably(const fs::path& from, const fs::path& to) {
  if (rename(from.c_str(), to.c_str()) != 0) throw DiskError(to, "write");
  sync_parent(to);
  if (from.parent_path() != to.parent_path()) sync_parent(from);
}

bool link_durably(const fs::path& from, const fs::path& to) {
  if (link(from.c_str(), to.c_str()) != 0) return false;
  sync_parent(to);
  return true;
}

std::vector<std::string> names_in(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error))
    names.push_back(entry.path().filename());
  if (error && error != std::errc::no_such_file_or_directory)
    throw DiskError(folder, "read", error.message());
  std::ranges::sort(names);
  return names;
}

std::uint64_t bytes_under(const fs::path& folder) { return bytes_under(std::vector{folder}); }

std::uint64_t bytes_under(const std::vector<fs::path>& folders) {
  std::uint64_t total = 0;
  std::set<ino_t> counted;
  for (const fs::path& folder : folders) {
    std::error_code ignored;
    for (const fs::path& path : fs::recursive_directory_iterator(folder, ignored)) {
      struct stat status{};
      if (stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
          counted.insert(status.st_ino).second)
        total += status.st_size;
    }
  }
  return total;
}

}  // namespace formicary
