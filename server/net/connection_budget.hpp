// How many connections fit in a process's limit on open files, beside its worlds.
#pragma once

#include <cstddef>

namespace formicary {

struct ConnectionBudget {
  std::size_t admitted = 0;
  std::size_t before_hello = 0;
};

/// At most the `wanted` connections, and fewer if the most worlds would otherwise lack files.
ConnectionBudget budget_connections(std::size_t wanted, std::size_t most_open_files);

}  // namespace formicary
