// The thread that posts lines of news to a URL, in a form that both Discord and Slack accept.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>
#include <thread>

#include "common/limits.hpp"

namespace formicary {

struct WebhookOptions {
  std::string url;  // a secret
  std::chrono::milliseconds time_to_post = limits::time_to_post;
  std::chrono::milliseconds pause =
      std::chrono::seconds(1);  // after a post; it grows after a failure
};

/// Throws InputError, which does not quote it, unless it is an http or https URL.
void check_webhook_url(const std::string& url);

class Webhook {
 public:
  explicit Webhook(WebhookOptions options);

  /// From any thread; it never waits. The text is shown as it is, and mentions nobody.
  void post(const std::string& text, const std::string& link = "");

 private:
  struct Reply {
    long status = 0;  // 0 if none came
    std::chrono::seconds retry_after{};
    std::string fault;
  };

  void run(const std::stop_token& stop);
  /// Returns false if the endpoint wants no more.
  bool deliver(const std::string& body, const std::stop_token& stop);
  Reply send(const std::string& body, const std::stop_token& stop) const;
  void sleep(std::chrono::milliseconds time, const std::stop_token& stop);

  const WebhookOptions options_;
  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<std::string> waiting_;
  std::jthread thread_;
};

}  // namespace formicary
