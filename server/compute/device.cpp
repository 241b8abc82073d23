#include "compute/device.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <mutex>

#include "common/text.hpp"
#include "compute/opencl.hpp"
#include "compute/vendors.hpp"

namespace formicary::compute {
namespace {

bool can_write_in(const char* folder) { return folder != nullptr && access(folder, W_OK) == 0; }

// NOLINTBEGIN(concurrency-mt-unsafe): they run before OpenCL has started any thread.
bool has_pocl_a_cache() {
  return std::getenv("POCL_CACHE_DIR") != nullptr || std::getenv("XDG_CACHE_HOME") != nullptr ||
         can_write_in(std::getenv("HOME"));
}

void give_pocl_a_cache() {
  if (has_pocl_a_cache()) return;
  std::error_code unknown;
  std::string folder = std::filesystem::temp_directory_path(unknown) / "formicary-kernels-XXXXXX";
  if (mkdtemp(folder.data()) != nullptr) keep_kernels_in(folder);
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

void keep_kernels_in(const std::string& folder) {
  if (has_pocl_a_cache()) return;
  setenv("POCL_CACHE_DIR", folder.c_str(), 1);
  setenv("CUDA_CACHE_PATH", (folder + "/nvidia").c_str(), 0);
}
// NOLINTEND(concurrency-mt-unsafe)

const char* name_of(Device::Kind kind) {
  if (kind == Device::Kind::gpu) return "gpu";
  return kind == Device::Kind::cpu ? "cpu" : "accelerator";
}

const char* name_of(Shape shape) { return shape == Shape::gpu ? "gpu" : "cpu"; }

std::vector<Device> list_devices() {
  static std::once_flag cache_chosen;
  std::call_once(cache_chosen, give_pocl_a_cache);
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
             .memory_bytes = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>(),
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
  const bool is_index = !text.empty() && text.size() <= 2 && parse_number(text).has_value();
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
