#include "admin/result_archive.hpp"

#include <spdlog/spdlog.h>

#include "common/error.hpp"

namespace formicary {
namespace {

Ladder open_ladder(const DataFolder& data, std::uint64_t budget_bytes) {
  try {
    return {data, budget_bytes};
  } catch (const DamagedError& error) {
    throw std::runtime_error(std::string(error.what()) +
                             ". Copy it and replays from a backup, or remove both to start the "
                             "ladder again from what the worlds hold");
  }
}

}  // namespace

ResultArchive::ResultArchive(const DataFolder& data, std::uint64_t budget_bytes)
    : ladder_(open_ladder(data, budget_bytes)) {
  for (const std::string& fault : ladder_.carry_over())
    spdlog::warn("the ladder lacks some of a world's past: {}", fault);
}

void ResultArchive::tell(Ladder::Listener listener) {
  jobs_.add([this, listener = std::move(listener)] { listener_ = listener; });
}

bool ResultArchive::take_in(const fs::path& world_folder) {
  try {
    ladder_.collect(world_folder, listener_);
    return true;
  } catch (const std::exception& error) {
    spdlog::error("the ladder lacks a result of world {}: {}", world_folder.filename().string(),
                  error.what());
    return false;
  }
}

std::future<bool> ResultArchive::collect(fs::path world_folder) {
  const auto done = std::make_shared<std::promise<bool>>();
  jobs_.add([this, done, folder = std::move(world_folder)] { done->set_value(take_in(folder)); });
  return done->get_future();
}

void ResultArchive::submit(PendingRequest pending) {
  jobs_.add([this, pending = std::move(pending)]() mutable {
    pending.attempt([&] {
      const v1::DoorRequest& request = pending.request.door();
      v1::DoorAnswer& answer = pending.door.emplace();
      if (request.has_ladder()) {
        *answer.mutable_ladder() = ladder_.top();
      } else if (request.has_profile()) {
        *answer.mutable_profile() = ladder_.profile(request.profile());
      } else if (const std::optional<v1::KeptResult> kept = ladder_.find(request.result())) {
        *answer.mutable_result() = *kept;
      }
    });
  });
}

}  // namespace formicary
