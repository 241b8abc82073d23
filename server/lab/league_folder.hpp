// Where a league keeps each match's result, logs and replay, and so carries on from.
#pragma once

#include "lab/match.hpp"
#include "scenario/scenario.hpp"
#include "store/data_folder.hpp"

namespace formicary {

class LeagueFolder {
 public:
  /// Makes it if need be, and takes it for this league. Throws InputError if it cannot.
  LeagueFolder(fs::path path, const Scenario& scenario, std::vector<Entrant> entrants);

  /// Fills in the result, if it is there. Throws InputError if that is of other players, or of
  /// another scenario, seed or version of the rules.
  bool recall(Match& match) const;
  /// Call it last, as it makes the match count as played.
  void keep_result(const Match& match) const;
  void keep_replay(const Match& match, const fs::path& world_folder) const;
  fs::path log_path(const Match& match, int seat) const;
  void keep_report(const std::string& name, const std::string& text) const;

 private:
  fs::path result_path(const Match& match) const;
  boost::json::object terms_of(const Match& match) const;

  fs::path path_;
  std::string digest_;  // of the scenario and its settings
  std::vector<Entrant> entrants_;
  Descriptor lock_;
};

}  // namespace formicary
