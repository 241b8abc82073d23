// The thread that starts a data folder's worlds, and creates, rewinds and removes them for admins.
#pragma once

#include <future>
#include <optional>

#include "admin/requests.hpp"
#include "admin/worlds.hpp"
#include "host/job_thread.hpp"
#include "host/live_timeline.hpp"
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
  void submit(PendingRequest pending);

 private:
  friend AdminHandler handler_of(const v1::Admin& admin);
  std::string on_create(const v1::Admin& admin);
  std::string on_rewind(const v1::Admin& admin);
  std::string on_undo(const v1::Admin& admin);
  std::string on_reset(const v1::Admin& admin);
  std::string on_start(const v1::Admin& admin);
  std::string on_stop(const v1::Admin& admin);
  std::string on_remove(const v1::Admin& admin);

  void pass_control(PendingRequest pending);
  /// Throws InputError if there is no such world, or the request's flag is false.
  const std::string& checked_name(const v1::Admin& admin, bool is_asked_for) const;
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

  JobThread jobs_;
};

}  // namespace formicary
