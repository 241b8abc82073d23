// A server's certificate: one that it is given, or one that it makes and keeps.
#pragma once

#include <filesystem>
#include <string>

#include "client/tls.hpp"

namespace formicary {

class Certificate {
 public:
  /// With no files there is no TLS. They are read again when they change. Throws InputError.
  Certificate(std::string file, std::string key_file);

  /// The one in a data folder, which is made the first time. It is read only once, since links
  /// carry its fingerprint. Throws DiskError or InputError.
  static Certificate own(const std::filesystem::path& folder);

  /// Null for none. If new files do not load, it is what the old ones held.
  std::shared_ptr<Tls> current();

 private:
  using Times = std::pair<std::filesystem::file_time_type, std::filesystem::file_time_type>;
  Times times() const;

  std::string file_;
  std::string key_file_;
  Times read_at_;
  std::shared_ptr<Tls> tls_;
};

}  // namespace formicary
