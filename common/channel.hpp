// A socket between two processes, which carries messages: each is its length in four bytes, the
// lowest first, and then its bytes.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace formicary {

class Channel {
 public:
  /// Closes it in the end.
  explicit Channel(int descriptor = -1) : descriptor_(descriptor) {}
  static std::pair<Channel, Channel> make_pair();
  /// Throws InputError unless standard input is a socket, as it is when Formicary starts a program.
  static Channel from_parent();
  ~Channel();
  Channel(Channel&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  Channel& operator=(Channel&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }

  int descriptor() const { return descriptor_; }

  // These return false, or nothing, if the other end has gone.
  bool send(std::string_view message) const;
  std::optional<std::string> receive() const;
  /// With no length before them.
  bool send_bytes(std::string_view bytes) const;

 private:
  bool fill(std::string& bytes) const;

  int descriptor_;
};

}  // namespace formicary
