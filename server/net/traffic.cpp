#include "net/traffic.hpp"

#include <algorithm>

namespace formicary {
namespace {

constexpr double seconds_sent_at_once = 0.25;
constexpr std::size_t most_addresses_known = 4096;

}  // namespace

Traffic::Traffic(std::uint64_t bytes_per_second)
    : bytes_({static_cast<double>(bytes_per_second),
              static_cast<double>(bytes_per_second) * seconds_sent_at_once}) {}

void Traffic::count_sent(std::size_t bytes, bool is_favoured) {
  counts_.bytes_sent += bytes;
  bytes_.spend(static_cast<double>(bytes));
  if (is_favoured) favoured_bytes_.spend(static_cast<double>(bytes));
}

Traffic::Duration Traffic::wait_for_spectators() {
  return std::max(bytes_.time_until(0), encoding_.time_until(0));
}

void Traffic::count_encoding(Duration time) {
  encoding_.spend(std::chrono::duration<double>(time).count());
}

void Traffic::count_failed_login(const std::string& host) {
  counts_.failed_logins++;
  if (failed_logins_.size() == most_addresses_known && !failed_logins_.contains(host))
    failed_logins_.clear();
  failed_logins_.try_emplace(host, limits::failed_logins).first->second.take(1);
}

bool Traffic::has_failed_too_often(const std::string& host) {
  const auto found = failed_logins_.find(host);
  return found != failed_logins_.end() && found->second.left() < 1;
}

}  // namespace formicary
