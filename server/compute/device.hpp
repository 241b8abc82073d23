// The OpenCL devices of this machine, and programs built for them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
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
  bool is_integrated = false;  // a GPU that shares the host's memory, and reports it as its own
  std::size_t units = 1;       // threads of a CPU, or multiprocessors of a GPU
  std::uint64_t memory_bytes = 0;
  std::uint64_t largest_buffer_bytes = 0;
  std::shared_ptr<const Handle> handle;
};

const char* name_of(Device::Kind kind);

/// How the kernels share their work out. Either runs on any device, and gives the same results.
enum class Shape : std::uint8_t { cpu, gpu };

const char* name_of(Shape shape);

/// Empty if there is no driver. PoCL replaces signal handlers here, so block signals first.
std::vector<Device> list_devices();

struct DeviceWish {
  std::string name;  // as `matches` takes it, or empty for any
  std::optional<Shape> shape;
};

/// Whether a device is what the user asked for: "gpu", "cpu", an index or part of a name.
bool matches(const Device& device, const std::string& wanted);

/// Kernels compiled for one device. Copies share it, and any number of queues may use it at once.
class Program {
 public:
  struct Handle;

  /// Compiles OpenCL C 1.2, by default in the shape that suits the device; FOR_A_GPU is defined in
  /// a GPU's. Throws with the compiler's log if that fails.
  Program(Device device, const std::string& source, std::optional<Shape> shape = {});

  const Device& device() const { return device_; }
  Shape shape() const { return shape_; }
  /// Whether it runs on a GPU, or as if on one.
  bool is_for_a_gpu() const { return shape_ == Shape::gpu || device_.kind != Device::Kind::cpu; }
  /// Whether work on a GPU has ended in an error. Nothing that it holds or does can then be
  /// trusted, in any queue, until the process starts again.
  bool is_lost() const;
  Handle& handle() const { return *handle_; }

 private:
  Device device_;
  Shape shape_;
  std::shared_ptr<Handle> handle_;
};

}  // namespace formicary::compute
