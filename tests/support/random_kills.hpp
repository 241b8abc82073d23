// A server that is killed at random moments while a client sends it commands.
#pragma once

#include "tests/support/hosting.hpp"

namespace formicary::test {

class RandomKills : public Hosting {
 protected:
  /// After each kill, expects every acknowledged command to have been applied once.
  void kill_at_random(int kills);
  /// The same for a member's orders in a match of her own.
  void kill_in_a_members_match(int kills);
};

}  // namespace formicary::test
