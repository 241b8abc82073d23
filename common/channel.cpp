#include "common/channel.hpp"

#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <system_error>

#include "common/error.hpp"

namespace formicary {
namespace {

constexpr std::size_t length_bytes = 4;

}  // namespace

std::pair<Channel, Channel> Channel::make_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot make a socket");
  return {Channel(ends[0]), Channel(ends[1])};
}

Channel Channel::from_parent() {
  if (struct stat status{}; fstat(STDIN_FILENO, &status) != 0 || !S_ISSOCK(status.st_mode))
    throw InputError("this is for another part of Formicary to start, and not to be run by hand");
  return Channel(STDIN_FILENO);
}

Channel::~Channel() {
  if (descriptor_ >= 0) close(descriptor_);
}

bool Channel::send_bytes(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t sent = ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    if (sent > 0) bytes.remove_prefix(sent);
  }
  return true;
}

bool Channel::send(std::string_view message) const {
  std::string bytes;
  for (std::size_t index = 0; index < length_bytes; index++)
    bytes += static_cast<char>(message.size() >> (8 * index));
  return send_bytes(bytes.append(message));
}

bool Channel::fill(std::string& bytes) const {
  for (std::size_t filled = 0; filled < bytes.size();) {
    const ssize_t got = recv(descriptor_, &bytes[filled], bytes.size() - filled, 0);
    if (got == 0 || (got < 0 && errno != EINTR)) return false;
    if (got > 0) filled += got;
  }
  return true;
}

std::optional<std::string> Channel::receive() const {
  std::string bytes(length_bytes, '\0');
  if (!fill(bytes)) return std::nullopt;
  std::size_t length = 0;
  for (std::size_t index = 0; index < length_bytes; index++)
    length |= std::size_t{static_cast<unsigned char>(bytes[index])} << (8 * index);
  bytes.resize(length);
  return fill(bytes) ? std::optional(std::move(bytes)) : std::nullopt;
}

}  // namespace formicary
