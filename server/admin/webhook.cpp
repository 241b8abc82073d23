#include "admin/webhook.hpp"

#include <curl/curl.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/error.hpp"
#include "common/json_text.hpp"
#include "common/units.hpp"

namespace formicary {
namespace {

constexpr std::chrono::seconds longest_retry_after(600);

/// Discord reads `content` as Markdown, and makes a link of whatever has a scheme and a colon.
std::string for_discord(std::string_view text) {
  constexpr std::string_view marks = R"(\*_~`|<>#[]@:-)";
  std::string escaped;
  for (const char letter : text) {
    if (marks.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

/// Even with its Markdown off, Slack reads a mention or a link between angle brackets.
std::string for_slack(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '&') {
      escaped += "&amp;";
    } else if (letter == '<' || letter == '>') {
      escaped += letter == '<' ? "&lt;" : "&gt;";
    } else {
      escaped += letter;
    }
  }
  return escaped;
}

/// Each service passes over the other's fields.
std::string body_of(const std::string& text, const std::string& link) {
  const std::string ending = link.empty() ? "" : " <" + link + ">";
  return json_text(boost::json::object{
      {"content", for_discord(text) + ending},
      {"allowed_mentions", boost::json::object{{"parse", boost::json::array()}}},
      {"text", for_slack(text) + ending},
      {"mrkdwn", false},
      {"parse", "none"},
      {"unfurl_links", false}});
}

/// The hook has been deleted or was never there. Discord bans an address that goes on trying.
bool is_final(long status) {
  return status == 401 || status == 403 || status == 404 || status == 410;
}

}  // namespace

void check_webhook_url(const std::string& url) {
  const std::unique_ptr<CURLU, void (*)(CURLU*)> parsed(curl_url(), curl_url_cleanup);
  if ((!url.starts_with("https://") && !url.starts_with("http://")) ||
      curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0) != CURLUE_OK)
    throw InputError("the webhook must be a whole URL, starting with https://");
}

Webhook::Webhook(WebhookOptions options) : options_(std::move(options)) {
  curl_global_init(CURL_GLOBAL_DEFAULT);
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void Webhook::post(const std::string& text, const std::string& link) {
  std::string body = body_of(valid_text(text), link);
  const std::scoped_lock lock(mutex_);
  if (waiting_.size() >= limits::waiting_posts) waiting_.pop_front();
  waiting_.push_back(std::move(body));
  wake_.notify_one();
}

void Webhook::run(const std::stop_token& stop) {
  for (std::unique_lock lock(mutex_);
       wake_.wait(lock, stop, [&] { return !waiting_.empty(); }) && !stop.stop_requested();
       lock.lock()) {
    const std::string body = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    if (!deliver(body, stop)) return;
  }
}

bool Webhook::deliver(const std::string& body, const std::stop_token& stop) {
  std::chrono::milliseconds pause = options_.pause;
  for (int attempt = 1; !stop.stop_requested(); attempt++) {
    const Reply reply = send(body, stop);
    const bool has_failed = reply.status / 100 != 2;
    const bool may_pass = reply.status == 0 || reply.status == 429 || reply.status >= 500;
    if (is_final(reply.status)) {
      spdlog::error(
          "the webhook is gone ({}); nothing more is posted until the server is started with "
          "another",
          reply.fault);
      return false;
    }
    const bool is_last = !may_pass || attempt == limits::attempts_to_post;
    if (has_failed && is_last)
      spdlog::warn("a post to the webhook has been given up: {}", reply.fault);
    if (may_pass) pause *= 4;
    sleep(std::max<std::chrono::milliseconds>(is_last ? options_.pause : pause,
                                              std::min(reply.retry_after, longest_retry_after)),
          stop);
    if (is_last) break;
  }
  return true;
}

// NOLINTBEGIN(cppcoreguidelines-pro-type-vararg): libcurl has no other way
Webhook::Reply Webhook::send(const std::string& body, const std::stop_token& stop) const {
  const std::unique_ptr<CURL, void (*)(CURL*)> curl(curl_easy_init(), curl_easy_cleanup);
  const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(
      curl_slist_append(nullptr, "Content-Type: application/json"), curl_slist_free_all);
  const curl_write_callback discard = [](char*, std::size_t size, std::size_t count, void*) {
    return size * count;
  };
  const curl_xferinfo_callback is_stopped = [](void* token, curl_off_t, curl_off_t, curl_off_t,
                                               curl_off_t) {
    return static_cast<const std::stop_token*>(token)->stop_requested() ? 1 : 0;
  };
  const auto set = [&](CURLoption option, auto value) {
    curl_easy_setopt(curl.get(), option, value);
  };
  set(CURLOPT_URL, options_.url.c_str());
  set(CURLOPT_POSTFIELDS, body.c_str());
  set(CURLOPT_HTTPHEADER, headers.get());
  set(CURLOPT_USERAGENT, (std::string("Formicary/") + product_version).c_str());
  set(CURLOPT_TIMEOUT_MS, static_cast<long>(options_.time_to_post.count()));
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_WRITEFUNCTION, discard);
  set(CURLOPT_NOPROGRESS, 0L);
  set(CURLOPT_XFERINFOFUNCTION, is_stopped);
  set(CURLOPT_XFERINFODATA, &stop);
  if (const CURLcode code = curl_easy_perform(curl.get()); code != CURLE_OK)
    return {.fault = curl_easy_strerror(code)};
  long status = 0;
  curl_off_t retry_after = 0;
  curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &status);
  curl_easy_getinfo(curl.get(), CURLINFO_RETRY_AFTER, &retry_after);
  return {status, std::chrono::seconds(retry_after), "it answers " + std::to_string(status)};
}
// NOLINTEND(cppcoreguidelines-pro-type-vararg)

void Webhook::sleep(std::chrono::milliseconds time, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  wake_.wait_for(lock, stop, time, [] { return false; });
}

}  // namespace formicary
