#include "compute/queue.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <thread>
#include <utility>

#include "common/units.hpp"
#include "compute/opencl.hpp"

namespace formicary::compute {
namespace {

// A write up to this size is copied, and does not wait.
constexpr std::size_t longest_copied_bytes = 256 << 10;

// Some drivers fill large buffers wrongly in one go.
constexpr std::size_t longest_fill_bytes = 64 << 20;

constexpr std::size_t huge_page_bytes = 2 << 20;

/// For a CPU, on which kernels that gather from all over a large buffer wait for the page tables.
/// Each `number` starts at another offset, or the same elements of two arrays would compete for
/// the same place in the cache.
cl::Buffer in_huge_pages(const cl::Context& context, std::size_t bytes, std::size_t number) {
  constexpr std::size_t offsets = 16;
  constexpr std::size_t offset_step = 4096 + 3 * 256;
  const std::size_t offset = number % offsets * offset_step;
  const std::size_t rounded = divide_up(offset + bytes, huge_page_bytes) * huge_page_bytes;
  std::unique_ptr<void, void (*)(void*)> memory(std::aligned_alloc(huge_page_bytes, rounded),
                                                std::free);
  if (!memory) throw cl::Error(CL_OUT_OF_HOST_MEMORY, "aligned_alloc");
  // Only a hint. It leaves out a last page that is partly used, which would be taken whole.
  madvise(memory.get(), (offset + bytes) / huge_page_bytes * huge_page_bytes, MADV_HUGEPAGE);
  cl::Buffer buffer(context, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, bytes,
                    static_cast<char*>(memory.get()) + offset);
  buffer.setDestructorCallback([](cl_mem, void* owned) { std::free(owned); }, memory.release());
  return buffer;
}

/// A GPU's driver may spin a core while it is waited for, so this sleeps until its work is done:
/// each time for a sixteenth of the wait so far.
void sleep_until_idle(Queue::State& state) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::microseconds shortest(20);
  constexpr std::chrono::microseconds longest(2000);
  cl::Event idle;
  state.queue.enqueueMarkerWithWaitList(nullptr, &idle);
  state.queue.flush();
  for (const Clock::time_point start = Clock::now();;) {
    const cl_int status = idle.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>();
    if (status < 0) throw cl::Error(status, "a command in the queue");
    if (status == CL_COMPLETE) return;
    std::this_thread::sleep_for(
        std::clamp<Clock::duration>((Clock::now() - start) / 16, shortest, longest));
  }
}

/// Waits for all the work in the queue, and then for `last`, which must block.
template <typename Action>
void wait_with(Queue::State& state, std::string_view doing, const Action& last) {
  state.execute(doing, [&] {
    if (state.program.is_for_a_gpu()) sleep_until_idle(state);
    last();
  });
  state.counts.waits++;
  state.unsent.clear();
}

}  // namespace

Queue::Queue(const Program& program, const QueueOptions& options)
    : state_(std::make_unique<State>(State{program, options})) {
  guarded("opening the device", [&] {
    state_->queue = cl::CommandQueue(program.handle().context, program.device().handle->device,
                                     options.times_kernels ? CL_QUEUE_PROFILING_ENABLE : 0);
  });
}

Queue::~Queue() { clFinish(state_->queue()); }

Buffer Queue::allocate(std::size_t bytes) {
  const std::size_t size =
      std::max<std::size_t>(1, divide_up(bytes, sizeof(cl_uint))) * sizeof(cl_uint);
  const cl::Context& context = state_->program.handle().context;
  const bool is_huge =
      state_->program.device().kind == Device::Kind::cpu && size >= huge_page_bytes;
  return guarded("allocating device memory", [&] {
    const cl::Buffer buffer = is_huge ? in_huge_pages(context, size, state_->huge_buffers++)
                                      : cl::Buffer(context, CL_MEM_READ_WRITE, size);
    return Buffer{std::make_shared<Buffer::Handle>(Buffer::Handle{buffer}), size};
  });
}

void Queue::zero(const Buffer& buffer) {
  state_->execute("clearing device memory", [&] {
    for (std::size_t offset = 0; offset < buffer.bytes; offset += longest_fill_bytes) {
      state_->queue.enqueueFillBuffer(buffer.handle->buffer, cl_uint{0}, offset,
                                      std::min(longest_fill_bytes, buffer.bytes - offset));
      state_->counts.launches++;
    }
  });
}

void Queue::finish() {
  wait_with(*state_, "waiting for the device", [&] { state_->queue.finish(); });
}

void Queue::write_bytes(const Buffer& buffer, std::size_t offset, std::size_t bytes,
                        const void* from) {
  if (bytes == 0) return;
  constexpr std::string_view doing = "writing to the device";
  const auto send = [&](cl_bool blocks, const void* source) {
    state_->queue.enqueueWriteBuffer(buffer.handle->buffer, blocks, offset, bytes, source);
  };
  if (bytes > longest_copied_bytes) {
    wait_with(*state_, doing, [&] { send(CL_TRUE, from); });
    return;
  }
  const auto* first = static_cast<const char*>(from);
  const std::vector<char>& copy = state_->unsent.emplace_back(first, first + bytes);
  state_->execute(doing, [&] { send(CL_FALSE, copy.data()); });
}

void Queue::read_bytes(const Buffer& buffer, std::size_t offset, std::size_t bytes, void* to) {
  if (bytes == 0) return;
  wait_with(*state_, "reading from the device", [&] {
    for (const State::LaterRead& read : state_->reads_along) {
      state_->queue.enqueueReadBuffer(read.buffer.handle->buffer, CL_FALSE, 0, read.bytes,
                                      read.to.get());
    }
    state_->queue.enqueueReadBuffer(buffer.handle->buffer, CL_TRUE, offset, bytes, to);
  });
  state_->reads_along.clear();
}

void Queue::read_bytes_along(const Buffer& buffer, std::size_t bytes, std::shared_ptr<void> to) {
  if (bytes != 0) state_->reads_along.push_back({buffer, bytes, std::move(to)});
}

std::map<std::string, double> Queue::take_kernel_times() {
  finish();
  std::map<std::string, double> times_ms;
  guarded("timing kernels", [&] {
    for (const auto& [name, runs] : std::exchange(state_->timed, {})) {
      for (const cl::Event& run : runs) {
        const cl_ulong nanoseconds = run.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                                     run.getProfilingInfo<CL_PROFILING_COMMAND_START>();
        times_ms[name] += static_cast<double>(nanoseconds) * 1e-6;
      }
    }
  });
  return times_ms;
}

QueueCounts Queue::counts() const { return state_->counts; }
Shape Queue::shape() const { return state_->program.shape(); }

}  // namespace formicary::compute
