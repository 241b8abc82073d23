#include "host/replay_timeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "game/rights.hpp"
#include "host/history_reader.hpp"
#include "host/past_timeline.hpp"

namespace formicary {
namespace {

class ReplayTimeline final : public PastTimeline {
 public:
  ReplayTimeline(compute::Program program, Past past, std::uint64_t tick, const HostHooks& hooks)
      : PastTimeline(past, hooks, true),
        program_(std::move(program)),
        past_(std::move(past)),
        goal_(std::clamp(tick, first_tick(), record().tick())),
        base_(checkpoint_for(*goal_)),
        playback_(std::make_unique<Playback>(program_, past_, base_)) {}

  Game& game() override { return playback_->game(); }
  std::optional<std::uint64_t> goal() const override { return goal_; }

  void catch_up() override {
    if (loading_.valid()) {
      if (loading_.wait_for(std::chrono::milliseconds(10)) == std::future_status::ready)
        take_loaded();
    } else if (tick() > goal_ || checkpoint_for(goal_.value_or(0)) > std::max(base_, position())) {
      load(checkpoint_for(goal_.value_or(0)));
    } else if (tick() < goal_ || playback_->has_command_due()) {
      advance(*playback_);
      game().take_events();
    } else {
      goal_.reset();
    }
  }

  bool can_step() const override { return !playback_->is_over(); }

  void step() override {
    do advance(*playback_);
    while (playback_->has_command_due());
    // What has strayed from the past is put right at each checkpoint.
    if (!is_exact() && checkpoint_for(tick()) != base_) {
      goal_ = tick();
      load(checkpoint_for(tick()));
    }
  }

  void carry_out(PendingRequest pending) override {
    if (is_enquiry(pending.request)) {
      history_.answer(game(), std::move(pending));
      return;
    }
    const v1::Control& control = pending.request.control();
    if (control.has_seek() && control.seek() >= first_tick() && control.seek() <= record().tick()) {
      goal_ = control.seek();
      pending.decide(v1::Outcome::STATUS_APPLIED);
    } else if (control.has_seek()) {
      pending.decide(v1::Outcome::STATUS_INVALID, fmt::format("the replay runs from tick {} to {}",
                                                              first_tick(), record().tick()));
    } else if (!pending.is_decided()) {
      pending.decide(v1::Outcome::STATUS_REFUSED, "this is a replay, which cannot be changed");
    }
    pending.answer();
  }

  Clock::time_point poll() override { return never; }

  void describe(v1::Pace& pace) const override {
    pace.mutable_replay()->set_first_tick(first_tick());
    pace.mutable_replay()->set_last_tick(record().tick());
    if (goal_) {
      pace.mutable_replay()->set_seeking(*goal_);
    } else if (playback_->is_over()) {
      pace.set_notice("this is the end of the replay");
    } else if (!playback_->is_checked()) {
      pace.set_notice("this was played under older rules, so the replay may differ from it");
    } else if (playback_->divergence()) {
      pace.set_notice("the replay differs from what happened");
    }
  }

 private:
  std::uint64_t first_tick() const { return past_.checkpoints.front().position.tick; }
  Position position() const { return playback_->position(); }
  std::uint64_t tick() const { return position().tick; }
  bool is_exact() const { return playback_->is_checked() && !playback_->divergence(); }

  Position checkpoint_for(std::uint64_t tick) const {
    return std::prev(std::ranges::upper_bound(past_.checkpoints,
                                              Position{tick, end_of_time.sequence}, {},
                                              &StoredCheckpoint::position))
        ->position;
  }

  void load(Position checkpoint) {
    base_ = checkpoint;
    loading_ = std::async(std::launch::async, [this, checkpoint] {
      return std::make_unique<Playback>(program_, past_, checkpoint);
    });
  }

  void take_loaded() {
    std::unique_ptr<Playback> loaded = loading_.get();
    if (describe_world("", loaded->game()).SerializeAsString() !=
        describe_world("", game()).SerializeAsString())
      throw std::runtime_error("its checkpoints are not all of the same world");
    playback_ = std::move(loaded);
    note_jump();
  }

  const compute::Program program_;
  const Past past_;
  std::optional<std::uint64_t> goal_;
  Position base_;  // of the checkpoint that was last asked for
  std::unique_ptr<Playback> playback_;
  std::future<std::unique_ptr<Playback>> loading_;
  HistoryReader history_{[this] { return past_.journal; }};
};

}  // namespace

std::unique_ptr<Timeline> open_replay(const compute::Program& program, Past past,
                                      std::uint64_t tick, const HostHooks& hooks) {
  return std::make_unique<ReplayTimeline>(program, std::move(past), tick, hooks);
}

}  // namespace formicary
