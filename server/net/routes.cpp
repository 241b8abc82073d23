#include "net/routes.hpp"

#include <fmt/format.h>

#include <cmath>

#include "common/text.hpp"
#include "host/json_text.hpp"

namespace formicary {
namespace {

HttpAnswer health_of(const Worlds& worlds) {
  std::string troubles;
  for (const auto& world : worlds) {
    const std::string trouble = world->status().trouble;
    if (!trouble.empty()) troubles += fmt::format("{}: {}\n", world->description().name(), trouble);
  }
  return troubles.empty() ? HttpAnswer{200, "ok\n"} : HttpAnswer{503, troubles};
}

HttpAnswer list_of(const Worlds& worlds) {
  boost::json::array list;
  for (const auto& world : worlds) {
    const WorldStatus status = world->status();
    list.push_back({{"name", world->description().name()},
                    {"tick", status.tick},
                    {"ticks_per_second", std::round(status.ticks_per_second * 10) / 10},
                    {"viewers", status.viewers},
                    {"colonies", status.colonies}});
  }
  return {200, json_text(list) + "\n", "application/json"};
}

}  // namespace

HttpAnswer answer_get(const Worlds& worlds, std::string_view path) {
  if (path == "/healthz" || path == "/livez") return health_of(worlds);
  if (path == "/api/worlds") return list_of(worlds);
  if (path == "/" || path.starts_with("/worlds/"))
    return {200, "This is a Formicary server. Open this address with formicary-viewer.\n"};
  return {404, "not found\n"};
}

bool is_origin_allowed(std::string_view origin, std::string_view host) {
  const std::size_t scheme_end = origin.find("://");
  return origin.empty() || (scheme_end != std::string_view::npos &&
                            lower_case(origin.substr(scheme_end + 3)) == lower_case(host));
}

}  // namespace formicary
