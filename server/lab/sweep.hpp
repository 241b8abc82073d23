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

/// A row for each finished run. Its columns are run, seed, the keys, the statistics from `ticks`
/// on, rules_version, hash, command, and sweep, which tells this sweep's rows from any other's.
class Results {
 public:
  /// With no rows yet. Throws InputError if the scenario cannot be read.
  explicit Results(const Sweep& sweep);
  /// A last line that was cut short is left out. Throws InputError.
  Results(std::string_view text, const std::string& name);

  /// Returns its line.
  std::string add(std::size_t run, const Sweep& sweep, const TrialResult& result);
  /// Throws InputError if `other` is of another sweep, or gives a run another result.
  void merge(const Results& other, const std::string& name);

  bool has(std::size_t run) const { return rows_.contains(run); }
  std::vector<std::size_t> missing() const;
  const std::map<std::size_t, Cells>& rows() const { return rows_; }
  Cells keys() const;
  /// Throws InputError, with the nearest name.
  std::size_t column(const std::string& name) const;
  std::string text() const;

 private:
  Cells header_;
  std::string identity_;  // a digest, and the number of runs; empty if no row has told it
  std::map<std::size_t, Cells> rows_;
};

}  // namespace formicary
