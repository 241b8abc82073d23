// What the timelines that show the past have in common: nothing is saved, and nothing can change.
#pragma once

#include "host/timeline.hpp"
#include "store/playback.hpp"

namespace formicary {

class PastTimeline : public Timeline {
 public:
  void admit(PendingRequest pending) override { hooks_.enqueue(std::move(pending)); }
  std::string trouble() const override { return ""; }
  bool is_live() const override { return false; }
  const v1::WorldRecord& record() const override { return record_; }
  const std::map<std::string, double>& starting_values() const override { return starting_values_; }
  void close() override {}
  void flush() override {}

 protected:
  PastTimeline(const Past& past, HostHooks hooks, bool pauses_when_empty)
      : hooks_(std::move(hooks)),
        record_(past.record),
        starting_values_(formicary::starting_values(past)) {
    // No live world has this epoch, so no client takes it for one and sends its commands again.
    record_.set_epoch(0);
    record_.set_paused(false);
    record_.set_speed(1);
    record_.set_pauses_when_empty(pauses_when_empty);
  }

  /// Goes on by a command or a tick.
  void advance(Playback& playback) const {
    if (const v1::Command* applied = playback.advance()) hooks_.frames.note(*applied);
  }
  void note_jump() const { hooks_.frames.note_jump(); }

 private:
  const HostHooks hooks_;
  v1::WorldRecord record_;
  const std::map<std::string, double> starting_values_;
};

}  // namespace formicary
