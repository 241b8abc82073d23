#include "net/security.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "common/error.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

/// IPv4 is held as IPv6 maps it.
using IpAddress = std::array<std::uint8_t, 16>;

std::optional<IpAddress> ip_address_of(const std::string& host) {
  const std::string text =
      host.find(':') == std::string::npos ? "::ffff:" + host : host.substr(0, host.find('%'));
  IpAddress address{};
  if (inet_pton(AF_INET6, text.c_str(), address.data()) != 1) return std::nullopt;
  return address;
}

struct Network {
  std::string start;
  int bits = 0;
  Reach reach = Reach::private_networks;

  bool holds(const IpAddress& address) const {
    constexpr int bits_before_ipv4 = 96;
    const IpAddress first = ip_address_of(start).value_or(IpAddress());
    const int fixed = start.find(':') == std::string::npos ? bits_before_ipv4 + bits : bits;
    for (int bit = 0; bit < fixed; bit++) {
      if (((first.at(bit / 8) ^ address.at(bit / 8)) & (0x80 >> bit % 8)) != 0) return false;
    }
    return true;
  }
};

Reach reach_of_name(const std::string& name) {
  if (name == "localhost" || name.ends_with(".localhost")) return Reach::this_machine;
  // A resolver takes a lone number, in any base, for an IP address.
  const bool is_one_word = name.find('.') == std::string::npos &&
                           name.find_first_not_of("0123456789") != std::string::npos &&
                           !name.starts_with("0x");
  const bool has_a_local_ending =
      std::ranges::any_of(std::array{".local", ".localdomain", ".lan", ".internal", ".home.arpa"},
                          [&](const char* ending) { return name.ends_with(ending); });
  return is_one_word || has_a_local_ending ? Reach::private_networks : Reach::anywhere;
}

/// A proxy has a domain, and a port or a path of its own.
bool leads_straight_here(const Address& address, const Address& listen) {
  return address.prefix().empty() &&
         (ip_address_of(address.host) ||
          (address.port == listen.port && reach_of(listen.host) != Reach::this_machine));
}

void check(const SecurityOptions& options, const Address& address) {
  if (options.provider != TlsProvider::unspecified && !options.certificate_file.empty())
    throw InputError("give --tls or --tls-cert, not both");
  if (options.provider == TlsProvider::proxy && options.public_url.empty())
    throw InputError("--tls proxy requires --public-url, with the proxy's address");
  if (address.is_secure) return;
  if (options.provider != TlsProvider::unspecified)
    throw InputError("--tls requires a --public-url that starts with wss://");
  if (reach_of(address.host) == Reach::anywhere && !options.is_insecure) {
    throw InputError(fmt::format(
        "--public-url {} would send tokens across the internet unencrypted; give it as {} for a "
        "certificate of the server's own, or give a proxy's wss:// address, or add --insecure",
        address.url(), address.authority()));
  }
}

}  // namespace

Reach reach_of(const std::string& host) {
  static const std::array<Network, 9> networks = {{{"127.0.0.0", 8, Reach::this_machine},
                                                   {"::1", 128, Reach::this_machine},
                                                   {"10.0.0.0", 8},
                                                   {"172.16.0.0", 12},
                                                   {"192.168.0.0", 16},
                                                   {"169.254.0.0", 16},
                                                   {"100.64.0.0", 10},  // as VPNs use
                                                   {"fc00::", 7},
                                                   {"fe80::", 10}}};
  const std::optional<IpAddress> address = ip_address_of(host);
  if (!address) return reach_of_name(lower_case(host));
  for (const Network& network : networks) {
    if (network.holds(*address)) return network.reach;
  }
  return Reach::anywhere;
}

SecurityPlan plan_security(const SecurityOptions& options, const Address& listen,
                           const std::string& machine_name) {
  const bool is_named = !options.public_url.empty();
  const bool is_everywhere = listen.host == "0.0.0.0" || ip_address_of(listen.host) == IpAddress();
  const bool has_files = !options.certificate_file.empty();
  Address address = is_named ? parse_address(options.public_url)
                             : Address{is_everywhere ? machine_name : listen.host, listen.port};
  const bool has_a_scheme = options.public_url.find("://") != std::string::npos;
  if (!has_a_scheme) {
    address.is_secure = has_files || options.provider != TlsProvider::unspecified ||
                        (reach_of(address.host) == Reach::anywhere && !options.is_insecure);
  }
  check(options, address);

  const bool has_a_proxy =
      options.provider == TlsProvider::proxy ||
      (options.provider == TlsProvider::unspecified && !has_files && has_a_scheme &&
       address.is_secure && !leads_straight_here(address, listen));
  // Nothing says who will come to a server with no public URL, so it is ready for both kinds.
  const bool is_open_to_all = !is_named && reach_of(listen.host) != Reach::this_machine;
  SecurityPlan plan{address, !has_files && !has_a_proxy && (address.is_secure || is_open_to_all)};
  if (options.is_insecure || has_a_proxy) {
    plan.plain_from = Reach::anywhere;  // a proxy may be on any network
  } else if (!has_files && !(is_named && address.is_secure)) {
    plan.plain_from = Reach::private_networks;
  }
  return plan;
}

}  // namespace formicary
