#include "host/live_timeline.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <atomic>
#include <utility>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/times.hpp"
#include "game/rights.hpp"
#include "game/rules_version.hpp"
#include "host/checkpoint_writer.hpp"
#include "host/history_reader.hpp"
#include "host/journal_writer.hpp"
#include "store/match_replays.hpp"
#include "store/playback.hpp"
#include "store/thinning.hpp"

namespace formicary {
namespace {

// The tick reached is journalled this often, in play or by the clock, whichever comes first.
constexpr std::uint64_t progress_ticks = ticks_per_second;
constexpr std::chrono::seconds progress_period(1);
constexpr int commands_recovered_at_once = 64;

struct Recovery {
  Recovery(const compute::Program& program, const fs::path& folder)
      : past(read_past(folder, Reader::owner)), playback(program, past, end_of_time) {}

  Past past;
  Playback playback;
};

/// Runs only once a checkpoint has loaded, so that a world that is refused is left as it was.
void tidy_up(const WorldLock& world, const Playback& playback) {
  const v1::Stamp& origin = playback.origin();
  for (const auto& [path, fault] : playback.damage()) {
    const fs::path kept =
        world.folder / "damaged" / (time_as_name(now_ms()) + "-" + path.filename().string());
    make_folder(kept.parent_path());
    move_durably(path, kept);
    spdlog::error("{}. It is kept as {}; world {} recovers from tick {} and its journal", fault,
                  kept.string(), world.name, origin.tick());
  }
  const fs::path checkpoints = checkpoint_path(world.folder, {}).parent_path();
  make_folder(checkpoints);
  for (const std::string& name : names_in(checkpoints)) {
    if (name.ends_with(".partial")) fs::remove(checkpoints / name);
  }
  if (playback.is_checked()) return;
  const fs::path kept = world.folder / fmt::format("rules-{}.checkpoint", origin.rules_version());
  copy_checkpoint(playback.origin_file(), kept);
  spdlog::warn(
      "world {} was saved under rules version {}, and carries on under {}: its journal is applied "
      "without comparing hashes. The old checkpoint is kept as {}",
      world.name, origin.rules_version(), rules_version, kept.string());
}

class LiveTimeline final : public Timeline {
 public:
  LiveTimeline(DataFolder data, WorldLock lock, std::unique_ptr<Recovery> recovery,
               const SavingOptions& options, const HostHooks& hooks)
      : data_(std::move(data)),
        lock_(std::move(lock)),
        options_(options),
        frames_(hooks.frames),
        publish_(hooks.publish),
        recovery_(std::move(recovery)),
        record_(recovery_->past.record),
        journal_(lock_.folder, recovery_->past.last_sequence(), hooks),
        checkpoints_(
            lock_.folder, [this](const Checkpoint& written) { tidy(written); }, hooks.wake) {
    record_.set_rules_version(rules_version);
  }

  ~LiveTimeline() override { stop_threads(); }
  LiveTimeline(const LiveTimeline&) = delete;
  LiveTimeline& operator=(const LiveTimeline&) = delete;

  void admit(PendingRequest pending) override {
    if (const std::string reason = trouble(); !reason.empty()) {
      pending.reject(v1::Outcome::STATUS_BUSY, reason);
    } else {
      journal_.admit(std::move(pending));
    }
  }

  std::string trouble() const override {
    std::string cause = journal_.trouble();
    if (cause.empty()) cause = checkpoints_.trouble();
    return cause.empty() ? "" : "the world is paused until it can be saved: " + cause;
  }

  Clock::time_point saved_at() const override { return saved_at_; }
  bool is_live() const override { return true; }
  Game& game() override { return recovery_ ? recovery_->playback.game() : *game_; }
  const v1::WorldRecord& record() const override { return record_; }
  const std::map<std::string, double>& starting_values() const override { return starting_values_; }

  std::optional<std::uint64_t> goal() const override {
    return recovery_ ? std::optional(record_.tick()) : std::nullopt;
  }

  void catch_up() override {
    if (recovery_->playback.is_over()) {
      finish_recovery();
    } else {
      int commands = 0;
      do recovery_->playback.advance();
      while (recovery_->playback.has_command_due() && ++commands < commands_recovered_at_once);
    }
  }

  bool can_step() const override { return trouble().empty(); }

