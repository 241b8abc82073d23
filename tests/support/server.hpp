// The real server in a process of its own, and plain HTTP to ask it things.
#pragma once

#include <boost/json/value.hpp>
#include <string>
#include <vector>

#include "client/address.hpp"
#include "tests/support/process.hpp"

namespace formicary::test {

const std::string& formicary();

/// Returns the socket; -1 if it fails.
int connect_and_send(const Address& address, const std::string& bytes);
/// The start of the answer to raw bytes; empty if there is none.
std::string answer_to(const Address& address, const std::string& request);
std::string get(const Address& address, const std::string& path);

std::string upgrade_request(const std::string& more_headers = "");
/// Joins the first world, looks at all of it and never reads. Returns the socket.
int stalled_websocket(const Address& address);

struct Ending {
  int status = 0;
  std::string output;
  std::string errors;
};

/// Runs `formicary` to its end, with FORMICARY_DATA set to the folder.
Ending run_formicary(const std::string& data, std::vector<std::string> arguments);
/// The same for one that must succeed; returns its output.
std::string must_run(const std::string& data, const std::vector<std::string>& arguments);

/// `formicary serve` on a free port, unless the options name one. Options of the form NAME=VALUE
/// that come first go into its environment.
std::vector<std::string> serving(const std::string& data, std::vector<std::string> options);

class TestServer : public Process {
 public:
  /// Waits until its first world is running.
  explicit TestServer(const std::vector<std::string>& arguments);

  Address at(const std::string& world = "") const;
  /// The admin's.
  std::string token_file() const;
  std::string token() const;
  std::string get(const std::string& path) const { return test::get(address_, path); }
  /// From /api/worlds; null if it is not there.
  boost::json::value world(const std::string& name) const;

 private:
  Address address_;
};

}  // namespace formicary::test
