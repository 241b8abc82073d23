// Who may ask for what, and how much of their allowance it takes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "formicary/v1/protocol.pb.h"

namespace formicary {

/// What someone is in one world.
struct Seat {
  v1::Role role = v1::ROLE_UNSPECIFIED;
  int colony = 0;  // a player's in a sandbox. In a game, only the world knows it.
  std::uint64_t colony_id = 0;

  bool operator==(const Seat&) const = default;
};

/// Why the request is forbidden, if it is. It never depends on the state of the world. Requests at
/// the door have a table of their own, in admin/door.cpp.
std::optional<std::string> fault_in_rights(const Seat& seat, const v1::Request& request,
                                           bool is_replay);

/// It only reads, so anyone who is let in may ask it.
bool is_enquiry(const v1::Request& request);

/// From 1 to 100, by the work that it makes.
double weight_of(const v1::Request& request);

}  // namespace formicary
