// Servers that are reached as from another machine: by invitation, over TLS or through nginx.
#pragma once

#include "tests/support/hosting.hpp"

namespace formicary::test {

class ProxiedHosting : public Hosting {
 protected:
  Address invite(const std::string& role) const;
  /// Writes NAME.pem and NAME.key, for localhost.
  void make_certificate(const std::string& name) const;
  /// Runs `formicary` as on another machine, trusting one certificate.
  Ending run_trusting(const std::string& name, std::vector<std::string> arguments) const;
  /// Serves main, paused, behind an nginx with its stock timeouts. Returns the public URL.
  std::string serve_behind_nginx();

  std::unique_ptr<Process> nginx;
};

}  // namespace formicary::test
