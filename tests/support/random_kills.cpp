#include "tests/support/random_kills.hpp"

#include <fmt/format.h>

#include <random>
#include <set>
#include <thread>

#include "tests/support/door.hpp"

namespace formicary::test {

using namespace std::chrono_literals;

void RandomKills::kill_at_random(int kills) {
  std::mt19937 random(2687);  // NOLINT(cert-msc51-cpp): the same waits every time
  // Every command leaves a pile.
  const std::string address =
      serve({"--set", "limits.piles=" + std::to_string(8192 + 100 * kills)}).at().authority();
  const std::vector<std::string> options = {"--checkpoint-every", "0.3s", "--disk-budget", "4M",
                                            "--listen",           address};
  serve(options);
  TestClient viewer = connect();
  std::map<std::uint64_t, int> unanswered;
  double acknowledged = 0;
  int commands = 0;
  const auto take_results = [&] {
    for (const v1::Result& result : viewer.update().results) {
      ASSERT_EQ(result.outcome().reason(), "");
      acknowledged += unanswered.extract(result.key()).mapped();
    }
  };
  std::int64_t most_ticks_lost = 0;
  int in_a_checkpoint = 0;
  int retried = 0;
  for (int kill = 0; kill < kills; kill++) {
    // Every fourth has no commands for a while, so that only the tick reached is journalled.
    const bool is_quiet = kill % 4 == 3;
    set_fault("checkpoints-wait", kill % 2 == 1);
    const auto end = std::chrono::steady_clock::now() + 1ms * (random() % (is_quiet ? 3000 : 900));
    while (std::chrono::steady_clock::now() < end) {
      std::this_thread::sleep_for(1us * (random() % 8000));
      take_results();
      if (is_quiet || unanswered.size() >= 32) continue;
      const int energy = 1 + static_cast<int>(random() % 1000);
      unanswered[viewer.send(drop_food({90, 90}, static_cast<float>(energy)))] = energy;
      commands++;
    }
    std::this_thread::sleep_for(1us * (random() % 2000));
    server->terminate(SIGKILL);
    ASSERT_TRUE(eventually([&] {
      take_results();
      return viewer.failure().has_value();
    }));
    const auto seen = static_cast<std::int64_t>(viewer.mirror()->tick());
    in_a_checkpoint += is_writing_a_checkpoint() ? 1 : 0;
    retried += static_cast<int>(unanswered.size());
    set_fault("checkpoints-wait", false);
    if (kill % 5 == 2) {
      Process starting(serve_with(options));
      std::this_thread::sleep_for(1ms * (random() % 700));
      starting.terminate(SIGKILL);
    }
    most_ticks_lost =
        std::max(most_ticks_lost, seen - static_cast<std::int64_t>(past().record.tick()));
    must({"world", "verify", "main"});

    serve(options);
    ASSERT_THAT(server->errors(), testing::Not(testing::HasSubstr(" error ")));
    viewer.reconnect();
    ASSERT_TRUE(eventually([&] {
      take_results();
      return unanswered.empty() && viewer.mirror() != nullptr;
    }));
    ASSERT_EQ(connect().total("energy_gifts"), acknowledged) << "after kill " << kill;
  }
  fmt::print("{} kills, {} in a checkpoint; {} commands, {} sent again; at most {} ticks lost\n",
             kills, in_a_checkpoint, commands, retried, most_ticks_lost);
  EXPECT_LE(most_ticks_lost, 2 * ticks_per_second);
}

void RandomKills::kill_in_a_members_match(int kills) {
  std::mt19937 random(2687);  // NOLINT(cert-msc51-cpp): the same waits every time
  const std::vector<std::string> options = {"--paused", "--checkpoint-every", "0.3s", "--listen",
                                            serve({"--paused"}).at().authority()};
  serve(options);
  Visitor ada(parse_address(must({"admin", "invite"})), "Ada");
  v1::DoorRequest order = new_match("idle");
  order.mutable_start()->set_length_seconds(limits::longest_match_seconds);
  TestClient player = ada.play(ada.start(order));
  ASSERT_EQ(player.ask(ready()).reason(), "");
  std::set<std::uint64_t> unanswered;
  double spent = 0;
  int applied = 0;
  const auto take_results = [&] {
    for (const v1::Result& result : player.update().results) {
      ASSERT_EQ(unanswered.erase(result.key()), 1U);
      spent += result.outcome().energy_spent();
      applied += result.outcome().energy_spent() > 0 ? 1 : 0;
    }
  };
  for (int kill = 0; kill < kills; kill++) {
    for (auto orders = 1 + random() % 30; orders > 0; orders--) {
      std::this_thread::sleep_for(1ms * (random() % 30));
      take_results();
      v1::Command wipe = paint("attack", {{96, 96}}, static_cast<float>(2 + random() % 6), 0);
      wipe.mutable_paint()->set_erase(true);
      unanswered.insert(player.send(wipe));
    }
    std::this_thread::sleep_for(1us * (random() % 2000));
    server->terminate(SIGKILL);
    ASSERT_TRUE(eventually([&] {
      take_results();
      return player.failure().has_value();
    }));
    serve(options);
    ASSERT_TRUE(eventually([&] {
      if (player.failure()) player.reconnect();
      take_results();
      return unanswered.empty() && player.mirror() != nullptr &&
             std::abs(player.mirror()->household().books().orders() - spent) < 0.0005;
    })) << "after kill "
        << kill;
  }
  fmt::print("{} kills; {} orders were paid for once each\n", kills, applied);
  EXPECT_GT(applied, kills);
}

}  // namespace formicary::test
