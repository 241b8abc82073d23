// The plain HTTP routes, and who may open a WebSocket.
#pragma once

#include <string>
#include <string_view>

#include "net/conversation.hpp"

namespace formicary {

struct HttpAnswer {
  unsigned status = 200;
  std::string body;
  std::string_view content_type = "text/plain; charset=utf-8";
};

HttpAnswer answer_get(const Worlds& worlds, std::string_view path);

/// The token in an Authorization header; empty if there is none.
std::string bearer_of(std::string_view authorization);
HttpAnswer answer_scrape(const Service& service, const TrafficCounts& traffic, bool is_allowed);

/// A browser names the page that opens a WebSocket; programs name none, or the server itself. Only
/// a page of this server's own may connect, or any web site could command a local world. Without
/// TLS a mere match with `host` is not enough for a name, since any site can point its own here.
bool is_origin_allowed(std::string_view origin, std::string_view host, bool is_secure,
                       const Address& public_address);

}  // namespace formicary
