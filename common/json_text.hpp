// JSON for people as well as programs. Whoever includes this links Boost.JSON.
#pragma once

#include <fmt/format.h>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <cmath>
#include <string>
#include <vector>

#include "common/text.hpp"

namespace formicary {

/// One line. Boost's own serialiser would write 30.0 as 3E1.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the value, which is always our own
inline std::string json_text(const boost::json::value& value) {
  std::vector<std::string> parts;
  if (const auto* object = value.if_object()) {
    for (const auto& member : *object)
      parts.push_back(boost::json::serialize(member.key()) + ":" + json_text(member.value()));
    return "{" + joined(parts, ",") + "}";
  }
  if (const auto* array = value.if_array()) {
    for (const boost::json::value& element : *array) parts.push_back(json_text(element));
    return "[" + joined(parts, ",") + "]";
  }
  if (const double* number = value.if_double())
    return std::isfinite(*number) ? fmt::format("{}", *number) : "null";
  return boost::json::serialize(value);
}

}  // namespace formicary
