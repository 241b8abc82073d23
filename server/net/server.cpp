#include "net/server.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <mutex>
#include <thread>

#include "net/routes.hpp"

namespace formicary {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using Tcp = asio::ip::tcp;
using Error = beast::error_code;
using namespace std::chrono_literals;

std::string_view plain(beast::string_view text) { return {text.data(), text.size()}; }

/// The way to the network's thread for other threads, which may outlive it.
struct Inbox {
  std::mutex mutex;
  asio::io_context* context = nullptr;
};

/// One HTTP request and its answer, or a WebSocket. Pending operations keep it alive.
// NOLINTBEGIN(misc-no-recursion): each call only schedules the next.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Tcp::socket socket, const Service& service, std::shared_ptr<Inbox> inbox,
             int& open_connections)
      : stream_(std::move(socket)),
        hello_timer_(stream_.get_executor()),
        service_(service),
        inbox_(std::move(inbox)),
        open_connections_(open_connections) {
    open_connections_++;
  }
  ~Connection() { open_connections_--; }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  void start() {
    hello_timer_.expires_after(limits::time_to_say_hello);
    hello_timer_.async_wait([weak = weak_from_this()](Error error) {
      const auto self = weak.lock();
      if (!error && self && !(self->conversation_ && self->conversation_->has_said_hello()))
        self->drop();
    });
    parser_.header_limit(limits::http_header_bytes);
    http::async_read(socket(), buffer_, parser_,
                     [self = shared_from_this()](Error error, std::size_t) { self->route(error); });
  }

 private:
  Tcp::socket& socket() { return stream_.next_layer(); }

  void drop() {
    Error ignored;
    socket().close(ignored);
  }

  void route(Error error) {
    const auto& request = parser_.get();
    const std::string_view path = plain(request.target()).substr(0, request.target().find('?'));
    if (error) {
      answer({400, "bad request: " + error.message() + "\n"});
    } else if (request.method() != http::verb::get && request.method() != http::verb::head) {
      answer({405, "only GET and HEAD are served\n"});
    } else if (!websocket::is_upgrade(request)) {
      answer(answer_get(service_.worlds, path));
    } else if (!is_origin_allowed(plain(request[http::field::origin]),
                                  plain(request[http::field::host]))) {
      answer({403, "a page from another origin may not connect\n"});
    } else {
      upgrade(std::string(path));
    }
  }

  void answer(HttpAnswer answer) {
    response_.result(answer.status);
    response_.keep_alive(false);
    response_.set(http::field::content_type, std::string(answer.content_type));
    response_.content_length(answer.body.size());
    if (parser_.get().method() != http::verb::head) response_.body() = std::move(answer.body);
    http::async_write(socket(), response_, [self = shared_from_this()](Error error, std::size_t) {
      self->socket().shutdown(Tcp::socket::shutdown_send, error);
    });
  }

  void upgrade(std::string path) {
    Error ignored;
    socket().set_option(Tcp::no_delay(true), ignored);
    const Tcp::endpoint peer = socket().remote_endpoint(ignored);
    // The weak pointer is locked only on this thread, so that a connection never ends on a world's.
    const auto post = [weak = weak_from_this(),
                       inbox = inbox_](std::function<void(Conversation&)> change) {
      const std::scoped_lock lock(inbox->mutex);
      if (inbox->context == nullptr) return;
      asio::post(*inbox->context, [weak, change = std::move(change)] {
        if (const auto self = weak.lock()) {
          change(*self->conversation_);
          self->write();
        }
      });
    };
    conversation_ = std::make_unique<Conversation>(
        service_, std::move(path), Address{peer.address().to_string(), peer.port()}.authority(),
        post);
    stream_.set_option(
        websocket::stream_base::timeout{limits::time_to_say_hello, limits::silence, true});
    stream_.read_message_max(limits::request_bytes);
    stream_.binary(true);
    stream_.auto_fragment(false);
    buffer_.clear();
    stream_.async_accept(parser_.get(), [self = shared_from_this()](Error error) {
      if (!error) self->read();
    });
  }

  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](Error error, std::size_t size) {
      if (error) {
        self->drop();
        return;
      }
      self->conversation_->receive({static_cast<const char*>(self->buffer_.data().data()), size},
                                   self->stream_.got_binary());
      self->buffer_.clear();
      self->write();
      self->read();
    });
  }

  void write() {
    if (conversation_->is_overflowing()) drop();
    if (is_writing_) return;
    if (std::optional<std::string> message = conversation_->next_message()) {
      is_writing_ = true;
      written_ = std::move(*message);
      stream_.async_write(asio::buffer(written_),
                          [self = shared_from_this()](Error error, std::size_t) {
                            if (error) return;
                            self->is_writing_ = false;
                            self->write();
                          });
    } else if (conversation_->is_over()) {
      is_writing_ = true;
      stream_.async_close(websocket::close_code::normal,
                          [self = shared_from_this()](Error) { self->drop(); });
    }
  }

  websocket::stream<Tcp::socket, false> stream_;
  asio::steady_timer hello_timer_;
  Service service_;
  std::shared_ptr<Inbox> inbox_;
  int& open_connections_;
  beast::flat_buffer buffer_;
  http::request_parser<http::empty_body> parser_;
  http::response<http::string_body> response_;
  std::unique_ptr<Conversation> conversation_;
  std::string written_;
  bool is_writing_ = false;
};

}  // namespace

