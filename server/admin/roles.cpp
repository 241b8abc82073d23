#include "admin/roles.hpp"

#include <fmt/format.h>

#include "common/error.hpp"
#include "store/secrets.hpp"

namespace formicary {

v1::Strangers strangers_of(Accounts& accounts, const WorldStatus& world, v1::Strangers usual) {
  if (is_the_door(world)) return v1::STRANGERS_SPECTATOR;
  if (!is_a_world(world)) return v1::STRANGERS_NONE;
  const v1::Strangers set = accounts.access(world.id).strangers;
  if (set != v1::STRANGERS_UNSPECIFIED) return set;
  return world.owner ? v1::STRANGERS_NONE : usual;
}

std::uint64_t player_id(const WorldStatus& world, std::int64_t account) {
  std::uint64_t id = 0;
  for (const char byte : hash_of_secret(fmt::format("{} {}", world.id, account)))
    id = id << 8U | static_cast<unsigned char>(byte);
  return id | 1U;
}

Seat own_seat(Accounts& accounts, const WorldStatus& world, const Account* account) {
  if (account == nullptr) return {};
  if (is_a_showing(world))
    return is_a_replay(world) || accounts.is_member(*account) ? Seat{v1::ROLE_SPECTATOR} : Seat{};
  if (account->is_admin) return {v1::ROLE_ADMIN};
  const Seat seat = accounts.seat(account->id, world.id);
  if (seat.role != v1::ROLE_UNSPECIFIED || !world.owner) return seat;
  if (world.owner->is_sandbox())
    return world.owner->account() == account->id ? Seat{v1::ROLE_GOD} : Seat{};
  return accounts.is_member(*account) ? Seat{v1::ROLE_PLAYER, 0, player_id(world, account->id)}
                                      : Seat{};
}

Seat seat_allowed(Accounts& accounts, const WorldStatus& world, v1::Strangers usual,
                  const Account* account) {
  if (const Seat own = own_seat(accounts, world, account); own.role != v1::ROLE_UNSPECIFIED)
    return own;
  const v1::Strangers strangers = strangers_of(accounts, world, usual);
  if (strangers == v1::STRANGERS_GOD) return {v1::ROLE_GOD};
  if (account != nullptr && !world.is_sandbox() && accounts.is_member(*account))
    return {v1::ROLE_PLAYER, 0, player_id(world, account->id)};
  const bool may_watch =
      strangers == v1::STRANGERS_SPECTATOR ||
      (strangers == v1::STRANGERS_SANDBOX && world.is_sandbox() && !accounts.has_players(world.id));
  return {may_watch ? v1::ROLE_SPECTATOR : v1::ROLE_UNSPECIFIED};
}

Seat seat_for(Accounts& accounts, const WorldStatus& world, v1::Role role, int colony,
              std::int64_t account) {
  if (!v1::Role_IsValid(role)) throw InputError("there is no such role");
  if (role != v1::ROLE_PLAYER && colony != 0) throw InputError("only a player has a colony");
  if (role != v1::ROLE_PLAYER) return {role};
  if (world.game == v1::PHASE_OPEN && colony != 0) {
    if (colony < 0 || colony > world.colony_slots || !world.people[colony])
      throw InputError(fmt::format("colony {} is no person's; a newcomer founds its own", colony));
  } else if (!world.is_sandbox()) {
    if (colony < 0 || colony > world.colony_slots)
      throw InputError(fmt::format("there is no seat {}", colony));
    return {role, colony, player_id(world, account)};
  }
  for (int number = 1; number < std::ssize(world.colony_ids); number++) {
    const std::uint64_t id = world.colony_ids[number];
    if (id == 0 || (colony != 0 && number != colony)) continue;
    const std::int64_t player = accounts.player_of(world.id, id);
    if (player == 0 || player == account) return {role, number, id};
    if (colony != 0) throw InputError(fmt::format("colony {} has a player already", colony));
  }
  throw InputError(colony == 0 ? "no colony is free in this world; a god can found one"
                               : fmt::format("there is no colony {}", colony));
}

}  // namespace formicary
