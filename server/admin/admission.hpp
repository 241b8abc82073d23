// Letting a client into a world, or another place: its token, its invitation and its name.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "admin/roles.hpp"

namespace formicary {

/// Who the server takes a client for.
struct Identity {
  std::int64_t account = 0;  // 0 for a stranger
  std::string token_hash;
  std::string name;
  Seat seat;
  bool plays_as_player = false;    // a god or an admin who has asked to be a player
  bool may_choose_a_name = false;  // for its colony, and so be rated under any: an admin who plays

  bool operator==(const Identity&) const = default;
};

class NotAllowed : public std::runtime_error {
 public:
  explicit NotAllowed(const std::string& reason, bool has_a_wrong_secret = false)
      : std::runtime_error(reason), is_failed_login(has_a_wrong_secret) {}

  bool is_failed_login;
};

struct Admitted {
  Identity identity;
  std::string token;  // if an account was made
  bool has_a_new_seat = false;
};

/// Makes an account and a seat if the hello calls for them. `usual` is for a world with no rule of
/// its own for strangers. Call it in a transaction: it throws NotAllowed or InputError.
Admitted admit(Accounts& accounts, const WorldStatus& world, v1::Strangers usual,
               const v1::Hello& hello);

/// Whether one who was let in would be given the same identity now, ignoring any lock.
bool is_still_valid(Accounts& accounts, const WorldStatus& world, v1::Strangers usual,
                    const Identity& identity);

/// How many people an invitation lets in. A link that gives power over a world serves one.
inline std::uint32_t uses_of(const v1::Invite& invite) {
  constexpr std::uint32_t usual_guests = 50;
  if (invite.uses() != 0) return invite.uses();
  return invite.role() >= v1::ROLE_GOD ? 1 : usual_guests;
}

}  // namespace formicary
