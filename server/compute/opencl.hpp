// The OpenCL bindings, for this folder's source files only.
#pragma once

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_ENABLE_EXCEPTIONS
#include <CL/opencl.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

#include "compute/device.hpp"

namespace formicary::compute {

struct Device::Handle {
  cl::Device device;
};

struct Program::Handle {
  cl::Context context;
  cl::Program program;
};

/// Runs `action`, turning an OpenCL error into one that says what was being done.
template <typename Action>
auto guarded(std::string_view doing, const Action& action) {
  try {
    return action();
  } catch (const cl::Error& error) {
    const bool is_memory =
        error.err() == CL_MEM_OBJECT_ALLOCATION_FAILURE || error.err() == CL_OUT_OF_HOST_MEMORY;
    throw std::runtime_error(std::string(doing) + ": " + error.what() +
                             " failed with OpenCL error " + std::to_string(error.err()) +
                             (is_memory ? " (out of memory)" : ""));
  }
}

}  // namespace formicary::compute
