// The thread that writes a world's journal. What gathers while it commits goes into the next
// commit.
#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "host/timeline.hpp"
#include "store/journal.hpp"

namespace formicary {

/// Any thread may use it, and none waits for the disk but in `stop`. All that it is given is
/// committed in the order given; a commit that fails is tried again until it succeeds.
class JournalWriter {
 public:
  JournalWriter(const fs::path& world_folder, std::uint64_t last_sequence, const HostHooks& hooks);

  /// Journals a command, and then passes it to the host. Other requests keep their turn.
  void admit(PendingRequest pending);
  /// Journals a command's outcome, and then answers.
  void finish(PendingRequest pending);
  void keep(const v1::WorldRecord& record);
  void note(v1::Moment moment);
  void thin(std::vector<std::uint64_t> checkpoint_sequences, std::uint64_t budget_bytes);
  /// Calls back once all that came before is on the disk.
  void then(std::function<void()> action);

  /// Why it cannot commit; empty if it can.
  std::string trouble() const;

  /// Makes one more attempt at what is waiting.
  void stop();

 private:
  struct Batch {
    std::vector<PendingRequest> admitted;
    std::vector<PendingRequest> finished;
    std::vector<std::function<void()>> writes;
    std::vector<std::function<void()>> afterwards;

    bool is_empty() const;
    void take(Batch& later);
  };

  template <typename Item>
  void add(std::vector<Item> Batch::* list, std::type_identity_t<Item> item);
  void run(const std::stop_token& stop);
  /// Returns why it failed, if it did.
  std::string commit(Batch& batch);
  void write_admitted(PendingRequest& pending, std::uint64_t& sequence);
  void write_finished(PendingRequest& pending);

  const std::string name_;
  const HostHooks hooks_;
  Journal journal_;
  std::uint64_t last_sequence_;

  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  Batch waiting_;
  std::string trouble_;
  Clock::time_point stalled_at_ = never;

  std::jthread thread_;
};

/// Logs an error that differs from the last, or its end, and returns the cause for viewers.
std::string note_disk_trouble(const std::string& world, const std::exception* error,
                              const std::string& last_cause);

}  // namespace formicary
