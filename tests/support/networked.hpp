// Two paused worlds, each of two colonies, behind a real socket in this process.
#pragma once

#include "admin/member_services.hpp"
#include "net/server.hpp"
#include "tests/support/client.hpp"
#include "tests/support/server.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {

std::string hello(std::uint32_t version = protocol_version, const std::string& name = "");

/// Why a client is not let in; empty if it is.
std::string refusal_of(const Address& address, const std::string& token = "",
                       const std::string& name = "test");

class Networked : public testing::Test {
 protected:
  static constexpr Area everything{0, 0, 128, 128};

  ~Networked() override;

  void start(SessionOptions options = {}, NetOptions net = {});

  Address at(const std::string& path = "/") const {
    return {"127.0.0.1", server->address().port, path};
  }
  std::string answer_to(const std::string& request) const { return test::answer_to(at(), request); }
  std::string get(const std::string& path) const { return test::get(at(), path); }
  /// Sends the messages; returns the server's last words, or else why the link ended.
  std::string ending_of(const std::vector<std::string>& messages,
                        const std::string& path = "/") const;
  void stop(const std::string& name) const;

  /// These run `formicary admin`.
  std::string admin(std::vector<std::string> arguments) const;
  Address invite(const std::string& role, const std::vector<std::string>& options = {}) const;

  TemporaryFolder folder;
  DataFolder data{folder.path("data")};
  Worlds worlds;
  MemberGameOptions game_options{.matches = 4, .matches_each = 2, .sandboxes = 1};
  ShowingOptions showing_options{.most = 3, .delay = std::chrono::seconds(2)};
  std::atomic<Clock::duration> skipped;  // by the clock that times members' games
  const SavingOptions saving{std::chrono::hours(1), 1 << 30,
                             [this](const fs::path& world) { services->results.collect(world); }};
  std::unique_ptr<MemberServices> services;
  std::unique_ptr<Sessions> sessions;
  WorldAdmin world_admin{data, worlds, {.starts_paused = true}, saving};
  std::unique_ptr<Server> server;
};

}  // namespace formicary::test
