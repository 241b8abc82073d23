// What someone is in a world, or at another place: by a role of their own, as a member of the
// server, or as a stranger.
#pragma once

#include "admin/places.hpp"

namespace formicary {

// Where an account is null, it stands for a stranger. `usual` is the rule for strangers in a world
// that has none of its own.

v1::Strangers strangers_of(Accounts& accounts, const WorldStatus& world, v1::Strangers usual);

/// What an account's colonies in a match or an open world are known by.
std::uint64_t player_id(const WorldStatus& world, std::int64_t account);

/// What an account has there that no lock and no rule for strangers takes away. It may have no
/// role.
Seat own_seat(Accounts& accounts, const WorldStatus& world, const Account* account);

/// That, or else what a newcomer would get, ignoring any lock. It may have no role.
Seat seat_allowed(Accounts& accounts, const WorldStatus& world, v1::Strangers usual,
                  const Account* account);

/// For a player in a sandbox it has a colony: `colony`, or if that is 0 the first that is nobody
/// else's. In a match, `colony` is only the seat that the player takes unless it names another.
/// In an open world it is for a person's colony that has lost its account, as after an import.
/// Throws InputError.
Seat seat_for(Accounts& accounts, const WorldStatus& world, v1::Role role, int colony,
              std::int64_t account);

}  // namespace formicary
