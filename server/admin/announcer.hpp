// What a server tells its webhook of: results, attacks on absent players, and saves that fail.
#pragma once

#include <map>
#include <set>

#include "admin/backup_schedule.hpp"
#include "admin/webhook.hpp"
#include "admin/worlds.hpp"
#include "client/address.hpp"
#include "host/job_thread.hpp"

namespace formicary {

/// It looks at the worlds from a thread of its own, so they never wait for it.
class Announcer {
 public:
  /// `backups` may be null.
  Announcer(WebhookOptions webhook, Address public_address, const Worlds& worlds,
            const BackupSchedule* backups);

  /// From any thread.
  void announce(const v1::KeptResult& kept);

 private:
  void look();
  /// Tells when something starts to fail, and when it stops.
  void follow(const std::string& what, bool is_failing);

  Webhook webhook_;
  const Address public_address_;
  const Worlds& worlds_;
  const BackupSchedule* backups_;
  std::set<std::string> failing_;
  std::map<std::pair<std::string, std::string>, Clock::time_point>
      attacks_told_;  // by world and player
  JobThread jobs_{std::chrono::milliseconds(500), [this] {
                    look();
                    return true;
                  }};
};

}  // namespace formicary
