// The seasons of a world's year, by name.
#pragma once

#include <string_view>

namespace formicary {

/// For a share of the year since the start of spring.
constexpr std::string_view season_of(float date) {
  if (date < 0.5F) return date < 0.25F ? "spring" : "summer";
  return date < 0.75F ? "autumn" : "winter";
}

}  // namespace formicary
