#include "host/checkpoint_writer.hpp"

#include <algorithm>
#include <utility>

#include "host/journal_writer.hpp"

namespace formicary {

CheckpointWriter::CheckpointWriter(fs::path world_folder,
                                   std::function<void(const Checkpoint&)> tidy,
                                   std::function<void()> wake)
    : folder_(std::move(world_folder)),
      tidy_(std::move(tidy)),
      wake_world_(std::move(wake)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void CheckpointWriter::write(std::shared_ptr<const Checkpoint> checkpoint,
                             std::vector<PendingRequest> askers) {
  const std::scoped_lock lock(mutex_);
  waiting_ = std::move(checkpoint);
  std::ranges::move(askers, std::back_inserter(askers_));
  wake_.notify_one();
}

std::string CheckpointWriter::trouble() const {
  const std::scoped_lock lock(mutex_);
  return trouble_;
}

void CheckpointWriter::stop() {
  thread_.request_stop();
  if (thread_.joinable()) thread_.join();
}

void CheckpointWriter::run(const std::stop_token& stop) {
  constexpr std::chrono::seconds retry_period(2);
  for (bool is_last = false; !is_last;) {
    std::unique_lock lock(mutex_);
    if (!trouble_.empty()) wake_.wait_for(lock, stop, retry_period, [] { return false; });
    wake_.wait(lock, stop, [&] { return waiting_ != nullptr; });
    is_last = stop.stop_requested();
    std::shared_ptr<const Checkpoint> checkpoint = std::move(waiting_);
    if (!checkpoint) return;
    std::vector<PendingRequest> askers = std::exchange(askers_, {});
    lock.unlock();

    const std::string trouble = attempt(*checkpoint);
    lock.lock();
    trouble_ = trouble;
    if (!trouble.empty() && !waiting_) waiting_ = checkpoint;
    lock.unlock();
    for (PendingRequest& asker : askers) {
      asker.outcome.set_tick(checkpoint->stamp.tick());
      asker.decide(trouble.empty() ? v1::Outcome::STATUS_APPLIED : v1::Outcome::STATUS_REFUSED,
                   trouble.empty() ? "" : "the world cannot be saved: " + trouble);
      asker.answer();
    }
    checkpoint.reset();
    wake_world_();
  }
}

std::string CheckpointWriter::attempt(const Checkpoint& checkpoint) {
  try {
    write_checkpoint(checkpoint, checkpoint_path(folder_, position_of(checkpoint.stamp)));
    tidy_(checkpoint);
    return note_disk_trouble(folder_.filename(), nullptr, trouble_);
  } catch (const std::exception& error) {
    return note_disk_trouble(folder_.filename(), &error, trouble_);
  }
}

}  // namespace formicary
