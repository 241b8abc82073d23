#include "net/connection.hpp"

#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

namespace formicary {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using Tcp = asio::ip::tcp;
using Error = beast::error_code;
using namespace std::chrono_literals;

constexpr auto time_to_leave = 5s;
constexpr auto time_to_download = 300s;

std::string_view plain(beast::string_view text) { return {text.data(), text.size()}; }

/// For which this thread has run. On a busy machine much more time than that goes by.
std::chrono::nanoseconds thread_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

/// Pending operations keep it alive.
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
    last_turn_ = Clock::now();
    if (!is_writing_ && conversation_->wants_a_snapshot()) {
      const std::chrono::nanoseconds start = thread_time();
      conversation_->encode_snapshot();
      state_.traffic.count_encoding(thread_time() - start);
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
        if (!std::exchange(is_awaiting_turn_, true))
          state_.await_turn(weak_from_this(), last_turn_);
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
  Clock::time_point last_turn_;
  bool is_writing_ = false;
  bool is_awaiting_turn_ = false;
  bool is_leaving_ = false;
};
// NOLINTEND(misc-no-recursion)

void start_connection(Transport::Socket socket, ServerState& state,
                      const std::shared_ptr<Tls>& tls) {
  std::make_shared<Connection>(std::move(socket), state)->start(tls);
}

void take_turn(Connection& connection) { connection.take_turn(); }

}  // namespace formicary
