// The OpenCL bindings, for this folder's source files only.
#pragma once

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_ENABLE_EXCEPTIONS
#include <CL/opencl.hpp>
#include <atomic>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "compute/queue.hpp"

namespace formicary::compute {

struct Device::Handle {
  cl::Device device;
};

struct Program::Handle {
  cl::Context context;
  cl::Program program;
  std::atomic<bool> is_lost = false;
};

struct Buffer::Handle {
  cl::Buffer buffer;
};

inline bool is_out_of_memory(const cl::Error& error) {
  return error.err() == CL_MEM_OBJECT_ALLOCATION_FAILURE || error.err() == CL_OUT_OF_HOST_MEMORY;
}

/// Runs `action`, turning an OpenCL error into one that says what was being done.
template <typename Action>
auto guarded(std::string_view doing, const Action& action) {
  try {
    return action();
  } catch (const cl::Error& error) {
    throw std::runtime_error(std::string(doing) + ": " + error.what() +
                             " failed with OpenCL error " + std::to_string(error.err()) +
                             (is_out_of_memory(error) ? " (out of memory)" : ""));
  }
}

struct Queue::State {
  struct LaterRead {
    Buffer buffer;
    std::size_t bytes = 0;
    std::shared_ptr<void> to;
  };

  Program program;
  QueueOptions options;
  cl::CommandQueue queue;
  QueueCounts counts;
  std::size_t huge_buffers = 0;
  std::map<std::string, std::vector<cl::Event>> timed;  // by kernel
  std::vector<std::vector<char>> unsent;                // what writes since the last wait hold
  std::vector<LaterRead> reads_along;

  /// As `guarded`, for work that the device does. If that fails, the program may be lost.
  template <typename Action>
  void execute(std::string_view doing, const Action& action) {
    if (program.is_lost())
      throw std::runtime_error(std::string(doing) + ": the device has already reported an error");
    guarded(doing, [&] {
      try {
        action();
      } catch (const cl::Error& error) {
        if (program.is_for_a_gpu() && !is_out_of_memory(error)) program.handle().is_lost = true;
        throw;
      }
    });
  }
};

}  // namespace formicary::compute