  void step() override {
    game_->step();
    if (game_->tick() % moment_ticks == 0) {
      v1::Moment moment;
      *moment.mutable_stamp() = stamp_of(*game_, sequence_);
      *moment.mutable_statistics() = game_->statistics();
      keep_record();
      journal_.note(std::move(moment));
    } else if (game_->tick() - record_.tick() >= progress_ticks) {
      keep_record();
    }
  }

  void carry_out(PendingRequest pending) override {
    if (is_enquiry(pending.request)) {
      history_.answer(*game_, std::move(pending));
      return;
    }
    if (pending.request.control().has_checkpoint()) {
      askers_.push_back(std::move(pending));
      return;
    }
    if (pending.request.has_control()) {
      remember(pending);
    } else if (pending.request.has_command() && !pending.is_repeat) {
      pending.outcome = game_->apply(pending.request.command());
      sequence_ = pending.sequence;
      if (pending.outcome.status() == v1::Outcome::STATUS_APPLIED) {
        frames_.note(pending.request.command());
        publish_(*game_);
      }
    }
    if (game_->tick() != record_.tick()) keep_record();
    journal_.finish(std::move(pending));
  }

  Clock::time_point poll() override {
    const Clock::time_point now = Clock::now();
    if (game_->tick() != record_.tick() && now >= next_progress_) keep_record();
    // A match's replay starts from a checkpoint, and its result is read from one.
    const v1::SavedGame& saved = game_->roster().game;
    if (const std::pair current(
            saved.number(), saved.phase() == v1::PHASE_PAUSED ? v1::PHASE_PLAYING : saved.phase());
        std::exchange(match_and_phase_, current).value_or(current) != current)
      next_checkpoint_ = now;
    const bool can_save = being_saved_.expired() && trouble().empty();
    if (can_save && (!askers_.empty() || (is_unsaved() && now >= next_checkpoint_))) save();
    return std::min(game_->tick() != record_.tick() ? next_progress_ : never,
                    can_save && is_unsaved() ? next_checkpoint_ : never);
  }

  void describe(v1::Pace& pace) const override { pace.set_notice(trouble()); }

  void close() override {
    if (recovery_) return;
    if (is_unsaved()) save();
    spdlog::info("world {} stopped at tick {} with hash {:016x}", lock_.name, game_->tick(),
                 game_->audit().hash);
  }

  void flush() override {
    stop_threads();
    for (const std::string& cause : {journal_.trouble(), checkpoints_.trouble()}) {
      if (!cause.empty())
        throw std::runtime_error("it could not be saved (" + cause + "); its last save is intact");
    }
  }

 private:
  Position position() const { return {game_->tick(), sequence_}; }
  bool is_unsaved() const { return saved_ != position(); }

  void finish_recovery() {
    const std::unique_ptr<Recovery> recovery = std::move(recovery_);
    Playback& playback = recovery->playback;
    game_ = playback.take_simulation();
    game_->take_events();
    sequence_ = playback.position().sequence;
    if (playback.is_checked()) saved_ = position_of(playback.origin());
    if (const std::optional<std::string>& divergence = playback.divergence()) {
      spdlog::error("world {} has not come back exactly as it was: {}. Check the device it ran on",
                    lock_.name, *divergence);
    }
    if (playback.commands_refused() > 0) {
      spdlog::warn("world {} no longer allows {} of the commands in its journal", lock_.name,
                   playback.commands_refused());
    }
    const JournalView& journal = recovery->past.journal;
    while (sequence_ < journal.sequences().last) {
      PendingRequest pending{.sequence = sequence_ + 1};
      *pending.request.mutable_command() = journal.entry(pending.sequence).command();
      carry_out(std::move(pending));
    }
    next_checkpoint_ = Clock::now() + options_.checkpoint_period;
    // The server may have ended between saving a result and passing it on.
    if (game_->phase() == v1::PHASE_OVER && !is_unsaved()) {
      save();
    } else if (!game_->roster().game.records().results().empty() && options_.on_result) {
      options_.on_result(lock_.folder);
    }
    if (!is_unsaved()) return;
    spdlog::info("world {} has recovered {} ticks and {} commands from its journal", lock_.name,
                 game_->tick() - playback.origin().tick(),
                 sequence_ - playback.origin().sequence());
    save();
  }

