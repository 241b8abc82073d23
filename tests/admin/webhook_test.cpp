// The webhook, against a stand-in on this machine that gives Discord's and Slack's replies.
#include "admin/webhook.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <boost/json/parse.hpp>

#include "host/clock.hpp"
#include "tests/support/door.hpp"
#include "tests/support/hosting.hpp"

namespace formicary::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

std::string reply(const std::string& status, const std::string& body = "",
                  const std::string& headers = "") {
  return fmt::format("HTTP/1.1 {}\r\n{}Content-Length: {}\r\n\r\n{}", status, headers, body.size(),
                     body);
}

constexpr const char* silence = "";

/// Gives its replies in turn, and then Discord's for success.
class StandIn {
 public:
  struct Post {
    Clock::time_point time;
    std::string head;
    boost::json::value body;

    std::string field(const char* name) const { return body.at(name).as_string().c_str(); }
  };

  explicit StandIn(std::deque<std::string> replies = {}) : replies_(std::move(replies)) {
    setenv("no_proxy", "127.0.0.1", 1);  // NOLINT(concurrency-mt-unsafe): before any thread posts
    sockaddr_in place{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof place;
    EXPECT_EQ(bind(*listener_, reinterpret_cast<sockaddr*>(&place), size) + listen(*listener_, 8) +
                  getsockname(*listener_, reinterpret_cast<sockaddr*>(&place), &size),
              0);
    url = fmt::format("http://127.0.0.1:{}/api/webhooks/1/a-secret", ntohs(place.sin_port));
    thread_ = std::jthread([this](const std::stop_token& stop) {
      for (pollfd waiting{*listener_, POLLIN}; !stop.stop_requested();) {
        if (poll(&waiting, 1, 20) > 0)
          answer(owning(accept4(*listener_, nullptr, nullptr, SOCK_CLOEXEC)));
      }
    });
  }

  /// Waits for at least so many.
  std::vector<Post> posts(std::size_t count = 0) {
    std::vector<Post> copy;
    if (!eventually([&] {
          const std::scoped_lock lock(mutex_);
          return (copy = posts_).size() >= count;
        }))
      throw std::runtime_error("too few posts came");
    return copy;
  }

  std::string url;

 private:
  void answer(const Descriptor& connection) {
    std::string request;
    for (std::array<char, 4096> bytes{}; !request.ends_with('}');) {
      const ssize_t count = read(*connection, bytes.data(), bytes.size());
      if (count <= 0) return;
      request.append(bytes.data(), count);
    }
    const std::size_t gap = request.find("\r\n\r\n");
    const std::scoped_lock lock(mutex_);
    posts_.push_back(
        {Clock::now(), request.substr(0, gap), boost::json::parse(request.substr(gap))});
    const std::string next = replies_.empty() ? reply("204 No Content") : replies_.front();
    if (!replies_.empty()) replies_.pop_front();
    if (next == silence) held_.push_back(connection);
    send(*connection, next.data(), next.size(), MSG_NOSIGNAL);
  }

  Descriptor listener_ = owning(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  std::deque<std::string> replies_;
  std::vector<Descriptor> held_;
  std::mutex mutex_;
  std::vector<Post> posts_;
  std::jthread thread_;
};

std::vector<std::string> texts_of(const std::vector<StandIn::Post>& posts) {
  std::vector<std::string> texts(posts.size());
  std::ranges::transform(posts, texts.begin(),
                         [](const StandIn::Post& post) { return post.field("text"); });
  return texts;
}

TEST(Webhook, PlayersTextStaysTextAndMentionsNobody) {
  StandIn endpoint;
  Webhook webhook({endpoint.url});
  webhook.post("@everyone <!channel> <@1> **a** [b](http://c) & \"d\"", "http://e/replays/1");
  const StandIn::Post post = endpoint.posts(1)[0];
  EXPECT_THAT(post.head, testing::AllOf(testing::StartsWith("POST /api/webhooks/1/a-secret"),
                                        HasSubstr("application/json")));
  EXPECT_EQ(
      post.field("content"),
      R"(\@everyone \<!channel\> \<\@1\> \*\*a\*\* \[b\](http\://c) & "d" <http://e/replays/1>)");
  EXPECT_EQ(
      post.field("text"),
      R"(@everyone &lt;!channel&gt; &lt;@1&gt; **a** [b](http://c) &amp; "d" <http://e/replays/1>)");
  EXPECT_TRUE(post.body.at("allowed_mentions").at("parse").as_array().empty());
  EXPECT_FALSE(post.body.at("mrkdwn").as_bool());
}

TEST(Webhook, WaitsAsLongAsALimitSaysAndTriesAgainAfterAFaultThatMayPass) {
  StandIn endpoint(
      {reply("429 Too Many Requests",
             R"({"message": "You are being rate limited.", "retry_after": 0.9, "global": false})",
             "Retry-After: 1\r\n"),
       reply("500 Server Error", "rollup_error"), silence, reply("200 OK", "ok"),
       reply("400 Bad Request", "invalid_payload"), silence, silence, silence, silence});
  Webhook webhook({endpoint.url, 300ms, 1ms});
  for (const char* text : {"a", "b", "c", "d"}) webhook.post(text);
  const std::vector<StandIn::Post> posts = endpoint.posts(10);
  EXPECT_THAT(texts_of(posts),
              testing::ElementsAre("a", "a", "a", "a", "b", "c", "c", "c", "c", "d"));
  EXPECT_GE(posts[1].time - posts[0].time, 1s);
}

TEST(Webhook, PostsNoMoreToOneThatIsGone) {
  for (const std::string& refusal :
       {reply("404 Not Found", R"({"message": "Unknown Webhook", "code": 10015})"),
        reply("403 Forbidden", "invalid_token"), reply("410 Gone", "channel_is_archived")}) {
    StandIn endpoint({refusal});
    Webhook webhook({endpoint.url, 5s, 1ms});
    webhook.post("a");
    webhook.post("b");
    endpoint.posts(1);
    std::this_thread::sleep_for(100ms);
    EXPECT_THAT(texts_of(endpoint.posts()), testing::ElementsAre("a"));
  }
}

TEST(Webhook, KeepsOnlyTheNewestPostsWhileTheEndpointHangs) {
  StandIn endpoint({silence});
  Webhook webhook({endpoint.url, 1s, 0ms});
  webhook.post("first");
  endpoint.posts(1);
  for (int number = 1; number <= 1000; number++) webhook.post(std::to_string(number));
  const std::vector<std::string> texts = texts_of(endpoint.posts(2 + limits::waiting_posts));
  EXPECT_EQ(texts[2], "901");
  EXPECT_EQ(texts.back(), "1000");
}

class Announcements : public Hosting {};

TEST_F(Announcements, TellOfResultsRoundsAttacksOnTheAbsentAndFailingSaves) {
  StandIn endpoint;
  const std::string open =
      folder.write("open.toml",
                   "[world]\nwidth = 256\nheight = 64\n[nest]\nants = 30\n[game]\ngrace = "
                   "0\n[frontier]\nopen = true\n"
                   "computers = 1\nprotection = 0\nshelter = 0\nseason = 30\n" +
                       nest(40, 32) + nest(130, 32) + nest(220, 32));
  serve({"--paused", "--world", "main=" + open, "--webhook", endpoint.url});
  Visitor ada(parse_address(must({"admin", "invite"})), "@Ada");
  TestClient god = connect();
  const int colony = ada.play("main").ask(join("")).colony();
  god.await([&] {
    return god.mirror()->colony(colony) != nullptr &&
           !god.mirror()->colony(colony)->player().computer().empty();
  });
  const auto& colonies = god.mirror()->statistics().colonies();
  const auto rival =
      static_cast<int>(colonies[std::cmp_equal(colonies[0].number(), colony) ? 1 : 0].number());
  ASSERT_EQ(
      god.ask(spawn("ant", {std::array{40.0F, 130.0F, 220.0F}.at(colony - 1), 32}, 10, 4, rival))
          .reason(),
      "");
  god.advance(90);
  EXPECT_THAT(endpoint.posts(1)[0].field("text"),
              HasSubstr("In main, @Ada is away, and a nest of theirs is under attack."));
  god.advance(900);
  EXPECT_THAT(endpoint.posts(2)[1].field("text"), HasSubstr("Round 1 in main is over"));

  const std::string match = ada.start(new_match("easy"));
  TestClient player = ada.play(match);
  player.ask(ready());
  must({"admin", "step", match, "200"});
  player.await([&] { return player.mirror()->tick() >= 200; });
  player.ask(surrender());
  EXPECT_THAT(endpoint.posts(3)[2].field("text"),
              testing::ContainsRegex(
                  "A match on duel is over: .*@Ada [0-9]+ points, rated 984 .*/replays/2>"));

  set_fault("full");
  god.send(drop_food({9, 9}, 5));
  EXPECT_THAT(endpoint.posts(4)[3].field("text"), HasSubstr("World main cannot be saved"));
  set_fault("full", false);
  EXPECT_THAT(server->errors(), testing::Not(HasSubstr("a-secret")));
}

TEST_F(Announcements, AnEndpointThatHangsHoldsUpNeitherAWorldNorTheServersEnd) {
  StandIn endpoint({silence, silence, silence, silence});
  serve({"--paused", "--world", "main=duel", "--set", "match.length=2", "--webhook", endpoint.url});
  TestClient god = connect();
  for (std::uint32_t number = 1; number <= 2; number++) {
    god.ask(ready());
    god.advance(60);
    EXPECT_EQ(god.mirror()->statistics().game().last_result().number(), number);
    endpoint.posts(1);
    god.ask(rematch());
  }
  EXPECT_EQ(server->terminate(), 0);
  const Ending wrong = run({"serve", "--webhook", "ftp://example.invalid/a-secret"});
  EXPECT_THAT(wrong.errors,
              testing::AllOf(HasSubstr("whole URL"), testing::Not(HasSubstr("a-secret"))));
}

}  // namespace
}  // namespace formicary::test
