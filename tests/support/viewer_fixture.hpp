// A real server and a virtual screen, for tests that run the viewer in their own process.
#pragma once

#include <gmock/gmock.h>

#include "common/text.hpp"
#include "tests/support/client.hpp"
#include "tests/support/local_viewer.hpp"
#include "tests/support/orders.hpp"
#include "tests/support/server.hpp"

namespace formicary::test {

constexpr const char16_t* rules_icon = u"\uf1de";
constexpr const char16_t* server_icon = u"\uf0c0";

class ViewerFixture : public testing::Test {
 protected:
  void serve(std::vector<std::string> options) {
    server_ = std::make_unique<TestServer>(serving(folder_.path("data"), std::move(options)));
  }
  void serve_a_sandbox() {
    serve({"--paused", "--world", "main=tests/end_to_end/crossroads.map", "--set",
           "map.scale=10,species.ant.damage=3"});
  }
  viewer::Start as_admin(const char* world = "main") const {
    return {.address = server_->at(world), .token_file = server_->token_file()};
  }
  Address invitation(const char* role, const char* world = "main") const {
    return parse_address(trimmed(must_run(folder_.path("data"), {"admin", "invite", world, role})));
  }

  TemporaryFolder folder_;
  Desktop desktop_;
  std::unique_ptr<TestServer> server_;
};

}  // namespace formicary::test
