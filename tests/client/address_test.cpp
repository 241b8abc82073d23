#include "client/address.hpp"

#include <gmock/gmock.h>

#include "common/error.hpp"

namespace formicary::test {
namespace {

TEST(Address, IsReadInEveryUsualForm) {
  EXPECT_EQ(parse_address("example.org").url(), "ws://example.org:2687");
  EXPECT_EQ(parse_address(" localhost:80 ").url(), "ws://localhost:80");
  EXPECT_EQ(parse_address("WS://[::1]:9/worlds/a").url(), "ws://[::1]:9/worlds/a");
  const Address link = parse_address("https://ants.example/play/worlds/a#player.5ec2e7\n");
  EXPECT_EQ(link.url(), "wss://ants.example:443/play/worlds/a");
  EXPECT_EQ(link.at("/admin").url(), "wss://ants.example:443/play/admin");
  EXPECT_EQ(link.invitation_link("god"), "https://ants.example/play/worlds/a#god.5ec2e7");
  EXPECT_THAT([] { parse_address("a:x#god.5ec2e7"); },
              testing::ThrowsMessage<InputError>(testing::Not(testing::HasSubstr("5ec2e7"))));
  for (const char* wrong :
       {"", ":80", "a:", "a:65536", "a:8x", "ftp://a", "[::1", "a b", "a/\r\nb"}) {
    EXPECT_THROW(parse_address(wrong), InputError) << wrong;
  }
}

TEST(Address, WhatEndsASentenceIsNoPartOfALink) {
  EXPECT_EQ(parse_address("https://a/worlds/b#player.5ec2e7.").invitation, "5ec2e7");
  EXPECT_EQ(parse_address("https://a/worlds/b). ").path, "/worlds/b");
  const Address link = parse_address("https://a/worlds/b#token.5ec2e7!");
  EXPECT_EQ(link.token + link.invitation, "5ec2e7");
  EXPECT_EQ(link.sign_in_link(link.token), "https://a/worlds/b#token.5ec2e7");
}

TEST(Address, AHostMayStartLikeAnIpAddressOrNameAnInterface) {
  EXPECT_EQ(parse_address("203.0.113.5.ants.example:9").host, "203.0.113.5.ants.example");
  EXPECT_EQ(parse_address("[fe80::1%eth0]:9").host, "fe80::1%eth0");
}

TEST(Address, ALinkKeepsItsPinAndADamagedPinIsNeverTakenForNone) {
  const std::string pin(64, 'c');
  const std::string text = "https://203.0.113.5:2687/worlds/a#pin." + pin + ".god.5ec2e7";
  const Address link = parse_address(text);
  EXPECT_EQ(link.invitation, "5ec2e7");
  EXPECT_EQ(link.invitation_link("god"), text);
  EXPECT_EQ(link.at("/admin").pinned_url(), "wss://203.0.113.5:2687/admin#pin." + pin);
  const Address bare = parse_address("203.0.113.5#pin." + std::string(64, 'C'));
  EXPECT_EQ(bare.pinned_url(), link.at("").pinned_url());
  EXPECT_EQ(bare.invitation, "");
  for (const std::string& wrong : {"wss://a#pin." + pin.substr(1), "wss://a#pin." + pin + "c",
                                   "ws://a#pin." + pin, std::string("wss://a#pin.")}) {
    EXPECT_THAT([&] { parse_address(wrong + ".god.5ec2e7"); },
                testing::ThrowsMessage<InputError>(testing::Not(testing::HasSubstr("5ec2e7"))));
  }
}

}  // namespace
}  // namespace formicary::test
