// Running every point of a design on several seeds, and the table that comes of it.
#pragma once

#include <map>

#include "lab/design.hpp"
#include "lab/job_runner.hpp"

namespace formicary {

struct Sweep {
  Trial first;  // with the overrides that all runs share
  Design design;
  std::size_t replicates = 1;
  std::vector<std::uint64_t> seeds;  // of each point, if the design gave them

  std::size_t runs() const { return design.points.size() * replicates; }
  /// Runs count from 1. Unless each has its own, every point has the same seeds.
  Trial trial(std::size_t run) const;
};

/// Rows for each finished run. Their columns are run, seed, the keys, the statistics from `ticks`
/// on, and sweep, which tells this sweep's rows from any other's. The table of a sweep has one row
/// for a run, with rules_version, hash and command before the last column. Its time series has one
/// for each sample.
class Results {
 public:
  /// With no rows yet, and with every statistic if the sweep names none. Throws InputError if the
  /// scenario cannot be read, or has no such statistic.
  Results(const Sweep& sweep, bool is_a_series);
  /// A last line that was cut short is left out. Throws InputError.
  Results(std::string_view text, const std::string& name);

  /// The result has a value for each of `names`. Returns its lines.
  std::string add(std::size_t run, const Sweep& sweep, const Cells& names,
                  const TrialResult& result);
  /// With no rows of its own, it takes on any more statistics that `other` has. Throws InputError
  /// if that is of another sweep, or gives a run another result.
  void merge(const Results& other, const std::string& name);

  bool is_a_series() const;
  bool has(std::size_t run) const { return rows_.contains(run); }
  /// Nothing if it lacks the run. That of a time series is too soon if its writing was cut short.
  std::optional<std::string> last_tick_of(std::size_t run) const;
  std::vector<std::size_t> missing() const;
  const std::map<std::size_t, std::vector<Cells>>& rows() const { return rows_; }
  Cells keys() const;
  Cells statistics() const;
  /// Throws InputError, with the nearest name.
  std::size_t column(const std::string& name) const;
  std::string text() const;

 private:
  Cells header_;
  std::string identity_;  // a digest, and the number of runs; empty if no row has told it
  std::map<std::size_t, std::vector<Cells>> rows_;
};

}  // namespace formicary
