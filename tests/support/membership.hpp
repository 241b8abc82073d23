// A server in this process with two members, Ada and Bo.
#pragma once

#include <gmock/gmock.h>

#include "common/files.hpp"
#include "tests/support/door.hpp"
#include "tests/support/networked.hpp"

namespace formicary::test {

class Membership : public Networked {
 protected:
  Membership() {
    start();
    link = parse_address(admin({"invite"}));
    ada = std::make_unique<Visitor>(link, "Ada");
    bo = std::make_unique<Visitor>(link, "Bo");
  }

  Visitor host() const { return Visitor(at(), "", read_token(data.admin_token_path())); }

  /// Pauses a world, and has it run so many ticks.
  void run(const std::string& world, int ticks) const {
    admin({"pause", world});
    const std::uint64_t goal = worlds.find(world)->status().tick + ticks;
    admin({"step", world, std::to_string(ticks)});
    ASSERT_TRUE(eventually([&] {
      const WorldStatus status = worlds.find(world)->status();
      return status.tick >= goal || status.game == v1::PHASE_OVER;
    }));
  }

  /// Bo surrenders to Ada when it has lasted long enough to be rated. Returns once that is on the
  /// ladder.
  void play_a_rated_match(const std::string& world) const {
    const int before = ada->ladder().results_size();
    TestClient winner = ada->play(world);
    TestClient loser = bo->play(world);
    ASSERT_EQ(winner.ask(ready()).reason() + loser.ask(ready()).reason(), "");
    run(world, 200);
    ASSERT_EQ(loser.ask(surrender()).reason(), "");
    ASSERT_TRUE(eventually([&] {
      const v1::Ladder ladder = ada->ladder();
      return ladder.results_size() > before && ladder.results(0).has_replay();
    }));
  }

  Address link;
  std::unique_ptr<Visitor> ada;
  std::unique_ptr<Visitor> bo;
};

}  // namespace formicary::test
