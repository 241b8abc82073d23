// What someone at the door may know of a world. Nothing in it depends on what their fog hides.
#pragma once

#include "admin/door.hpp"

namespace formicary {

/// How they would stand in the world if they joined it.
struct Visit {
  WorldStatus status;
  v1::Role role = v1::ROLE_UNSPECIFIED;
  std::uint64_t player = 0;  // the id that their colony has, or would have
  int colony = 0;
  std::optional<std::uint64_t> fog;  // whose; none if they see everything
  bool is_listed = true;             // or else it takes its name to know of it
};

/// Nothing if they would not be let in.
std::optional<Visit> visit_to(const DoorContext& context, const HostedWorld& world);

v1::WorldCard card_of(const DoorContext& context, const HostedWorld& world, const Visit& visit);

}  // namespace formicary
