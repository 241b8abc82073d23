// Device memory and kernel launches, for one thread at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "compute/device.hpp"

namespace formicary::compute {

/// Copies refer to the same memory.
struct Buffer {
  struct Handle;
  std::shared_ptr<const Handle> handle;
  std::size_t bytes = 0;
};

using Argument = std::variant<Buffer, std::int32_t, std::uint32_t, std::uint64_t>;

/// Values for kernel parameters, by name. A kernel's own signature decides which it is given, so
/// no list of arguments is repeated on the host. A name not found here is looked up in `outer`.
struct Bindings {
  std::map<std::string_view, Argument> values;
  const Bindings* outer = nullptr;

  const Argument& at(std::string_view name) const;
  const Buffer& buffer(std::string_view name) const { return std::get<Buffer>(at(name)); }
};

struct QueueOptions {
  std::size_t group_size = 64;  // work-items in a group; results never depend on it
  bool times_kernels = false;
};

/// Work runs in the order given. Only `read`, `write` and `finish` wait for it.
class Queue {
 public:
  Queue(const Program& program, const QueueOptions& options);
  ~Queue();
  Queue(const Queue&) = delete;
  Queue& operator=(const Queue&) = delete;

  /// The content is undefined.
  Buffer allocate(std::size_t bytes);
  void zero(const Buffer& buffer);
  void finish();

  template <typename Element>
  void write(const Buffer& buffer, std::span<const Element> elements, std::size_t first = 0) {
    write_bytes(buffer, first * sizeof(Element), elements.size_bytes(), elements.data());
  }

  template <typename Element>
  std::vector<Element> read(const Buffer& buffer, std::size_t count, std::size_t first = 0) {
    std::vector<Element> elements(count);
    read_bytes(buffer, first * sizeof(Element), count * sizeof(Element), elements.data());
    return elements;
  }

  /// A new buffer holding the elements.
  template <typename Element>
  Buffer upload(const std::vector<Element>& elements) {
    const Buffer buffer = allocate(elements.size() * sizeof(Element));
    write<Element>(buffer, elements);
    return buffer;
  }

  /// Launches at least `items` work-items, or nothing for 0.
  void run(std::string_view kernel, std::size_t items, const Bindings& bindings);

  /// Milliseconds in each kernel since the last call, if the options asked for timing.
  std::map<std::string, double> take_kernel_times();

 private:
  struct State;

  void write_bytes(const Buffer& buffer, std::size_t offset, std::size_t bytes, const void* from);
  void read_bytes(const Buffer& buffer, std::size_t offset, std::size_t bytes, void* to);

  std::unique_ptr<State> state_;
};

}  // namespace formicary::compute
