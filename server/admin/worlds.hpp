// The worlds that a server has, in order. Any thread may use it.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "host/hosted_world.hpp"

namespace formicary {

class Worlds {
 public:
  using List = std::vector<std::shared_ptr<HostedWorld>>;

  /// Takes the place of any of the same name.
  void put(const std::shared_ptr<HostedWorld>& world);
  void drop(const std::string& name);
  /// The host's own.
  List all() const;
  /// Those, and then members' games.
  List with_members_games() const;
  /// Of either kind. Null if there is none.
  std::shared_ptr<HostedWorld> find(const std::string& name) const;

  /// Whether every world of the host's has failed or been refused. Not while the last change was an
  /// admin's stopping or deleting one, as the admin is then at work on them.
  bool are_all_lost() const;

  /// Until then, the list is not yet complete.
  void finish_starting() { is_starting_ = false; }
  bool is_starting() const { return is_starting_; }

  /// Asks every world to stop, and any that is put here later.
  void stop_all();

 private:
  mutable std::mutex mutex_;
  List worlds_;
  bool is_stopping_ = false;
  bool was_one_dropped_ = false;
  std::atomic<bool> is_starting_ = true;
};

}  // namespace formicary
