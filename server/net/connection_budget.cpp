#include "net/connection_budget.hpp"

#include <algorithm>

#include "common/limits.hpp"

namespace formicary {
namespace {

// Its lock and its journal, and what a checkpoint, a commit and a chart open for a moment.
constexpr std::size_t files_for_a_world = 6;
// The accounts, a backup, the device's driver, and admins, who are let in past the limit.
constexpr std::size_t other_files = 128;

}  // namespace

ConnectionBudget budget_connections(std::size_t wanted, std::size_t most_open_files) {
  constexpr std::size_t kept = limits::worlds * files_for_a_world + other_files;
  // Under a limit too low for the most worlds, a few must still have viewers.
  const std::size_t left = most_open_files - std::min(kept, most_open_files / 2);
  const std::size_t admitted =
      std::min(wanted, left - std::min(left / 4, limits::connections_before_hello));
  return {admitted, std::min(left - admitted, limits::connections_before_hello)};
}

}  // namespace formicary
