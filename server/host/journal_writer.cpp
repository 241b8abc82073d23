#include "host/journal_writer.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/times.hpp"
#include "store/thinning.hpp"

namespace formicary {
namespace {

using namespace std::chrono_literals;

constexpr auto longest_commit = 15s;
constexpr auto retry_period = 500ms;

/// Without the seat that the server fills into a join, which a retry finds taken by its original.
std::string as_sent(v1::Command command) {
  if (command.has_join()) command.mutable_join()->clear_colony();
  return command.SerializeAsString();
}

}  // namespace

std::string note_disk_trouble(const std::string& world, const std::exception* error,
                              const std::string& last_cause) {
  if (error == nullptr) {
    if (!last_cause.empty()) spdlog::info("world {} can be saved again", world);
    return "";
  }
  const auto* of_disk = dynamic_cast<const DiskError*>(error);
  std::string cause = of_disk != nullptr ? of_disk->cause() : "the server's log says why";
  if (cause != last_cause)
    spdlog::error("world {} is paused until it can be saved: {}", world, error->what());
  return cause;
}

bool JournalWriter::Batch::is_empty() const {
  return admitted.empty() && finished.empty() && writes.empty() && afterwards.empty();
}

void JournalWriter::Batch::take(Batch& later) {
  std::ranges::move(later.admitted, std::back_inserter(admitted));
  std::ranges::move(later.finished, std::back_inserter(finished));
  std::ranges::move(later.writes, std::back_inserter(writes));
  std::ranges::move(later.afterwards, std::back_inserter(afterwards));
  later = {};
}

JournalWriter::JournalWriter(const fs::path& world_folder, std::uint64_t last_sequence,
                             const HostHooks& hooks)
    : name_(world_folder.filename()),
      hooks_(hooks),
      journal_(world_folder, Database::Access::write),
      last_sequence_(last_sequence),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

template <typename Item>
void JournalWriter::add(std::vector<Item> Batch::* list, std::type_identity_t<Item> item) {
  const std::scoped_lock lock(mutex_);
  (waiting_.*list).push_back(std::move(item));
  wake_.notify_one();
}

void JournalWriter::admit(PendingRequest pending) { add(&Batch::admitted, std::move(pending)); }
void JournalWriter::finish(PendingRequest pending) { add(&Batch::finished, std::move(pending)); }
void JournalWriter::then(std::function<void()> action) {
  add(&Batch::afterwards, std::move(action));
}

void JournalWriter::keep(const v1::WorldRecord& record) {
  add(&Batch::writes, [this, record] { journal_.keep(record); });
}

void JournalWriter::note(v1::Moment moment) {
  add(&Batch::writes, [this, moment = std::move(moment)] { journal_.add(moment); });
}

void JournalWriter::thin(std::vector<std::uint64_t> checkpoint_sequences,
                         std::uint64_t budget_bytes) {
  add(&Batch::writes, [this, sequences = std::move(checkpoint_sequences), budget_bytes] {
    thin_journal(journal_, sequences, budget_bytes);
  });
}

std::string JournalWriter::trouble() const {
  const std::scoped_lock lock(mutex_);
  return trouble_.empty() && Clock::now() > stalled_at_ ? "the disk does not answer" : trouble_;
}

void JournalWriter::stop() {
  thread_.request_stop();
  if (thread_.joinable()) thread_.join();
}

void JournalWriter::run(const std::stop_token& stop) {
  Batch batch;
  for (bool is_last = false; !is_last;) {
    std::unique_lock lock(mutex_);
    if (batch.is_empty()) {
      wake_.wait(lock, stop, [&] { return !waiting_.is_empty(); });
    } else {
      wake_.wait_for(lock, stop, retry_period, [] { return false; });
    }
    is_last = stop.stop_requested();
    batch.take(waiting_);
    stalled_at_ = Clock::now() + longest_commit;
    lock.unlock();
    const std::string trouble = commit(batch);
    lock.lock();
    trouble_ = trouble;
    stalled_at_ = never;
    lock.unlock();
    if (trouble.empty()) {
      for (const PendingRequest& pending : batch.finished) pending.answer();
      for (PendingRequest& pending : batch.admitted) hooks_.enqueue(std::move(pending));
      for (const auto& action : batch.afterwards) action();
      batch = {};
    }
    hooks_.wake();
  }
}

std::string JournalWriter::commit(Batch& batch) {
  const auto is_command = [](const PendingRequest& pending) {
    return pending.request.has_command();
  };
  if (batch.writes.empty() && std::ranges::none_of(batch.admitted, is_command) &&
      std::ranges::none_of(batch.finished, is_command))
    return "";
  try {
    std::uint64_t sequence = last_sequence_;
    journal_.transact([&] {
      // A commit that was reported to have failed may have taken place all the same.
      journal_.drop_entries_after(sequence);
      for (const auto& write : batch.writes) write();
      for (PendingRequest& pending : batch.finished) write_finished(pending);
      for (PendingRequest& pending : batch.admitted) write_admitted(pending, sequence);
    });
    last_sequence_ = sequence;
    return note_disk_trouble(name_, nullptr, trouble_);
  } catch (const std::exception& error) {
    return note_disk_trouble(name_, &error, trouble_);
  }
}

void JournalWriter::write_admitted(PendingRequest& pending, std::uint64_t& sequence) {
  if (!pending.request.has_command()) return;
  pending.is_repeat = journal_.entry_with(pending.client, pending.request.key()).has_value();
  if (pending.is_repeat) return;
  pending.sequence = ++sequence;
  v1::Entry entry;
  entry.set_sequence(sequence);
  entry.set_time_ms(now_ms());
  entry.set_who(pending.who);
  entry.set_client(pending.client);
  entry.set_key(pending.request.key());
  *entry.mutable_command() = pending.request.command();
  journal_.add(entry);
}

// A repeat has followed its original through every queue, so the outcome is there by now.
void JournalWriter::write_finished(PendingRequest& pending) {
  if (!pending.request.has_command()) return;
  if (!pending.is_repeat) {
    journal_.set_outcome(pending.sequence, pending.outcome);
    return;
  }
  const std::optional<v1::Entry> first = journal_.entry_with(pending.client, pending.request.key());
  if (first && as_sent(first->command()) == as_sent(pending.request.command())) {
    pending.outcome = first->outcome();
  } else {
    pending.decide(v1::Outcome::STATUS_INVALID, "this client has used that key before");
  }
}

}  // namespace formicary
