// A hosted world with a journal and a history as long as if it had run for months.
#pragma once

#include <map>

#include "tests/support/hosting.hpp"

namespace formicary::test {

class OldWorld : public Hosting {
 protected:
  /// Serves it paused.
  void host(std::vector<std::string> options = {});

  /// For a stopped world: refused orders from long ago, before its last checkpoint.
  void lengthen_journal(std::uint64_t orders, std::size_t bytes_each) const;
  /// The same for so many times ten seconds of history, thinned by age as a server does.
  void lengthen_history(std::uint64_t rows) const;

  /// Returns what each step has added to the most memory that a young world's server takes.
  std::map<std::string, double> megabytes_added(std::uint64_t orders, std::size_t bytes_each,
                                                std::uint64_t rows);
  /// Strangers keep asking for charts while a god gives orders. Returns how many of those were not
  /// done.
  int orders_refused_beside(int strangers, int orders);

 private:
  double peak_megabytes() const;
};

}  // namespace formicary::test