  void remember(PendingRequest& pending) {
    const v1::Control& control = pending.request.control();
    if (control.has_seek())
      pending.decide(v1::Outcome::STATUS_REFUSED, "only a replay can seek; this world is live");
    if (pending.outcome.status() != v1::Outcome::STATUS_APPLIED && pending.is_decided()) return;
    if (control.has_pause()) record_.set_paused(control.pause());
    if (control.has_step()) record_.set_paused(true);
    if (control.has_speed()) record_.set_speed(control.speed());
    if (control.has_pause_when_empty()) record_.set_pauses_when_empty(control.pause_when_empty());
    pending.decide(v1::Outcome::STATUS_APPLIED);
    keep_record();
  }

  void keep_record() {
    if (record_.tick() != game_->tick()) record_.set_time_ms(now_ms());
    record_.set_tick(game_->tick());
    journal_.keep(record_);
    next_progress_ = Clock::now() + progress_period;
  }

  /// The checkpoint is written only once the journal has reached it.
  void save() {
    const auto checkpoint =
        std::make_shared<const Checkpoint>(stamp_of(*game_, sequence_), game_->capture());
    being_saved_ = checkpoint;
    saved_ = position();
    next_checkpoint_ = Clock::now() + options_.checkpoint_period;
    keep_record();
    journal_.then([this, held = checkpoint, askers = std::exchange(askers_, {})]() mutable {
      checkpoints_.write(std::move(held), std::move(askers));
    });
  }

  void tidy(const Checkpoint& written) {
    saved_at_ = Clock::now();
    try {
      keep_match_replays(lock_.folder, written.state.roster.game.records(), options_.budget_bytes);
    } catch (const std::runtime_error& error) {
      spdlog::warn("world {} has no replay of its last match: {}", lock_.name, error.what());
    }
    if (const auto& results = written.state.roster.game.records().results();
        !results.empty() &&
        std::exchange(result_told_, results.rbegin()->number()) != results.rbegin()->number() &&
        options_.on_result)
      options_.on_result(lock_.folder);
    journal_.thin(thin_checkpoints(lock_.folder, options_.budget_bytes), options_.budget_bytes);
    thin_replaced(data_, lock_.name, options_.budget_bytes);
  }

  void stop_threads() {
    journal_.stop();
    checkpoints_.stop();
  }

  const DataFolder data_;
  const WorldLock lock_;
  const SavingOptions options_;
  FrameMaker& frames_;
  const std::function<void(const Game&)> publish_;
  std::unique_ptr<Recovery> recovery_;  // until it has caught up, and then:
  std::unique_ptr<Game> game_;
  v1::WorldRecord record_;
  const std::map<std::string, double> starting_values_ =
      formicary::starting_values(recovery_->past);
  std::uint64_t sequence_ = 0;
  std::optional<Position> saved_;
  std::optional<std::pair<std::uint32_t, v1::Phase>> match_and_phase_;
  std::weak_ptr<const Checkpoint> being_saved_;
  std::vector<PendingRequest> askers_;  // for a checkpoint
  Clock::time_point next_progress_;
  Clock::time_point next_checkpoint_;
  std::atomic<Clock::time_point> saved_at_ = Clock::now();
  std::uint32_t result_told_ = 0;  // its number; for the thread of the checkpoints
  JournalWriter journal_;
  CheckpointWriter checkpoints_;
  HistoryReader history_{[this] { return JournalView::of_history(lock_.folder); }};
};

}  // namespace

std::unique_ptr<Timeline> open_live(const compute::Program& program, const DataFolder& data,
                                    const std::string& name, const SavingOptions& options,
                                    const HostHooks& hooks) {
  WorldLock lock = data.lock(name);
  try {
    auto recovery = std::make_unique<Recovery>(program, data.world(name));
    tidy_up(lock, recovery->playback);
    return std::make_unique<LiveTimeline>(data, std::move(lock), std::move(recovery), options,
                                          hooks);
  } catch (const DamagedError& error) {
    throw std::runtime_error(fmt::format(
        "{}. Put the world back with `formicary world restore {} --from BACKUP`, or carry on from "
        "a checkpoint with `--without-journal` in place of `--from`",
        error.what(), name));
  }
}

}  // namespace formicary
