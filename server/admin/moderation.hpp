// An admin's requests about people: invitations, roles, bans, and who did what.
#pragma once

#include "admin/sessions.hpp"

namespace formicary {

/// What the doorkeeper lends for one request.
struct Office {
  const DataFolder& data;
  Accounts& accounts;
  const Worlds& worlds;
  Visits& visits;
  const Address& public_address;
  VisitId asker = 0;
};

bool is_moderation(const v1::Admin& admin);

/// Fills in the errand's report or table. Throws InputError, having changed nothing.
void moderate(const Office& office, PendingRequest& errand);

}  // namespace formicary
