// Reaching a real server over TLS and through nginx, and being known to it after a move.
#include <fmt/format.h>

#include <boost/json/parse.hpp>

#include "common/files.hpp"
#include "common/text.hpp"
#include "tests/support/hosting.hpp"
#include "tests/support/networked.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Joining : public Hosting {
 protected:
  Address invite(const std::string& role) const {
    return parse_address(must({"admin", "invite", "main", role}));
  }

  /// Writes NAME.pem and NAME.key, for localhost.
  void make_certificate(const std::string& name) const {
    ASSERT_EQ(
        Process({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                 "-nodes", "-subj", "/CN=test", "-addext", "subjectAltName=DNS:localhost", "-out",
                 folder.path(name + ".pem"), "-keyout", folder.path(name + ".key")})
            .wait(),
        0);
  }

  /// Runs `formicary` as on another machine, trusting one certificate.
  Ending run_trusting(const std::string& name, std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(),
                     {"SSL_CERT_FILE=" + folder.path(name + ".pem"), formicary()});
    arguments.insert(arguments.end(), {"--token-file", server->token_file()});
    Process process(arguments);
    const int status = process.wait();
    return {status, process.output(), process.errors()};
  }

  /// Serves main, paused, behind an nginx with its stock timeouts. Returns the public URL.
  std::string serve_behind_nginx() {
    make_certificate("proxy");
    const std::uint16_t port = serve().at().port;
    const std::string url = fmt::format("wss://localhost:{}/ants", port);
    serve({"--paused", "--public-url", url});
    const std::string settings = fmt::format(
        R"(daemon off; master_process off; pid {0}pid; events {{}}
           http {{ access_log off; client_body_temp_path {0}; proxy_temp_path {0};
             fastcgi_temp_path {0}; uwsgi_temp_path {0}; scgi_temp_path {0};
             server {{ listen 127.0.0.1:{1} ssl; ssl_certificate {0}proxy.pem; ssl_certificate_key {0}proxy.key;
               location /ants/ {{ proxy_pass http://{2}/; proxy_http_version 1.1;
                 proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade; }} }} }})",
        folder.path(""), port, server->at().authority());
    nginx = std::make_unique<Process>(std::vector<std::string>{
        "/usr/sbin/nginx", "-e", "stderr", "-c", folder.write("nginx.conf", settings)});
    EXPECT_TRUE(eventually([&] { return !get({"127.0.0.1", port}, "/").empty(); }, 20))
        << nginx->errors();
    return url;
  }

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

  std::unique_ptr<Process> nginx;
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

class MeasureJoining : public Joining {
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
