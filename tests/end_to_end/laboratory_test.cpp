// `formicary sweep`, `merge` and `tune`, as a researcher runs them.
#include <boost/json/parse.hpp>

#include "common/files.hpp"
#include "common/text.hpp"
#include "lab/sweep.hpp"
#include "tests/support/hosting.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;

class Laboratory : public Hosting {
 protected:
  Ending sweep(std::vector<std::string> more) const {
    more.insert(more.begin(), {"sweep", trail, "--design", design, "--vary", "nest.ants=20,40",
                               "--replicates", "2", "--ticks", "240"});
    return run(more);
  }

  std::string trail = folder.write(
      "Ada's, <first>.toml",
      "[world]\nwidth = 64\nheight = 64\n[limits]\ncolonies = 1\n[species.ant]\nlimit = 99\n"
      "[[colony]]\nnest = [{x = 25, y = 30}]\n[[pile]]\nx = 40\ny = 30\n");
  std::string design = folder.write("design.csv", "species.ant.speed\n4,5\n12\n");
};

TEST_F(Laboratory, ShardsResumingAndOneJobAllGiveTheSameTableWhoseRowsRunAgain) {
  const std::string whole = sweep({"--jobs", "2"}).output;
  const Results results(whole, "whole");
  ASSERT_EQ(results.rows().size(), 8U);
  const Cells& row = results.rows().at(7)[0];
  EXPECT_THAT(std::span(row).first(4), testing::ElementsAre("7", "1", "12", "40"));
  Process again({"sh", "-c", program_path("") + row[results.column("command")]});
  ASSERT_EQ(again.wait(), 0) << again.errors();
  EXPECT_THAT(again.output(), HasSubstr("hash " + row[results.column("hash")]));

  for (const std::string shard : {"0", "1", "2"})
    ASSERT_EQ(sweep({"--shard", shard + "/3", "--jobs", "1", "--out", folder.path(shard + ".csv")})
                  .status,
              0);
  EXPECT_THAT(run({"merge", folder.path("0.csv"), folder.path("1.csv")}).errors,
              HasSubstr("3 runs are missing"));
  EXPECT_EQ(run({"merge", folder.path("2.csv"), folder.path("0.csv"), folder.path("1.csv"),
                 "--plot", folder.path("plot.svg")})
                .output,
            whole);
  Process parser({"/usr/bin/python3", "-c",
                  "import sys, xml.dom.minidom as d; "
                  "print(len(d.parse(sys.argv[1]).getElementsByTagName('circle')))",
                  folder.path("plot.svg")});
  parser.wait();
  EXPECT_EQ(parser.output(), "4\n") << parser.errors();

  const std::string cut_short = folder.write("cut.csv", whole.substr(0, whole.find("\n6,") + 40));
  const Ending resumed = sweep({"--out", cut_short});
  EXPECT_THAT(resumed.errors, HasSubstr("5 runs are in"));
  EXPECT_THAT(resumed.output, HasSubstr("95% interval"));
  EXPECT_EQ(folder.read("cut.csv"), whole);

  for (const Ending& refused :
       {sweep({"--out", cut_short, "--set", "nest.upkeep=1"}), sweep({"--out", design}),
        sweep({"--statistic", "lods"}), run({"merge", cut_short, "--plot", cut_short}),
        run({"tune", "wall", "--minimise", "ticks", "--vary", "nest.upkeep", "--out", trail}),
        run({"merge", cut_short, "--out", design})})
    EXPECT_EQ(refused.status, 2) << refused.errors;
  EXPECT_EQ(folder.read("cut.csv"), whole);
  EXPECT_EQ(folder.read("design.csv"), "species.ant.speed\n4,5\n12\n");
}

TEST_F(Laboratory, TuningFindsThatSpeedHelpsAndWritesAScenarioThatIsServed) {
  const Ending tuned =
      run({"tune", trail, "--maximise", "loads_delivered", "--vary", "species.ant.speed=1:20",
           "--set", "species.ant.speed=3", "--set", "nest.ants=40", "--ticks", "200", "--runs",
           "16", "--check", "4", "--json", "--out", folder.path("tuned.toml")});
  ASSERT_EQ(tuned.status, 0) << tuned.errors;
  const boost::json::value result = boost::json::parse(tuned.output);
  const auto speed = result.at("parameters").at("species.ant.speed").to_number<double>();
  EXPECT_GT(speed, 6);
  EXPECT_GT(result.at("change").at("mean").to_number<double>(),
            result.at("change").at("margin").to_number<double>());
  serve({"--paused", "--world", "main=" + folder.path("tuned.toml")});
  const TestClient viewer = connect();
  EXPECT_DOUBLE_EQ(viewer.mirror()->parameter("species.ant.speed"), speed);
  EXPECT_EQ(viewer.mirror()->statistics().population(0), 40U);
}

TEST_F(Laboratory, AWatchedRunShowsAPlannersMindAndLeavesNoFiles) {
  TestServer watched({formicary(), "run", "garden", "--watch"});
  const std::string token_file = watched.await_log("--token-file (.*)");
  TestClient viewer(watched.at(), {0, 0, 160, 120}, read_token(token_file));
  viewer.advance(150);
  v1::View view = view_of({0, 0, 160, 120});
  view.set_inspected(static_cast<std::uint32_t>(viewer.mirror()->creatures().at(0).id));
  viewer.look_at(view);
  viewer.await([&] { return viewer.mirror()->inspection().mind().tasks_size() > 0; });
  EXPECT_EQ(viewer.mirror()->inspection().mind().tasks(0).name(), "master");
  EXPECT_EQ(viewer.mirror()->world().presets(0).name(), "silent");
  EXPECT_EQ(watched.terminate(), 0);
  EXPECT_FALSE(fs::exists(token_file));
}

}  // namespace
}  // namespace formicary::test
