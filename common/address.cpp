#include "common/address.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "common/error.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

std::uint16_t usual_port(bool is_secure) { return is_secure ? 443 : 80; }

}  // namespace

std::string Address::authority() const {
  return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                             : fmt::format("[{}]:{}", host, port);
}

std::string Address::url() const {
  return (is_secure ? "wss://" : "ws://") + authority() + (path == "/" ? "" : path);
}

std::string Address::invitation_link(std::string_view role) const {
  const std::string place = authority();
  return fmt::format("{}://{}{}#{}.{}", is_secure ? "https" : "http",
                     port == usual_port(is_secure) ? place.substr(0, place.rfind(':')) : place,
                     path, role, invitation);
}

std::string Address::prefix() const {
  const std::string start = path.substr(0, path.rfind("/worlds/"));
  return start.substr(0, start.find_last_not_of('/') + 1);
}

Address Address::at(std::string_view own_path) const {
  return {host, port, prefix() + std::string(own_path), is_secure};
}

Address parse_address(std::string_view text) {
  Address address;
  if (const std::size_t mark = text.find('#'); mark != std::string_view::npos) {
    const std::string_view fragment = trimmed(text.substr(mark + 1));
    address.invitation = valid_text(fragment.substr(fragment.find('.') + 1));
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
