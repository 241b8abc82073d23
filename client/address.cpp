#include "client/address.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "common/error.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

std::uint16_t usual_port(bool is_secure) { return is_secure ? 443 : 80; }

constexpr std::string_view pin_mark = "pin.";
constexpr std::size_t pin_digits = 64;

/// It is "ROLE.SECRET" or "token.TOKEN", or "pin.FINGERPRINT" with or without a dot and one of
/// those.
void read_fragment(std::string_view fragment, Address& address) {
  if (fragment.starts_with(pin_mark)) {
    fragment.remove_prefix(pin_mark.size());
    address.pin = lower_case(fragment.substr(0, fragment.find('.')));
    if (address.pin.size() != pin_digits ||
        address.pin.find_first_not_of("0123456789abcdef") != std::string::npos)
      throw InputError("the link is damaged: its pin must be 64 hex digits; copy all of it again");
    fragment.remove_prefix(std::min(pin_digits + 1, fragment.size()));
    address.is_secure = true;
  }
  (fragment.starts_with("token.") ? address.token : address.invitation) =
      valid_text(fragment.substr(fragment.find('.') + 1));
}

}  // namespace

std::string Address::authority() const {
  return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                             : fmt::format("[{}]:{}", host, port);
}

std::string Address::url() const {
  return (is_secure ? "wss://" : "ws://") + authority() + (path == "/" ? "" : path);
}

std::string Address::page_url() const {
  const std::string place = authority();
  return fmt::format("{}://{}{}", is_secure ? "https" : "http",
                     port == usual_port(is_secure) ? place.substr(0, place.rfind(':')) : place,
                     path);
}

std::string Address::pinned_url() const {
  return pin.empty() ? url() : fmt::format("{}#{}{}", url(), pin_mark, pin);
}

std::string Address::invitation_link(std::string_view role) const {
  return fmt::format("{}#{}{}.{}", page_url(),
                     pin.empty() ? "" : fmt::format("{}{}.", pin_mark, pin), role, invitation);
}

std::string Address::sign_in_link(std::string_view own_token) const {
  Address link = *this;
  link.invitation = own_token;
  return link.invitation_link("token");
}

bool Address::is_bare() const { return path == prefix() || path == prefix() + "/"; }

std::string Address::prefix() const {
  std::size_t end = std::min(path.rfind("/worlds/"), path.rfind("/replays/"));
  if (end == std::string::npos && path.ends_with(door_path)) end = path.size() - door_path.size();
  const std::string start = path.substr(0, end);
  return start.substr(0, start.find_last_not_of('/') + 1);
}

Address Address::at(std::string_view own_path) const {
  return {host, port, prefix() + std::string(own_path), is_secure, "", pin};
}

// Not with Boost.URL: version 1.81 cuts a name such as 203.0.113.5.ants.example short, and 1.83
// cannot be compiled for the browser from its headers.
Address parse_address(std::string_view text) {
  Address address;
  // What a sentence puts after a link.
  text = text.substr(0, text.find_last_not_of(".,;!?)>\"' \t\r\n") + 1);
  if (const std::size_t mark = text.find('#'); mark != std::string_view::npos) {
    read_fragment(trimmed(text.substr(mark + 1)), address);
    text = text.substr(0, mark);
  }
  const auto refuse = [&](std::string_view cause) {
    return InputError(fmt::format("{} is not an address: {}", in_quotes(text), cause));
  };
  std::string_view rest = trimmed(text);
  if (std::ranges::any_of(rest, [](char letter) { return letter <= ' ' || letter > '~'; })) {
    throw refuse("it may hold only ASCII letters, digits and punctuation");
  }
  if (const std::size_t end = rest.find("://"); end != std::string_view::npos) {
    const std::string scheme = lower_case(rest.substr(0, end));
    address.is_secure = scheme == "wss" || scheme == "https";
    if (scheme != "ws" && scheme != "http" && !address.is_secure)
      throw refuse("it must start with ws:// or wss://");
    if (!address.is_secure && !address.pin.empty())
      throw refuse("with a pin it must start with wss:// or https://");
    address.port = usual_port(address.is_secure);
    rest.remove_prefix(end + 3);
  }
  if (const std::size_t slash = rest.find('/'); slash != std::string_view::npos) {
    address.path = rest.substr(slash);
    rest = rest.substr(0, slash);
  }
  const bool is_bracketed = rest.starts_with('[');
  const std::size_t host_end =
      is_bracketed ? rest.find(']') : std::min(rest.find(':'), rest.size());
  if (host_end == std::string_view::npos) throw refuse("a ] is missing");
  address.host = is_bracketed ? rest.substr(1, host_end - 1) : rest.substr(0, host_end);
  if (address.host.empty()) throw refuse("the host is missing");
  rest.remove_prefix(host_end + (is_bracketed ? 1 : 0));
  if (rest.empty()) return address;
  const auto [end, error] = std::from_chars(rest.begin() + 1, rest.end(), address.port);
  if (!rest.starts_with(':') || error != std::errc() || end != rest.end())
    throw refuse("the port must be a number from 0 to 65535");
  return address;
}

}  // namespace formicary
