#include "compute/device.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "compute/machine.hpp"
#include "compute/opencl.hpp"
#include "compute/vendors.hpp"

namespace formicary::compute {
namespace {

/// Drivers report the whole machine's, of which a container has less. A quarter is left for the
/// rest of the process.
std::uint64_t memory_of(const cl::Device& device, bool is_the_hosts) {
  const std::uint64_t reported = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>();
  return is_the_hosts ? std::min(reported, machine_share().memory_bytes / 4 * 3) : reported;
}

Device::Kind kind_of(const cl::Device& device) {
  const cl_device_type type = device.getInfo<CL_DEVICE_TYPE>();
  if ((type & CL_DEVICE_TYPE_GPU) != 0) return Device::Kind::gpu;
  return (type & CL_DEVICE_TYPE_CPU) != 0 ? Device::Kind::cpu : Device::Kind::accelerator;
}

bool shares_memory(const cl::Device& device) {
  cl_bool is_shared = CL_FALSE;
  device.getInfo(CL_DEVICE_HOST_UNIFIED_MEMORY, &is_shared);
  return is_shared != CL_FALSE;
}

}  // namespace

const char* name_of(Device::Kind kind) {
  if (kind == Device::Kind::gpu) return "gpu";
  return kind == Device::Kind::cpu ? "cpu" : "accelerator";
}

const char* name_of(Shape shape) { return shape == Shape::gpu ? "gpu" : "cpu"; }

std::vector<Device> list_devices() {
  load_drivers();
  std::vector<Device> found;
  std::vector<cl::Platform> platforms;
  try {
    cl::Platform::get(&platforms);
  } catch (const cl::Error&) {
    return found;  // the loader reports having no driver as an error
  }
  for (const cl::Platform& platform : platforms) {
    try {
      std::vector<cl::Device> devices;
      platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
      for (const cl::Device& device : devices) {
        found.push_back(
            {.index = static_cast<int>(found.size()),
             .name = std::string(trimmed(device.getInfo<CL_DEVICE_NAME>())),
             .platform = platform.getInfo<CL_PLATFORM_NAME>(),
             .kind = kind_of(device),
             .is_integrated = kind_of(device) == Device::Kind::gpu && shares_memory(device),
             .units = device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>(),
             .memory_bytes =
                 memory_of(device, kind_of(device) == Device::Kind::cpu || shares_memory(device)),
             .largest_buffer_bytes = device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(),
             .handle = std::make_shared<Device::Handle>(Device::Handle{device})});
      }
    } catch (const cl::Error&) {
      continue;  // a driver whose hardware is missing must not hide the others
    }
  }
  return found;
}

bool matches(const Device& device, const std::string& wanted) {
  const std::string text = lower_case(wanted);
  if (text == "gpu" || text == "cpu") return text == name_of(device.kind);
  if (text == std::to_string(device.index)) return true;
  const bool is_index = text.size() <= 2 && parse_number(text).has_value();
  return !is_index &&
         lower_case(device.name + " " + device.platform).find(text) != std::string::npos;
}

Program::Program(Device device, const std::string& source, std::optional<Shape> shape)
    : device_(std::move(device)),
      shape_(shape.value_or(device_.kind == Device::Kind::cpu ? Shape::cpu : Shape::gpu)),
      handle_(std::make_shared<Handle>()) {
  guarded("compiling the kernels", [&] {
    const cl::Context context(device_.handle->device);
    const cl::Program program(context, source);
    try {
      // Warnings vary by driver and are of no use to a player; the lint script checks for them.
      const std::string define = shape_ == Shape::gpu ? " -DFOR_A_GPU" : "";
      program.build(("-cl-std=CL1.2 -cl-kernel-arg-info -w" + define).c_str());
    } catch (const cl::BuildError&) {
      throw std::runtime_error("the kernels do not compile:\n" +
                               program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device_.handle->device));
    }
    handle_->context = context;
    handle_->program = program;
  });
}

bool Program::is_lost() const { return handle_->is_lost; }

}  // namespace formicary::compute
