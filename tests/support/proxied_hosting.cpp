#include "tests/support/proxied_hosting.hpp"

#include <fmt/format.h>

namespace formicary::test {

Address ProxiedHosting::invite(const std::string& role) const {
  return parse_address(must({"admin", "invite", "main", role}));
}

void ProxiedHosting::make_certificate(const std::string& name) const {
  ASSERT_EQ(
      Process({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
               "-nodes", "-subj", "/CN=test", "-addext", "subjectAltName=DNS:localhost", "-out",
               folder.path(name + ".pem"), "-keyout", folder.path(name + ".key")})
          .wait(),
      0);
}

Ending ProxiedHosting::run_trusting(const std::string& name,
                                    std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), {"SSL_CERT_FILE=" + folder.path(name + ".pem"), formicary()});
  arguments.insert(arguments.end(), {"--token-file", server->token_file()});
  Process process(arguments);
  const int status = process.wait();
  return {status, process.output(), process.errors()};
}

std::string ProxiedHosting::serve_behind_nginx() {
  make_certificate("proxy");
  const std::uint16_t port = serve().at().port;
  const std::string url = fmt::format("wss://localhost:{}/ants", port);
  serve({"--paused", "--public-url", url});
  const std::string settings = fmt::format(
      R"(daemon off; master_process off; pid {0}pid; events {{}}
         http {{ access_log off; client_body_temp_path {0}; proxy_temp_path {0};
           fastcgi_temp_path {0}; uwsgi_temp_path {0}; scgi_temp_path {0};
           server {{ listen 127.0.0.1:{1} ssl; ssl_certificate {0}proxy.pem; ssl_certificate_key {0}proxy.key;
             location /ants/ {{ proxy_pass http://{2}/; proxy_http_version 1.1;
               proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade; }} }} }})",
      folder.path(""), port, server->at().authority());
  nginx = std::make_unique<Process>(std::vector<std::string>{
      "/usr/sbin/nginx", "-e", "stderr", "-c", folder.write("nginx.conf", settings)});
  EXPECT_TRUE(eventually([&] { return !get({"127.0.0.1", port}, "/").empty(); }, 20))
      << nginx->errors();
  return url;
}

}  // namespace formicary::test
