#include "compute/kernel_cache.hpp"

#include <elf.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <mutex>

namespace formicary::compute {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t bytes_to_compile = 16 << 20;

// NOLINTBEGIN(concurrency-mt-unsafe): they run before any other thread.
fs::path variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void set_variable(const char* name, const fs::path& value, bool replaces) {
  setenv(name, value.c_str(), replaces ? 1 : 0);
}
// NOLINTEND(concurrency-mt-unsafe)

fs::path usual_folder() {
  if (fs::path own = variable("POCL_CACHE_DIR"); !own.empty()) return own;
  if (const fs::path all = variable("XDG_CACHE_HOME"); !all.empty()) return all / "pocl/kcache";
  const fs::path home = variable("HOME");
  return access(home.c_str(), W_OK) == 0 ? home / ".cache/pocl/kcache" : "";
}

/// PoCL makes a folder that is missing, so that one is judged by the nearest above it.
bool is_usable(fs::path folder) {
  std::error_code unknown;
  if (folder.empty()) return false;
  for (folder = fs::absolute(folder); !fs::exists(folder, unknown);) folder = folder.parent_path();
  struct statvfs disk{};
  if (statvfs(folder.c_str(), &disk) != 0 || (disk.f_flag & ST_NOEXEC) != 0 ||
      disk.f_bavail * disk.f_frsize < bytes_to_compile)
    return false;
  // Only writing shows a quota.
  std::string probe = folder / "probe-XXXXXX";
  const int descriptor = mkstemp(probe.data());
  if (descriptor < 0) return false;
  unlink(probe.c_str());
  const std::array<char, 4096> block{};
  const bool is_written = write(descriptor, block.data(), block.size()) == std::ssize(block);
  close(descriptor);
  return is_written;
}

/// In a folder that all may write. Empty if another user could put programs there.
fs::path private_folder(const fs::path& shared) {
  fs::path folder = shared / ("formicary-kernels-" + std::to_string(geteuid()));
  mkdir(folder.c_str(), S_IRWXU);
  struct stat status{};
  const bool is_private = lstat(folder.c_str(), &status) == 0 && status.st_uid == geteuid() &&
                          (status.st_mode & (S_IFMT | ACCESSPERMS)) == (S_IFDIR | S_IRWXU);
  return is_private ? folder : "";
}

/// All zeros if the file ends too soon.
template <typename Record>
Record record_at(std::ifstream& file, std::uint64_t offset) {
  Record record{};
  file.seekg(static_cast<std::streamoff>(offset));
  return file.read(reinterpret_cast<char*>(&record), sizeof record) ? record : Record{};
}

/// A library ends with the table of its sections.
bool is_whole_library(std::ifstream& file) {
  const auto header = record_at<Elf64_Ehdr>(file, 0);
  return header.e_shnum != 0 &&
         record_at<Elf64_Shdr>(file, header.e_shoff + (header.e_shnum - 1) * sizeof(Elf64_Shdr))
                 .sh_type != SHT_NULL;
}

/// After a magic word, LLVM's bitcode is blocks: a word, a count of words, and those words.
bool is_whole_bitcode(std::ifstream& file, std::uint64_t bytes) {
  constexpr std::uint64_t word = 4;
  std::uint64_t end = word;
  while (const auto words = record_at<std::uint32_t>(file, end + word))
    end += (2 + std::uint64_t{words}) * word;
  return end > word && end == bytes;
}

void remove_cut_files(const fs::path& folder) {
  std::error_code stopped;
  for (fs::recursive_directory_iterator entry(folder, stopped), end; entry != end;
       entry.increment(stopped)) {
    const fs::path& path = entry->path();
    // PoCL's are XX/HASH/program.bc and XX/HASH/KERNEL/SIZE/KERNEL.so, and the folder may hold
    // others.
    if (entry.depth() == 0 && path.filename().string().size() != 2)
      entry.disable_recursion_pending();
    const bool is_library = entry.depth() == 4 && path.extension() == ".so";
    if (!is_library && (entry.depth() != 2 || path.filename() != "program.bc")) continue;
    std::error_code ignored;
    std::ifstream file(path, std::ios::binary);
    if (file &&
        !(is_library ? is_whole_library(file) : is_whole_bitcode(file, entry->file_size(ignored))))
      fs::remove(path, ignored);
  }
}

fs::path usable_folder(const fs::path& spare) {
  for (const fs::path& folder : {usual_folder(), spare}) {
    if (is_usable(folder)) return folder;
  }
  for (const fs::path& shared : {variable("TMPDIR"), fs::path("/tmp"), fs::path("/dev/shm")}) {
    if (fs::path own = is_usable(shared) ? private_folder(shared) : ""; is_usable(own)) return own;
  }
  // A cache that is complete needs little room.
  return usual_folder().empty() ? spare : usual_folder();
}

}  // namespace

void keep_kernels_in(const std::string& spare) {
  static std::once_flag chosen;
  std::call_once(chosen, [&] {
    const fs::path folder = usable_folder(spare);
    if (folder.empty()) return;
    if (folder != usual_folder()) set_variable("CUDA_CACHE_PATH", folder / "nvidia", false);
    set_variable("POCL_CACHE_DIR", folder, true);
    remove_cut_files(folder);
  });
}

}  // namespace formicary::compute
