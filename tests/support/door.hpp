// A real client at a server's door, and members who play.
#pragma once

#include "tests/support/client.hpp"

namespace formicary::test {

v1::DoorRequest looking(const std::string& world = "");
/// A duel of a minute, listed, that waits for people unless a computer is named.
v1::DoorRequest new_match(const std::string& computer = "");
v1::DoorRequest new_sandbox();
v1::DoorRequest closing(const std::string& world);
v1::DoorRequest live_view(const std::string& world, bool is_allowed);

class Visitor : public Client {
 public:
  /// Waits for the welcome. The address may be any of the server's, or an invitation.
  explicit Visitor(const Address& server, const std::string& name = "",
                   const std::string& token = "");

  v1::Result ask(const v1::DoorRequest& request);
  v1::Door door() { return ask(looking()).door().door(); }
  std::vector<std::string> worlds();
  /// Empty if there is none.
  v1::WorldCard card(const std::string& world);
  /// Waits for one.
  v1::Thumbnail picture(const std::string& world);
  v1::Ladder ladder();
  v1::Profile profile(const std::string& person);
  /// Returns its name. Throws if it is refused.
  std::string start(const v1::DoorRequest& request);

  TestClient visit(const std::string& path) const;
  /// Takes a seat, or founds a colony.
  TestClient play(const std::string& world) const;

 private:
  Address server_;
};

}  // namespace formicary::test
