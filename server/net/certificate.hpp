// A server's certificate, which is read again when its files change.
#pragma once

#include <filesystem>
#include <string>

#include "common/tls.hpp"

namespace formicary {

class Certificate {
 public:
  /// With no files there is no TLS. Throws InputError.
  Certificate(std::string file, std::string key_file);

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
