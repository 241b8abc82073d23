// What hosting costs, for an idle machine. docs/performance.md quotes the figures.
#include <fmt/format.h>
#include <unistd.h>

#include <boost/json/parse.hpp>
#include <fstream>

#include "tests/support/hosting.hpp"

namespace formicary::test {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

class MeasureHosting : public Hosting {
 protected:
  double figure(const char* key) const { return server->world("main").at(key).to_number<double>(); }

  double resident_megabytes() const {
    double size = 0;
    double pages = 0;
    std::ifstream(fmt::format("/proc/{}/statm", server->id())) >> size >> pages;
    return pages * getpagesize() / 1e6;
  }
};

TEST_F(MeasureHosting, AnOverloadedWorldWithTwentyViewersAgainstTheSameTicksHeadless) {
  serve({"--world", "main=crowd", "--paused", "--checkpoint-every", "40s"});
  connect().advance(600);
  must({"admin", "resume", "main"});
  const Clock::time_point start = Clock::now();
  const std::string load = must({"load", server->at().url(), "--viewers", "20", "--seconds", "37",
                                 "--token-file", server->token_file(), "--json"});
  const double ticks = figure("tick") - 600;
  const double served = ticks / seconds_since(start);
  EXPECT_THAT(connect().mirror()->pace().notice(), testing::HasSubstr("cannot keep up"));
  EXPECT_THAT(server->errors(), testing::HasSubstr("main cannot keep up"));
  EXPECT_GT(past().checkpoints.back().position.tick, 600U);
  fmt::print("{}longest gap {} ms\n", load, figure("longest_gap_ms"));
  stop();
  const double headless =
      boost::json::parse(must({"bench", "crowd", "--ticks", fmt::format("{}", ticks), "--json"}))
          .at("ticks_per_second")
          .to_number<double>();
  fmt::print("{:.1f} ticks a second served, {:.1f} headless: {:.0f}%\n", served, headless,
             100 * served / headless);
}

TEST_F(MeasureHosting, FromStartingToTicking) {
  for (int start = 0; start < 3; start++) {
    const Clock::time_point asked = Clock::now();
    serve({"--world", "main=meadow"});
    const double first = figure("tick");
    EXPECT_TRUE(eventually([&] { return figure("tick") > first; }));
    fmt::print("{:.2f} s\n", seconds_since(asked));
    stop();
  }
}

TEST_F(MeasureHosting, AMillionTicksWithClientsComingAndGoing) {
  serve({"--paused", "--world", "main=" + scenario, "--set", "world.immigration=true",
         "--checkpoint-every", "5s"});
  for (int tenth = 1; tenth <= 10; tenth++) {
    const Clock::time_point start = Clock::now();
    for (int visit = 0; visit < 40; visit++) {
      const TestClient stranger(server->at(), everything);
      TestClient god = connect();
      god.ask(paint("attack", {{40, 40}, {60, 50}}));
      god.advance(2500);
    }
    const double tick_ms = seconds_since(start) / 100;
    fmt::print("tick {}: {:.3f} ms each, {:.1f} MB, {} creatures\n", figure("tick"), tick_ms,
               resident_megabytes(), connect().mirror()->creatures().size());
  }
  EXPECT_EQ(figure("tick"), 1e6);
}

}  // namespace
}  // namespace formicary::test
