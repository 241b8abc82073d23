#include "store/journal_view.hpp"

#include <algorithm>
#include <mutex>

#include "common/error.hpp"

namespace formicary {

struct JournalView::Source {
  explicit Source(Journal opened) : journal(std::move(opened)) {}

  std::mutex mutex;
  Journal journal;
};

JournalView::JournalView(Journal journal)
    : source_(std::make_shared<Source>(std::move(journal))),
      sequences_(source_->journal.sequences()) {}

JournalView JournalView::of_history(const fs::path& world_folder) {
  JournalView view;
  view.source_ = std::make_shared<Source>(Journal(world_folder, Database::Access::read));
  view.source_->journal.hold_still();
  return view;
}

v1::Entry JournalView::entry(std::uint64_t sequence, const Upgrades& upgrades) const {
  if (sequence <= sequences_.after || sequence > sequences_.last)
    throw std::out_of_range("the journal has no command " + std::to_string(sequence));
  const std::scoped_lock lock(source_->mutex);
  v1::Entry entry = source_->journal.entry(sequence);
  upgrades.apply(*entry.mutable_command());
  return entry;
}

std::uint64_t JournalView::last_before(const std::function<bool(const v1::Entry&)>& is_late) const {
  auto [low, high] = sequences_;
  while (low < high) {
    const std::uint64_t middle = high - (high - low) / 2;
    if (is_late(entry(middle))) {
      high = middle - 1;
    } else {
      low = middle;
    }
  }
  return low;
}

std::optional<v1::Moment> JournalView::moment_from(std::uint64_t tick) const {
  if (!source_) return std::nullopt;
  const std::scoped_lock lock(source_->mutex);
  std::optional<v1::Moment> moment = source_->journal.moment_from(std::max(tick, start_.tick));
  if (moment && position_of(moment->stamp()) < start_)
    moment = source_->journal.moment_from(start_.tick + 1);
  return moment && position_of(moment->stamp()) <= end_ ? moment : std::nullopt;
}

std::optional<v1::Moment> JournalView::moment_up_to(std::uint64_t tick) const {
  if (!source_) return std::nullopt;
  const std::scoped_lock lock(source_->mutex);
  std::optional<v1::Moment> moment = source_->journal.moment_up_to(std::min(tick, end_.tick));
  if (moment && position_of(moment->stamp()) > end_)
    moment = end_.tick == 0 ? std::nullopt : source_->journal.moment_up_to(end_.tick - 1);
  return moment && position_of(moment->stamp()) >= start_ ? moment : std::nullopt;
}

void JournalView::for_each_moment(const std::function<void(const v1::Moment&)>& visit) const {
  for (auto moment = moment_from(0); moment; moment = moment_from(moment->stamp().tick() + 1))
    visit(*moment);
}

void JournalView::start_at(Position start) {
  start_ = std::max(start_, start);
  sequences_.after = std::clamp(start.sequence, sequences_.after, sequences_.last);
}

void JournalView::end_at(Position end) {
  end_ = std::min(end_, end);
  sequences_ = {std::min(sequences_.after, end.sequence), std::min(sequences_.last, end.sequence)};
}

std::optional<std::string> JournalView::copy_to(Journal& journal,
                                                std::uint64_t needed_after) const {
  std::optional<std::string> fault;
  for (std::uint64_t sequence = sequences_.after + 1; sequence <= sequences_.last; sequence++) {
    try {
      journal.add(entry(sequence));
    } catch (const DamagedError& error) {
      if (sequence > needed_after) throw;
      fault = error.what();
    }
  }
  for_each_moment([&](const v1::Moment& moment) { journal.add(moment); });
  return fault;
}

}  // namespace formicary
