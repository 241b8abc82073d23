#include "client/link.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>
#include <iomanip>
#include <mutex>
#include <thread>

#include "client/transport.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"

namespace formicary {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Tcp = asio::ip::tcp;

class Link::Socket {
 public:
  explicit Socket(Address address) : address_(std::move(address)) {
    resolver_.async_resolve(
        address_.host, std::to_string(address_.port),
        [this](beast::error_code error, const Tcp::resolver::results_type& found) {
          if (!failed(error, "cannot find ")) connect(found);
        });
    thread_ = std::thread([this] { context_.run(); });
  }

  ~Socket() {
    context_.stop();
    thread_.join();
  }

  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;

  void send(std::string message) {
    asio::post(context_, [this, message = std::move(message)]() mutable {
      unsent_.push_back(std::move(message));
      if (is_open_ && unsent_.size() == 1) write();
    });
  }

  Received receive() {
    const std::scoped_lock lock(mutex_);
    unread_bytes_ = 0;
    return {std::exchange(received_.messages, {}), received_.failure};
  }

 private:
  void end(const std::string& reason) {
    stream_.next_layer().close();
    deadline_.cancel();
    const std::scoped_lock lock(mutex_);
    if (!received_.failure) received_.failure = reason;
  }

  bool failed(beast::error_code error, const char* doing) {
    if (error) end(doing + address_.authority() + ": " + stream_.next_layer().explain(error));
    return error.failed();
  }

  void connect(const Tcp::resolver::results_type& endpoints) {
    deadline_.expires_after(limits::time_to_say_hello);
    deadline_.async_wait([this](beast::error_code error) {
      if (!error) end(address_.authority() + " does not answer");
    });
    asio::async_connect(stream_.next_layer().socket(), endpoints,
                        [this](beast::error_code error, const Tcp::endpoint&) {
                          if (!failed(error, "cannot connect to ")) secure();
                        });
  }

  void secure() {
    beast::error_code ignored;
    stream_.next_layer().socket().set_option(Tcp::no_delay(true), ignored);
    if (!address_.is_secure) {
      shake_hands();
      return;
    }
    stream_.next_layer().secure(address_.host, address_.pin,
                                [this](beast::error_code error, std::size_t) {
                                  if (!failed(error, "no secure link to ")) shake_hands();
                                });
  }

  void shake_hands() {
    deadline_.cancel();
    stream_.set_option(
        beast::websocket::stream_base::timeout{limits::time_to_say_hello, limits::silence, true});
    stream_.read_message_max(limits::message_bytes);
    stream_.binary(true);
    stream_.async_handshake(
        response_, address_.authority(), address_.path, [this](beast::error_code error) {
          if (error == beast::websocket::error::upgrade_declined) {
            end(address_.url() + " answers " + std::to_string(response_.result_int()) + ": " +
                in_quotes(trimmed(response_.body())));
          }
          if (failed(error, "no Formicary world answers at ")) return;
          is_open_ = true;
          if (!unsent_.empty()) write();
          read();
        });
  }

  // NOLINTBEGIN(misc-no-recursion): each call only schedules the next.
  void read() {
    stream_.async_read(buffer_, [this](beast::error_code error, std::size_t size) {
      if (failed(error, "lost the link to ")) return;
      std::unique_lock lock(mutex_);
      received_.messages.push_back(beast::buffers_to_string(buffer_.data()));
      unread_bytes_ += size + sizeof(std::string);
      const bool is_flooded = unread_bytes_ > most_unread_bytes;
      lock.unlock();
      buffer_.clear();
      if (is_flooded) end(address_.authority() + " sends more than can be read");
      read();
    });
  }

  void write() {
    stream_.async_write(
        asio::buffer(unsent_.front()), [this](beast::error_code error, std::size_t) {
          if (error) return;  // the pending read reports it, after any last words of the server's
          unsent_.pop_front();
          if (!unsent_.empty()) write();
        });
  }
  // NOLINTEND(misc-no-recursion)

  Address address_;
  asio::io_context context_;
  Tcp::resolver resolver_{context_};
  beast::websocket::stream<Transport, false> stream_{Transport::Socket(context_)};
  asio::steady_timer deadline_{context_};
  beast::websocket::response_type response_;
  beast::flat_buffer buffer_;
  std::deque<std::string> unsent_;
  bool is_open_ = false;

  std::mutex mutex_;
  Received received_;
  std::size_t unread_bytes_ = 0;

  std::thread thread_;
};

Page fetch_page(const Address& address) {
  Tcp::iostream stream;
  stream.expires_after(limits::time_to_say_hello);
  stream.connect(address.host, std::to_string(address.port));
  stream << "GET " << address.path << " HTTP/1.0\r\nHost: " << address.authority() << "\r\n\r\n"
         << std::flush;
  Page page;
  std::string version;
  if (!(stream >> std::setw(sizeof "HTTP/1.1") >> version >> page.status)) {
    throw std::runtime_error("no HTTP answer from " + address.authority() + ": " +
                             stream.error().message() + "; is the server running?");
  }
  std::string rest(limits::message_bytes, '\0');
  rest.resize(stream.read(rest.data(), std::ssize(rest)).gcount());
  if (const std::size_t gap = rest.find("\r\n\r\n"); gap != std::string::npos)
    page.body = rest.substr(gap + 4);
  return page;
}

Link::Link(const Address& address) : socket_(std::make_unique<Socket>(address)) {}
Link::~Link() = default;

void Link::send(std::string message) { socket_->send(std::move(message)); }
Link::Received Link::receive() { return socket_->receive(); }

}  // namespace formicary
