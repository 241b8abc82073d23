// The thread that starts a data folder's worlds, and creates, rewinds and removes them for admins.
#pragma once

#include <future>
#include <optional>

#include "admin/worlds.hpp"
#include "host/live_timeline.hpp"
#include "host/worker.hpp"
#include "store/past.hpp"

namespace formicary {

/// With what a hosted world has by default. Throws InputError.
Scenario hosted_scenario(const std::string& source, const std::vector<std::string>& overrides,
                         std::optional<std::uint64_t> seed);

struct WorldPlan {
  std::string name;
  std::optional<Scenario> scenario;  // if it is to be created
};

class WorldAdmin {
 public:
  /// Takes the data folder for this server. Throws if it cannot.
  WorldAdmin(DataFolder data, Worlds& worlds, const HostingOptions& hosting,
             const SavingOptions& saving);

  /// Hosts the planned worlds, then the folder's others from the oldest on. Call it first, once.
  std::future<void> start(std::function<compute::Program()> open_device,
                          std::vector<WorldPlan> plans);

  /// An admin's request, from any thread.
  void submit(PendingRequest errand);

 private:
  void pass_control(PendingRequest errand);
  /// Returns a report.
  std::string administer(const v1::Admin& admin);
  std::string rewind(const std::string& name, const v1::Rewind& rewind);
  std::string reset(const std::string& name);
  /// Stops the world, has it replaced, and hosts it again. `replace` returns where it was put.
  std::string rewrite(const std::string& name, const std::string& reason,
                      const std::function<fs::path(const WorldLock&)>& replace);
  /// Unless an admin has stopped it.
  void resume(const std::string& name);
  void host(const std::string& name);
  std::string host_and_report(const std::string& name);
  void stop(const std::string& name, const std::string& reason);
  const compute::Program& program() const;

  const DataFolder data_;
  const Descriptor lock_;
  Worlds& worlds_;
  const HostingOptions hosting_;
  const SavingOptions saving_;
  std::optional<compute::Program> program_;

  Worker worker_;
};

}  // namespace formicary
