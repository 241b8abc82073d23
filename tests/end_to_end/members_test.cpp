// A member's match through a crash and a full disk.
#include "tests/support/door.hpp"
#include "tests/support/random_kills.hpp"

namespace formicary::test {
namespace {

class MembersMatch : public RandomKills {};

TEST_F(MembersMatch, LosesNoAcknowledgedOrderToAKill) { kill_in_a_members_match(2); }

TEST_F(MembersMatch, OutlastsACrashAndItsResultIsCountedOnceThoughTheDiskIsFullAsItEnds) {
  const std::vector<std::string> options = {"--paused", "--max-matches-each", "1"};
  serve(options);
  const std::string token = Visitor(parse_address(must({"admin", "invite"})), "Ada").token();
  const auto ada = [&] { return Visitor(server->at(), "", token); };
  const auto restart = [&] {
    server->terminate(SIGKILL);
    serve(options);
  };
  const std::string match = ada().start(new_match("easy"));
  ada().play(match).ask(ready());
  must({"admin", "step", match, "200"});
  ASSERT_TRUE(eventually([&] { return ada().visit("/worlds/" + match).mirror()->tick() >= 200; }));
  must({"admin", "checkpoint", match});

  restart();
  ASSERT_TRUE(eventually([&] { return ada().card(match).has_colony(); }));
  set_fault("no-room-for-checkpoints");
  ASSERT_EQ(ada().visit("/worlds/" + match).ask(surrender()).reason(), "");
  server->await_log("(No space left)");
  EXPECT_THAT(ada().ask(closing(match)).outcome().reason(),
              testing::HasSubstr("could not be kept"));
  set_fault("no-room-for-checkpoints", false);

  for (int start = 0; start < 2; start++) {
    restart();
    ASSERT_TRUE(eventually([&] {
      const v1::Ladder ladder = ada().ladder();
      return !ladder.results().empty() && ladder.results(0).has_replay();
    }));
    EXPECT_EQ(ada().profile("Ada").rating().matches(), 1);
  }
}

}  // namespace
}  // namespace formicary::test
