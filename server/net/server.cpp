#include "net/server.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <list>
#include <mutex>
#include <thread>

#include "client/transport.hpp"
#include "net/certificate.hpp"
#include "net/routes.hpp"

namespace formicary {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using Tcp = asio::ip::tcp;
using Acceptor = asio::basic_socket_acceptor<Tcp, Transport::executor_type>;
using Error = beast::error_code;
using namespace std::chrono_literals;

constexpr auto time_to_leave = 5s;
constexpr auto time_to_download = 300s;

std::string_view plain(beast::string_view text) { return {text.data(), text.size()}; }

/// The way to the network's thread for other threads, which may outlive it.
struct Inbox {
  std::mutex mutex;
  asio::io_context* context = nullptr;

  void post(Traffic::Duration delay, std::function<void()> work) {
    const std::scoped_lock lock(mutex);
    if (context == nullptr) return;
    if (delay == Traffic::Duration::zero()) {
      asio::post(*context, std::move(work));
      return;
    }
    const auto timer = std::make_shared<asio::steady_timer>(*context, delay);
    timer->async_wait([timer, work = std::move(work)](Error) { work(); });
  }
};

class Connection;

/// What connections share. It outlives them.
struct ServerState {
  Service service;
  Traffic traffic;
  WebFiles web_files;
  std::size_t most_unadmitted = 0;  // which counts those that are being put out
  Address public_address;
  Reach plain_from = Reach::this_machine;
  std::shared_ptr<Inbox> inbox = std::make_shared<Inbox>();
  std::list<Connection*> unadmitted;  // the oldest first
  /// Has the connection's `take_turn` called when spectators may have a snapshot.
  std::function<void(std::weak_ptr<Connection>)> await_turn;
};

/// One HTTP request and its answer, or a WebSocket. Pending operations keep it alive.
// NOLINTBEGIN(misc-no-recursion): each call only schedules the next.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Transport::Socket socket, ServerState& state)
      : stream_(std::move(socket), limits::bytes_received),
        deadline_(stream_.get_executor()),
        state_(state) {
    state_.traffic.counts().connections++;
    join_unadmitted();
  }
  ~Connection() {
    leave_unadmitted();
    state_.traffic.counts().connections--;
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  void start(const std::shared_ptr<Tls>& tls) {
    drop_after(limits::time_to_say_hello);
    Error ignored;
    socket().set_option(Tcp::no_delay(true), ignored);
    peer_ = socket().remote_endpoint(ignored);
    // This machine's own programs cannot name the host that the certificate is for.
    const bool is_local = peer_.address() == socket().local_endpoint(ignored).address();
    needs_tls_ = !is_local && reach_of(peer_.address().to_string()) > state_.plain_from;
    stream_.next_layer().accept(tls, [self = shared_from_this()](Error error, std::size_t) {
      if (!error) self->read_request();
    });
  }

  void take_turn() {
    is_awaiting_turn_ = false;
    if (!is_writing_ && conversation_->wants_a_snapshot()) {
      const Clock::time_point start = Clock::now();
      conversation_->encode_snapshot();
      state_.traffic.count_encoding(Clock::now() - start);
    }
    write();
  }

 private:
  Transport::Socket& socket() { return stream_.next_layer().socket(); }

  void join_unadmitted() {
    if (place_in_unadmitted_ || !socket().is_open()) return;
    if (state_.unadmitted.size() >= state_.most_unadmitted) state_.unadmitted.front()->drop();
    place_in_unadmitted_ = state_.unadmitted.insert(state_.unadmitted.end(), this);
  }

  void leave_unadmitted() {
    if (place_in_unadmitted_) state_.unadmitted.erase(*place_in_unadmitted_);
    place_in_unadmitted_.reset();
  }

  void drop() {
    leave_unadmitted();
    stream_.next_layer().close();
  }

  void drop_after(std::chrono::seconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](Error error) {
      if (const auto self = weak.lock(); self && !error) self->drop();
    });
  }

  void read_request() {
    parser_.header_limit(limits::http_header_bytes);
    http::async_read(stream_.next_layer(), buffer_, parser_,
                     [self = shared_from_this()](Error error, std::size_t) { self->route(error); });
  }

  void route(Error error) {
    const auto& request = parser_.get();
    const std::string_view target = plain(request.target());
    std::string path(target.substr(0, target.find('?')));
    const std::string_view query = target.substr(std::min(path.size() + 1, target.size()));
    // A proxy may or may not take its prefix off.
    if (const std::string prefix = state_.public_address.prefix();
        (path + "/").starts_with(prefix + "/"))
      path = path == prefix ? "/" : path.substr(prefix.size());
    const bool is_secure = stream_.next_layer().is_secure();
    const bool lacks_tls = needs_tls_ && !is_secure;
    if (error) {
      answer({400, "bad request: " + error.message() + "\n"});
    } else if (request.method() != http::verb::get && request.method() != http::verb::head) {
      answer({405, "only GET and HEAD are served\n"});
    } else if (path == "/metrics") {
      scrape(bearer_of(plain(request[http::field::authorization])));
    } else if (!websocket::is_upgrade(request) && lacks_tls && is_a_page(path) &&
               state_.public_address.is_secure) {
      // A browser keeps a link's fragment, so one from before there was TLS still works.
      const std::string secure = state_.public_address.at(path).page_url();
      answer({.status = 307, .headers = {{"Location", secure}}});
    } else if (!websocket::is_upgrade(request)) {
      answer(answer_get(state_.service.worlds, state_.web_files,
                        {path, query, plain(request[http::field::accept_encoding]),
                         plain(request[http::field::if_none_match])}));
    } else if (lacks_tls) {
      answer({400, state_.public_address.is_secure
                       ? "this server takes only wss://; ask for a new link\n"
                       : "only wss:// from afar; the host must set --public-url\n"});
    } else if (!is_origin_allowed(plain(request[http::field::origin]),
                                  plain(request[http::field::host]), is_secure,
                                  state_.public_address)) {
      answer({403, "a page from another origin may not connect; see --public-url\n"});
    } else {
      upgrade(std::move(path));
    }
  }

  /// The thread of Sessions checks the token, and writes the answer.
  void scrape(const std::string& token) {
    const std::string host = peer_.address().to_string();
    const bool waits = state_.traffic.has_failed_too_often(host);
    // Nothing is pending on the socket meanwhile, so the timer keeps the connection alive.
    deadline_.async_wait([self = shared_from_this()](Error) {});
    const auto reply = [weak = weak_from_this(), service = state_.service, inbox = state_.inbox,
                        counts = state_.traffic.counts(), host, waits](bool is_allowed) {
      const HttpAnswer metrics = answer_scrape(service, counts, is_allowed);
      inbox->post(waits ? limits::wait_after_failed_logins : 0s, [weak, metrics, host, is_allowed] {
        const auto self = weak.lock();
        if (!self) return;
        if (!is_allowed) self->state_.traffic.count_failed_login(host);
        self->answer(metrics);
      });
    };
    state_.service.sessions.check_monitor(token, reply);
  }

  void answer(HttpAnswer answer) {
    text_ = std::move(answer.body);
    const std::string_view body = answer.file.empty() ? text_ : answer.file;
    response_.result(answer.status);
    response_.keep_alive(false);
    answer.headers.insert(answer.headers.end(), {{"Content-Type", answer.content_type},
                                                 {"X-Content-Type-Options", "nosniff"}});
    for (const auto& [name, value] : answer.headers) response_.set(name, value);
    if (answer.status != 304) response_.content_length(body.size());
    if (parser_.get().method() != http::verb::head) response_.body() = {body.data(), body.size()};
    if (!answer.file.empty()) drop_after(time_to_download);
    http::async_write(stream_.next_layer(), response_,
                      [self = shared_from_this()](Error error, std::size_t) {
                        self->socket().shutdown(Tcp::socket::shutdown_send, error);
                        self->deadline_.cancel();
                      });
  }

  void upgrade(std::string path) {
    // The weak pointer is locked only on this thread, so that a connection never ends on a world's.
    const auto post = [weak = weak_from_this(), inbox = state_.inbox](
                          std::function<void(Conversation&)> change, Traffic::Duration delay) {
      inbox->post(delay, [weak, change = std::move(change)] {
        if (const auto self = weak.lock()) {
          change(*self->conversation_);
          self->write();
        }
      });
    };
    conversation_ =
        std::make_unique<Conversation>(state_.service, state_.traffic, std::move(path),
                                       Address{peer_.address().to_string(), peer_.port()}, post);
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
    if (place_in_unadmitted_ && conversation_->is_admitted() && !conversation_->is_over()) {
      leave_unadmitted();
      deadline_.cancel();
    }
    // One that has been put out has lost its place, and must not linger by not reading.
    if (conversation_->is_over() && !std::exchange(is_leaving_, true)) {
      join_unadmitted();
      drop_after(time_to_leave);
    }
    if (is_writing_) return;
    if (conversation_->wants_a_snapshot()) {
      if (!conversation_->is_favoured()) {
        if (!std::exchange(is_awaiting_turn_, true)) state_.await_turn(weak_from_this());
      } else if (state_.traffic.has_room_for_the_favoured()) {
        conversation_->encode_snapshot();
      }
    }
    if (std::optional<std::string> message = conversation_->next_message()) {
      is_writing_ = true;
      state_.traffic.count_sent(message->size(), conversation_->is_favoured());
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

  websocket::stream<Transport, false> stream_;
  asio::steady_timer deadline_;
  ServerState& state_;
  std::optional<std::list<Connection*>::iterator> place_in_unadmitted_;
  Tcp::endpoint peer_;
  bool needs_tls_ = false;
  beast::flat_buffer buffer_;
  http::request_parser<http::empty_body> parser_;
  std::string text_;
  http::response<http::span_body<const char>> response_;
  std::unique_ptr<Conversation> conversation_;
  std::string written_;
  bool is_writing_ = false;
  bool is_awaiting_turn_ = false;
  bool is_leaving_ = false;
};

}  // namespace

