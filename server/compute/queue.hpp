// Device memory, and the queue of work for a device. For one thread at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "compute/device.hpp"

namespace formicary::compute {

/// Copies refer to the same memory.
struct Buffer {
  struct Handle;
  std::shared_ptr<const Handle> handle;
  std::size_t bytes = 0;

  bool operator==(const Buffer&) const = default;
};

struct QueueOptions {
  /// Work-items in a group, or 0 for what suits the shape. Results never depend on it.
  std::size_t group_size = 0;
  bool times_kernels = false;
};

/// Since a queue was made.
struct QueueCounts {
  std::uint64_t launches = 0;  // of kernels, and of the driver's own for clearing memory
  std::uint64_t waits = 0;     // times that the host stood still for the device
};

/// Work runs in the order given. Only `read`, `finish` and a large `write` wait for it.
class Queue {
 public:
  struct State;

  Queue(const Program& program, const QueueOptions& options);
  ~Queue();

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

  /// Has the next `read` also fetch the start of this buffer, as it is then, in the same wait.
  template <typename Element>
  std::shared_ptr<const std::vector<Element>> read_along(const Buffer& buffer, std::size_t count) {
    const auto elements = std::make_shared<std::vector<Element>>(count);
    read_bytes_along(buffer, count * sizeof(Element), {elements, elements->data()});
    return elements;
  }

  /// A new buffer holding the elements.
  template <typename Element>
  Buffer upload(const std::vector<Element>& elements) {
    const Buffer buffer = allocate(elements.size() * sizeof(Element));
    write<Element>(buffer, elements);
    return buffer;
  }

  /// Milliseconds in each kernel since the last call, if the options asked for timing.
  std::map<std::string, double> take_kernel_times();
  QueueCounts counts() const;
  Shape shape() const;

  State& state() { return *state_; }

 private:
  void write_bytes(const Buffer& buffer, std::size_t offset, std::size_t bytes, const void* from);
  void read_bytes(const Buffer& buffer, std::size_t offset, std::size_t bytes, void* to);
  void read_bytes_along(const Buffer& buffer, std::size_t bytes, std::shared_ptr<void> to);

  std::unique_ptr<State> state_;
};

}  // namespace formicary::compute
