#include "tests/support/networked.hpp"

#include "common/text.hpp"

namespace formicary::test {

std::string hello(std::uint32_t version, const std::string& name) {
  v1::ClientMessage message;
  message.mutable_hello()->set_protocol_version(version);
  message.mutable_hello()->set_name(name);
  return message.SerializeAsString();
}

std::string refusal_of(const Address& address, const std::string& token, const std::string& name) {
  Client client(address, name, token);
  EXPECT_TRUE(eventually([&] {
    client.update();
    return client.failure() || client.mirror() != nullptr;
  }));
  return client.failure().value_or("");
}

Networked::~Networked() {
  server.reset();
  worlds.stop_all();
  for (const auto& world : worlds.with_members_games()) world->await(&WorldStatus::is_over);
}

void Networked::start(SessionOptions options, NetOptions net) {
  services = std::make_unique<MemberServices>(data, worlds, game_options, showing_options,
                                              HostingOptions{}, saving,
                                              [this] { return Clock::now() + skipped.load(); });
  options.services = services.get();
  net.listen = {"127.0.0.1", 0};
  sessions = std::make_unique<Sessions>(data, Accounts::open(data), worlds, options);
  server = std::make_unique<Server>(net, Service{worlds, *sessions, &world_admin});
  folder.write("data/locks/address", server->address().url());
  const Scenario scenario =
      parse_scenario("[world]\nwidth = 128\nheight = 128\n" +
                         nest(30, 30, "ants = 50, energy = 5000") + nest(100, 30),
                     "test");
  world_admin
      .start([this] { return services->start(program()); },
             {{"first", scenario}, {"second", scenario}})
      .get();
  for (const auto& world : worlds.all())
    world->await([](const auto& status) { return status.phase != WorldStatus::Phase::starting; });
}

std::string Networked::ending_of(const std::vector<std::string>& messages,
                                 const std::string& path) const {
  Link link(at(path));
  for (const std::string& message : messages) link.send(message);
  std::string ending;
  EXPECT_TRUE(eventually([&] {
    const Link::Received received = link.receive();
    for (const std::string& bytes : received.messages) {
      if (v1::ServerMessage message; message.ParseFromString(bytes))
        ending += message.farewell().reason();
    }
    if (ending.empty()) ending = received.failure.value_or("");
    return received.failure.has_value();
  }));
  return ending;
}

void Networked::stop(const std::string& name) const {
  worlds.find(name)->stop("the test says so");
  worlds.find(name)->await(&WorldStatus::is_over);
}

std::string Networked::admin(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), "admin");
  return std::string(trimmed(must_run(data.path(), arguments)));
}

Address Networked::invite(const std::string& role, const std::vector<std::string>& options) const {
  std::vector<std::string> arguments = {"invite", "first", role};
  arguments.insert(arguments.end(), options.begin(), options.end());
  return parse_address(admin(arguments));
}

}  // namespace formicary::test
