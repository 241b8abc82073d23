#include "client/transport.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <boost/asio/ssl.hpp>
#include <boost/asio/steady_timer.hpp>

#include "common/error.hpp"
#include "common/files.hpp"

namespace formicary {

namespace asio = boost::asio;
namespace ssl = asio::ssl;

class Tls : public ssl::context {
 public:
  Tls() : ssl::context(ssl::context::tls) {
    SSL_CTX_set_min_proto_version(native_handle(), TLS1_2_VERSION);
  }
};

namespace {

std::string fingerprint(const X509* certificate) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  if (X509_digest(certificate, EVP_sha256(), digest.data(), nullptr) != 1) return "";
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

/// Reading the system's authorities takes long, so it is done once.
std::shared_ptr<Tls> trusting_authorities() {
  static const std::shared_ptr<Tls> trusting = [] {
    auto tls = std::make_shared<Tls>();
    tls->set_default_verify_paths();
    return tls;
  }();
  return trusting;
}

}  // namespace

std::string fingerprint_of(Tls& tls) {
  return fingerprint(SSL_CTX_get0_certificate(tls.native_handle()));
}

std::shared_ptr<Tls> tls_for_server(const std::string& certificate, const std::string& key) {
  constexpr std::size_t longest_file = 1 << 20;
  auto tls = std::make_shared<Tls>();
  // Or OpenSSL would ask for the pass phrase of a locked key on the terminal.
  tls->set_password_callback(
      [](std::size_t, ssl::context::password_purpose) { return std::string(); });
  Transport::Error error;
  const std::string chain = read_file(certificate, longest_file);
  tls->use_certificate_chain(asio::buffer(chain), error);
  if (error) throw InputError(certificate + " does not hold a certificate in PEM form");
  const std::string secret = read_file(key, longest_file);
  tls->use_private_key(asio::buffer(secret), ssl::context::pem, error);
  if (error || SSL_CTX_check_private_key(tls->native_handle()) != 1)
    throw InputError(key + " does not hold the key of " + certificate +
                     ", in PEM form and with no pass phrase");
  return tls;
}

struct Transport::Secured {
  Secured(Socket& socket, std::shared_ptr<Tls> context)
      : tls(std::move(context)), stream(socket, *tls) {}

  std::shared_ptr<Tls> tls;
  ssl::stream<Socket&> stream;
};

struct Transport::Throttle {
  Allowance bytes;
  asio::steady_timer timer;
};

Transport::Transport(Socket socket, std::optional<Rate> most_bytes_read)
    : socket_(std::move(socket)) {
  if (most_bytes_read)
    throttle_ = std::make_unique<Throttle>(
        Throttle{Allowance(*most_bytes_read), asio::steady_timer(get_executor())});
}

Transport::~Transport() = default;

void Transport::close() {
  Error ignored;
  socket_.close(ignored);
  if (throttle_) throttle_->timer.cancel();
}

void Transport::accept(std::shared_ptr<Tls> tls, Done done) {
  constexpr char start_of_a_handshake = 0x16;
  outgoing_.resize(1);
  socket_.async_receive(
      asio::buffer(outgoing_), Socket::message_peek,
      [this, tls = std::move(tls), done = std::move(done)](Error error, std::size_t) {
        if (error || !tls || outgoing_[0] != start_of_a_handshake) {
          done(error, 0);
          return;
        }
        secured_ = std::make_unique<Secured>(socket_, tls);
        secured_->stream.async_handshake(ssl::stream_base::server,
                                         [done](Error failure) { done(failure, 0); });
      });
}

void Transport::secure(const std::string& host, const std::string& pin, Done done) {
  secured_ = std::make_unique<Secured>(
      socket_, pin.empty() ? trusting_authorities() : std::make_shared<Tls>());
  secured_->stream.set_verify_mode(ssl::verify_peer);
  if (!pin.empty()) {
    // The pin stands in for the authority, the host's name and the dates.
    secured_->stream.set_verify_callback([pin](bool, ssl::verify_context& context) {
      X509_STORE_CTX* chain = context.native_handle();
      const bool matches = fingerprint(X509_STORE_CTX_get0_cert(chain)) == pin;
      X509_STORE_CTX_set_error(chain, matches ? X509_V_OK : X509_V_ERR_APPLICATION_VERIFICATION);
      return matches;
    });
  }
  SSL* session = secured_->stream.native_handle();
  X509_VERIFY_PARAM* checks = SSL_get0_param(session);
  if (X509_VERIFY_PARAM_set1_ip_asc(checks, host.c_str()) != 1) {
    X509_VERIFY_PARAM_set1_host(checks, host.c_str(), host.size());
    SSL_set_tlsext_host_name(session, host.c_str());
  }
  secured_->stream.async_handshake(ssl::stream_base::client,
                                   [done = std::move(done)](Error error) { done(error, 0); });
}

std::string Transport::explain(Error error) const {
  const long verdict =
      secured_ ? SSL_get_verify_result(secured_->stream.native_handle()) : X509_V_OK;
  if (verdict == X509_V_OK) return error.message();
  if (verdict == X509_V_ERR_APPLICATION_VERIFICATION)
    return "its certificate is not the one that its link named, so no token was sent; ask the host "
           "for a new link";
  return std::string("its certificate is not accepted (") + X509_verify_cert_error_string(verdict) +
         "); use the host's whole link, or name a private authority's file in SSL_CERT_FILE";
}

// NOLINTNEXTLINE(misc-no-recursion): it only schedules the next try.
void Transport::read(asio::mutable_buffer into, Done done) {
  if (throttle_ && throttle_->bytes.left() < 0 && socket_.is_open()) {
    throttle_->timer.expires_after(throttle_->bytes.time_until(0));
    throttle_->timer.async_wait(
        [this, into, done = std::move(done)](Error) mutable { read(into, std::move(done)); });
    return;
  }
  auto count = [this, done = std::move(done)](Error error, std::size_t bytes) {
    if (throttle_) throttle_->bytes.spend(static_cast<double>(bytes));
    done(error, bytes);
  };
  if (secured_) {
    secured_->stream.async_read_some(into, std::move(count));
  } else {
    socket_.async_read_some(into, std::move(count));
  }
}

void Transport::write(Done done) {
  if (secured_) {
    secured_->stream.async_write_some(asio::buffer(outgoing_), std::move(done));
  } else {
    socket_.async_write_some(asio::buffer(outgoing_), std::move(done));
  }
}

}  // namespace formicary
