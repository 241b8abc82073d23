// The OpenCL devices of this machine, and programs built for them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace formicary::compute {

struct Device {
  enum class Kind : std::uint8_t { gpu, accelerator, cpu };
  struct Handle;

  int index = 0;
  std::string name;
  std::string platform;
  Kind kind = Kind::cpu;
  std::uint64_t memory_bytes = 0;
  std::uint64_t largest_buffer_bytes = 0;
  std::shared_ptr<const Handle> handle;
};

const char* name_of(Device::Kind kind);

/// Has drivers keep compiled kernels there, unless they have a place of their own, such as a home
/// folder. With none PoCL reports no device. Call it before any other thread runs.
void keep_kernels_in(const std::string& folder);

/// Empty if there is no driver. PoCL replaces signal handlers here, so block signals first.
std::vector<Device> list_devices();

/// Whether a device is what the user asked for: "gpu", "cpu", an index or part of a name.
bool matches(const Device& device, const std::string& wanted);

/// Kernels compiled for one device. Copies share it, and any number of queues may use it at once.
class Program {
 public:
  struct Handle;

  /// Compiles OpenCL C 1.2, with FOR_A_GPU defined unless it is a CPU. Throws with the compiler's
  /// log if that fails.
  Program(Device device, const std::string& source);

  const Device& device() const { return device_; }
  const Handle& handle() const { return *handle_; }

 private:
  Device device_;
  std::shared_ptr<const Handle> handle_;
};

}  // namespace formicary::compute
