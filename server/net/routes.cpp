#include "net/routes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/error.hpp"
#include "common/json_text.hpp"
#include "common/text.hpp"
#include "net/destination.hpp"
#include "net/metrics.hpp"

namespace formicary {
namespace {

constexpr std::string_view content_security_policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

bool needs_restart(const WorldStatus& status) {
  return status.hung_for.count() > 0 || status.phase == WorldStatus::Phase::failed;
}

HttpAnswer health_of(const Worlds& worlds, bool only_for_a_restart) {
  std::string troubles;
  for (const auto& world : worlds.all()) {
    const WorldStatus status = world->status();
    if (!status.trouble.empty() && (!only_for_a_restart || needs_restart(status)))
      troubles += fmt::format("{}: {}\n", world->name(), valid_text(status.trouble));
  }
  return troubles.empty() ? HttpAnswer{200, "ok\n"} : HttpAnswer{503, troubles};
}

HttpAnswer list_of(const Worlds& worlds) {
  boost::json::array list;
  for (const auto& world : worlds.all()) {
    const WorldStatus status = world->status();
    list.push_back({{"name", world->name()},
                    {"tick", status.tick},
                    {"ticks_per_second", std::round(status.ticks_per_second * 10) / 10},
                    {"viewers", status.viewers},
                    {"colonies", std::ranges::count_if(status.colony_ids, std::identity())},
                    {"kind", kind_of(status)},
                    {"state", state_of(status)},
                    {"longest_gap_ms", status.longest_gap / std::chrono::milliseconds(1)}});
  }
  return {200, json_text(list) + "\n", "application/json"};
}

bool is_missing(std::string_view path, const Worlds& worlds) {
  const std::optional<v1::ServerMessage> farewell = destination_of(path, worlds).farewell;
  return path != "/" && farewell &&
         farewell->farewell().cause() == v1::Farewell::CAUSE_NO_SUCH_WORLD;
}

/// The page of a world that is not there is the viewer too, which then offers the door.
HttpAnswer file_of(const Worlds& worlds, const WebFiles& web_files, const HttpGet& get) {
  constexpr std::string_view key = "file=";
  const bool is_the_page = !get.query.starts_with(key);
  const WebFiles::File* file =
      web_files.find(is_the_page ? "index.html" : get.query.substr(key.size()));
  if (file == nullptr && !is_the_page) return {404, "not found\n"};
  const bool leads_nowhere = is_the_page && is_missing(get.path, worlds);
  if (file == nullptr && leads_nowhere)
    return {404,
            "There is no such world. Open this server's own address with formicary-viewer to see "
            "those that it has.\n"};
  if (file == nullptr) {
    return {200,
            "This is a Formicary server. Open this address with formicary-viewer.\n\n"
            "To play in a browser instead, ask the host to run scripts/build-web and restart the "
            "server. The Docker image and the server's package have that built in.\n"};
  }
  HttpAnswer answer{.status = leads_nowhere ? 404U : 200U,
                    .content_type = file->content_type,
                    .headers = {{"Content-Security-Policy", content_security_policy},
                                {"Referrer-Policy", "no-referrer"},
                                {"Cache-Control", "no-cache"},
                                {"Vary", "Accept-Encoding"},
                                {"ETag", file->tag}}};
  if (!leads_nowhere && get.known_tags.find(file->tag) != std::string_view::npos) {
    answer.status = 304;
  } else if (!file->gzipped.empty() &&
             get.accepted_encodings.find("gzip") != std::string_view::npos) {
    answer.headers.emplace_back("Content-Encoding", "gzip");
    answer.file = file->gzipped;
  } else {
    answer.file = file->plain;
  }
  return answer;
}

}  // namespace

bool is_a_page(std::string_view path) {
  return path == "/" || path == door_path || path.starts_with("/worlds/") ||
         path.starts_with("/replays/");
}

HttpAnswer answer_get(const Worlds& worlds, const WebFiles& web_files, const HttpGet& get) {
  if (is_a_page(get.path)) return file_of(worlds, web_files, get);
  if (get.path == "/livez") return health_of(worlds, true);
  if (worlds.is_starting()) return {503, "the server is starting\n"};
  if (get.path == "/healthz") return health_of(worlds, false);
  if (get.path == "/api/worlds") return list_of(worlds);
  return {404, "not found\n"};
}

std::string bearer_of(std::string_view authorization) {
  constexpr std::string_view scheme = "bearer ";
  if (lower_case(authorization.substr(0, scheme.size())) != scheme) return "";
  return std::string(trimmed(authorization.substr(scheme.size())));
}

HttpAnswer answer_scrape(const Service& service, const TrafficCounts& traffic, bool is_allowed) {
  if (!is_allowed) {
    return {.status = 401,
            .body = "send \"Authorization: Bearer TOKEN\", with the metrics token or an admin's\n",
            .headers = {{"WWW-Authenticate", "Bearer"}}};
  }
  return {200, metrics_of(service, traffic), "text/plain; version=0.0.4; charset=utf-8"};
}

bool is_origin_allowed(std::string_view origin, std::string_view host, bool is_secure,
                       const Address& public_address) {
  if (origin.empty()) return true;
  const std::size_t scheme_end = origin.find("://");
  if (scheme_end == std::string_view::npos) return false;
  try {
    const Address page = parse_address(lower_case(origin));
    if (page.url() ==
        lower_case(
            Address{public_address.host, public_address.port, "/", public_address.is_secure}.url()))
      return true;
    const bool is_fixed = page.host == "localhost" || page.host.find(':') != std::string::npos ||
                          page.host.find_first_not_of("0123456789.") == std::string::npos;
    return (is_secure || is_fixed) && lower_case(origin.substr(scheme_end + 3)) == lower_case(host);
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace formicary
