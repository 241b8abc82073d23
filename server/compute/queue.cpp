#include "compute/queue.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <type_traits>
#include <utility>

#include "common/units.hpp"
#include "compute/opencl.hpp"

namespace formicary::compute {
namespace {

struct Kernel {
  cl::Kernel kernel;
  std::vector<std::string> parameters;
  std::size_t group_size = 0;
};

// Some drivers fill large buffers wrongly in one go.
constexpr std::size_t longest_fill_bytes = 64 << 20;

constexpr std::size_t huge_page_bytes = 2 << 20;

/// For a CPU, on which kernels that gather from all over a large buffer wait for the page tables.
cl::Buffer in_huge_pages(const cl::Context& context, std::size_t bytes) {
  const std::size_t rounded = divide_up(bytes, huge_page_bytes) * huge_page_bytes;
  std::unique_ptr<void, void (*)(void*)> memory(std::aligned_alloc(huge_page_bytes, rounded),
                                                std::free);
  if (!memory) throw cl::Error(CL_OUT_OF_HOST_MEMORY, "aligned_alloc");
  madvise(memory.get(), rounded, MADV_HUGEPAGE);  // only a hint
  cl::Buffer buffer(context, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, bytes, memory.get());
  buffer.setDestructorCallback([](cl_mem, void* owned) { std::free(owned); }, memory.release());
  return buffer;
}

}  // namespace

struct Buffer::Handle {
  cl::Buffer buffer;
};

struct Queue::State {
  Program program;
  QueueOptions options;
  cl::CommandQueue queue;
  std::map<std::string, Kernel, std::less<>> kernels;
  std::vector<std::pair<const std::string*, cl::Event>> timed;

  std::pair<const std::string, Kernel>& find(std::string_view name) {
    if (const auto known = kernels.find(name); known != kernels.end()) return *known;
    Kernel made{cl::Kernel(program.handle().program, std::string(name).c_str())};
    for (cl_uint index = 0; index < made.kernel.getInfo<CL_KERNEL_NUM_ARGS>(); index++) {
      made.parameters.push_back(made.kernel.getArgInfo<CL_KERNEL_ARG_NAME>(index));
    }
    made.group_size = std::min(
        options.group_size,
        made.kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(program.device().handle->device));
    return *kernels.emplace(name, std::move(made)).first;
  }
};

const Argument& Bindings::at(std::string_view name) const {
  for (const Bindings* scope = this; scope != nullptr; scope = scope->outer) {
    if (const auto found = scope->values.find(name); found != scope->values.end())
      return found->second;
  }
  throw std::logic_error("nothing is bound to " + std::string(name));
}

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
    const cl::Buffer buffer =
        is_huge ? in_huge_pages(context, size) : cl::Buffer(context, CL_MEM_READ_WRITE, size);
    return Buffer{std::make_shared<Buffer::Handle>(Buffer::Handle{buffer}), size};
  });
}

void Queue::zero(const Buffer& buffer) {
  guarded("clearing device memory", [&] {
    for (std::size_t offset = 0; offset < buffer.bytes; offset += longest_fill_bytes) {
      state_->queue.enqueueFillBuffer(buffer.handle->buffer, cl_uint{0}, offset,
                                      std::min(longest_fill_bytes, buffer.bytes - offset));
    }
  });
}

void Queue::finish() {
  guarded("waiting for the device", [&] { state_->queue.finish(); });
}

void Queue::write_bytes(const Buffer& buffer, std::size_t offset, std::size_t bytes,
                        const void* from) {
  if (bytes == 0) return;
  guarded("writing to the device", [&] {
    state_->queue.enqueueWriteBuffer(buffer.handle->buffer, CL_TRUE, offset, bytes, from);
  });
}

void Queue::read_bytes(const Buffer& buffer, std::size_t offset, std::size_t bytes, void* to) {
  if (bytes == 0) return;
  guarded("reading from the device", [&] {
    state_->queue.enqueueReadBuffer(buffer.handle->buffer, CL_TRUE, offset, bytes, to);
  });
}

void Queue::run(std::string_view kernel, std::size_t items, const Bindings& bindings) {
  if (items == 0) return;
  guarded(kernel, [&] {
    auto& [name, found] = state_->find(kernel);
    cl_uint index = 0;
    for (const std::string& parameter : found.parameters) {
      const Argument& argument = bindings.at(parameter);
      std::visit(
          [&, &target = found.kernel]<typename Value>(const Value& value) {
            if constexpr (std::is_same_v<Value, Buffer>) {
              target.setArg(index++, value.handle->buffer);
            } else {
              target.setArg(index++, value);
            }
          },
          argument);
    }
    cl::Event* done = nullptr;
    if (state_->options.times_kernels)
      done = &state_->timed.emplace_back(&name, cl::Event()).second;
    state_->queue.enqueueNDRangeKernel(found.kernel, cl::NullRange,
                                       divide_up(items, found.group_size) * found.group_size,
                                       found.group_size, nullptr, done);
  });
}

std::map<std::string, double> Queue::take_kernel_times() {
  finish();
  std::map<std::string, double> times_ms;
  guarded("timing kernels", [&] {
    for (const auto& [name, done] : std::exchange(state_->timed, {})) {
      const cl_ulong nanoseconds = done.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                                   done.getProfilingInfo<CL_PROFILING_COMMAND_START>();
      times_ms[*name] += static_cast<double>(nanoseconds) * 1e-6;
    }
  });
  return times_ms;
}

}  // namespace formicary::compute
