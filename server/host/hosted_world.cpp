#include "host/hosted_world.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/units.hpp"

namespace formicary {
namespace {

using namespace std::chrono_literals;

constexpr auto frame_period = std::chrono::microseconds(1s) / snapshots_per_second;
constexpr auto longest_catching_up = 100ms;  // a world that is further behind slows down instead
constexpr auto longest_answering = 15ms;     // between two ticks, however many requests wait
constexpr auto hung_after = 30s;

int active_colonies(const Simulation& simulation) {
  const v1::Statistics statistics = simulation.statistics();
  return static_cast<int>(std::ranges::count(statistics.colonies(), false, &v1::Colony::finished));
}

}  // namespace

HostedWorld::HostedWorld(const std::string& name, std::unique_ptr<Simulation> simulation,
                         bool starts_paused)
    : description_(describe_world(name, *simulation)),
      extent_(simulation->extent()),
      simulation_(std::move(simulation)),
      next_tick_(Clock::now()),
      next_frame_(next_tick_),
      rate_measured_at_(next_tick_),
      status_{.tick = simulation_->tick(), .colonies = active_colonies(*simulation_)} {
  pace_.set_speed(1);
  pace_.set_paused(starts_paused);
  thread_ = std::thread([this] { run(); });
}

HostedWorld::~HostedWorld() { stop(); }

Simulation& HostedWorld::stop() {
  {
    const std::scoped_lock lock(mutex_);
    should_stop_ = true;
  }
  wake_.notify_one();
  if (thread_.joinable()) thread_.join();
  return *simulation_;
}

WorldStatus HostedWorld::status() const {
  const std::scoped_lock lock(mutex_);
  WorldStatus status = status_;
  status.viewers = static_cast<int>(audience_.size());
  if (farewell_) {
    status.trouble = farewell_->farewell().reason();
  } else if (busy_since_ && Clock::now() - *busy_since_ > hung_after) {
    status.trouble = fmt::format("no tick has finished for {} s", hung_after.count());
  }
  return status;
}

HostedWorld::WatcherId HostedWorld::join(Watcher watcher) {
  const std::scoped_lock lock(mutex_);
  if (farewell_) watcher.on_message(*farewell_);
  audience_[++last_watcher_] = {std::move(watcher)};
  wake_.notify_one();
  return last_watcher_;
}

void HostedWorld::leave(WatcherId id) {
  const std::scoped_lock lock(mutex_);
  audience_.erase(id);
}

void HostedWorld::look(WatcherId id, View view) {
  const std::scoped_lock lock(mutex_);
  audience_.at(id).view = std::move(view);
}

bool HostedWorld::submit(WatcherId id, v1::Request request) {
  const std::scoped_lock lock(mutex_);
  if (requests_.size() == limits::waiting_requests_in_all) return false;
  requests_.emplace_back(id, std::move(request));
  wake_.notify_one();
  return true;
}

void HostedWorld::run() {
  try {
    while (wait()) {
      answer_requests();
      tick_if_due();
      for (v1::Event& event : simulation_->take_events()) {
        v1::ServerMessage message;
        *message.mutable_event() = std::move(event);
        tell_everyone(message);
      }
      publish_if_due();
    }
    end("the server is shutting down");
  } catch (const std::exception& error) {
    spdlog::error("world {} has stopped: {}", description_.name(), error.what());
    end(fmt::format("the world has stopped: {}", in_quotes(error.what())));
  }
}

bool HostedWorld::wait() {
  std::unique_lock lock(mutex_);
  status_.tick = simulation_->tick();
  status_.ticks_per_second = pace_.ticks_per_second();
  busy_since_.reset();
  if (!should_stop_ && requests_.empty() && steps_left_ == 0) {
    const Clock::time_point for_watchers = audience_.empty() ? Clock::now() + 1s : next_frame_;
    wake_.wait_until(lock, is_ticking() ? std::min(next_tick_, for_watchers) : for_watchers);
  }
  busy_since_ = Clock::now();
  return !should_stop_;
}

void HostedWorld::answer_requests() {
  for (const Clock::time_point deadline = Clock::now() + longest_answering;
       Clock::now() < deadline;) {
    std::unique_lock lock(mutex_);
    if (requests_.empty()) return;
    const auto [id, request] = std::move(requests_.front());
    requests_.pop_front();
    lock.unlock();

    v1::ServerMessage message;
    message.mutable_result()->set_key(request.key());
    v1::Outcome& outcome = *message.mutable_result()->mutable_outcome();
    outcome =
        request.has_control() ? control(request.control()) : simulation_->apply(request.command());
    if (request.has_command() && outcome.status() == v1::Outcome::STATUS_APPLIED)
      frame_maker_.note(request.command());

    lock.lock();
    if (const auto asker = audience_.find(id); asker != audience_.end())
      asker->second.watcher.on_message(std::move(message));
  }
}

v1::Outcome HostedWorld::control(const v1::Control& control) {
  v1::Outcome outcome;
  outcome.set_tick(simulation_->tick());
  if (control.has_pause()) {
    pace_.set_paused(control.pause());
    steps_left_ = 0;
  } else if (control.has_step() && control.step() >= 1 &&
             control.step() + std::uint64_t{steps_left_} <= limits::steps_at_once) {
    pace_.set_paused(true);
    steps_left_ += control.step();
  } else if (control.has_step()) {
    outcome.set_reason(fmt::format("from 1 to {} steps can wait to be run", limits::steps_at_once));
  } else if (control.has_speed() && control.speed() >= limits::slowest_speed &&
             control.speed() <= limits::fastest_speed) {
    pace_.set_speed(control.speed());
    next_tick_ =
        std::min(next_tick_, Clock::now() + std::chrono::microseconds(1s) / ticks_per_second);
  } else if (control.has_speed()) {
    outcome.set_reason(
        fmt::format("speed must be from {} to {}", limits::slowest_speed, limits::fastest_speed));
  } else {
    outcome.set_reason("the control is empty, or of a kind that this server does not know");
  }
  outcome.set_status(outcome.reason().empty() ? v1::Outcome::STATUS_APPLIED
                                              : v1::Outcome::STATUS_INVALID);
  return outcome;
}

void HostedWorld::tick_if_due() {
  const Clock::time_point now = Clock::now();
  if (now - rate_measured_at_ >= 1s) {
    const std::chrono::duration<float> elapsed = now - std::exchange(rate_measured_at_, now);
    pace_.set_ticks_per_second(
        static_cast<float>(simulation_->tick() -
                           std::exchange(rate_measured_tick_, simulation_->tick())) /
        elapsed.count());
    const int colonies = active_colonies(*simulation_);
    const std::scoped_lock lock(mutex_);
    status_.colonies = colonies;
  }
  if (steps_left_ > 0) {
    steps_left_--;
    simulation_->step();
  } else if (pace_.paused()) {
    next_tick_ = now;
  } else if (now >= next_tick_) {
    simulation_->step();
    const std::chrono::duration<double> period(1 / (double{pace_.speed()} * ticks_per_second));
    next_tick_ = std::max(next_tick_, now - longest_catching_up) +
                 std::chrono::duration_cast<Clock::duration>(period);
  }
}

void HostedWorld::publish_if_due() {
  // Waiting for a tick that is about to come keeps the same number of ticks between frames.
  const Clock::time_point now = Clock::now();
  if (now < next_frame_) return;
  const Clock::duration grace = frame_period / 8;
  if (!pace_.paused() && next_tick_ > now && next_tick_ < now + grace &&
      now < next_frame_ + grace) {
    next_frame_ = next_tick_;
    return;
  }
  next_frame_ = std::max(next_frame_ + frame_period, now + frame_period / 2);

  std::vector<WatcherId> ids;
  std::vector<View> views;
  std::unique_lock lock(mutex_);
  for (const auto& [id, member] : audience_) {
    ids.push_back(id);
    views.push_back(member.view);
  }
  lock.unlock();
  if (views.empty()) return;
  const std::shared_ptr<const Frame> frame = frame_maker_.make(*simulation_, views, pace_);
  lock.lock();
  for (std::size_t index = 0; index < ids.size(); index++) {
    if (const auto member = audience_.find(ids[index]); member != audience_.end())
      member->second.watcher.on_frame(frame, std::move(views[index]));
  }
}

void HostedWorld::tell_everyone(const v1::ServerMessage& message) {
  const std::scoped_lock lock(mutex_);
  if (message.has_farewell()) farewell_ = message;
  for (const auto& [id, member] : audience_) member.watcher.on_message(message);
}

void HostedWorld::end(const std::string& reason) {
  v1::ServerMessage message;
  message.mutable_farewell()->set_cause(v1::Farewell::CAUSE_WORLD_STOPPED);
  message.mutable_farewell()->set_reason(reason);
  tell_everyone(message);
}

}  // namespace formicary
