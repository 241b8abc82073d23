#include "net/certificate.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "common/error.hpp"

namespace formicary {

Certificate::Certificate(std::string file, std::string key_file)
    : file_(std::move(file)), key_file_(std::move(key_file)), read_at_(times()) {
  if (!file_.empty()) tls_ = tls_for_server(file_, key_file_);
}

Certificate::Times Certificate::times() const {
  std::error_code missing;
  return {std::filesystem::last_write_time(file_, missing),
          std::filesystem::last_write_time(key_file_, missing)};
}

std::shared_ptr<Tls> Certificate::current() {
  if (!tls_) return nullptr;
  if (const Times now = times(); std::exchange(read_at_, now) != now) {
    try {
      tls_ = tls_for_server(file_, key_file_);
      spdlog::info("the certificate in {} has been read again", file_);
    } catch (const InputError& error) {
      spdlog::warn("{}; the old certificate is still used", error.what());
    }
  }
  return tls_;
}

}  // namespace formicary
