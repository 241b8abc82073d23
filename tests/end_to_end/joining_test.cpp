// Reaching a real server over TLS and through nginx, and being known to it after a move.
#include <fmt/format.h>

#include <boost/json/parse.hpp>

#include "common/files.hpp"
#include "common/text.hpp"
#include "tests/support/networked.hpp"
#include "tests/support/proxied_hosting.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Joining : public ProxiedHosting {
 protected:
  /// Has one viewer, or more, command a world for a time.
  void expect_load_to_hold(const std::string& certificate, const std::string& url, int viewers,
                           int seconds) const {
    const Ending load =
        run_trusting(certificate, {"load", url, "--viewers", std::to_string(viewers), "--seconds",
                                   std::to_string(seconds), "--json"});
    ASSERT_EQ(load.status, 0) << load.errors;
    const boost::json::value figures = boost::json::parse(load.output);
    EXPECT_EQ(figures.at("viewers"), viewers);
    EXPECT_EQ(figures.at("errors"), 0) << load.errors;
    for (const boost::json::value& figure :
         {figures.at("snapshots_per_second_min"), figures.at("bytes_per_second_per_viewer"),
          figures.at("command_latency_ms").at("p99")})
      EXPECT_GT(figure.to_number<double>(), 0);
  }
};

TEST_F(Joining, OwnersBansAndTokensOutlastARestartAndAMoveAndNoSecretIsLogged) {
  serve({"--paused"});
  const std::array links = {invite("player"), invite("god"), invite("spectator")};
  const std::string player = TestClient(links[0], everything, "", "Ada").token();
  const std::string vandal = TestClient(links[1], everything, "", "Vandal").token();
  must({"admin", "ban", "Vandal"});
  const std::string reset(trimmed(must({"admin", "reset-token", "Vandal"})));
  refusal_of(server->at(), vandal);
  for (const std::string& secret :
       {player, vandal, reset, server->token(), links[0].invitation, links[1].invitation})
    EXPECT_THAT(server->errors() + must({"admin", "log"}), Not(HasSubstr(secret)));
  const std::string backup(trimmed(must({"world", "backup", "--to", folder.path("backups")})));
  for (const std::string& place : {data, backup}) {
    data = place;
    serve({"--paused"});
    TestClient ada(server->at(), everything, player);
    EXPECT_EQ(ada.identity().colony(), 1U);
    EXPECT_EQ(ada.ask(set_rates(3, 0)).reason(), "");
    EXPECT_THAT(refusal_of(server->at(), reset), HasSubstr("banned"));
    EXPECT_THAT(refusal_of(server->at()), HasSubstr("needs an invitation"));
    Address link = server->at();
    link.invitation = links[2].invitation;
    EXPECT_EQ(refusal_of(link), "");
    server->terminate(SIGKILL);
  }

  const TestServer replay(
      {formicary(), "world", "replay", "main", "--data", data, "--listen", "127.0.0.1:0"});
  EXPECT_THAT(refusal_of(replay.at()), HasSubstr("needs an invitation"))
      << "a replay is no way round the fog";
  EXPECT_THAT(replay.errors(),
              HasSubstr("formicary-viewer " + replay.at().authority() + " --token-file"));
  EXPECT_EQ(TestClient(replay.at(), everything, player).mirror()->statistics().totals_size(), 0);
}

TEST_F(Joining, AClientAcceptsOnlyATrustedCertificateForItsHostAndARenewalNeedsNoRestart) {
  make_certificate("server");
  make_certificate("other");
  Process mismatched(
      serve_with({"--tls-cert", folder.path("server.pem"), "--tls-key", folder.path("other.key")}));
  EXPECT_EQ(mismatched.wait(), 2);
  EXPECT_THAT(mismatched.errors(), HasSubstr("other.key does not hold the key of"));

  serve({"--tls-cert", folder.path("server.pem"), "--tls-key", folder.path("server.key")});
  EXPECT_TRUE(invite("god").is_secure);
  const auto url = [&](const char* host) {
    return fmt::format("wss://{}:{}", host, server->at().port);
  };
  const auto errors_of = [&](const char* trusted, const char* host) {
    return run_trusting(trusted, {"admin", "list", "--server", url(host)}).errors;
  };
  expect_load_to_hold("server", url("localhost"), 3, 2);
  EXPECT_THAT(errors_of("other", "localhost"), HasSubstr("certificate is not accepted (self"));
  EXPECT_THAT(errors_of("server", "127.0.0.1"), HasSubstr("mismatch"));
  for (const char* ending : {".pem", ".key"})
    fs::rename(folder.path("other") + ending, folder.path("server") + ending);
  EXPECT_EQ(errors_of("server", "localhost"), "");
}

TEST_F(Joining, AWorldIsReachedThroughNginxUnderAPrefix) {
  const std::string url = serve_behind_nginx();
  const Ending invitation =
      run_trusting("proxy", {"admin", "invite", "main", "god", "--server", url});
  EXPECT_THAT(invitation.output,
              testing::MatchesRegex("https://localhost:[0-9]+/ants/worlds/main#god.[0-9a-f]{32}\n"))
      << invitation.errors;
  expect_load_to_hold("proxy", parse_address(invitation.output).url(), 2, 2);
  EXPECT_THAT(server->get("/ants/healthz"), HasSubstr("200 OK"))
      << "for a proxy that leaves its prefix on";
}

}  // namespace
}  // namespace formicary::test
