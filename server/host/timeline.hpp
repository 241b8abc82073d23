// What a hosted world runs along: the present, which is recorded, or a replay of the past.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "formicary/v1/save.pb.h"
#include "host/clock.hpp"
#include "host/pending_request.hpp"
#include "stream/frame.hpp"

namespace formicary {

/// What a timeline has of its host. All but the last function may be called on any thread.
struct HostHooks {
  FrameMaker& frames;
  std::function<void(PendingRequest)> enqueue;  // for the world's thread
  std::function<void()> wake;
  /// After a command and before its answer, so that whoever has the answer finds the status new.
  std::function<void(const Game&)> publish;
};

/// For the world's thread, but for the first two members, which are for any.
class Timeline {
 public:
  virtual ~Timeline() = default;

  /// Passes a request to the host once it is safe to act on, or turns it away.
  virtual void admit(PendingRequest pending) = 0;
  /// Why the world is not being saved; empty if it is.
  virtual std::string trouble() const = 0;

  /// When it last wrote a checkpoint, or else was opened.
  virtual Clock::time_point saved_at() const { return Clock::now(); }
  virtual bool is_live() const = 0;
  virtual Game& game() = 0;
  virtual const v1::WorldRecord& record() const = 0;
  /// Of the parameters, by key.
  virtual const std::map<std::string, double>& starting_values() const = 0;

  /// The tick that it is hurrying to, if any. Each call of `catch_up` goes a little of the way.
  virtual std::optional<std::uint64_t> goal() const = 0;
  virtual void catch_up() = 0;

  virtual bool can_step() const = 0;
  virtual void step() = 0;
  /// Decides a request unless the pacer has, and sees that it is answered.
  virtual void carry_out(PendingRequest pending) = 0;
  /// Does what is due, and returns when more will be.
  virtual Clock::time_point poll() = 0;
  virtual void describe(v1::Pace& pace) const = 0;

  /// The last use of the device, before an orderly end.
  virtual void close() = 0;
  /// Waits for the disk. Throws if what should be there is not.
  virtual void flush() = 0;
};

}  // namespace formicary
