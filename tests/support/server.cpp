#include "tests/support/server.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <boost/json/parse.hpp>

#include "common/files.hpp"
#include "tests/support/client.hpp"

namespace formicary::test {

const std::string& formicary() {
  static const std::string path = program_path("formicary");
  return path;
}

int connect_and_send(const Address& address, const std::string& bytes) {
  const int handle = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const sockaddr_in place{AF_INET, htons(address.port), {htonl(INADDR_LOOPBACK)}};
  if (connect(handle, reinterpret_cast<const sockaddr*>(&place), sizeof place) == 0 &&
      send(handle, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes))
    return handle;
  close(handle);
  return -1;
}

namespace {

std::string receive(int handle) {
  std::string answer(1 << 16, '\0');
  answer.resize(std::max<ssize_t>(0, recv(handle, answer.data(), answer.size(), 0)));
  return answer;
}

}  // namespace

std::string answer_to(const Address& address, const std::string& request) {
  const int handle = connect_and_send(address, request);
  std::string answer = receive(handle);
  close(handle);
  return answer;
}

std::string upgrade_request(const std::string& more_headers) {
  return "GET / HTTP/1.1\r\nHost: localhost:1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
         "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
         more_headers + "\r\n";
}

int stalled_websocket(const Address& address) {
  const int handle = connect_and_send(address, upgrade_request());
  receive(handle);
  std::array<v1::ClientMessage, 2> messages;
  messages[0].mutable_hello()->set_protocol_version(protocol_version);
  *messages[1].mutable_view() = view_of({0, 0, 2048, 2048});
  for (const v1::ClientMessage& message : messages) {
    // Binary, short, and masked with zeros.
    std::string frame = {'\x82', static_cast<char>(0x80U | message.ByteSizeLong()), 0, 0, 0, 0};
    frame += message.SerializeAsString();
    send(handle, frame.data(), frame.size(), MSG_NOSIGNAL);
  }
  return handle;
}

std::string get(const Address& address, const std::string& path) {
  return answer_to(address, "GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n");
}

Ending run_formicary(const std::string& data, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"FORMICARY_DATA=" + data, formicary()});
  Process process(arguments);
  const int status = process.wait();
  return {status, process.output(), process.errors()};
}

std::string must_run(const std::string& data, const std::vector<std::string>& arguments) {
  const Ending ending = run_formicary(data, arguments);
  if (ending.status != 0) throw std::runtime_error(arguments.at(1) + " failed: " + ending.errors);
  return ending.output;
}

std::vector<std::string> serving(const std::string& data, std::vector<std::string> options) {
  const auto first_option =
      std::ranges::find_if(options, [](const std::string& word) { return word.starts_with("--"); });
  options.insert(first_option,
                 {"FORMICARY_LISTEN=127.0.0.1:0", formicary(), "serve", "--data", data});
  return options;
}

TestServer::TestServer(const std::vector<std::string>& arguments)
    : Process(arguments), address_(parse_address(await_log("(ws://[^/]+)/worlds/"))) {}

std::string TestServer::token_file() const { return await_log("token is in (.*)"); }
std::string TestServer::token() const { return read_token(token_file()); }

Address TestServer::at(const std::string& world) const {
  return {address_.host, address_.port, world.empty() ? "/" : "/worlds/" + world};
}

boost::json::value TestServer::world(const std::string& name) const {
  const std::string answer = get("/api/worlds");
  const boost::json::value list = boost::json::parse(answer.substr(answer.find("\r\n\r\n")));
  for (const boost::json::value& world : list.as_array()) {
    if (world.at("name").as_string() == name) return world;
  }
  return nullptr;
}

}  // namespace formicary::test
