#include "compute/launch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "common/units.hpp"
#include "compute/opencl.hpp"

namespace formicary::compute {
namespace {

constexpr std::size_t gpu_group_size = 128;
constexpr std::size_t most_gpu_groups = 1 << 16;  // for blocks; each group then takes several
// A CPU's work-item takes at least this much, or it would spend its time starting.
constexpr std::size_t cpu_rows_per_item = 128;
constexpr std::size_t cpu_blocks_per_item = 8;
// PoCL deals groups out 64 at a time, so with fewer one thread could be left with the heavy half.
constexpr std::size_t cpu_items_per_thread = 256;

struct Parameter {
  const Argument* source = nullptr;
  std::optional<Argument> sent;
};

bool suits(const Argument& argument, const std::string& type) {
  if (type.find('*') != std::string::npos) return std::holds_alternative<Buffer>(argument);
  const bool is_wide = type.find("long") != std::string::npos;
  return !std::holds_alternative<Buffer>(argument) &&
         std::holds_alternative<std::uint64_t>(argument) == is_wide;
}

/// PoCL 6.0's usual way to compile for groups of more than one aborts on our larger kernels.
void prepare_for_groups(const Device& device) {
  if (device.platform == "Portable Computing Language" &&
      device.handle->device.getInfo<CL_DRIVER_VERSION>().starts_with("6.0"))
    setenv("POCL_WORK_GROUP_METHOD", "cbs", 0);  // NOLINT(concurrency-mt-unsafe): it is set once
}

std::size_t items_for(Work work, const Program& program, std::size_t group_size) {
  if (program.shape() == Shape::gpu)
    return work.unit == Work::Unit::block ? std::min(work.count, most_gpu_groups) * group_size
                                          : work.count;
  const std::size_t each = work.unit == Work::Unit::row     ? cpu_rows_per_item
                           : work.unit == Work::Unit::block ? cpu_blocks_per_item
                                                            : 1;
  return std::min(divide_up(work.count, each), cpu_items_per_thread * program.device().units);
}

}  // namespace

const Argument* Bindings::find(std::string_view name) const {
  for (const Bindings* scope = this; scope != nullptr; scope = scope->outer) {
    if (const auto found = scope->values.find(name); found != scope->values.end())
      return &found->second;
  }
  return nullptr;
}

const Buffer& Bindings::buffer(std::string_view name) const {
  const Buffer* buffer = std::get_if<Buffer>(find(name));
  if (buffer == nullptr) throw std::logic_error(fmt::format("no buffer is bound to {}", name));
  return *buffer;
}

struct Launch::State {
  Queue::State& queue;
  std::string name;
  cl::Kernel kernel;
  std::size_t group_size = 0;
  std::vector<Parameter> parameters;
  bool has_run = false;
};

Launch::Launch(Queue& queue, std::string_view kernel, const Bindings& bindings)
    : state_(std::make_unique<State>(State{queue.state(), std::string(kernel)})) {
  State& state = *state_;
  const Program& program = state.queue.program;
  guarded(kernel, [&] {
    state.kernel = cl::Kernel(program.handle().program, state.name.c_str());
    const std::size_t usual = program.shape() == Shape::gpu ? gpu_group_size : 1;
    state.group_size = std::min(
        state.queue.options.group_size == 0 ? usual : state.queue.options.group_size,
        state.kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(program.device().handle->device));
    if (state.group_size > 1) prepare_for_groups(program.device());
    for (cl_uint index = 0; index < state.kernel.getInfo<CL_KERNEL_NUM_ARGS>(); index++) {
      const std::string name = state.kernel.getArgInfo<CL_KERNEL_ARG_NAME>(index);
      const std::string type = state.kernel.getArgInfo<CL_KERNEL_ARG_TYPE_NAME>(index);
      const Argument* source = bindings.find(name);
      if (source == nullptr || !suits(*source, type))
        throw std::logic_error(fmt::format("{}: no {} is bound to {}", kernel, type, name));
      state.parameters.push_back({source});
    }
  });
}

Launch::~Launch() = default;
Launch::Launch(Launch&&) noexcept = default;
Launch& Launch::operator=(Launch&&) noexcept = default;

void Launch::operator()(Work work) {
  if (work.count == 0) return;
  State& state = *state_;
  Queue::State& queue = state.queue;
  // PoCL 3.1 loads a kernel anew for a wider launch than any before, and then may abort if other
  // worlds are running that kernel. So the first is as wide as any; spare work-items do nothing.
  if (!std::exchange(state.has_run, true) && queue.program.shape() == Shape::cpu &&
      work.unit != Work::Unit::alone)
    work.count = cpu_rows_per_item * cpu_items_per_thread * queue.program.device().units;
  queue.execute(state.name, [&] {
    for (cl_uint index = 0; index < state.parameters.size(); index++) {
      Parameter& parameter = state.parameters[index];
      if (parameter.sent == *parameter.source) continue;
      std::visit(
          [&]<typename Value>(const Value& value) {
            if constexpr (std::is_same_v<Value, Buffer>) {
              state.kernel.setArg(index, value.handle->buffer);
            } else {
              state.kernel.setArg(index, value);
            }
          },
          *parameter.source);
      parameter.sent = *parameter.source;
    }
    cl::Event* done = nullptr;
    if (queue.options.times_kernels) done = &queue.timed[state.name].emplace_back();
    const std::size_t size = work.unit == Work::Unit::alone ? 1 : state.group_size;
    const std::size_t groups = divide_up(items_for(work, queue.program, size), size);
    queue.queue.enqueueNDRangeKernel(state.kernel, cl::NullRange, groups * size, size, nullptr,
                                     done);
    queue.counts.launches++;
  });
}

}  // namespace formicary::compute