class Server::Listener {
 public:
  Listener(Address wanted, const Service& service)
      : address_(std::move(wanted)), service_(service) {
    try {
      const Tcp::endpoint endpoint =
          *Tcp::resolver(context_).resolve(address_.host, std::to_string(address_.port)).begin();
      acceptor_ = Tcp::acceptor(context_, endpoint);
      address_.port = acceptor_.local_endpoint().port();
      is_loopback_ = endpoint.address().is_loopback();
    } catch (const boost::system::system_error& error) {
      throw std::runtime_error("cannot listen on " + address_.authority() + ": " +
                               error.code().message() + "; choose another address with --listen");
    }
    inbox_->context = &context_;
    accept();
    thread_ = std::thread([this] { run(); });
  }

  ~Listener() { stop(); }  // NOLINT(bugprone-exception-escape): only if out of memory

  void stop() {
    if (!thread_.joinable()) return;
    asio::post(context_, [this] {
      Error ignored;
      acceptor_.close(ignored);
      stop_when_idle(std::chrono::steady_clock::now() + 500ms);
    });
    thread_.join();
    const std::scoped_lock lock(inbox_->mutex);
    inbox_->context = nullptr;
  }

  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;

  const Address& address() const { return address_; }
  bool is_loopback() const { return is_loopback_; }

 private:
  void run() {
    while (!context_.stopped()) {
      try {
        context_.run();
      } catch (const std::exception& error) {
        spdlog::error("a connection failed: {}", error.what());
      }
    }
  }

  void accept() {
    acceptor_.async_accept([this](Error error, Tcp::socket socket) {
      if (!acceptor_.is_open()) return;
      if (error) {
        // Most likely out of file descriptors; trying again at once would spin.
        timer_.expires_after(100ms);
        timer_.async_wait([this](Error) { accept(); });
        return;
      }
      accept();
      if (open_connections_ < limits::connections)
        std::make_shared<Connection>(std::move(socket), service_, inbox_, open_connections_)
            ->start();
    });
  }

  void stop_when_idle(std::chrono::steady_clock::time_point deadline) {
    if (open_connections_ == 0 || std::chrono::steady_clock::now() > deadline) context_.stop();
    timer_.expires_after(5ms);
    timer_.async_wait([this, deadline](Error) { stop_when_idle(deadline); });
  }

  Address address_;
  Service service_;
  std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
  bool is_loopback_ = false;
  int open_connections_ = 0;  // before the context, whose end ends the connections
  asio::io_context context_;
  Tcp::acceptor acceptor_{context_};
  asio::steady_timer timer_{context_};
  std::thread thread_;
};
// NOLINTEND(misc-no-recursion)

Server::Server(const Address& address, const Service& service)
    : listener_(std::make_unique<Listener>(address, service)) {}
Server::~Server() = default;

const Address& Server::address() const { return listener_->address(); }
bool Server::is_loopback() const { return listener_->is_loopback(); }
void Server::stop() { listener_->stop(); }

}  // namespace formicary
