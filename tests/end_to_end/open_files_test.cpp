// A real server that may have few files open.
#include <fmt/format.h>
#include <unistd.h>

#include "common/files.hpp"
#include "common/limits.hpp"
#include "tests/support/hosting.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class FewOpenFiles : public Hosting {
 protected:
  void serve_under(const std::string& soft_and_hard) {
    std::vector<std::string> command =
        serving(data, {"--paused", "--strangers", "spectator", "--world", "main=" + tiny});
    command.insert(command.begin(), {"prlimit", "--nofile=" + soft_and_hard, "env"});
    server = std::make_unique<TestServer>(command);
  }

  const std::string tiny = folder.write("tiny.toml", "[world]\nwidth = 64\nheight = 64\n");
};

TEST_F(FewOpenFiles, ALowSoftLimitIsRaised) {
  serve_under("256:4096");
  EXPECT_THAT(server->errors(), Not(HasSubstr("open files")));
}

TEST_F(FewOpenFiles, StrangersLeaveRoomForTheAdminAndEveryWorld) {
  serve_under("1024:1024");
  allow_many_open_files();
  std::vector<int> strangers(1600);
  const auto silent = strangers.begin() + 500;
  std::generate(strangers.begin(), silent, [&] { return stalled_websocket(server->at()); });
  std::generate(silent, strangers.end(), [&] { return connect_and_send(server->at(), "G"); });
  // Connections are taken in order, so this answer comes after all of those.
  EXPECT_THAT(server->get("/healthz"), HasSubstr("200 OK"));
  EXPECT_LT(names_in(fmt::format("/proc/{}/fd", server->id())).size(), 600U);
  ASSERT_THAT(server->errors(), HasSubstr("leaves room for 384 connections"));

  for (std::size_t world = 1; world < limits::worlds; world++)
    must({"admin", "create", fmt::format("w{}", world), tiny});
  EXPECT_EQ(must({"health"}), "ok\n");
  for (const int handle : strangers) close(handle);
  EXPECT_EQ(server->terminate(), 0);
}

}  // namespace
}  // namespace formicary::test
