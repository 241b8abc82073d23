// The rules for who is let into a world, and as what.
#pragma once

#include <bitset>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/limits.hpp"
#include "store/accounts.hpp"

namespace formicary {

/// A world as its door sees it. At /admin, every member is empty.
struct Venue {
  std::string name;
  std::string id;
  std::vector<std::uint64_t>
      colony_ids;  // by number; 0 for one that is finished or was never there
  v1::Phase game = v1::PHASE_UNSPECIFIED;
  int colony_slots = 0;
  std::bitset<limits::colonies + 1> people;

  bool is_sandbox() const { return game == v1::PHASE_UNSPECIFIED; }
  /// The number of a player's living colony, or 0.
  int colony_of(const Seat& seat) const;
};

struct Pass {
  std::int64_t account = 0;  // 0 for a stranger
  std::string token_hash;
  std::string name;
  Seat seat;
  bool is_lowered = false;  // a god or an admin who has asked to be a player

  bool operator==(const Pass&) const = default;
};

class Barred : public std::runtime_error {
 public:
  explicit Barred(const std::string& reason, bool has_a_wrong_secret = false)
      : std::runtime_error(reason), is_failed_login(has_a_wrong_secret) {}

  bool is_failed_login;
};

struct Admitted {
  Pass pass;
  std::string token;  // if an account was made
  bool has_a_new_seat = false;
};

/// Makes an account and a seat if the hello calls for them. `usual` is for a door that the admin
/// has not set. Call it in a transaction: it throws Barred or InputError.
Admitted admit(Accounts& accounts, const Venue& venue, v1::Strangers usual, const v1::Hello& hello);

/// Whether one who was let in would be given the same pass now, were the door not locked.
bool is_still_good(Accounts& accounts, const Venue& venue, v1::Strangers usual, const Pass& pass);

/// For a player in a sandbox it has a colony: `colony`, or if that is 0 the first that is nobody
/// else's. In a match, `colony` is only the seat that the player takes unless it names another.
/// In an open world it is for a person's colony that has lost its account, as after an import.
/// Throws InputError.
Seat seat_for(Accounts& accounts, const Venue& venue, v1::Role role, int colony,
              std::int64_t account);

}  // namespace formicary
