// Kernels, bound to their arguments by name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "compute/queue.hpp"

namespace formicary::compute {

using Argument = std::variant<Buffer, std::int32_t, std::uint32_t, std::uint64_t>;

/// Values for kernel parameters, by name. A kernel's own signature decides which it is given, so
/// no list of arguments is repeated on the host. A name not found here is looked up in `outer`.
struct Bindings {
  std::map<std::string_view, Argument> values;
  const Bindings* outer = nullptr;

  /// Null if nothing is bound to it.
  const Argument* find(std::string_view name) const;
  const Buffer& buffer(std::string_view name) const;
};

/// How much a launch has to do. 0 launches nothing. In a GPU's shape there is a work-item for
/// each row or task and a group for each block; in a CPU's there may be far fewer.
struct Work {
  enum class Unit : std::uint8_t {
    row,    // light work for one work-item
    task,   // heavy work for one
    block,  // work for a whole group
    alone,  // for exactly one work-item, whatever the group size
  };
  std::size_t count = 0;
  Unit unit = Unit::row;
};

inline Work rows(std::size_t count) { return {count, Work::Unit::row}; }
inline Work tasks(std::size_t count) { return {count, Work::Unit::task}; }
inline Work blocks(std::size_t count) { return {count, Work::Unit::block}; }
constexpr Work alone{1, Work::Unit::alone};

/// A kernel whose parameters are tied to entries of some Bindings. Each run has the values that
/// those entries then hold; the driver is told only of those that have changed.
class Launch {
 public:
  /// Throws std::logic_error if a parameter has no entry, or one of the wrong type. The queue and
  /// the entries must outlive it.
  Launch(Queue& queue, std::string_view kernel, const Bindings& bindings);
  ~Launch();
  Launch(Launch&&) noexcept;
  Launch& operator=(Launch&&) noexcept;

  void operator()(Work work);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace formicary::compute
