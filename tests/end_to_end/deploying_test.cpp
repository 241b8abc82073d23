// What a host relies on from outside: settings, logs, health checks and metrics.
#include <boost/json/parse.hpp>
#include <regex>
#include <sstream>

#include "common/files.hpp"
#include "tests/support/hosting.hpp"
#include "tests/support/networked.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Deploying : public Hosting {
 protected:
  std::string scrape(const std::string& token) const {
    return answer_to(server->at(),
                     "GET /metrics HTTP/1.1\r\nAuthorization: Bearer " + token + "\r\n\r\n");
  }

  double metric(const std::string& name) const {
    const std::string text = scrape(read_token(DataFolder(data).metrics_token_path()));
    const std::size_t place = text.find("\nformicary_" + name + " ");
    return place == std::string::npos ? -1 : std::stod(text.substr(text.find(' ', place)));
  }
};

TEST_F(Deploying, HomeFoldersAndSizesAreReadAsWrittenAndQuotedVariablesAreRefused) {
  const std::string file = folder.write("server.toml",
                                        "data = '~/ants'\ndisk-budget = '1.5GiB'\nlisten = "
                                        "'127.0.0.1:0'\n[world]\nmain = '~/lively.toml'\n");
  const std::string home = "HOME=" + folder.path("");
  program();  // which names the folder of the compiled kernels, wherever the home is
  server = std::make_unique<TestServer>(
      std::vector<std::string>{home, formicary(), "serve", "--config", file});
  EXPECT_TRUE(fs::exists(folder.path("ants/worlds/main")));
  EXPECT_EQ(Process({home, "FORMICARY_DATA=~/ants", formicary(), "admin", "worlds"}).wait(), 0);
  EXPECT_EQ(Process({home, formicary(), "world", "info", "main", "--data=~/ants"}).wait(), 0);
  for (const auto& [command, cause] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"FORMICARY_DATA=\"ants\"", formicary(), "world", "list"},
            "FORMICARY_DATA is in quotes"},
           {serving(data, {"FORMICARY_METRICS_TOKEN='abcdefghijklmnop'"}),
            "FORMICARY_METRICS_TOKEN is in quotes"},
           {serving(data, {"--disk-budget", "0.9MiB"}), "at least 1.0 MiB"},
           {serving(data, {"--disk-budget", "1,5GiB"}), "is not a size"}}) {
    Process refused(command);
    ASSERT_TRUE(eventually([&] { return !refused.errors().empty(); }));
    ASSERT_THAT(refused.errors(), HasSubstr(cause));
    EXPECT_EQ(refused.wait(), 2);
  }
}

TEST_F(Deploying, AFlagBeatsAVariableWhichBeatsTheFile) {
  const std::string file = folder.write("server.toml",
                                        "data = 'beside'\npaused = true\npublic_url = 'ws://file'\n"
                                        "[world]\nzebra = 'lively.toml'\nant = 'bridge-1.4'\n"
                                        "[set]\nspecies.prey.count = 7\n");
  data = folder.path("beside");
  const auto link_with = [&](std::vector<std::string> command) {
    command.insert(command.begin(), {"FORMICARY_CONFIG=" + file, "FORMICARY_LISTEN=127.0.0.1:0"});
    server.reset();
    server = std::make_unique<TestServer>(command);
    return must({"admin", "invite", "zebra", "god"});
  };
  EXPECT_THAT(link_with({"FORMICARY_PUBLIC_URL=", formicary(), "serve"}), HasSubstr("//file/"));
  EXPECT_EQ(connect().mirror()->world().name(), "zebra") << "the first in the file";
  EXPECT_EQ(metric("creatures{species=\"prey\",world=\"zebra\"}"), 7);
  EXPECT_EQ(server->world("zebra").at("state"), "paused");

  EXPECT_THAT(link_with({"FORMICARY_PUBLIC_URL=ws://variable", "FORMICARY_PAUSED=false",
                         "FORMICARY_COLOUR=red", formicary(), "serve"}),
              HasSubstr("//variable/"));
  EXPECT_EQ(server->world("zebra").at("state"), "running");
  EXPECT_THAT(server->errors(), HasSubstr("apply only to new worlds, not to ant, zebra"));
  EXPECT_THAT(server->errors(), HasSubstr("\"FORMICARY_COLOUR\" is not a setting"));

  must({"admin", "strangers", "zebra", "none"});
  EXPECT_THAT(link_with({"FORMICARY_PUBLIC_URL=ws://variable", formicary(), "serve", "--public-url",
                         "ws://flag"}),
              HasSubstr("//flag/"));
  EXPECT_THAT(server->errors(), HasSubstr("--strangers does not apply to world zebra"));
}

