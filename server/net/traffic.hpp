// The allowances and counts that connections share. For the network's thread only.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>

#include "common/limits.hpp"
#include "formicary/v1/protocol.pb.h"

namespace formicary {

struct Allowances {
  Allowance requests{limits::requests};
  Allowance chat_lines{limits::chat_lines};
};

struct TrafficCounts {
  int connections = 0;  // now; the rest are since the start
  std::uint64_t bytes_sent = 0;
  std::uint64_t bytes_received = 0;
  std::uint64_t failed_logins = 0;
  std::array<std::uint64_t, v1::Outcome::Status_ARRAYSIZE> results{};
  std::array<std::uint64_t, v1::Farewell::Cause_ARRAYSIZE> farewells{};
};

class Traffic {
 public:
  using Duration = Allowance::Clock::duration;

  explicit Traffic(std::uint64_t bytes_per_second);

  TrafficCounts& counts() { return counts_; }
  void count_sent(std::size_t bytes, bool is_favoured);
  /// The favoured wait only for each other.
  bool has_room_for_the_favoured() { return favoured_bytes_.left() > 0; }

  /// Spectators get the bytes that are left over, and only some of the thread's time.
  Duration wait_for_spectators();
  void count_encoding(Duration time);
  /// Whether there is room for one more of their requests for a chart or the records.
  bool take_spectators_enquiry() { return enquiries_.take(1); }
  /// The same for a stranger's at the door.
  bool take_strangers_visit() { return strangers_visits_.take(1); }

  Allowances& of_account(std::int64_t account) { return accounts_[account]; }

  void count_failed_login(const std::string& host);
  bool has_failed_too_often(const std::string& host);

 private:
  TrafficCounts counts_;
  Allowance bytes_;
  Allowance favoured_bytes_ = bytes_;
  Allowance encoding_{limits::spectators_encoding};
  Allowance enquiries_{limits::spectators_enquiries};
  Allowance strangers_visits_{limits::requests};
  std::map<std::int64_t, Allowances> accounts_;
  std::map<std::string, Allowance> failed_logins_;
};

}  // namespace formicary
