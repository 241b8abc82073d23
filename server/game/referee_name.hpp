// What the journal calls the server, when it gives an order itself. No person may take the name.
#pragma once

namespace formicary {

constexpr const char* referee_name = "server";

}  // namespace formicary
