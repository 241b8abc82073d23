// Where a server listens, and where a world is.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/units.hpp"

namespace formicary {

/// Where a client asks a server for its worlds, its games and its ladder.
constexpr std::string_view door_path = "/door";

struct Address {
  std::string host = "127.0.0.1";
  std::uint16_t port = default_port;
  std::string path = "/";  // "/" stands for the first world
  bool is_secure = false;
  std::string invitation;  // a secret
  std::string pin;    // the fingerprint that the server's certificate must have, if it is its own
  std::string token;  // of a sign-in link

  std::string authority() const;
  /// Without the pin and the invitation.
  std::string url() const;
  /// The same for a browser.
  std::string page_url() const;
  /// With any pin, so that it is enough for someone who has a token.
  std::string pinned_url() const;
  std::string invitation_link(std::string_view role) const;
  std::string sign_in_link(std::string_view own_token) const;

  /// Whether it names a server, and nothing in it.
  bool is_bare() const;
  bool is_the_door() const { return path == prefix() + std::string(door_path); }
  /// What a proxy puts before the server's own paths: /worlds/..., /replays/... and /door.
  std::string prefix() const;
  /// One of the same server's own paths.
  Address at(std::string_view own_path) const;
};

/// Reads "HOST", "HOST:PORT", a ws, wss, http or https URL, or an invitation's or a sign-in link.
/// Throws InputError, which never quotes the secret.
Address parse_address(std::string_view text);

}  // namespace formicary
