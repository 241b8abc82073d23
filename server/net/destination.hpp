// What a path leads to.
#pragma once

#include <optional>
#include <string_view>

#include "admin/places.hpp"
#include "admin/worlds.hpp"

namespace formicary {

struct Destination {
  WorldStatus place;
  std::shared_ptr<HostedWorld> world;  // if it is one
  std::optional<Showing> showing;
  std::optional<v1::ServerMessage> farewell;  // if there is nothing there, or not just now
};

Destination destination_of(std::string_view path, const Worlds& worlds);

}  // namespace formicary
