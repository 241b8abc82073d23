// A real server with a public address. That address is only ever text: clients use loopback.
#include <fmt/format.h>

#include "common/files.hpp"
#include "common/text.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/hosting.hpp"
#include "tests/support/networked.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class OwnCertificate : public Hosting {
 protected:
  void serve_in_public(const std::string& listen = "127.0.0.1:0") {
    serve({"--paused", "--public-url", "203.0.113.5:2687", "--listen", listen});
  }

  std::string link() const { return must({"admin", "invite", "main", "god"}); }

  Address local_link() const {
    Address address = parse_address(link());
    address.host = server->at().host;
    address.port = server->at().port;
    return address;
  }

  const std::string wrong_pin = std::string(64, '0');
};

TEST_F(OwnCertificate, TheServerKeepsACertificateAndOnlyItsHolderIsToldASecret) {
  serve_in_public();
  ASSERT_THAT(link(), testing::MatchesRegex("https://203.0.113.5:2687/worlds/main"
                                            "#pin.[0-9a-f]{64}.god.[0-9a-f]{32}\n"));
  EXPECT_EQ(fs::status(data + "/tls.pem").permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
  const Address right = local_link();
  EXPECT_EQ(server->await_log("links to world main lead to ([^\n]+)"),
            "wss://203.0.113.5:2687/worlds/main#pin." + right.pin);
  EXPECT_THAT(server->errors(), HasSubstr("at " + server->at().url() + "/worlds/main\n"));
  Address wrong = right;
  wrong.pin = wrong_pin;
  EXPECT_THAT(refusal_of(wrong), HasSubstr("not the one that its link named"));
  wrong.pin.clear();
  EXPECT_THAT(refusal_of(wrong), HasSubstr("certificate is not accepted"));
  EXPECT_EQ(refusal_of(right), "") << "it serves one person, so neither of those has used it";

  EXPECT_EQ(must({"health"}), "ok\n");
  EXPECT_EQ(must({"health", "--server", right.pinned_url()}), "ok\n");
  must({"admin", "list", "--server", right.pinned_url(), "--token-file", server->token_file()});

  const std::string backup(trimmed(must({"world", "backup", "--to", folder.path("backups")})));
  EXPECT_EQ(read_file(backup + "/tls.pem", 1 << 16), folder.read("data/tls.pem"));
  serve_in_public();
  EXPECT_EQ(local_link().pin, right.pin);
  server.reset();
  folder.write("data/tls.pem", "cut short");
  Process damaged(serve_with({"--public-url", "203.0.113.5"}));
  EXPECT_EQ(damaged.wait(), 2);
  EXPECT_THAT(damaged.errors(), HasSubstr("copy it from a backup"));
}

TEST_F(OwnCertificate, NothingPlainIsTakenFromAfarWithoutAProxyOrInsecure) {
  Process refused(serve_with({"--public-url", "ws://ants.example:2687"}));
  ASSERT_TRUE(eventually([&] { return !refused.errors().empty(); }));
  ASSERT_THAT(refused.errors(), HasSubstr("--insecure"));
  EXPECT_EQ(refused.wait(), 2);
  EXPECT_FALSE(fs::exists(data));

  const auto refusal_from_afar = [&](const Address& address) {
    set_fault("clients-seem-far");
    std::string refusal = refusal_of(address);
    set_fault("clients-seem-far", false);
    return refusal;
  };
  serve({"--paused"});
  EXPECT_THAT(refusal_from_afar(server->at()), HasSubstr("the host must set --public-url"));
  serve({"--paused", "--public-url", "ws://ants.example:2687", "--insecure"});
  EXPECT_THAT(link(), HasSubstr("http://ants.example:2687/worlds/main#god."));
  EXPECT_EQ(refusal_from_afar(server->at()), "");
  serve({"--paused", "--public-url", "wss://ants.example"});
  EXPECT_THAT(link(), HasSubstr("https://ants.example/worlds/main#god."));
  EXPECT_EQ(refusal_from_afar(server->at()), "");
  EXPECT_FALSE(fs::exists(data + "/tls.pem"));

  serve_in_public();
  EXPECT_THAT(refusal_from_afar(server->at()), HasSubstr("only wss://; ask for a new link"));
  EXPECT_EQ(refusal_from_afar(local_link()), "");
  set_fault("clients-seem-far");
  EXPECT_THAT(server->get("/worlds/main"),
              HasSubstr("Location: https://203.0.113.5:2687/worlds/main\r\n"));
  EXPECT_EQ(must({"health"}), "ok\n");
}

TEST_F(OwnCertificate, TheViewerKeepsThePinAndGivesItsTokenToNoOtherCertificate) {
  const Desktop desktop;
  /// Returns what the server logs of it.
  const auto visit = [&](const std::string& address) {
    const std::size_t start = server->errors().size();
    const Process viewer({desktop.display(), desktop.settings(), program_path("formicary-viewer"),
                          address, "--name", "Ada", "--no-panels"});
    EXPECT_TRUE(eventually([&] {
      return server->errors().find(" joined ", start) != std::string::npos &&
             fs::exists(desktop.token_folder() + "/wss_" + server->at().authority() + ".pin");
    })) << viewer.errors();
    return server->errors().substr(start);
  };
  serve_in_public();
  const Address first = local_link();
  const std::string place = first.authority();
  // From when the server had no TLS.
  const std::string old_token = fmt::format("{}/ws_{}.token", desktop.token_folder(), place);
  fs::create_directories(desktop.token_folder());
  std::ofstream(old_token) << TestClient(first, everything, "", "Ada").token();

  set_fault("clients-seem-far");
  const auto is_ada = testing::ContainsRegex("\"Ada\" at [0-9.:]+ joined");
  EXPECT_THAT(visit(first.pinned_url()), is_ada);
  EXPECT_THAT(visit(place), is_ada);
  EXPECT_FALSE(fs::exists(old_token));

  set_fault("clients-seem-far", false);
  fs::remove(data + "/tls.pem");
  serve_in_public(place);
  EXPECT_THAT(visit(local_link().pinned_url()), Not(is_ada));
}

}  // namespace
}  // namespace formicary::test
