// Reading and writing whole files, with errors that name the file and the cause.
#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>

namespace formicary {

/// Throws InputError if the file cannot be read or is larger than `most_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

/// The one word in a file. Throws InputError, which never quotes it.
std::string read_token(const std::filesystem::path& path);

/// Formicary's folder under the one that an XDG variable names, or else under `in_home`. Empty if
/// there is neither.
std::filesystem::path user_folder(const char* variable, const char* in_home);

/// Raises this process's limit as far as it may, as each connection is a file.
void allow_many_open_files();

/// A file that is written under a temporary name, so that a failure leaves the old one as it was.
/// A path that exists and is not a plain file, such as a pipe, is written directly.
class OutputFile {
 public:
  /// Throws InputError at once if the path cannot be written.
  explicit OutputFile(std::filesystem::path path, bool is_secret = false);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  std::ostream& stream() { return stream_; }

  /// Gives the file its name.
  void finish();

 private:
  std::filesystem::path path_;
  std::filesystem::path written_;
  std::ofstream stream_;
};

/// As an OutputFile.
void write_file(const std::filesystem::path& path, const std::string& content);

}  // namespace formicary
