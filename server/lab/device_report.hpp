// Checking and timing this machine's devices, and writing that up as one Markdown page.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "compute/device.hpp"

namespace formicary {

using Progress = std::function<void(const std::string&)>;

struct ReferenceCheck {
  int right = 0;
  int wrong = 0;
  std::vector<std::string> remarks;  // the lines of those that were wrong, or were not run
};

/// Runs each built-in scenario that fits the device, and reports a line about each. None is begun
/// after the deadline.
ReferenceCheck check_reference_runs(
    const compute::Program& program, const Progress& progress,
    std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max());

struct TimedScene {
  std::string title;
  std::string scenario;
  double size = 1;  // as for `bench --size`
};

struct ReportPlan {
  std::vector<TimedScene> scenes = {
      {"meadow", "meadow"}, {"crowd", "crowd"}, {"ten million ants", "crowd", 10}};
  /// For all the devices together. What would not fit in it is shortened, and the page says so.
  std::chrono::duration<double> time_limit = std::chrono::minutes(6);
  bool checks_references = true;
};

struct DeviceReport {
  std::string page;
  int faulty_devices = 0;
};

/// Of each device that matches the wish, the best first. Reports what it is doing as it goes.
DeviceReport report_on_devices(const compute::DeviceWish& wish, const Progress& progress,
                               const ReportPlan& plan = {});

}  // namespace formicary
