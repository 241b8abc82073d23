// JSON for people as well as programs.
#pragma once

#include <boost/json/value.hpp>
#include <string>

namespace formicary {

/// One line. Boost's own serialiser would write 30.0 as 3E1.
std::string json_text(const boost::json::value& value);

}  // namespace formicary
