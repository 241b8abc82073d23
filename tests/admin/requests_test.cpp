#include "admin/requests.hpp"

#include "common/files.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/networked.hpp"

namespace formicary::test {
namespace {

TEST(AdminTable, EveryKindOfRequestHasARowOfItsOwn) {
  std::vector<AccountChange> changes;
  for (int number = 1; number < 100; number++) {
    const std::optional<v1::Admin> admin = of_kind<v1::Admin>(number);
    if (!admin) continue;
    const AdminHandler handler = handler_of(*admin);
    EXPECT_FALSE(std::holds_alternative<UnknownRequest>(handler))
        << "field " << number << " of Admin needs a row in admin/requests.cpp";
    if (const AccountChange* change = std::get_if<AccountChange>(&handler)) {
      EXPECT_THAT(changes, testing::Not(testing::Contains(*change))) << number;
      changes.push_back(*change);
    }
  }
  EXPECT_FALSE(changes.empty());
}

class AdminRequests : public Networked {};

TEST_F(AdminRequests, OneThatIsUnknownOrWhoseFlagIsFalseChangesNothing) {
  start();
  const TestClient ada(invite("player"), everything, "", "Ada");
  TestClient host(at(), everything, read_token(data.admin_token_path()));
  std::array<v1::Admin, 5> requests;
  ASSERT_TRUE(requests[0].ParseFromString("\xf8\x06\x01")) << "field 111, from a later release";
  requests[1].set_reset(false);
  requests[2].set_remove(false);
  requests[3].set_stop(false);
  requests[4].set_start(false);
  for (v1::Admin& request : requests) {
    request.set_world("first");
    request.set_person("Ada");
    const v1::Outcome outcome = host.ask(request);
    EXPECT_EQ(outcome.status(), v1::Outcome::STATUS_INVALID) << request.kind_case();
    EXPECT_THAT(outcome.reason(), testing::HasSubstr("does not know"));
  }
  EXPECT_EQ(refusal_of(at(), ada.token()), "");
}

}  // namespace
}  // namespace formicary::test
