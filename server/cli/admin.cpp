#include <fmt/format.h>

#include <thread>

#include "cli/subcommands.hpp"
#include "common/error.hpp"
#include "common/files.hpp"
#include "common/link.hpp"
#include "common/text.hpp"
#include "formicary/v1/protocol.pb.h"
#include "store/data_folder.hpp"

namespace formicary::cli {
namespace {

constexpr std::size_t longest_address = 4096;

Address server_for(const AdminArguments& arguments) {
  if (!arguments.server.empty()) return parse_address(arguments.server);
  const DataFolder data(arguments.data);
  if (!fs::exists(data.address_path())) {
    throw InputError("no server has run in " + data.path().string() +
                     "; name its folder with --data, or give --server and --token-file");
  }
  return parse_address(read_file(data.address_path(), longest_address));
}

v1::Result ask(Address server, const std::string& token, const v1::Admin& admin) {
  server.path = "/admin";
  Link link(server);
  v1::ClientMessage message;
  message.mutable_hello()->set_protocol_version(protocol_version);
  message.mutable_hello()->set_token(token);
  link.send(message.SerializeAsString());
  *message.mutable_request()->mutable_admin() = admin;
  link.send(message.SerializeAsString());
  while (true) {
    const Link::Received received = link.receive();
    for (const std::string& bytes : received.messages) {
      v1::ServerMessage answer;
      if (!answer.ParseFromString(bytes))
        throw std::runtime_error("the server sent a damaged message");
      if (answer.has_farewell()) throw std::runtime_error(valid_text(answer.farewell().reason()));
      if (answer.has_result()) return answer.result();
    }
    if (received.failure) throw std::runtime_error(*received.failure);
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

}  // namespace

void admin_command(const AdminArguments& arguments, v1::Admin admin) {
  check_world_name(arguments.world);
  admin.set_world(arguments.world);
  // This machine's token is never sent to a server elsewhere unasked.
  if (!arguments.server.empty() && arguments.token_file.empty() && arguments.data.empty())
    throw InputError("--server needs --token-file");
  // The server has a working folder of its own.
  if (admin.has_create() && fs::is_regular_file(admin.create().scenario()))
    admin.mutable_create()->set_scenario(fs::absolute(admin.create().scenario()));
  const Address server = server_for(arguments);
  const std::string token =
      read_token(arguments.token_file.empty() ? DataFolder(arguments.data).admin_token_path()
                                              : fs::path(arguments.token_file));
  const v1::Result result = ask(server, token, admin);
  const v1::Outcome& outcome = result.outcome();
  if (outcome.status() == v1::Outcome::STATUS_INVALID)
    throw InputError(valid_text(outcome.reason()));
  if (outcome.status() != v1::Outcome::STATUS_APPLIED)
    throw std::runtime_error(valid_text(outcome.reason()));
  fmt::print("{}\n", admin.has_control() ? fmt::format("done at tick {}", outcome.tick())
                                         : valid_text(result.report()));
}

}  // namespace formicary::cli