class Server::Listener {
 public:
  Listener(const NetOptions& options, const Service& service)
      : address_(options.listen),
        certificate_(options.security.certificate_file, options.security.key_file),
        state_{service, Traffic(options.bytes_per_second), WebFiles(options.web_folder),
               options.connections_before_hello} {
    try {
      const Tcp::endpoint endpoint =
          *Tcp::resolver(context_).resolve(address_.host, std::to_string(address_.port)).begin();
      acceptor_ = Acceptor(context_, endpoint);
      address_.port = acceptor_.local_endpoint().port();
    } catch (const boost::system::system_error& error) {
      throw std::runtime_error("cannot listen on " + address_.authority() + ": " +
                               error.code().message() + "; choose another address with --listen");
    }
    secure(options.security, service.sessions.data());
    service.sessions.make_links_to(state_.public_address);
    state_.inbox->context = &context_;
    state_.await_turn = [this](std::weak_ptr<Connection> connection) {
      turns_.push_back(std::move(connection));
      if (turns_.size() == 1) give_turns();
    };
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
    const std::scoped_lock lock(state_.inbox->mutex);
    state_.inbox->context = nullptr;
  }

  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;

  const Address& address() const { return address_; }
  const Address& public_address() const { return state_.public_address; }

 private:
  void secure(const SecurityOptions& options, const DataFolder& data) {
    const SecurityPlan plan = plan_security(options, address_, asio::ip::host_name());
    Address& shown = state_.public_address = plan.public_address;
    state_.plain_from = plan.plain_from;
    if (!plan.makes_a_certificate) {
      if (shown.is_secure && options.certificate_file.empty())
        spdlog::info("links lead to a proxy at {}; if there is none, add --tls own", shown.url());
      return;
    }
    try {
      certificate_ = Certificate::own(data.path());
    } catch (const DiskError& error) {
      if (shown.is_secure) throw;
      spdlog::warn("{}; there is no TLS until the next start", error.what());
      return;
    }
    const std::string pin = fingerprint_of(*certificate_.current());
    if (shown.is_secure) {
      shown.pin = pin;
      spdlog::info("with its own certificate, this server is {}", shown.pinned_url());
    } else {
      spdlog::info("links are for private networks; from beyond them this server is {}",
                   Address{"ADDRESS", shown.port, "/", true, "", pin}.pinned_url());
    }
  }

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
    acceptor_.async_accept([this](Error error, Transport::Socket socket) {
      if (!acceptor_.is_open()) return;
      if (error) {
        // Most likely out of file descriptors; trying again at once would spin.
        timer_.expires_after(100ms);
        timer_.async_wait([this](Error) { accept(); });
        return;
      }
      accept();
      std::make_shared<Connection>(std::move(socket), state_)->start(certificate_.current());
    });
  }

  /// One at a time, so that whatever else there is to do comes between them.
  void give_turns() {
    state_.inbox->post(state_.traffic.wait_for_spectators(), [this] {
      const std::shared_ptr<Connection> connection = turns_.front().lock();
      turns_.pop_front();
      const bool are_there_more = !turns_.empty();
      try {
        if (connection) connection->take_turn();
      } catch (const std::exception& error) {  // the others must still have their turns
        spdlog::error("a connection failed: {}", error.what());
      }
      if (are_there_more) give_turns();
    });
  }

  void stop_when_idle(std::chrono::steady_clock::time_point deadline) {
    if (state_.traffic.counts().connections == 0 || std::chrono::steady_clock::now() > deadline)
      context_.stop();
    timer_.expires_after(5ms);
    timer_.async_wait([this, deadline](Error) { stop_when_idle(deadline); });
  }

  Address address_;
  Certificate certificate_;
  ServerState state_;  // before the context, whose end ends the connections
  std::deque<std::weak_ptr<Connection>> turns_;
  asio::io_context context_;
  Acceptor acceptor_{context_};
  asio::steady_timer timer_{context_};
  std::thread thread_;
};
// NOLINTEND(misc-no-recursion)

Server::Server(const NetOptions& options, const Service& service)
    : listener_(std::make_unique<Listener>(options, service)) {}
Server::~Server() = default;

const Address& Server::address() const { return listener_->address(); }
const Address& Server::public_address() const { return listener_->public_address(); }
void Server::stop() { listener_->stop(); }

}  // namespace formicary
