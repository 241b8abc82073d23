// Which addresses get TLS and from whom, and how many connections fit.
#include "net/security.hpp"

#include <gmock/gmock.h>

#include "common/error.hpp"
#include "net/connection_budget.hpp"

namespace formicary::test {
namespace {

/// The links' address, whether a certificate is made, and from where plain connections are taken.
std::string plan(const SecurityOptions& options, const std::string& listen = "0.0.0.0",
                 const std::string& machine = "laptop") {
  const SecurityPlan made = plan_security(options, parse_address(listen), machine);
  return made.public_address.url() + (made.makes_a_certificate ? " own " : " ") +
         std::array{"machine", "private", "anywhere"}.at(static_cast<int>(made.plain_from));
}

TEST(Security, OnlyLoopbackAndPrivateNetworksAreNear) {
  for (const char* host : {"127.9.9.9", "::1", "::ffff:127.0.0.1", "LocalHost", "a.localhost"})
    EXPECT_EQ(reach_of(host), Reach::this_machine) << host;
  for (const char* host : {"10.1.2.3", "172.31.255.255", "192.168.0.1", "100.100.1.1", "fd12::1",
                           "fe80::1%eth0", "::ffff:10.0.0.1", "laptop", "0f3a9c", "pi.local"})
    EXPECT_EQ(reach_of(host), Reach::private_networks) << host;
  for (const char* host : {"203.0.113.5", "172.32.0.0", "172.15.255.255", "100.128.0.0",
                           "2001:db8::1", "::ffff:203.0.113.5", "3405803781", "0xcb007105",
                           "10.0.0.1.example", "localhost.example", "ants.example"})
    EXPECT_EQ(reach_of(host), Reach::anywhere) << host;
}

TEST(Security, APublicAddressHasTheServersOwnCertificateUnlessItIsAProxys) {
  EXPECT_EQ(plan({"203.0.113.5"}), "wss://203.0.113.5:2687 own machine");
  EXPECT_EQ(plan({"ants.example:2700"}), "wss://ants.example:2700 own machine");
  EXPECT_EQ(plan({"wss://[2001:db8::1]:2700"}), "wss://[2001:db8::1]:2700 own machine");
  EXPECT_EQ(plan({"wss://ants.example:2687"}), "wss://ants.example:2687 own machine");
  EXPECT_EQ(plan({.public_url = "wss://ants.example", .provider = TlsProvider::own}),
            "wss://ants.example:443 own machine");
  EXPECT_EQ(plan({"wss://ants.example:2687", "cert", "key"}), "wss://ants.example:2687 machine");

  for (const std::string proxy : {"wss://ants.example:443", "wss://ants.example:8443",
                                  "wss://ants.example:443/servers/b", "wss://203.0.113.5:443/ants"})
    EXPECT_EQ(plan({proxy}), proxy + " anywhere");
  EXPECT_EQ(plan({"wss://ants.example:2687"}, "127.0.0.1"), "wss://ants.example:2687 anywhere");
  EXPECT_EQ(plan({.public_url = "wss://203.0.113.5", .provider = TlsProvider::proxy}),
            "wss://203.0.113.5:443 anywhere");
}

TEST(Security, PlainConnectionsStayOnPrivateNetworksUnlessInsecure) {
  EXPECT_EQ(plan({}, "127.0.0.1"), "ws://127.0.0.1:2687 private");
  EXPECT_EQ(plan({"localhost:2687"}), "ws://localhost:2687 private");
  EXPECT_EQ(plan({"ws://192.168.1.2:2687"}), "ws://192.168.1.2:2687 private");
  EXPECT_EQ(plan({}), "ws://laptop:2687 own private");
  EXPECT_EQ(plan({}, "[::]", "vps.example"), "wss://vps.example:2687 own private");
  EXPECT_EQ(plan({}, "203.0.113.5"), "wss://203.0.113.5:2687 own private");
  EXPECT_EQ(plan({.public_url = "ws://ants.example:1", .is_insecure = true}),
            "ws://ants.example:1 anywhere");
  EXPECT_EQ(plan({.public_url = "wss://203.0.113.5:1", .is_insecure = true}),
            "wss://203.0.113.5:1 own anywhere");
  for (const SecurityOptions& wrong : {SecurityOptions{"ws://ants.example"},
                                       {"http://203.0.113.5", "cert", "key"},
                                       {.provider = TlsProvider::proxy},
                                       {.public_url = "ws://laptop", .provider = TlsProvider::own},
                                       {"wss://ants.example", "cert", "key", TlsProvider::own}})
    EXPECT_THROW(plan(wrong), InputError) << wrong.public_url;
}

TEST(ConnectionBudgets, LeaveFilesForTheWorldsAndRoomToSayHello) {
  for (const std::size_t files : {64, 256, 1024, 2560, 20'000, 1 << 30}) {
    for (const std::size_t wanted : {8, 1024, 100'000}) {
      const ConnectionBudget budget = budget_connections(wanted, files);
      EXPECT_LE(budget.admitted + budget.before_hello,
                files - std::min<std::size_t>(512, files / 2));
      EXPECT_GE(std::min(budget.admitted, budget.before_hello), 8U);
      EXPECT_LE(budget.admitted, wanted);
    }
  }
  EXPECT_EQ(budget_connections(1024, 2560).admitted, 1024U);
  EXPECT_EQ(budget_connections(1024, 2560).before_hello, 1024U);
}

}  // namespace
}  // namespace formicary::test
