#include "lab/device_report.hpp"

#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

void ignore(const std::string& /*doing*/) {}

TEST(DeviceReport, HasAColumnForEachSceneAndSaysWhyOneWasLeftOut) {
  const DeviceReport report = report_on_devices(
      {"0"}, ignore,
      {.scenes = {{"small", "duel"}, {"unscalable", "wall", 2}, {"open", "open-ground"}},
       .checks_references = false});
  EXPECT_EQ(report.faulty_devices, 0);
  EXPECT_THAT(report.page, HasSubstr("## " + program().device().name));
  EXPECT_THAT(report.page, HasSubstr("| Scene | small | open |\n| --- | --- | --- |\n"));
  EXPECT_THAT(report.page, ContainsRegex("\\| Creatures \\| [0-9]+ \\| 1000 \\|"));
  EXPECT_THAT(report.page, ContainsRegex("\\| `move_ants` \\| [0-9.]+ \\| [0-9.]+ \\|"));
  EXPECT_THAT(report.page, HasSubstr("unscalable was not timed: wall: --size needs"));
}

TEST(DeviceReport, SaysWhatThereWasNoTimeFor) {
  const DeviceReport report = report_on_devices({"0"}, ignore, {.time_limit = {}});
  EXPECT_THAT(report.page, HasSubstr("0 of the 27 scenarios"));
  EXPECT_THAT(report.page, HasSubstr("ten million ants was not timed: there was no time left"));
}

}  // namespace
}  // namespace formicary::test
