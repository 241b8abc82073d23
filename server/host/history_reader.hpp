// Answers about a world's past, for charts and leaderboards.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "game/game.hpp"
#include "host/job_thread.hpp"
#include "host/pending_request.hpp"
#include "store/journal_view.hpp"

namespace formicary {

class HistoryReader {
 public:
  /// `journal` gives the history, and is called on a thread of its own.
  explicit HistoryReader(std::function<JournalView()> journal) : journal_(std::move(journal)) {}

  /// On the world's thread: sees that a request for the records or the history is answered.
  void answer(const Game& game, PendingRequest pending);

 private:
  /// With the most samples; for a player, through its fog.
  const v1::History& full_history(const std::optional<v1::Colony>& player);

  std::function<JournalView()> journal_;
  std::uint64_t last_tick_ = 0;                   // of the history when these were made:
  std::map<std::string, v1::History> histories_;  // by player, or for anyone else by ""
  JobThread jobs_;
};

}  // namespace formicary
