// What each subcommand takes and does. Only main.cpp parses arguments.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "compute/device.hpp"

namespace formicary::cli {

/// The best device that matches `wanted` and passes the self-test, named in the log.
compute::Program open_device(const std::string& wanted);

struct RunArguments {
  std::string scenario;
  std::uint64_t ticks = 1800;
  std::optional<std::uint64_t> seed;
  std::vector<std::string> overrides;
  std::string csv;
  std::string png;
  bool json = false;
  std::string device;
  std::size_t group_size = 64;
};
void run_command(const RunArguments& arguments);

struct BenchArguments {
  std::string scenario = "crowd";
  std::vector<std::string> overrides;
  bool json = false;
  std::string device;
};
void bench_command(const BenchArguments& arguments);

struct ServeArguments {
  std::string listen;
  std::vector<std::string> worlds;
  std::vector<std::string> overrides;
  std::optional<std::uint64_t> seed;
  bool paused = false;
  std::string device;
};
void serve_command(const ServeArguments& arguments);

void devices_command(const std::string& wanted);

void kernels_command();

/// Prints the reference page for the parameter table.
void parameters_command();

}  // namespace formicary::cli
