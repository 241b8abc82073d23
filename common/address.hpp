// Where a server listens, and where a world is.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/units.hpp"

namespace formicary {

struct Address {
  std::string host = "127.0.0.1";
  std::uint16_t port = default_port;
  std::string path = "/";  // "/" stands for the first world

  std::string authority() const;
  std::string url() const { return "ws://" + authority() + (path == "/" ? "" : path); }
};

/// Reads "HOST", "HOST:PORT" or "ws://HOST:PORT/worlds/NAME". Throws InputError.
Address parse_address(std::string_view text);

}  // namespace formicary
