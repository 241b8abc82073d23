// What members' matches cost, for an idle machine. docs/performance.md quotes the figures.
#include <fmt/format.h>
#include <unistd.h>

#include <deque>
#include <fstream>
#include <list>
#include <thread>

#include "host/clock.hpp"
#include "tests/support/door.hpp"
#include "tests/support/hosting.hpp"

namespace formicary::test {
namespace {

using namespace std::chrono_literals;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

class MeasureMembers : public Hosting {
 protected:
  void admit(int count) {
    const Address link = parse_address(must({"admin", "invite"}));
    while (std::ssize(members) < count)
      members.emplace_back(link,
                           fmt::format("member {}", char('a' + members.size() % 10) +
                                                        std::string(members.size() / 10, 'x')));
  }

  double megabytes() const {
    double pages = 0;
    std::ifstream(fmt::format("/proc/{}/statm", server->id())) >> pages >> pages;
    return pages * getpagesize() / 1e6;
  }

  std::size_t descriptors() const {
    return names_in(fmt::format("/proc/{}/fd", server->id())).size();
  }

  double cpu_seconds() const {
    std::ifstream stat(fmt::format("/proc/{}/stat", server->id()));
    const std::vector<std::string> fields(std::istream_iterator<std::string>(stat), {});
    return (std::stod(fields.at(13)) + std::stod(fields.at(14))) /
           static_cast<double>(sysconf(_SC_CLK_TCK));
  }

  void await_no_games() const {
    ASSERT_TRUE(eventually([&] { return DataFolder(data).members_games().world_names().empty(); }));
    std::this_thread::sleep_for(2s);
  }

  std::deque<Visitor> members;
};

/// Each player looks at the whole island with every layer, and paints a trail every five seconds.
TEST_F(MeasureMembers, FifteenDuelsAtOnce) {
  serve({"--paused"});
  admit(30);
  std::list<TestClient> players;
  double slowest_start = 0;
  for (std::size_t index = 0; index < members.size(); index += 2) {
    v1::DoorRequest request = new_match();
    request.mutable_start()->set_length_seconds(240);
    const Clock::time_point start = Clock::now();
    const std::string match = members[index].start(request);
    TestClient& first = players.emplace_back(members[index].play(match));
    slowest_start = std::max(slowest_start, seconds_since(start));
    TestClient& second = players.emplace_back(members[index + 1].play(match));
    first.ask(ready());
    second.ask(ready());
    for (TestClient& player : players) player.update();
  }
  const auto play_for = [&](int seconds) {
    const Clock::time_point start = Clock::now();
    for (int strokes = 0; seconds_since(start) < seconds; std::this_thread::sleep_for(10ms)) {
      for (TestClient& player : players) player.update();
      if (seconds_since(start) * 6 < strokes) continue;
      TestClient& painter = *std::next(players.begin(), strokes++ % 30);
      if (painter.mirror()->household().nests().empty()) continue;
      const v1::Point nest = painter.mirror()->household().nests(0).place();
      painter.send(paint("food", {{nest.x(), nest.y()}, {96, 96}}, 4, 0));
    }
  };
  play_for(30);
  std::vector<std::pair<std::uint64_t, std::uint64_t>> before;
  for (const TestClient& player : players)
    before.emplace_back(player.mirror()->tick(), player.mirror()->snapshots());
  const double cpu_before = cpu_seconds();
  constexpr int seconds = 40;
  play_for(seconds);
  double ticks = HUGE_VAL;
  double snapshots = HUGE_VAL;
  for (auto then = before.begin(); const TestClient& player : players) {
    ticks = std::min(ticks, static_cast<double>(player.mirror()->tick() - then->first) / seconds);
    snapshots = std::min(
        snapshots, static_cast<double>(player.mirror()->snapshots() - then++->second) / seconds);
  }
  fmt::print(
      "the slowest: {:.1f} ticks and {:.1f} snapshots a second; {:.2f} cores, {:.0f} MB; the "
      "slowest start took {:.2f} s\n",
      ticks, snapshots, (cpu_seconds() - cpu_before) / seconds, megabytes(), slowest_start);
}

/// Each is played against the computer for long enough to be rated, and its replay is opened.
TEST_F(MeasureMembers, TwoHundredMatches) {
  serve({"--paused"});
  admit(10);
  const auto play = [&](int matches) {
    for (int index = 0; index < matches; index++) {
      Visitor& member = members[index % members.size()];
      const std::string match = member.start(new_match("hard"));
      TestClient player = member.play(match);
      player.ask(ready());
      must({"admin", "step", match, "200"});
      player.await([&] { return player.mirror()->tick() >= 200; });
      player.ask(surrender());
      if (index % 10 == 9)
        member.visit(fmt::format("/replays/{}", member.ladder().results(2).id()));
    }
    await_no_games();
    fmt::print("after {} more: {:.0f} MB, {} descriptors, {} threads; replays take {} kB\n",
               matches, megabytes(), descriptors(),
               names_in(fmt::format("/proc/{}/task", server->id())).size(),
               bytes_under(DataFolder(data).replays_path()) / 1000);
  };
  for (const int matches : {0, 10, 100, 100}) play(matches);
}

/// With the usual delay, in real time, through a pause and to the match's end.
TEST_F(MeasureMembers, TheYoungestTickThatASpectatorIsSent) {
  serve({"--paused"});
  admit(2);
  v1::DoorRequest request = new_match("easy");
  request.mutable_start()->set_length_seconds(180);
  const std::string match = members[0].start(request);
  TestClient player = members[0].play(match);
  player.ask(ready());
  Client spectator(server->at(match + "/watch"), "", members[1].token());
  std::map<std::uint64_t, Clock::time_point>
      first_seen;  // by the player, which is after it was run
  std::vector<double> ages;
  for (bool has_paused = false;; std::this_thread::sleep_for(20ms)) {
    player.update();
    first_seen.emplace(player.mirror()->tick(), Clock::now());
    if (player.mirror()->tick() > 4800 && !std::exchange(has_paused, true))
      player.send(pause_match());
    spectator.update();
    if (spectator.failure()) spectator.reconnect();
    const Mirror* shown = spectator.mirror();
    if (shown == nullptr || shown->snapshots() == 0) continue;
    ages.push_back(seconds_since(first_seen.lower_bound(shown->tick())->second));
    if (shown->statistics().game().phase() == v1::PHASE_OVER) break;
  }
  std::ranges::sort(ages);
  fmt::print("ticks were from {:.1f} to {:.1f} s old, and {:.1f} at the median\n", ages.front(),
             ages.back(), ages[ages.size() / 2]);
}

}  // namespace
}  // namespace formicary::test
