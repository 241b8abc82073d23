#include "net/server.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/ip/host_name.hpp>
#include <map>
#include <thread>

#include "net/certificate.hpp"
#include "net/connection.hpp"

namespace formicary {
namespace {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;
using Acceptor = asio::basic_socket_acceptor<Tcp, Transport::executor_type>;
using Error = boost::system::error_code;
using namespace std::chrono_literals;

}  // namespace

// NOLINTBEGIN(misc-no-recursion): each call only schedules the next.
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
    state_.await_turn = [this](std::weak_ptr<Connection> connection, Clock::time_point last_turn) {
      turns_.emplace(last_turn, std::move(connection));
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
      start_connection(std::move(socket), state_, certificate_.current());
    });
  }

  /// One at a time, so that whatever else there is to do comes between them.
  void give_turns() {
    state_.inbox->post(state_.traffic.wait_for_spectators(), [this] {
      const std::shared_ptr<Connection> connection = turns_.extract(turns_.begin()).mapped().lock();
      const bool are_there_more = !turns_.empty();
      try {
        if (connection) take_turn(*connection);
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
  std::multimap<Clock::time_point, std::weak_ptr<Connection>> turns_;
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
