// One socket: an HTTP request and its answer, or a WebSocket. For the network's thread only.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <list>
#include <mutex>

#include "client/transport.hpp"
#include "net/routes.hpp"
#include "net/server.hpp"

namespace formicary {

/// The way to the network's thread for other threads, which may outlive it.
struct Inbox {
  std::mutex mutex;
  boost::asio::io_context* context = nullptr;

  void post(Traffic::Duration delay, std::function<void()> work) {
    const std::scoped_lock lock(mutex);
    if (context == nullptr) return;
    if (delay == Traffic::Duration::zero()) {
      boost::asio::post(*context, std::move(work));
      return;
    }
    const auto timer = std::make_shared<boost::asio::steady_timer>(*context, delay);
    timer->async_wait([timer, work = std::move(work)](boost::system::error_code) { work(); });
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
  /// Has `take_turn` called for the connection when spectators may have a snapshot. Whoever's last
  /// turn was earliest goes first, so that all get as many.
  std::function<void(std::weak_ptr<Connection>, Clock::time_point last_turn)> await_turn;
};

void start_connection(Transport::Socket socket, ServerState& state,
                      const std::shared_ptr<Tls>& tls);

/// Lets a spectator's connection encode a snapshot.
void take_turn(Connection& connection);

}  // namespace formicary
