// A TCP connection, with or without TLS, as one kind of stream, so that Beast is compiled for one
// and not two. It includes Asio, and so is only for the source files that hold Beast.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/role.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "client/tls.hpp"
#include "common/allowance.hpp"

namespace formicary {

/// For an io_context that one thread runs. Whoever owns it must outlive its operations.
class Transport {
 public:
  using executor_type = boost::asio::io_context::executor_type;
  using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, executor_type>;
  using Error = boost::system::error_code;
  using Done = std::function<void(Error, std::size_t)>;

  explicit Transport(Socket socket, std::optional<Rate> most_bytes_read = std::nullopt);
  ~Transport();
  Transport(const Transport&) = delete;
  Transport& operator=(const Transport&) = delete;

  executor_type get_executor() { return socket_.get_executor(); }
  Socket& socket() { return socket_; }
  void close();

  /// Waits for the first byte, and shakes hands if it is that of TLS.
  void accept(std::shared_ptr<Tls> tls, Done done);
  /// Shakes hands with a server whose certificate has the fingerprint `pin`. With no pin, it must
  /// be trusted, and for this host.
  void secure(const std::string& host, const std::string& pin, Done done);
  bool is_secure() const { return secured_ != nullptr; }
  /// In words, with the reason if a certificate was not accepted.
  std::string explain(Error error) const;

  // NOLINTBEGIN(misc-no-recursion): each call only schedules the next.
  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    auto next = boost::asio::buffer_sequence_begin(buffers);
    boost::asio::mutable_buffer into;
    while (into.size() == 0 && next != boost::asio::buffer_sequence_end(buffers)) into = *next++;
    read(into, shared(std::forward<Handler>(handler)));
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    outgoing_.resize(std::min(boost::asio::buffer_size(buffers), most_written_at_once));
    boost::asio::buffer_copy(boost::asio::buffer(outgoing_), buffers);
    write(shared(std::forward<Handler>(handler)));
  }

  template <typename Handler>
  friend void async_teardown(boost::beast::role_type /*role*/, Transport& transport,
                             Handler&& handler) {
    transport.close();
    boost::asio::post(transport.get_executor(),
                      [done = std::forward<Handler>(handler)]() mutable { done(Error()); });
  }
  friend void beast_close_socket(Transport& transport) { transport.close(); }

 private:
  static constexpr std::size_t most_written_at_once = 16 << 10;
  struct Secured;
  struct Throttle;

  /// Beast's handlers cannot be copied.
  template <typename Handler>
  static Done shared(Handler&& handler) {
    return [held = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))](
               Error error, std::size_t bytes) { (*held)(error, bytes); };
  }
  // NOLINTEND(misc-no-recursion)

  void read(boost::asio::mutable_buffer into, Done done);
  void write(Done done);

  Socket socket_;
  std::unique_ptr<Secured> secured_;
  std::unique_ptr<Throttle> throttle_;
  std::string outgoing_;
};

}  // namespace formicary
