#include "common/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <random>
#include <system_error>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

namespace fs = std::filesystem;

std::string failure(const fs::path& path, const char* action) {
  return fmt::format("{}: cannot {}: {}", path.string(), action,
                     std::generic_category().message(errno));
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t most_bytes) {
  const auto refuse_size = [&] {
    return InputError(
        fmt::format("{}: larger than the limit of {}", path.string(), scaled_bytes(most_bytes)));
  };
  std::error_code unknown;
  if (fs::file_size(path, unknown) > most_bytes && !unknown) throw refuse_size();
  std::ifstream file(path, std::ios::binary);
  std::string content;
  std::array<char, 1 << 16> chunk{};
  while (file.read(chunk.data(), chunk.size()) || file.gcount() > 0) {
    content.append(chunk.data(), static_cast<std::size_t>(file.gcount()));
    if (content.size() > most_bytes) throw refuse_size();
  }
  if (!file.eof()) throw InputError(failure(path, "read"));
  return content;
}

std::string read_token(const fs::path& path) {
  constexpr std::size_t longest = 2 * limits::longest_token;
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  std::string content = read_file(path, longest);
  if (content.starts_with(byte_order_mark)) content.erase(0, byte_order_mark.size());
  const std::string_view token = trimmed(content);
  if (token.empty() ||
      std::ranges::any_of(token, [](char sign) { return sign <= ' ' || sign > '~'; }))
    throw InputError(path.string() + " does not hold a token, alone on one line");
  return std::string(token);
}

fs::path user_folder(const char* variable, const char* in_home) {
  const auto named_by = [](const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any
    return fs::path(value == nullptr ? "" : value);
  };
  if (named_by(variable).is_absolute()) return named_by(variable) / "formicary";
  return named_by("HOME").is_absolute() ? named_by("HOME") / in_home / "formicary" : fs::path();
}

void allow_many_open_files() {
  if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
  }
}

OutputFile::OutputFile(fs::path path, bool is_secret) : path_(std::move(path)), written_(path_) {
  std::error_code unknown;
  const fs::file_status status = fs::symlink_status(path_, unknown);
  if (!fs::exists(status) || fs::is_regular_file(status)) {
    written_ += fmt::format(".{:08x}.partial", std::random_device()());
    if (is_secret) close(open(written_.c_str(), O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
  }
  stream_.open(written_, std::ios::binary);
  if (!stream_) throw InputError(failure(path_, "write"));
}

OutputFile::~OutputFile() {
  std::error_code ignored;
  if (written_ != path_) fs::remove(written_, ignored);
}

void OutputFile::finish() {
  stream_.close();
  if (!stream_) throw std::runtime_error(failure(path_, "write"));
  if (written_ != path_) fs::rename(written_, path_);
}

void write_file(const fs::path& path, const std::string& content) {
  OutputFile file(path);
  file.stream() << content;
  file.finish();
}

}  // namespace formicary
