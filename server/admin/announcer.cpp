#include "admin/announcer.hpp"

#include <fmt/format.h>

#include "common/results.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

constexpr std::chrono::hours time_between_alerts(1);  // of attacks on one player

std::string words_for(const v1::KeptResult& kept) {
  const v1::GameResult& result = kept.result();
  std::vector<std::string> placings;
  for (const v1::Placing& placing : result.placings()) {
    placings.push_back(fmt::format("{} {} points", shown_name(placing.name(), placing.is_person()),
                                   placing.score()));
    if (placing.rating() != 0)
      placings.back() +=
          fmt::format(", rated {} ({:+})", placing.rating(), placing.rating_change());
  }
  const std::string occasion = result.ending() == v1::GameResult::ENDING_SEASON
                                   ? fmt::format("Round {} in {}", result.number(), kept.world())
                                   : "A match on " + kept.map();
  return fmt::format("{} is over: {}. {}.", occasion, verdict_of(result), joined(placings, "; "));
}

/// It is running and cannot be saved, or has ended for that or another fault.
bool is_unsaved(const WorldStatus& status) {
  return status.is_lost() ||
         (status.phase == WorldStatus::Phase::running && !status.trouble.empty());
}

}  // namespace

Announcer::Announcer(WebhookOptions webhook, Address public_address, const Worlds& worlds,
                     const BackupSchedule* backups)
    : webhook_(std::move(webhook)),
      public_address_(std::move(public_address)),
      worlds_(worlds),
      backups_(backups) {}

void Announcer::announce(const v1::KeptResult& kept) {
  const v1::GameResult& result = kept.result();
  // Anyone could fill a channel with matches that are given up at once.
  if (result.ending() != v1::GameResult::ENDING_SEASON &&
      std::ranges::none_of(result.placings(), &v1::Placing::rating))
    return;
  webhook_.post(words_for(kept),
                kept.has_replay()
                    ? public_address_.at(fmt::format("/replays/{}", kept.id())).page_url()
                    : "");
}

void Announcer::follow(const std::string& what, bool is_failing) {
  if (is_failing && failing_.insert(what).second) {
    webhook_.post(what + " cannot be saved. The server's log says why.");
  } else if (!is_failing && failing_.erase(what) > 0) {
    webhook_.post(what + " can be saved again.");
  }
}

void Announcer::look() {
  const Clock::time_point now = Clock::now();
  std::erase_if(attacks_told_,
                [&](const auto& told) { return now - told.second > time_between_alerts; });
  bool is_a_game_unsaved = false;
  for (const auto& world : worlds_.with_members_games()) {
    const WorldStatus status = world->status();
    if (status.owner) {
      is_a_game_unsaved = is_a_game_unsaved || is_unsaved(status);
      continue;
    }
    if (status.phase == WorldStatus::Phase::running || status.is_lost())
      follow("World " + status.name, is_unsaved(status));
    const WorldFigures figures = world->figures();
    for (const std::string& player : figures.absent_under_attack) {
      if (!attacks_told_.emplace(std::pair(status.name, player), now).second) continue;
      webhook_.post(fmt::format("In {}, {} is away, and a nest of theirs is under attack.",
                                status.name, player),
                    public_address_.at("/worlds/" + status.name).page_url());
    }
  }
  follow("A member's game", is_a_game_unsaved);
  follow("The backup", backups_ != nullptr && !backups_->is_healthy());
}

}  // namespace formicary
