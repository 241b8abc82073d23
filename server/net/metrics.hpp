// What /metrics answers.
#pragma once

#include <string>

#include "net/conversation.hpp"

namespace formicary {

/// In Prometheus's text format. It asks the disk for its free space, so it is not for the
/// network's thread.
std::string metrics_of(const Service& service, const TrafficCounts& traffic);

}  // namespace formicary
