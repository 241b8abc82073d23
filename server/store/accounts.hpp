// Who holds which token. Only hashes are stored, but for the admin's own copy in admin.token.
#pragma once

#include <string>

#include "store/data_folder.hpp"

namespace formicary {

class Accounts {
 public:
  /// For the holder of the server's lock. If admin.token is missing, makes one and ends the old.
  explicit Accounts(const DataFolder& data);

  bool is_admin(const std::string& token) const;

  /// Into another data folder, while a server may be running.
  static void copy(const DataFolder& from, const DataFolder& to);

 private:
  std::string admin_hash_;
};

}  // namespace formicary
