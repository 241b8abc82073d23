// What one end of a TLS connection needs: a certificate to show, or the authorities that it trusts.
#pragma once

#include <memory>
#include <string>

namespace formicary {

class Tls;

/// From PEM files. Throws InputError.
std::shared_ptr<Tls> tls_for_server(const std::string& certificate, const std::string& key);

/// The SHA-256 of a server's certificate, as lower-case hex.
std::string fingerprint_of(Tls& tls);

}  // namespace formicary
