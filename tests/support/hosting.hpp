// A data folder, servers on it, and faults to give them.
#pragma once

#include <gmock/gmock.h>

#include <memory>

#include "store/data_folder.hpp"
#include "store/past.hpp"
#include "tests/support/client.hpp"
#include "tests/support/server.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {

class Hosting : public testing::Test {
 protected:
  static constexpr Area everything{0, 0, 128, 128};

  /// With a small, lively world named main, unless the options name any.
  std::vector<std::string> serve_with(std::vector<std::string> options = {}) const;
  /// Ends the last server, if there is one, and starts another.
  TestServer& serve(const std::vector<std::string>& options = {});
  TestClient connect(const std::string& world = "") const {
    return {server->at(world), everything, server->token()};
  }
  /// Returns the hash of main.
  std::string stop();

  Ending run(const std::vector<std::string>& arguments) const {
    return run_formicary(data, arguments);
  }
  std::string must(const std::vector<std::string>& arguments) const {
    return must_run(data, arguments);
  }
  fs::path folder_of(const std::string& world = "main") const {
    return DataFolder(data).world(world);
  }
  Past past(const std::string& world = "main") const { return read_past(folder_of(world)); }
  std::vector<v1::Entry> entries() const;

  /// One of those in tests/faults/shim.cpp.
  void set_fault(const std::string& fault, bool is_on = true) const;
  /// Waits for a route to answer with a status, and returns the answer.
  std::string await_status(const std::string& path, int status) const;
  bool is_writing_a_checkpoint() const;

  TemporaryFolder folder;
  std::string data = folder.path("data");
  std::string scenario =
      folder.write("lively.toml",
                   "[world]\nwidth = 128\nheight = 128\n[limits]\npiles = 8192\n[food]\nlasts = 5\n"
                   "[species.ant]\nlimit = 500\n[species.prey]\ncount = 20\n" +
                       nest(30, 30, "ants = 60"));
  std::unique_ptr<TestServer> server;
};

}  // namespace formicary::test
