#include "compute/vendors.hpp"

#include <dlfcn.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

#include "compute/machine.hpp"
#include "compute/opencl.hpp"

namespace formicary::compute {
namespace {

namespace fs = std::filesystem;

constexpr const char* system_list = "/etc/OpenCL/vendors";
constexpr const char* nvidia_driver = "libnvidia-opencl.so.1";

bool lists_nvidia(const fs::path& icd_file) {
  std::string library;
  std::getline(std::ifstream(icd_file), library);
  return icd_file.extension() == ".icd" && library.find("libnvidia-opencl") != std::string::npos;
}

// NOLINTBEGIN(concurrency-mt-unsafe): see load_drivers.
void load_unlisted_nvidia() {
  if (std::getenv("OCL_ICD_VENDORS") != nullptr) return;
  std::error_code ignored;
  for (const fs::path& file : fs::directory_iterator(system_list, ignored)) {
    if (lists_nvidia(file)) return;
  }
  if (dlopen(nvidia_driver, RTLD_LAZY | RTLD_LOCAL) == nullptr) return;
  // The loader takes one folder or one library, and reads it once. So for that moment it is given a
  // copy of the system's folder with one file more.
  std::string folder = fs::temp_directory_path(ignored) / "formicary-drivers-XXXXXX";
  const bool has_folder = mkdtemp(folder.data()) != nullptr;
  if (has_folder) {
    fs::copy(system_list, folder, ignored);
    std::ofstream(folder + "/unlisted-nvidia.icd") << nvidia_driver << '\n';
  }
  setenv("OCL_ICD_VENDORS", has_folder ? folder.c_str() : nvidia_driver, 1);
  cl_uint platforms = 0;
  clGetPlatformIDs(0, nullptr, &platforms);
  unsetenv("OCL_ICD_VENDORS");
  if (has_folder) fs::remove_all(folder, ignored);
}

void prepare_for_pocl() {
  // It starts a thread for each of the machine's cores, however few this process may use.
  if (const int cores = machine_share().cores;
      std::cmp_less(cores, std::thread::hardware_concurrency()))
    setenv("POCL_MAX_PTHREAD_COUNT", std::to_string(cores).c_str(), 0);
  // It looks for the linker on the PATH, and aborts if that is not there.
  const char* path = std::getenv("PATH");
  setenv("PATH",
         ((path == nullptr || *path == 0 ? "" : std::string(path) + ":") + "/usr/bin:/bin").c_str(),
         1);
}
// NOLINTEND(concurrency-mt-unsafe)

}  // namespace

void load_drivers() {
  static std::once_flag loaded;
  std::call_once(loaded, [] {
    keep_kernels_in("");
    prepare_for_pocl();
    load_unlisted_nvidia();
  });
}

}  // namespace formicary::compute
