// Choosing a device, and making it prove that it gives the same bits as every other.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "compute/queue.hpp"

namespace formicary {

/// Runs the built-in `self-test` world through every kernel, and hashes its state and pictures.
std::uint64_t self_test_hash(const compute::Program& program,
                             const compute::QueueOptions& options = {});

/// The state hash of a built-in scenario after `reference_ticks`. Throws InputError if it does not
/// fit the device.
std::uint64_t reference_run_hash(const compute::Program& program, std::string_view scenario);

struct DeviceChoice {
  struct Verdict {
    compute::Device device;
    std::string text;  // why it was or was not chosen
  };
  std::vector<Verdict> verdicts;
  std::optional<compute::Program> program;  // on the chosen device
  std::string failure;                      // if there is none: why, and what to do
};

/// Whether one is to be tried before the other: GPUs come first, those with memory of their own
/// before integrated ones, and then those with more of it.
bool is_better(const compute::Device& one, const compute::Device& other);

/// The kernels on that device, if it passes the self-test. Throws with the reason if not.
compute::Program tested_program(const compute::Device& device, const std::string& source,
                                std::optional<compute::Shape> shape);

/// Tries the devices that match the wish, the best first, until one passes the self-test.
DeviceChoice choose_device(const compute::DeviceWish& wish, const std::string& source);

}  // namespace formicary
