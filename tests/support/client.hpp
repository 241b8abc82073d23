// A real client that a test can wait on.
#pragma once

#include <functional>
#include <source_location>
#include <string>
#include <vector>

#include "client/client.hpp"

namespace formicary::test {

/// With every layer.
v1::View view_of(const Area& area);

v1::Control pause(bool paused);
v1::Control step(int ticks);

class TestClient : public Client {
 public:
  /// Waits for the first snapshot of the area.
  TestClient(const Address& address, const Area& area, const std::string& token = "",
             const std::string& name = "test");

  /// Throws if the condition never holds, or the link fails.
  void await(const std::function<bool()>& condition,
             std::source_location caller = std::source_location::current());
  /// Waits for the link to end, and returns why it did.
  std::string ending();
  /// Waits until the mirror shows the world as it is now.
  void catch_up();

  template <typename Request>
  v1::Outcome ask(const Request& request) {
    return outcome_of(send(request));
  }
  v1::Outcome outcome_of(std::uint64_t key);

  /// Steps a paused world, and waits to see the result.
  void advance(int ticks);

  int sample(const char* layer, int channel, int x, int y) const {
    return mirror()->sample(mirror()->layer_named(layer), channel, x, y);
  }
  double total(const std::string& name) const;
  const std::vector<v1::Event>& events() const { return events_; }

 private:
  std::vector<v1::Result> results_;
  std::vector<v1::Event> events_;
};

}  // namespace formicary::test
