#include "host/delayed_timeline.hpp"

#include <algorithm>
#include <atomic>

#include "common/times.hpp"
#include "game/rights.hpp"
#include "host/history_reader.hpp"
#include "host/past_timeline.hpp"

namespace formicary {
namespace {

constexpr std::chrono::milliseconds reading_period(500);
/// A world notes how far it has got once a second, and the time of a tick once in a moment. It
/// stays so far short of what it may show, so as not to stop and start.
constexpr std::uint64_t live_slack_ticks = std::uint64_t{2} * ticks_per_second;
constexpr std::uint64_t delayed_slack_ticks = moment_ticks + ticks_per_second;

bool is_past(const v1::SavedGame& game, std::uint32_t match) {
  return game.number() > match || (game.number() == match && game.phase() == v1::PHASE_OVER);
}

class DelayedTimeline final : public PastTimeline {
 public:
  DelayedTimeline(const compute::Program& program, DelayedMatch match, Past past,
                  const HostHooks& hooks)
      : PastTimeline(past, hooks, false), match_(std::move(match)), first_(std::move(past)) {
    take(first_);
    advance_limit();
    if (limit_ <= match_.first_tick) throw std::runtime_error("too little has been played to show");
    goal_ = std::max(match_.first_tick, limit_ - std::min(limit_, slack()));
    playback_ = std::make_unique<Playback>(program, first_, Position{*goal_, end_of_time.sequence});
    if (game().roster().game.number() > match_.number)
      throw std::runtime_error("the match is over");
    first_.journal = {};  // or the world's write-ahead log would grow for as long as this lasts
  }

  Game& game() override { return playback_->game(); }
  std::optional<std::uint64_t> goal() const override { return goal_; }

  void catch_up() override {
    if (can_step() && (tick() < goal_ || playback_->has_command_due())) {
      step();
      game().take_events();
    } else {
      goal_.reset();
    }
  }

  bool can_step() const override {
    return !is_over() && (tick() < limit_ || playback_->has_command_due());
  }

  void step() override {
    do advance(*playback_);
    while (playback_->has_command_due() && !is_over());
    shown_tick_ = tick();
  }

  void carry_out(PendingRequest pending) override {
    if (is_enquiry(pending.request)) {
      history_.answer(game(), std::move(pending));
    } else {
      pending.reject(v1::Outcome::STATUS_REFUSED,
                     "this is a view of a match, which cannot be changed");
    }
  }

  Clock::time_point poll() override {
    if (is_over()) {
      latest_ = {};
      playback_->extend(latest_);
      return never;
    }
    if (Clock::now() < next_reading_) return next_reading_;
    try {
      take(read_past(match_.world_folder));
    } catch (const std::runtime_error&) {
      if (!has_ended_) throw;  // or else it has been removed, and the last reading has all of it
    }
    playback_->extend(latest_);
    advance_limit();
    if (limit_ > tick() + 2 * slack()) goal_ = limit_ - slack();
    return next_reading_ = Clock::now() + reading_period;
  }

  void describe(v1::Pace& pace) const override {
    pace.set_delay_seconds(static_cast<std::uint32_t>(match_.delay.count()));
  }

 private:
  std::uint64_t tick() const { return playback_->position().tick; }
  bool is_over() const { return is_past(playback_->game().roster().game, match_.number); }
  std::uint64_t slack() const {
    return match_.delay.count() == 0 ? live_slack_ticks : delayed_slack_ticks;
  }

  void take(const Past& past) {
    if (past.record.epoch() != first_.record.epoch())
      throw std::runtime_error("the match has been put back in time");
    has_ended_ = is_past(head_of(past.checkpoints.back().file).game(), match_.number);
    latest_ = {past.record, past.journal};
  }

  void advance_limit() {
    const std::int64_t long_ago = now_ms() - std::chrono::milliseconds(match_.delay).count();
    const std::uint64_t reached = latest_.record.tick();
    if (latest_.record.time_ms() <= long_ago) old_tick_ = reached;
    // The commands at a tick are given before the next one runs, and so are older than it.
    for (auto moment = latest_.journal.moment_from(old_tick_ + 2);
         moment && moment->stamp().time_ms() <= long_ago;
         moment = latest_.journal.moment_from(old_tick_ + 2))
      old_tick_ = moment->stamp().tick() - 1;
    const std::uint64_t gap = has_ended_ ? 0 : match_.delay.count() * ticks_per_second;
    limit_ = std::min(old_tick_, reached - std::min(reached, gap));
  }

  const DelayedMatch match_;
  Past first_;   // which the playback starts from
  Past latest_;  // its record and its journal
  bool has_ended_ = false;
  std::uint64_t old_tick_ = match_.first_tick;  // the last that is old enough by the clock
  std::uint64_t limit_ = 0;                     // the last that may be shown
  std::optional<std::uint64_t> goal_;
  Clock::time_point next_reading_;
  std::unique_ptr<Playback> playback_;
  std::atomic<std::uint64_t> shown_tick_ = match_.first_tick;
  HistoryReader history_{[this] {
    JournalView history = JournalView::of_history(match_.world_folder);
    history.end_at({shown_tick_, end_of_time.sequence});
    return history;
  }};
};

}  // namespace

std::uint64_t ticks_until_shown(std::chrono::seconds delay) {
  return delay.count() == 0 ? live_slack_ticks
                            : delay.count() * ticks_per_second + delayed_slack_ticks;
}

std::unique_ptr<Timeline> open_delayed(const compute::Program& program, const DelayedMatch& match,
                                       const HostHooks& hooks) {
  return std::make_unique<DelayedTimeline>(program, match, read_past(match.world_folder), hooks);
}

}  // namespace formicary
