// A server's results, ratings and replays, which outlast the worlds that they came from.
#pragma once

#include "formicary/v1/door.pb.h"
#include "store/data_folder.hpp"
#include "store/past.hpp"

namespace formicary {

/// For one thread at a time.
class Ladder {
 public:
  /// `budget_bytes` is for the replays.
  Ladder(DataFolder data, std::uint64_t budget_bytes);
  /// While a server may be running. The replays are left out.
  static void copy(const DataFolder& from, const DataFolder& to);

  /// If it is empty, takes over the results and ratings that the folder's worlds have. Someone who
  /// is rated in several gets the sum of their gains and losses. Returns any world's fault.
  std::vector<std::string> carry_over();
  /// Rates those of a world's saved results that are new here, and tells of each, even if it then
  /// throws because a replay cannot be kept.
  using Listener = std::function<void(const v1::KeptResult&)>;
  void collect(const fs::path& world_folder, const Listener& tell);

  v1::Ladder top();
  v1::Profile profile(const v1::Competitor& competitor);
  std::optional<v1::KeptResult> find(const v1::MatchNumber& match);

 private:
  struct SavedResults;

  static SavedResults read_results(const fs::path& world_folder);
  /// Returns its id, or 0.
  std::int64_t id_of(const SavedResults& saved, const v1::GameResult& result);
  void add(const SavedResults& saved, const v1::GameResult& result);
  void rate(v1::GameResult& result);
  v1::Rating rating_of(const std::string& name, bool is_person);
  void keep(const v1::Rating& rating);
  void copy_replays(const SavedResults& saved, std::size_t newest);
  void thin_replays();
  std::vector<v1::KeptResult> results_where(const std::string& condition,
                                            std::initializer_list<Database::Value> values);

  DataFolder data_;
  std::uint64_t budget_bytes_;
  Database database_;
};

fs::path replay_path(const DataFolder& data, std::uint64_t id);

}  // namespace formicary
