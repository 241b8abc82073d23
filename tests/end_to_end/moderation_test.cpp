// Undoing what a leaked link has let in.
#include "common/text.hpp"
#include "tests/support/hosting.hpp"
#include "tests/support/networked.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Moderating : public Hosting {
 protected:
  void host(const std::string& source) { serve({"--paused", "--world", "main=" + source}); }
  Address invite(const std::string& role, const std::string& token = "") const {
    const std::string file = token.empty() ? server->token_file() : folder.write("token", token);
    return parse_address(
        std::string(trimmed(must({"admin", "invite", "main", role, "--token-file", file}))));
  }
};

TEST_F(Moderating, ABanCanCoverAllWhoCameByALinkAndFreesTheirColonies) {
  host("frontier");
  const Address leaked = invite("player");
  std::vector<std::pair<std::string, std::uint32_t>> vandals;
  for (const char* name : {"One", "Two"}) {
    TestClient vandal(leaked, everything, "", name);
    const std::uint32_t colony = vandal.ask(join("")).colony();
    vandals.emplace_back(vandal.token(), colony);
  }
  TestClient ada(invite("player"), everything, "", "Ada");
  const std::uint32_t adas = ada.ask(join("")).colony();
  EXPECT_THAT(must({"admin", "list"}), testing::ContainsRegex("Two +main[^\n]* 1 +20[^\n]*\n"));
  EXPECT_THAT(must({"admin", "ban", "--invitation", "1"}), HasSubstr("(2)"));
  TestClient god = connect();
  god.advance(1);
  const auto is_alive = [&](std::uint32_t number) {
    const v1::Colony* colony = god.mirror()->colony(static_cast<int>(number));
    return colony != nullptr && !colony->finished();
  };
  for (const auto& [token, colony] : vandals) {
    EXPECT_THAT(refusal_of(server->at(), token), HasSubstr("banned"));
    EXPECT_FALSE(is_alive(colony));
  }
  EXPECT_TRUE(is_alive(adas));
  EXPECT_THAT(refusal_of(leaked, "", "Three"), HasSubstr("revoked"));
  must({"admin", "remove", "--invitation", "1"});
  EXPECT_THAT(must({"admin", "list"}), testing::AllOf(HasSubstr("Ada"), Not(HasSubstr("Two"))));
  EXPECT_THAT(run({"admin", "ban", "--invitation", "9"}).errors, HasSubstr("invitation 9"));
}

TEST_F(Moderating, ABanOfALinkSparesThoseWhoHadAccountsBeforeIt) {
  host(scenario);
  const Address leaked = invite("player");
  const std::string token = TestClient(invite("spectator"), everything, "", "Ada").token();
  ASSERT_EQ(refusal_of(leaked, token), "");
  must({"admin", "ban", "--invitation", "1"});
  EXPECT_EQ(TestClient(server->at(), everything, token).identity().colony(), 1U);
}

TEST_F(Moderating, RemovingSomeoneFreesTheirColonyButNotTheirName) {
  host(scenario);
  const Address link = invite("player");
  TestClient ada(link, everything, "", "Ada");
  EXPECT_THAT(refusal_of(link, "", "Bo"), HasSubstr("no colony is free"));
  must({"admin", "remove", "Ada"});
  EXPECT_THAT(ada.ending(), HasSubstr("rights"));
  EXPECT_THAT(refusal_of(server->at(), ada.token()), HasSubstr("does not know"));
  EXPECT_THAT(refusal_of(link, "", "ada"), HasSubstr("is taken"));
  EXPECT_EQ(TestClient(link, everything, "", "Bo").identity().colony(), 1U);
  EXPECT_THAT(run({"admin", "remove", "admin"}).errors, HasSubstr("first admin"));
}

TEST_F(Moderating, TheLinksOfAnAdminEndWithTheirRights) {
  host(scenario);
  const Address others = invite("spectator");
  for (const auto& [name, order] : std::map<std::string, std::vector<std::string>>{
           {"Ada", {"admin", "ban", "Ada"}},
           {"Bo", {"admin", "grant", "main", "Bo", "none"}},
           {"Cy", {"admin", "remove", "Cy"}}}) {
    const Address spare =
        invite("admin", TestClient(invite("admin"), everything, "", name).token());
    must(order);
    EXPECT_THAT(refusal_of(spare, "", name + " again"), HasSubstr("revoked"));
  }
  EXPECT_EQ(refusal_of(others, "", "Di"), "");
}

TEST_F(Moderating, AnAdminWhoResetsTheirOwnTokenIsToldTheNewOne) {
  host(scenario);
  const std::string old =
      folder.write("old", TestClient(invite("admin"), everything, "", "Ada").token());
  const std::string fresh(trimmed(must({"admin", "reset-token", "Ada", "--token-file", old})));
  EXPECT_EQ(TestClient(server->at(), everything, fresh).identity().name(), "Ada");
}

TEST_F(Moderating, ANameThatIsBlankOrLooksLikeAnothersIsRefused) {
  host(scenario);
  const Address link = invite("spectator");
  for (const char* name : {"Zoë", "Zoe", "Муравей", "Bob", "蚁"})
    EXPECT_EQ(refusal_of(link, "", name), "") << name;
  for (const char* name : {"\u0430dmin", "\u0391DMIN", "adrnin", "s\u0435rver", "\u0412ob",
                           "\u2800", "\u3164", "Ada (str\u0430nger)"})
    EXPECT_NE(refusal_of(link, "", name), "") << name;
}

TEST_F(Moderating, AServerStartedFromABackupSaysOnceHowOldItsBansAre) {
  host(scenario);
  data = trimmed(must({"world", "backup", "--to", folder.path("backups")}));
  EXPECT_THAT(server->errors(), Not(HasSubstr("bans")));
  host(scenario);
  EXPECT_THAT(server->errors(), testing::ContainsRegex("backup made at 20.* bans"));
  host(scenario);
  EXPECT_THAT(server->errors(), Not(HasSubstr("bans")));
}

}  // namespace
}  // namespace formicary::test
