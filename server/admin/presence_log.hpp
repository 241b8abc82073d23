// When each person was last connected, and for how long they have been in worlds.
#pragma once

#include <map>

#include "host/clock.hpp"
#include "store/accounts.hpp"

namespace formicary {

class PresenceLog {
 public:
  /// Counts the time since the last call for those who have been connected all through it. They are
  /// given by account, with whether they are in any world.
  void count(const std::map<std::int64_t, bool>& connected);
  /// Adds to the accounts what has been counted.
  void write(Accounts& accounts);

 private:
  Clock::time_point counted_at_ = Clock::now();
  std::map<std::int64_t, Presence> unwritten_;
};

}  // namespace formicary
