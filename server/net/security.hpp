// Who provides a server's TLS, what its links say, and from where it takes connections without.
#pragma once

#include <cstdint>
#include <string>

#include "client/address.hpp"

namespace formicary {

/// Each includes those before it.
enum class Reach : std::uint8_t { this_machine, private_networks, anywhere };

/// Of an IP address, or of a name by its form alone: what it resolves to here proves nothing.
Reach reach_of(const std::string& host);

enum class TlsProvider : std::uint8_t { unspecified, own, proxy };

struct SecurityOptions {
  std::string public_url;  // as clients reach it, if that is through a proxy or by name
  std::string certificate_file;
  std::string key_file;
  TlsProvider provider = TlsProvider::unspecified;
  bool is_insecure = false;  // tokens may cross the internet unencrypted
};

struct SecurityPlan {
  Address public_address;
  bool makes_a_certificate = false;
  Reach plain_from = Reach::this_machine;  // for WebSockets without TLS
};

/// `machine_name` stands for a server that listens on every address. Throws InputError.
SecurityPlan plan_security(const SecurityOptions& options, const Address& listen,
                           const std::string& machine_name);

}  // namespace formicary
