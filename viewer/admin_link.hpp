// An admin's link to a server as a whole, which needs no world to be running.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "client/link.hpp"
#include "viewer/session.hpp"

namespace formicary::viewer {

class AdminLink {
 public:
  AdminLink(const Address& server, const std::string& token);

  void update();
  bool is_linked() const { return is_welcome_ && trouble_.empty(); }
  /// Why it has ended; empty if it has not.
  const std::string& trouble() const { return trouble_; }

  /// `answer` is called from `update`.
  void ask(v1::Request request, Session::Answer answer);

 private:
  Link link_;
  bool is_welcome_ = false;
  std::string trouble_;
  std::uint64_t last_key_ = 0;
  std::map<std::uint64_t, Session::Answer> asked_;
};

}  // namespace formicary::viewer
