#include "net/destination.hpp"

#include <charconv>

#include "client/address.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

constexpr std::string_view worlds_start = "/worlds/";
constexpr std::string_view replays_start = "/replays/";
constexpr std::string_view watching_end = "/watch";

/// 0 if the path is not a replay's.
std::uint64_t replay_at(std::string_view path) {
  if (!path.starts_with(replays_start)) return 0;
  path.remove_prefix(replays_start.size());
  std::uint64_t id = 0;
  return std::from_chars(path.begin(), path.end(), id).ptr == path.end() ? id : 0;
}

Destination to_showing(const Showing& showing) {
  return {.place = status_of(showing), .showing = showing};
}

Destination to_world(const std::shared_ptr<HostedWorld>& world) {
  // In this order, as a world that runs can only stop.
  const v1::ServerMessage greeting = world->greeting();
  Destination destination{world->status(), world};
  if (greeting.has_farewell()) destination.farewell = greeting;
  return destination;
}

}  // namespace

Destination destination_of(std::string_view path, const Worlds& worlds) {
  const bool is_starting = worlds.is_starting();
  const Worlds::List own = worlds.all();
  const std::string_view whole_path = path;
  if (path == "/" && !own.empty()) return to_world(own.front());
  if (path.ends_with('/')) path.remove_suffix(1);
  if (path == "/admin") return {};
  if (path == door_path) return {door_status()};
  if (const std::uint64_t replay = replay_at(path); replay != 0) return to_showing({replay});
  if (path.starts_with(worlds_start)) {
    path.remove_prefix(worlds_start.size());
    const bool is_watched = path.ends_with(watching_end);
    const std::string name(path.substr(0, path.size() - (is_watched ? watching_end.size() : 0)));
    if (const std::shared_ptr<HostedWorld> world = worlds.find(name))
      return is_watched ? to_showing({.world = name}) : to_world(world);
  }
  if (is_starting)
    return {.farewell = farewell(v1::Farewell::CAUSE_STARTING, "the server is starting")};
  std::vector<std::string> paths;
  for (const auto& world : own) paths.push_back(std::string(worlds_start) + world->name());
  return {.farewell = farewell(v1::Farewell::CAUSE_NO_SUCH_WORLD,
                               "there is no world at " + in_quotes(whole_path) +
                                   (paths.empty() ? "" : suggestion(whole_path, paths)))};
}

}  // namespace formicary
