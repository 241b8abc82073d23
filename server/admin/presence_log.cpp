#include "admin/presence_log.hpp"

#include "common/times.hpp"

namespace formicary {

void PresenceLog::count(const std::map<std::int64_t, bool>& connected) {
  const auto passed = std::chrono::floor<std::chrono::milliseconds>(Clock::now() - counted_at_);
  counted_at_ += passed;
  for (const auto& [account, is_in_a_world] : connected) {
    Presence& presence = unwritten_[account];
    presence.last_seen_ms = now_ms();
    if (is_in_a_world) presence.played_ms += passed.count();
  }
}

void PresenceLog::write(Accounts& accounts) {
  if (unwritten_.empty()) return;
  accounts.transact([&] {
    for (const auto& [account, presence] : unwritten_) accounts.add(account, presence);
  });
  unwritten_.clear();
}

}  // namespace formicary
