#include "lab/load.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <numbers>
#include <random>
#include <set>
#include <thread>

#include "client/client.hpp"
#include "common/json_text.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr Seconds longest_joining = 30s;
constexpr Seconds settling = 3s;  // for views to find their size
constexpr Seconds longest_wait_for_results = 5s;
constexpr Seconds shortest_between_commands = 0.5s;
constexpr double most_commands_per_second = 20;  // of all the viewers together
constexpr double cells_per_snapshot = 2;
constexpr int smallest_view = 32;

/// Wanders over the world, and erases a short line of attack scent now and then if it may.
class Viewer {
 public:
  Viewer(const LoadPlan& plan, int index)
      : client_(plan.address, fmt::format("load {}", index + 1),
                plan.tokens.empty() ? "" : plan.tokens[index % plan.tokens.size()]),
        creatures_wanted_(plan.creatures),
        between_commands_(
            std::max(shortest_between_commands, Seconds(plan.viewers / most_commands_per_second))),
        random_(index + 1) {}

  const Client& client() const { return client_; }
  bool has_joined() const { return client_.failure() || snapshots() > 0; }
  bool awaits_results() const { return !asked_.empty() && !client_.failure(); }
  std::uint64_t snapshots() const {
    return client_.mirror() == nullptr ? 0 : client_.mirror()->snapshots();
  }

  void update(bool is_commanding, LoadResult& result) {
    const std::uint64_t snapshots_before = snapshots();
    const std::uint64_t bytes_before = client_.bytes_received();
    const Client::News news = client_.update();
    const Clock::time_point now = Clock::now();
    for (const v1::Result& one : news.results) {
      if (const auto asked = asked_.extract(one.key());
          asked && one.outcome().status() == v1::Outcome::STATUS_APPLIED) {
        result.command_latencies_ms.push_back(Seconds(now - asked.mapped()).count() * 1000);
      } else {
        count_error(one.outcome().reason(), result);
      }
    }
    if (snapshots() == 0 || client_.failure()) return;
    if (snapshots() != snapshots_before) {
      count_bytes(now, client_.bytes_received() - bytes_before, result);
      wander(*client_.mirror());
    }
    if (is_commanding && client_.identity().role() > v1::ROLE_SPECTATOR) command(now);
  }

  void count_failures(LoadResult& result) const {
    if (!has_joined() || client_.failure())
      count_error(client_.failure().value_or("no snapshot came"), result);
    for (std::size_t left = 0; left < asked_.size(); left++)
      count_error("a command had no result", result);
  }

 private:
  static void count_error(const std::string& cause, LoadResult& result) {
    if (result.errors++ == 0) result.first_error = valid_text(cause);
  }

  double chance() { return std::uniform_real_distribution()(random_); }

  void count_bytes(Clock::time_point now, std::size_t bytes, LoadResult& result) {
    received_.emplace_back(now, bytes);
    while (now - received_.front().first >= 1s) received_.pop_front();
    std::size_t total = 0;
    for (const auto& [time, size] : received_) total += size;
    result.bytes_in_any_second = std::max(result.bytes_in_any_second, total);
  }

  void wander(const Mirror& mirror) {
    const Extent& world = mirror.extent();
    const double widest = std::max(world.width, world.height * 16 / 9);
    if (width_ == 0) {
      x_ = chance() * world.width;
      y_ = chance() * world.height;
      heading_ = chance() * 2 * std::numbers::pi;
      width_ = creatures_wanted_ == 0 ? widest : widest / 6;
    } else if (creatures_wanted_ > 0) {
      const bool has_too_many =
          mirror.is_crowded() || std::ssize(mirror.creatures()) > creatures_wanted_;
      width_ = std::clamp<double>(width_ * (has_too_many ? 0.97 : 1.03), smallest_view, widest);
    }
    heading_ += (chance() - 0.5) / 4;
    x_ = std::fmod(x_ + cells_per_snapshot * std::cos(heading_) + world.width, world.width);
    y_ = std::fmod(y_ + cells_per_snapshot * std::sin(heading_) + world.height, world.height);
    v1::View view;
    view.set_width(static_cast<std::uint32_t>(width_));
    view.set_height(view.width() * 9 / 16);
    view.set_left(static_cast<int>(x_ - view.width() / 2.0));
    view.set_top(static_cast<int>(y_ - view.height() / 2.0));
    for (const char* name : {"terrain", "plants", "home", "food", "attack"}) {
      if (const int layer = mirror.layer_named(name); layer >= 0) view.add_layers(layer);
    }
    client_.look_at(view);
  }

  void command(Clock::time_point now) {
    if (!next_command_) next_command_ = now + between_commands_ * chance();
    if (now < *next_command_) return;
    *next_command_ += between_commands_ * (0.5 + chance());
    const auto& colonies = client_.mirror()->statistics().colonies();
    const auto living = std::ranges::find(colonies, false, &v1::Colony::finished);
    if (living == colonies.end()) return;
    v1::Command command;
    v1::Paint& paint = *command.mutable_paint();
    paint.set_colony(client_.identity().colony() == 0 ? living->number()
                                                      : client_.identity().colony());
    paint.set_layer("attack");
    paint.set_erase(true);
    paint.mutable_stroke()->set_width(8);
    for (const double x : {x_, std::max(0.0, x_ - 40)}) {
      v1::Point& point = *paint.mutable_stroke()->add_points();
      point.set_x(static_cast<float>(x));
      point.set_y(static_cast<float>(y_));
    }
    asked_[client_.send(command)] = now;
  }

