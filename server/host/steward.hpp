// The thread that starts a data folder's worlds, and creates, rewinds and removes them for admins.
#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <optional>

#include "host/live_timeline.hpp"
#include "host/worlds.hpp"
#include "store/accounts.hpp"
#include "store/past.hpp"

namespace formicary {

/// With what a hosted world has by default. Throws InputError.
Scenario hosted_scenario(const std::string& source, const std::vector<std::string>& overrides,
                         std::optional<std::uint64_t> seed);

struct WorldPlan {
  std::string name;
  std::optional<Scenario> scenario;  // if it is to be created
};

class Steward {
 public:
  /// Takes the data folder for this server. Throws if it cannot.
  Steward(DataFolder data, Worlds& worlds, const HostingOptions& hosting,
          const SavingOptions& saving);
  /// Finishes the job in hand.
  ~Steward();
  Steward(const Steward&) = delete;
  Steward& operator=(const Steward&) = delete;

  /// Hosts the planned worlds, then the folder's others from the oldest on. Call it first, once.
  std::future<void> start(std::function<compute::Program()> open_device,
                          std::vector<WorldPlan> plans);

  const Accounts& accounts() const { return accounts_; }
  /// An admin's request, from any thread.
  void submit(Errand errand);

 private:
  void add_job(std::function<void()> job);
  void run();
  void pass_control(Errand errand);
  /// Returns a report.
  std::string administer(const v1::Admin& admin);
  std::string rewrite(const std::string& name, const std::string& reason,
                      const std::function<void(Past&)>& change);
  void host(const std::string& name);
  std::string host_and_report(const std::string& name);
  void stop(const std::string& name, const std::string& reason);
  const compute::Program& program() const;

  const DataFolder data_;
  const Descriptor lock_;
  const Accounts accounts_;
  Worlds& worlds_;
  const HostingOptions hosting_;
  const SavingOptions saving_;
  std::optional<compute::Program> program_;

  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<std::function<void()>> jobs_;
  bool should_stop_ = false;
  std::thread thread_;
};

}  // namespace formicary
