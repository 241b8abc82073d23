// The present of a world: recovered from its folder, and recorded there as it goes.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>

#include "host/timeline.hpp"
#include "store/data_folder.hpp"

namespace formicary {

struct SavingOptions {
  std::chrono::milliseconds checkpoint_period{};
  std::uint64_t budget_bytes = 0;  // for each world
  /// Is given a world's folder, on a thread that writes it, once a new result is there.
  std::function<void(const fs::path&)> on_result;
};

/// Locks the world and loads its newest good checkpoint; its goal is the end of the journal.
std::unique_ptr<Timeline> open_live(const compute::Program& program, const DataFolder& data,
                                    const std::string& name, const SavingOptions& options,
                                    const HostHooks& hooks);

}  // namespace formicary
