#include "net/certificate.hpp"

#include <openssl/pem.h>
#include <openssl/x509v3.h>
#include <spdlog/spdlog.h>

#include <utility>

#include "common/error.hpp"
#include "store/data_folder.hpp"

namespace formicary {
namespace {

template <typename Thing, typename Result>
auto owned(Thing* thing, Result (*release)(Thing*)) {
  if (thing == nullptr) throw std::runtime_error("OpenSSL cannot make a certificate");
  return std::unique_ptr<Thing, Result (*)(Thing*)>(thing, release);
}

/// A new key and its self-signed certificate, as PEM. It names no host, so that it can move.
std::string make_certificate() {
  constexpr int lasts_days = 30 * 365;
  constexpr int serial_bits = 127;
  const auto key = owned(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
  const auto certificate = owned(X509_new(), X509_free);
  const auto serial = owned(BN_new(), BN_free);
  // Apple's systems take no server's certificate without this.
  const auto purpose = owned(X509V3_EXT_conf_nid(nullptr, nullptr, NID_ext_key_usage, "serverAuth"),
                             X509_EXTENSION_free);
  const auto text = owned(BIO_new(BIO_s_mem()), BIO_free);
  X509* made = certificate.get();
  X509_NAME* name = X509_get_subject_name(made);
  const bool is_made =
      X509_set_version(made, X509_VERSION_3) == 1 &&
      BN_rand(serial.get(), serial_bits, BN_RAND_TOP_ONE, BN_RAND_BOTTOM_ANY) == 1 &&
      BN_to_ASN1_INTEGER(serial.get(), X509_get_serialNumber(made)) != nullptr &&
      X509_time_adj_ex(X509_getm_notBefore(made), -1, 0, nullptr) != nullptr &&
      X509_time_adj_ex(X509_getm_notAfter(made), lasts_days, 0, nullptr) != nullptr &&
      X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC,
                                 reinterpret_cast<const unsigned char*>("Formicary"), -1, -1,
                                 0) == 1 &&
      X509_set_issuer_name(made, name) == 1 && X509_set_pubkey(made, key.get()) == 1 &&
      X509_add_ext(made, purpose.get(), -1) == 1 && X509_sign(made, key.get(), EVP_sha256()) > 0 &&
      PEM_write_bio_X509(text.get(), made) == 1 &&
      PEM_write_bio_PrivateKey(text.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1;
  if (!is_made) throw std::runtime_error("OpenSSL cannot make a certificate");
  std::string pem(BIO_ctrl_pending(text.get()), '\0');
  BIO_read(text.get(), pem.data(), static_cast<int>(pem.size()));
  return pem;
}

}  // namespace

Certificate Certificate::own(const fs::path& folder) {
  const fs::path path = DataFolder(folder).certificate_path();
  if (!fs::exists(path)) {
    NewFile file(path, true);
    file.write(make_certificate());
    file.finish();
  }
  Certificate certificate("", "");
  try {
    certificate.tls_ = tls_for_server(path, path);
  } catch (const InputError& error) {
    throw InputError(std::string(error.what()) +
                     "; copy it from a backup, or remove it and send everyone a new link");
  }
  return certificate;
}

Certificate::Certificate(std::string file, std::string key_file)
    : file_(std::move(file)), key_file_(std::move(key_file)), read_at_(times()) {
  if (!file_.empty()) tls_ = tls_for_server(file_, key_file_);
}

Certificate::Times Certificate::times() const {
  std::error_code missing;
  return {std::filesystem::last_write_time(file_, missing),
          std::filesystem::last_write_time(key_file_, missing)};
}

std::shared_ptr<Tls> Certificate::current() {
  if (file_.empty()) return tls_;
  if (const Times now = times(); std::exchange(read_at_, now) != now) {
    try {
      tls_ = tls_for_server(file_, key_file_);
      spdlog::info("the certificate in {} has been read again", file_);
    } catch (const InputError& error) {
      spdlog::warn("{}; the old certificate is still used", error.what());
    }
  }
  return tls_;
}

}  // namespace formicary
