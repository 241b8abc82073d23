// The viewer in this process, so that what it draws can be read.
#include <gmock/gmock.h>

#include "tests/support/client.hpp"
#include "tests/support/local_viewer.hpp"
#include "tests/support/server.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

TEST(WindowText, NamesAndChatAreDrawnAsTypedAndMoreCreaturesTakeNoMoreCalls) {
  const TemporaryFolder folder;
  const TestServer server(
      serving(folder.path("data"), {"--paused", "--world", "main=open-ground"}));
  TestClient god(server.at(), {}, server.token());
  float x = 20;
  for (const char* name : {"%s%n%d", "a##b###c", "Жук-Ωμέγα"})
    ASSERT_EQ(god.ask(found_colony({x += 30, 40}, name)).reason(), "");
  const Desktop desktop;
  LocalViewer viewer(desktop, {.address = server.at(), .token_file = server.token_file()});
  for (const char16_t* name : {u"%s%n%d", u"a##b###c", u"Жук-Ωμέγα"}) viewer.place_of(name);
  god.say("100%s##Привет");
  viewer.place_of(u"admin: 100%s##Привет");

  const auto calls_with = [&](std::size_t creatures) {
    viewer.await([&] { return viewer.shell().session().motion().movers().size() >= creatures; });
    return viewer.shell().draw_calls();
  };
  const int calls = calls_with(1000);
  god.ask(spawn("ant", {100, 100}, 8000, 50));
  EXPECT_EQ(calls_with(8000), calls);
}

}  // namespace
}  // namespace formicary::test