  Client client_;
  int creatures_wanted_;
  Seconds between_commands_;
  std::mt19937 random_;
  double x_ = 0;
  double y_ = 0;
  double heading_ = 0;
  double width_ = 0;
  std::optional<std::chrono::time_point<Clock, Seconds>> next_command_;
  std::map<std::uint64_t, Clock::time_point> asked_;
  std::deque<std::pair<Clock::time_point, std::size_t>> received_;  // in the last second
};

std::uint64_t newest_tick(const std::deque<Viewer>& viewers) {
  std::uint64_t tick = 0;
  for (const Viewer& viewer : viewers) {
    if (const Mirror* mirror = viewer.client().mirror()) tick = std::max(tick, mirror->tick());
  }
  return tick;
}

std::optional<double> latency_ms(const LoadResult& result, std::size_t percent) {
  const std::vector<double>& sorted = result.command_latencies_ms;
  return sorted.empty() ? std::nullopt : std::optional(sorted[sorted.size() * percent / 100]);
}

}  // namespace

LoadResult run_load_test(const LoadPlan& plan) {
  LoadResult result{plan.viewers};
  std::deque<Viewer> viewers;
  for (int index = 0; index < plan.viewers; index++) viewers.emplace_back(plan, index);
  std::set<Viewer*> waiting;
  const auto run = [&](Seconds most, bool is_commanding, const std::function<bool()>& is_done) {
    const Clock::time_point start = Clock::now();
    do {
      std::this_thread::sleep_for(5ms);
      // Or a result would be timed as if it had waited for all the other viewers' snapshots.
      std::erase_if(waiting, [](const Viewer* viewer) { return !viewer->awaits_results(); });
      for (Viewer& viewer : viewers) {
        viewer.update(is_commanding, result);
        if (viewer.awaits_results()) waiting.insert(&viewer);
        for (Viewer* other : waiting) other->update(false, result);
      }
    } while (Clock::now() - start < most && !is_done());
    return Seconds(Clock::now() - start).count();
  };
  run(longest_joining, false, [&] { return std::ranges::all_of(viewers, &Viewer::has_joined); });
  if (std::ranges::none_of(viewers, &Viewer::snapshots)) {
    viewers.front().count_failures(result);
    throw std::runtime_error("no viewer could join: " + result.first_error);
  }
  run(settling, false, [] { return false; });

  std::vector<std::pair<std::uint64_t, std::uint64_t>> before;
  before.reserve(viewers.size());
  for (const Viewer& viewer : viewers)
    before.emplace_back(viewer.snapshots(), viewer.client().bytes_received());
  const std::uint64_t first_tick = newest_tick(viewers);
  const double seconds = run(Seconds(plan.seconds), true, [] { return false; });
  result.server_ticks_per_second = static_cast<double>(newest_tick(viewers) - first_tick) / seconds;
  result.snapshots_per_second_min = INFINITY;
  for (std::size_t index = 0; index < viewers.size(); index++) {
    const Client& client = viewers[index].client();
    const auto snapshots = static_cast<double>(viewers[index].snapshots() - before[index].first);
    const auto bytes = static_cast<double>(client.bytes_received() - before[index].second);
    result.snapshots_per_second_min =
        std::min(result.snapshots_per_second_min, snapshots / seconds);
    result.bytes_per_second_per_viewer += bytes / seconds / plan.viewers;
    if (client.mirror() != nullptr)
      result.creatures_per_view +=
          static_cast<double>(client.mirror()->creatures().size()) / plan.viewers;
  }

  run(longest_wait_for_results, false,
      [&] { return std::ranges::none_of(viewers, &Viewer::awaits_results); });
  for (const Viewer& viewer : viewers) viewer.count_failures(result);
  std::ranges::sort(result.command_latencies_ms);
  return result;
}

std::string as_json(const LoadResult& result) {
  const auto latency = [&](std::size_t percent) {
    const std::optional<double> ms = latency_ms(result, percent);
    return ms ? boost::json::value(*ms) : boost::json::value(nullptr);
  };
  return json_text(boost::json::value{
             {"viewers", result.viewers},
             {"snapshots_per_second_min", result.snapshots_per_second_min},
             {"bytes_per_second_per_viewer", result.bytes_per_second_per_viewer},
             {"bytes_in_any_second", result.bytes_in_any_second},
             {"creatures_per_view", result.creatures_per_view},
             {"commands", result.command_latencies_ms.size()},
             {"command_latency_ms", {{"p50", latency(50)}, {"p99", latency(99)}}},
             {"server_ticks_per_second", result.server_ticks_per_second},
             {"errors", result.errors}}) +
         "\n";
}

std::string as_text(const LoadResult& result) {
  const std::string commands =
      result.command_latencies_ms.empty()
          ? "none were applied; spectators send none"
          : fmt::format("{}, answered in {:.0f} ms median, {:.0f} ms 99th percentile",
                        result.command_latencies_ms.size(), latency_ms(result, 50).value_or(0),
                        latency_ms(result, 99).value_or(0));
  return fmt::format(
      "viewers             {}, with {:.0f} creatures in view on average\n"
      "snapshots a second  {:.1f} at the least\n"
      "bytes a second      {:.0f} for each on average, {} at the most\n"
      "commands            {}\nticks a second      {:.1f}\nerrors              {}\n",
      result.viewers, result.creatures_per_view, result.snapshots_per_second_min,
      result.bytes_per_second_per_viewer, result.bytes_in_any_second, commands,
      result.server_ticks_per_second, result.errors);
}

}  // namespace formicary
