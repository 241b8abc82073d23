// Whether planners find the shortest paths of a published benchmark.
#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "common/files.hpp"
#include "tests/support/paths.hpp"

namespace formicary::test {
namespace {

// PATH_PROBLEMS names a Moving AI .map.scen file, with its map beside it.
TEST(MeasurePaths, AreOptimalForABenchmark) {
  const char* path = std::getenv("PATH_PROBLEMS");  // NOLINT(concurrency-mt-unsafe): only read
  ASSERT_NE(path, nullptr);
  std::istringstream lines(read_file(path, 1 << 24));
  std::vector<std::pair<Problem, double>> all;
  std::string skipped;
  lines >> skipped >> skipped;
  for (std::pair<Problem, double> one; lines >> skipped >> skipped >> skipped >> skipped >>
                                       one.first.from.x >> one.first.from.y >> one.first.to.x >>
                                       one.first.to.y >> one.second;)
    all.push_back(one);
  std::vector<Problem> problems(200);
  for (std::size_t index = 0; index < 200; index++)
    problems[index] = all.at(index * (all.size() - 1) / 199).first;
  const std::vector<int> costs =
      planned_costs(load_scenario(std::filesystem::path(path).replace_extension(),
                                  {"map.scale=1", "planning.slots=8", "planning.cells=300000"}),
                    problems);
  for (std::size_t index = 0; index < 200; index++)
    EXPECT_NEAR(1.0 * costs[index] / STRAIGHT_COST, all[index * (all.size() - 1) / 199].second,
                0.001)
        << index;
  fmt::print("200 of {} problems, up to {:.1f} cells long\n", all.size(),
             1.0 * std::ranges::max(costs) / STRAIGHT_COST);
}

}  // namespace
}  // namespace formicary::test
