// The places besides worlds that a client can connect to. Admission knows each by a status, as it
// knows a world. At /admin that is empty.
#pragma once

#include <cstdint>
#include <string>

#include "host/hosted_world.hpp"
#include "store/accounts.hpp"

namespace formicary {

/// A match that is shown to spectators: a replay, or else the one that is being played in a world.
struct Showing {
  std::uint64_t replay = 0;  // its id on the ladder
  std::string world;
};

inline WorldStatus door_status() { return {.id = server_id}; }
inline bool is_the_door(const WorldStatus& place) { return place.id == server_id; }

inline WorldStatus status_of(const Showing& showing) {
  const std::string id =
      showing.replay != 0 ? "replay " + std::to_string(showing.replay) : "view of " + showing.world;
  return {.name = id, .id = id};
}
inline bool is_a_replay(const WorldStatus& place) { return place.id.starts_with("replay "); }
inline bool is_a_showing(const WorldStatus& place) {
  return is_a_replay(place) || place.id.starts_with("view of ");
}

inline bool is_a_world(const WorldStatus& place) {
  return !place.id.empty() && !is_the_door(place) && !is_a_showing(place);
}

}  // namespace formicary
