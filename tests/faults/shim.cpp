// Preloaded into a server to make its disk or its device fail, or its clients seem far away. Each
// fault lasts while a file of its name is in the folder that FAULTS names.
#include <arpa/inet.h>
#include <dlfcn.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

namespace {

bool is_on(const char* fault) {
  const char* folder = std::getenv("FAULTS");  // NOLINT(concurrency-mt-unsafe): nothing sets any
  return folder != nullptr && access((std::string(folder) + "/" + fault).c_str(), F_OK) == 0;
}

bool is_in(int descriptor, std::string_view part_of_path) {
  std::array<char, 4096> path{};
  const std::string link = "/proc/self/fd/" + std::to_string(descriptor);
  return readlink(link.c_str(), path.data(), path.size() - 1) > 0 &&
         std::string_view(path.data()).find(part_of_path) != std::string_view::npos;
}

bool fails(const char* fault, int descriptor, std::string_view part_of_path, int error) {
  if (!is_on(fault) || !is_in(descriptor, part_of_path)) return false;
  errno = error;
  return true;
}

bool is_full(int descriptor) {
  return fails("full", descriptor, "/worlds/", ENOSPC) ||
         fails("no-room-for-checkpoints", descriptor, "/checkpoints/", ENOSPC) ||
         fails("no-room-for-tokens", descriptor, "/admin.token", ENOSPC) ||
         fails("no-room-for-kernels", descriptor, "/crammed/", ENOSPC) ||
         fails("no-room-for-accounts", descriptor, "/accounts.sqlite", ENOSPC);
}

void wait_out(const char* fault) {
  while (is_on(fault)) usleep(5000);
}

template <typename Function>
Function* real(Function* /*ours*/, const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved.
extern "C" {

ssize_t write(int descriptor, const void* bytes, size_t count) {
  return is_full(descriptor) ? -1 : real(write, "write")(descriptor, bytes, count);
}

ssize_t pwrite64(int descriptor, const void* bytes, size_t count, off64_t offset) {
  return is_full(descriptor) ? -1 : real(pwrite64, "pwrite64")(descriptor, bytes, count, offset);
}

int fdatasync(int descriptor) {
  if (is_in(descriptor, "world.sqlite")) wait_out("journal-waits");
  return fails("failing", descriptor, "/worlds/", EIO) ? -1
                                                       : real(fdatasync, "fdatasync")(descriptor);
}

int fsync(int descriptor) {
  if (is_in(descriptor, ".checkpoint.")) {
    wait_out("checkpoints-wait");
    if (is_on("checkpoints-take-5s")) usleep(5'000'000);
  }
  return fdatasync(descriptor) != 0 ? -1 : real(fsync, "fsync")(descriptor);
}

int getpeername(int descriptor, sockaddr* peer, socklen_t* bytes) noexcept {
  const int result = real(getpeername, "getpeername")(descriptor, peer, bytes);
  if (result == 0 && peer->sa_family == AF_INET && is_on("clients-seem-far"))
    inet_pton(AF_INET, "203.0.113.9", &reinterpret_cast<sockaddr_in*>(peer)->sin_addr);
  return result;
}

int clEnqueueReadBuffer(void* queue, void* buffer, unsigned blocking, size_t offset, size_t count,
                        void* to, unsigned events, const void* event_list, void* event) {
  constexpr int out_of_resources = -5;
  constexpr size_t audit_bytes = 16;
  wait_out("device-hangs");
  if (is_on("device-fails")) return out_of_resources;
  const int result = real(clEnqueueReadBuffer, "clEnqueueReadBuffer")(
      queue, buffer, blocking, offset, count, to, events, event_list, event);
  if (count == audit_bytes && is_on("device-miscounts")) static_cast<std::uint32_t*>(to)[2]++;
  return result;
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
