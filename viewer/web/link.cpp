// A Link over the browser's WebSocket, which does not say why it has failed.
#include "client/link.hpp"

#include "viewer/web/browser.hpp"

namespace formicary {

class Link::Socket {
 public:
  explicit Socket(Address address)
      : address_(std::move(address)),
        number_(browser_connect(address_.url().c_str(), most_unread_bytes)) {}
  ~Socket() { browser_disconnect(number_); }
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;

  void send(const std::string& message) const {
    browser_send(number_, message.data(), message.size());
  }

  Received receive() const {
    Received received;
    for (int size = browser_next_size(number_); size >= 0; size = browser_next_size(number_))
      browser_take_next(number_, received.messages.emplace_back(size, '\0').data());
    if (const int ending = browser_ending(number_); ending != 0)
      received.failure = ending > 0 ? "lost the link to " + address_.authority() : refusal();
    return received;
  }

 private:
  std::string refusal() const {
    const Address page = parse_address(viewer::taken(browser_address()).value_or(""));
    if (page.authority() != address_.authority())
      return "a page can join only the server that it came from, so open that link in a new tab";
    return "cannot connect to " + address_.authority() +
           ": the server is down, or its host has given it another public address than this page's";
  }

  Address address_;
  int number_;
};

Link::Link(const Address& address) : socket_(std::make_unique<Socket>(address)) {}
Link::~Link() = default;

// NOLINTNEXTLINE(performance-unnecessary-value-param): the desktop's link keeps it
void Link::send(std::string message) { socket_->send(message); }
Link::Received Link::receive() { return socket_->receive(); }

}  // namespace formicary