TEST_F(Deploying, ABadSettingIsRefusedWithItsPlaceBeforeAnythingIsWritten) {
  const auto expect_refusal = [&](const std::string& variable, const std::string& cause) {
    Process refused({variable, formicary(), "serve", "--data", data});
    EXPECT_EQ(refused.wait(), 2) << cause;
    EXPECT_THAT(refused.errors(), HasSubstr(cause));
    EXPECT_THAT(refused.errors(), Not(HasSubstr("hunter2")));
  };
  for (const auto& [content, cause] :
       {std::pair("\nlisen = 'x'", R"(bad.toml:2: unknown key "lisen"; did you mean "listen"?)"),
        {"max-connections = 2", "bad.toml:1: --max-connections"},
        {"listen = 'a:b'", "bad.toml:1: \"a:b\" is not an address"},
        {"listen = ['a', 'b']", "takes one value"},
        {"paused = 'perhaps'", "bad.toml:1"},
        {"log-level = 'info'\nlog_level = 'error'", "given twice"},
        {"tls-key = 'k'", "--tls-key requires --tls-cert"},
        {"admin-token = 'hunter2'", "must be 16 to"},
        {"[world", "bad.toml:1"}})
    expect_refusal("FORMICARY_CONFIG=" + folder.write("bad.toml", content), cause);
  expect_refusal("FORMICARY_LISEN=x", "did you mean \"FORMICARY_LISTEN\"");
  expect_refusal("FORMICARY_DISK_BUDGET=1", "FORMICARY_DISK_BUDGET: ");
  expect_refusal("FORMICARY_ADMIN_TOKEN_FILE=nowhere", "nowhere");
  EXPECT_FALSE(fs::exists(data));
}

TEST_F(Deploying, AGivenTokenReplacesTheOldOneAndEveryLineOfAJsonLogIsJson) {
  const std::string old = serve({"--paused"}).token();
  const std::string given = "correct-horse-battery-staple";
  server.reset();
  Process json(serve_with(
      {"FORMICARY_ADMIN_TOKEN_FILE=" + folder.write("token", given + "\r\n"),
       "FORMICARY_CONFIG=" + folder.write("server.toml", "admin-token = 'outweighed-by-the-file'"),
       "--log-format", "json"}));
  const Address address = parse_address(json.await_log("(ws://[^/]+)/worlds/"));
  refusal_of(address, old);
  v1::Request chat;
  chat.set_chat(R"(say "é" \ %s {})");
  TestClient(address, everything, given).ask(chat);
  Process second(serve_with({"--log-format", "JSON"}));
  EXPECT_EQ(second.wait(), 1);
  EXPECT_EQ(json.terminate(), 0);

  std::string messages;
  std::istringstream log(json.errors() + second.errors());
  for (std::string line; std::getline(log, line);) {
    const boost::json::value entry = boost::json::parse(line);
    EXPECT_TRUE(std::regex_match(entry.at("time").as_string().c_str(), std::regex("[-0-9]+T.*Z")));
    messages += std::string(entry.at("level").as_string()) + " ";
    messages += entry.at("message").as_string();
  }
  EXPECT_THAT(messages, HasSubstr(chat.chat()));
  EXPECT_THAT(messages, HasSubstr("critical another server is using"));
  EXPECT_THAT(messages, Not(HasSubstr(given)));
}

TEST_F(Deploying, MetricsNeedATokenAndCountWhatHappens) {
  serve({"--paused"});
  TestClient player(parse_address(must({"admin", "invite", "main", "player"})), everything, "",
                    "Ada");
  for (const std::string& token : {std::string(), std::string("guess"), player.token()})
    EXPECT_THAT(scrape(token), testing::AllOf(HasSubstr(" 401 "), Not(HasSubstr("formicary_"))));
  EXPECT_THAT(scrape(server->token()), HasSubstr("formicary_build_info"));
  refusal_of(server->at(), read_token(DataFolder(data).metrics_token_path()));
  EXPECT_EQ(metric("failed_logins_total"), 4);
  EXPECT_EQ(metric("farewells_total{cause=\"not_allowed\"}"), 1);

  TestClient god = connect();
  god.advance(45);
  player.ask(drop_food({90, 90}, 1));
  EXPECT_EQ(metric("requests_total{status=\"forbidden\"}"), 1);
  EXPECT_EQ(metric("tick_seconds_count{world=\"main\"}"), 45);
  EXPECT_EQ(metric("viewers{world=\"main\"}"), 2);
  EXPECT_EQ(metric("creatures{species=\"ant\",world=\"main\"}"),
            god.mirror()->statistics().population(0));
  EXPECT_GT(metric("sent_bytes_total"), 1000);
  const std::string age = "checkpoint_age_seconds{world=\"main\"}";
  ASSERT_TRUE(eventually([&] { return metric(age) > 1; }));
  must({"admin", "checkpoint", "main"});
  EXPECT_LT(metric(age), 1);
  must({"admin", "stop", "main"});
  EXPECT_EQ(metric(age), -1);
}

TEST_F(Deploying, AFullDiskIsUnhealthyButAlive) {
  EXPECT_EQ(run({"health"}).status, 2);
  serve({"--backup-to", folder.path("backups"), "--backup-every", "0.2s"});
  EXPECT_EQ(must({"health"}), "ok\n");
  set_fault("full");
  await_status("/healthz", 503);
  const Ending ill = run({"health"});
  EXPECT_EQ(ill.status, 1);
  EXPECT_THAT(ill.errors, HasSubstr("main: the world is paused until it can be saved"));
  EXPECT_EQ(run({"health", "--live"}).status, 0);
  EXPECT_EQ(metric("world_healthy{world=\"main\"}"), 0);
  EXPECT_TRUE(eventually([&] { return metric("backup_healthy") == 0; }));
  set_fault("full", false);
  EXPECT_TRUE(eventually([&] { return metric("backup_healthy") == 1; }));
  await_status("/healthz", 200);
  stop();
  EXPECT_THAT(run({"health", "--live"}).errors, HasSubstr("is the server running?"));
}

}  // namespace
}  // namespace formicary::test
