// What many viewers cost, and whether a quiet connection lasts through a proxy.
#include <fmt/format.h>

#include <boost/json/parse.hpp>

#include "tests/support/proxied_hosting.hpp"

namespace formicary::test {
namespace {

class MeasureJoining : public ProxiedHosting {
 protected:
  std::vector<std::string> load(std::vector<std::string> options) const {
    options.insert(options.begin(), {formicary(), "load", server->at().url()});
    return options;
  }

  static void report(Process& load) {
    EXPECT_EQ(load.wait(), 0);
    fmt::print("{}{}\n", load.errors(), load.output());
  }
};

TEST_F(MeasureJoining, TwoHundredViewersAndThenSixPlayersAmong500Spectators) {
  serve({"--world", "main=meadow", "--paused", "--strangers", "spectator"});
  {
    TestClient god = connect();
    for (float place = 100; place < 1000 && god.mirror()->colony(6) == nullptr; place += 190) {
      god.ask(found_colony({place, place}));
      god.catch_up();
    }
    god.advance(3000);
    god.ask(pause(false));
  }
  Process viewers(
      load({"--viewers", "200", "--seconds", "30", "--token-file", server->token_file()}));
  report(viewers);

  std::vector<std::string> options = {"--viewers", "6", "--seconds", "30"};
  const Address link = invite("player");
  for (const char* name : {"a", "b", "c", "d", "e", "f"})
    options.insert(
        options.end(),
        {"--token-file", folder.write(name, TestClient(link, everything, "", name).token())});
  Process spectators(load({"--viewers", "500", "--seconds", "33"}));
  Process players(load(options));
  report(players);
  report(spectators);
}

TEST_F(MeasureJoining, ViewsOfAMillionAnts) {
  serve({"--world", "main=crowd", "--paused"});
  connect().advance(300);
  must({"admin", "resume", "main"});
  for (const char* creatures : {"0", "8000", "100000"}) {
    Process viewers(load({"--viewers", "3", "--seconds", "8", "--creatures", creatures}));
    report(viewers);
  }
}

TEST_F(MeasureJoining, APausedWorldStaysConnectedThroughNginxForThreeMinutes) {
  const std::string url = serve_behind_nginx();
  Process load({"SSL_CERT_FILE=" + folder.path("proxy.pem"), formicary(), "load",
                url + "/worlds/main", "--viewers", "1", "--seconds", "180", "--json"});
  ASSERT_TRUE(eventually([&] { return !load.output().empty(); }, 240));
  fmt::print("{}", load.output());
  EXPECT_EQ(boost::json::parse(load.output()).at("errors"), 0);
}

}  // namespace
}  // namespace formicary::test
