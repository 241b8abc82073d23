// The plain HTTP routes, and who may open a WebSocket.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "net/conversation.hpp"
#include "net/web_files.hpp"

namespace formicary {

struct HttpAnswer {
  unsigned status = 200;
  std::string body;
  std::string_view content_type = "text/plain; charset=utf-8";
  std::vector<std::pair<std::string_view, std::string_view>> headers;
  std::string_view file;  // in place of the body; it is held by WebFiles
};

struct HttpGet {
  std::string_view path;
  std::string_view query;
  std::string_view accepted_encodings;
  std::string_view known_tags;
};

/// Whether the browser viewer is served there.
bool is_a_page(std::string_view path);
HttpAnswer answer_get(const Worlds& worlds, const WebFiles& web_files, const HttpGet& get);

/// The token in an Authorization header; empty if there is none.
std::string bearer_of(std::string_view authorization);
HttpAnswer answer_scrape(const Service& service, const TrafficCounts& traffic, bool is_allowed);

/// A browser names the page that opens a WebSocket; programs name none, or the server itself. Only
/// a page of this server's own may connect, or any web site could command a local world. Without
/// TLS a mere match with `host` is not enough for a name, since any site can point its own here.
bool is_origin_allowed(std::string_view origin, std::string_view host, bool is_secure,
                       const Address& public_address);

}  // namespace formicary
