#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "admin/admission.hpp"
#include "cli/subcommands.hpp"
#include "client/link.hpp"
#include "common/error.hpp"
#include "common/files.hpp"
#include "common/json_text.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "formicary/v1/protocol.pb.h"
#include "game/wording.hpp"
#include "store/accounts.hpp"

namespace formicary::cli {
namespace {

constexpr std::size_t longest_address = 4096;

v1::Result ask(const Address& server, const std::string& token, const v1::Admin& admin) {
  Link link(server.at("/admin"));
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
    if (received.failure) throw std::runtime_error(*received.failure + "; is the server running?");
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

std::string as_json(const v1::Table& table) {
  boost::json::array rows;
  for (const v1::Table::Row& row : table.rows()) {
    boost::json::object& object = rows.emplace_back(boost::json::object()).as_object();
    for (int column = 0; column < std::min(row.cells_size(), table.columns_size()); column++)
      object[table.columns(column)] = row.cells(column);
  }
  return json_text(boost::json::value{{"rows", rows}}) + "\n";
}

std::string as_text(const v1::Table& table) {
  std::vector<std::vector<std::string>> rows = {{table.columns().begin(), table.columns().end()}};
  for (const v1::Table::Row& row : table.rows())
    rows.emplace_back(row.cells().begin(), row.cells().end());
  return aligned(rows);
}

std::string terms_of(const v1::Invite& invite) {
  constexpr std::uint64_t century_ms = std::uint64_t{36525} * 24 * 3600 * 1000;
  const std::uint32_t uses = uses_of(invite);
  const bool expires = invite.lasts_ms() != 0 && invite.lasts_ms() < century_ms;
  return fmt::format(
      "That link lets {} in as {}, {}. --uses and --expires change that.",
      uses == 1 ? "one person" : fmt::format("{} people", uses),
      invite.role() == v1::ROLE_UNSPECIFIED ? "member" : name_of(invite.role()),
      expires ? "until " + time_text(now_ms() + static_cast<std::int64_t>(invite.lasts_ms()))
              : "for ever");
}

}  // namespace

Address server_for(const AdminArguments& arguments) {
  if (!arguments.server.empty()) return parse_address(arguments.server);
  const DataFolder data(arguments.data);
  if (!fs::exists(data.address_path())) {
    throw InputError("no server has run in " + data.path().string() +
                     "; name its folder with --data, or give --server and --token-file");
  }
  return parse_address(read_file(data.address_path(), longest_address));
}

void admin_new_token_command(const AdminArguments& arguments) {
  const DataFolder data(arguments.data);
  if (!fs::exists(data.address_path()) && data.world_names().empty())
    throw InputError(data.path().string() + " is not a data folder; name one with --data");
  data.check_owner();
  Accounts::open(data).renew_admin_token(data);
  fmt::print("The new token is in {}. The old one no longer works.\n",
             data.admin_token_path().string());
  v1::Admin kick;
  kick.set_person("admin");
  kick.set_kick(true);
  try {
    ask(server_for(arguments), read_token(data.admin_token_path()), kick);
  } catch (const std::runtime_error&) {
    return;  // no server is running, so nobody is connected with the old one
  }
}

void admin_command(const AdminArguments& arguments, v1::Admin admin) {
  if (!arguments.world.empty()) check_world_name(arguments.world);
  admin.set_world(arguments.world);
  admin.set_person(valid_text(arguments.person));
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
  if (result.has_table()) {
    fmt::print("{}", arguments.json ? as_json(result.table()) : as_text(result.table()));
  } else if (admin.has_control()) {
    fmt::print("{} at tick {}\n", words_for(admin.control()), outcome.tick());
  } else if (admin.has_set()) {
    fmt::print("set {} to {:g} at tick {}\n", admin.set().key(), admin.set().value(),
               outcome.tick());
  } else {
    fmt::print("{}\n", valid_text(result.report()));
  }
  if (admin.has_invite()) fmt::print(stderr, "{}\n", terms_of(admin.invite()));
  if (!result.link().empty())
    fmt::print(stderr, "This link signs them in with it: {}\n", valid_text(result.link()));
}

}  // namespace formicary::cli
