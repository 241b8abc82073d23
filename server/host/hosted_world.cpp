#include "host/hosted_world.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "common/limits.hpp"
#include "host/game_driver.hpp"

namespace formicary {
namespace {

using namespace std::chrono_literals;
using Phase = WorldStatus::Phase;

constexpr auto longest_answering = 15ms;  // between two ticks, however many requests wait
constexpr int hang_times_to_load = 20;

/// A tick more would make the standings differ from the result.
bool is_match_over(Timeline& timeline) {
  return timeline.is_live() && timeline.game().phase() == v1::PHASE_OVER;
}

std::vector<std::string> absent_under_attack(const game::Roster& roster) {
  std::vector<std::string> names;
  for (const game::ColonyRecord& colony : roster.colonies) {
    if (roster.is_open() && colony.play.has_absence() && colony.next_attack_report > roster.tick)
      names.push_back(colony.name);
  }
  return names;
}

}  // namespace

int WorldStatus::colony_with(std::uint64_t colony_id) const {
  const auto found = std::ranges::find(colony_ids, colony_id);
  return found == colony_ids.end() ? 0 : static_cast<int>(found - colony_ids.begin());
}

const char* state_of(const WorldStatus& status) {
  if (status.is_lost()) return "failed";
  if (status.phase == WorldStatus::Phase::starting) return "starting";
  if (status.phase != WorldStatus::Phase::running) return "stopped";
  return status.is_paused ? "paused" : "running";
}

const char* kind_of(const WorldStatus& status) {
  if (status.id.empty()) return "";
  if (status.is_sandbox()) return "sandbox";
  return status.game == v1::PHASE_OPEN ? "open" : "match";
}

HostedWorld::HostedWorld(std::string name, const Open& open, const HostingOptions& options)
    : name_(std::move(name)),
      options_(options),
      status_{.trouble = "the world is being loaded"},
      hung_at_(Clock::now() + hang_times_to_load * options.hang_time),
      thread_([this, open] { run(open); }) {}

HostedWorld::~HostedWorld() {
  stop("the server is shutting down");
  thread_.join();
}

WorldStatus HostedWorld::status() const {
  const std::scoped_lock timeline_lock(timeline_mutex_);
  const std::string trouble = timeline_ == nullptr ? "" : timeline_->trouble();
  const int viewers = watchers_.size();
  const std::scoped_lock lock(mutex_);
  WorldStatus status = status_;
  status.name = name_;
  status.owner = options_.owner;
  status.viewers = viewers;
  if (status.trouble.empty()) status.trouble = trouble;
  if (const Clock::time_point now = Clock::now(); now > hung_at_) {
    status.hung_for = now - hung_at_;
    status.trouble = "the device does not answer";
  }
  return status;
}

WorldFigures HostedWorld::figures() const {
  const std::scoped_lock lock(timeline_mutex_, mutex_);
  WorldFigures figures = figures_;
  figures.saved_at = timeline_ == nullptr ? Clock::now() : timeline_->saved_at();
  return figures;
}

v1::ServerMessage HostedWorld::greeting() const {
  const std::scoped_lock lock(mutex_);
  return greeting_.kind_case() != v1::ServerMessage::KIND_NOT_SET
             ? greeting_
             : farewell(v1::Farewell::CAUSE_STARTING, status_.trouble);
}

Thumbnail HostedWorld::thumbnail(std::optional<std::uint64_t> player) {
  Thumbnail latest = thumbnails_.latest(player);
  wake();
  return latest;
}

WatcherId HostedWorld::join(Watcher watcher) {
  const WatcherId id = watchers_.join(std::move(watcher));
  wake();
  return id;
}

void HostedWorld::leave(WatcherId id) {
  watchers_.leave(id);
  wake();
}

void HostedWorld::end_turn(WatcherId id, std::uint64_t tick) {
  watchers_.end_turn(id, tick);
  wake();
}

void HostedWorld::submit(PendingRequest pending) {
  const std::scoped_lock lock(timeline_mutex_);
  if (timeline_ == nullptr) {
    pending.reject(v1::Outcome::STATUS_BUSY, "the world is not running");
  } else if (*unanswered_ >= limits::waiting_requests_in_all) {
    pending.reject(v1::Outcome::STATUS_BUSY, "too many requests are waiting");
  } else {
    ++*unanswered_;
    pending.reply = [unanswered = unanswered_, reply = pending.reply](v1::Result result) {
      --*unanswered;
      reply(std::move(result));
    };
    timeline_->admit(std::move(pending));
  }
}

void HostedWorld::stop(const std::string& reason) {
  const std::scoped_lock lock(mutex_);
  if (stop_reason_.empty()) stop_reason_ = reason;
  wake_.notify_one();
}

WorldStatus HostedWorld::await(const std::function<bool(const WorldStatus&)>& condition,
                               Clock::time_point deadline) const {
  std::unique_lock lock(mutex_);
  phase_changed_.wait_until(lock, deadline, [&] { return condition(status_); });
  return status_;
}

void HostedWorld::wake() {
  const std::scoped_lock lock(mutex_);
  is_woken_ = true;
  wake_.notify_one();
}

void HostedWorld::run(const Open& open) {
  const auto enqueue = [this](PendingRequest pending) {
    const std::scoped_lock lock(mutex_);
    requests_.push_back(std::move(pending));
    wake_.notify_one();
  };
  const auto take_no_more = [this] {
    const std::scoped_lock lock(timeline_mutex_);
    timeline_ = nullptr;
  };
  std::unique_ptr<Timeline> timeline;
  std::string fault;
  try {
    timeline =
        open({frames_, enqueue, [this] { wake(); }, [this](const Game& game) { note_game(game); }});
    start(*timeline);
    serve(*timeline);
    take_no_more();
    timeline->close();
    {
      const std::scoped_lock lock(mutex_);
      status_.phase = Phase::stopping;
      hung_at_ = never;
    }
    timeline->flush();
  } catch (const std::exception& error) {
    fault = error.what();
    spdlog::error("world {} {}: {}", name_, timeline ? "has failed" : "cannot be opened", fault);
    take_no_more();
  }
  const Phase ending = fault.empty() ? Phase::stopped : (timeline ? Phase::failed : Phase::refused);
  timeline.reset();  // which answers what it can, before the farewell
  std::unique_lock lock(mutex_);
  const v1::ServerMessage ending_message = greeting_ =
      farewell(v1::Farewell::CAUSE_WORLD_STOPPED,
               fault.empty() ? stop_reason_ : "the world has stopped: " + fault);
  std::deque<PendingRequest> unanswered = std::exchange(requests_, {});
  lock.unlock();
  unanswered.clear();  // which may wake the world
  watchers_.dismiss(ending_message);
  lock.lock();
  status_ = {.phase = ending, .tick = status_.tick, .is_paused = true, .trouble = fault};
  hung_at_ = never;
  phase_changed_.notify_all();
}

void HostedWorld::start(Timeline& timeline) {
  while (const std::optional<std::uint64_t> goal = timeline.goal()) {
    if (!wait(Clock::now())) return;
    timeline.catch_up();
    const std::scoped_lock lock(mutex_);
    status_.tick = *goal;
    status_.trouble = fmt::format("the world is catching up with its journal: tick {} of {}",
                                  timeline.game().tick(), *goal);
  }
  note_status(timeline, Pacer(options_.starts_paused || timeline.record().paused(), 1));
  const std::scoped_lock timeline_lock(timeline_mutex_);
  timeline_ = &timeline;
  const std::scoped_lock lock(mutex_);
  v1::Welcome& welcome = *greeting_.mutable_welcome();
  *welcome.mutable_world() = describe_world(name_, timeline.game());
  for (v1::Parameter& parameter : *welcome.mutable_world()->mutable_parameters()) {
    const auto first = timeline.starting_values().find(parameter.key());
    parameter.set_starting_value(
        first == timeline.starting_values().end() ? parameter.default_value() : first->second);
  }
  welcome.set_world_id(timeline.record().id());
  welcome.set_epoch(timeline.record().epoch());
  status_.id = timeline.record().id();
  status_.scenario = timeline.record().scenario();
  status_.phase = Phase::running;
  status_.trouble.clear();
  phase_changed_.notify_all();
}

void HostedWorld::serve(Timeline& timeline) {
  Pacer pacer(options_.starts_paused || timeline.record().paused(), timeline.record().speed());
  GameDriver driver(
      watchers_, [this](PendingRequest pending) { submit(std::move(pending)); },
      [this] { wake(); });
  std::optional<std::uint64_t> turn_shown;
  const auto apply_holds = [&] {
    const Clock::time_point due = timeline.is_live() ? driver.poll(timeline.game()) : never;
    const bool rests = options_.pauses_when_empty || timeline.record().pauses_when_empty();
    if ((!timeline.can_step() && !timeline.goal()) || is_match_over(timeline)) {
      pacer.hold(Pacer::Hold::hindered);
    } else if (!driver.is_playing() || (rests && watchers_.size() == 0)) {
      pacer.hold(Pacer::Hold::resting);
    } else {
      pacer.hold(driver.turn() ? Pacer::Hold::waiting : Pacer::Hold::none);
    }
    if (driver.is_lockstep() && !(options_.waits_for_spectators && watchers_.spectators() > 0))
      pacer.hurry();
    return due;
  };
  const auto make_frame = [&](const std::vector<View>& views) {
    v1::Pace pace = pacer.pace();
    timeline.describe(pace);
    if (pace.notice().empty() && pacer.is_overloaded())
      pace.set_notice("the server cannot keep up, so this world runs slowly");
    if (const std::optional<std::uint64_t> turn = driver.turn()) pace.set_turn(*turn);
    pace.mutable_missed_turns()->Add(driver.missed_turns().begin(), driver.missed_turns().end());
    return frames_.make(timeline.game(), views, pace);
  };
  for (Clock::time_point next = Clock::now(); wait(next);) {
    answer_requests(timeline, pacer);
    apply_holds();
    timeline.poll();
    if (timeline.goal()) {
      timeline.catch_up();
    } else if (pacer.take_tick()) {
      step(timeline);
    }
    for (const v1::Event& event : timeline.game().take_events())
      watchers_.report(event, timeline.game());
    const Clock::time_point driver_due = apply_holds();
    note_turns(driver);
    note_status(timeline, pacer);
    const bool is_new_turn =
        std::exchange(turn_shown, driver.turn()) != driver.turn() && driver.turn();
    if (const bool is_due = pacer.take_frame(); is_due || is_new_turn)
      watchers_.show(make_frame, !is_due);
    const bool may_have_more_to_draw = thumbnails_.refresh(timeline.game());
    next =
        std::min({timeline.poll(), driver_due,
                  timeline.goal() || may_have_more_to_draw ? Clock::now()
                                                           : pacer.next_due(watchers_.size() > 0)});
  }
}

bool HostedWorld::wait(Clock::time_point until) {
  std::unique_lock lock(mutex_);
  hung_at_ = never;
  wake_.wait_until(lock, until,
                   [&] { return is_woken_ || !requests_.empty() || !stop_reason_.empty(); });
  is_woken_ = false;
  hung_at_ = Clock::now() + options_.hang_time;
  return stop_reason_.empty();
}

void HostedWorld::answer_requests(Timeline& timeline, Pacer& pacer) {
  for (const Clock::time_point deadline = Clock::now() + longest_answering;
       Clock::now() < deadline;) {
    std::unique_lock lock(mutex_);
    if (requests_.empty()) return;
    PendingRequest pending = std::move(requests_.front());
    requests_.pop_front();
    lock.unlock();

    pending.outcome.set_tick(timeline.game().tick());
    if (pending.request.control().has_step() && is_match_over(timeline)) {
      pending.decide(v1::Outcome::STATUS_REFUSED, "the match is over; ask for a rematch");
    } else {
      pacer.control(pending);
    }
    timeline.carry_out(std::move(pending));
  }
}

void HostedWorld::note_turns(const GameDriver& driver) {
  const std::scoped_lock lock(mutex_);
  status_.turn = driver.turn();
  status_.missed_turns = driver.missed_turns();
}

void HostedWorld::step(Timeline& timeline) {
  const Clock::time_point start = Clock::now();
  timeline.step();
  if (options_.after_tick) options_.after_tick(timeline.game());
  const std::scoped_lock lock(mutex_);
  figures_.tick_times.add(Clock::now() - start);
}

void HostedWorld::note_figures(const Game& game) {
  constexpr std::string_view refused = "refused_";
  figures_due_ = Clock::now() + 1s;
  const v1::Statistics statistics = game.statistics();
  const std::scoped_lock lock(mutex_);
  figures_.statistics = std::make_shared<v1::Statistics>(statistics);
  figures_.absent_under_attack = absent_under_attack(game.roster());
  for (int species = 0; species < statistics.population_size(); species++)
    figures_.population[game.settings().species().at(species).name] =
        statistics.population(species);
  for (const v1::Count& total : statistics.totals()) {
    if (total.name().starts_with(refused))
      figures_.refusals[total.name().substr(refused.size())] =
          static_cast<std::uint64_t>(total.value());
  }
}

void HostedWorld::note_game(const Game& game) {
  // Only this thread writes the status.
  if (status_.game != game.phase()) note_figures(game);
  const std::scoped_lock lock(mutex_);
  status_.tick = game.tick();
  status_.game = game.phase();
  status_.colony_slots = game.roster().slots;
  status_.colony_ids.resize(OWNERS);
  for (int number = 1; number < OWNERS; number++) {
    const game::ColonyRecord& colony = game.roster().colonies.at(number);
    status_.colony_ids[number] = colony.is_active() ? colony.id : 0;
    status_.people[number] = colony.play.is_person();
  }
}

void HostedWorld::note_status(Timeline& timeline, const Pacer& pacer) {
  const v1::Pace pace = pacer.pace();
  if (pace.paused() || Clock::now() >= figures_due_) note_figures(timeline.game());
  note_game(timeline.game());
  const std::scoped_lock lock(mutex_);
  if (pacer.is_overloaded() && Clock::now() >= overload_warning_due_) {
    overload_warning_due_ = Clock::now() + 1h;
    spdlog::warn("world {} cannot keep up, and runs at {:.1f} ticks a second", name_,
                 pace.ticks_per_second());
  }
  status_.ticks_per_second = pace.ticks_per_second();
  status_.longest_gap = pacer.longest_gap();
  status_.is_paused = pace.paused();
}

}  // namespace formicary
