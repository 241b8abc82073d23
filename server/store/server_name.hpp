// What the logs call the server, when it acts by itself. No person may take the name.
#pragma once

namespace formicary {

constexpr const char* server_name = "server";

}  // namespace formicary
