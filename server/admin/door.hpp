// Requests at the door: one row for each kind says who may make it, and what answers it.
#pragma once

#include "admin/sessions.hpp"

namespace formicary {

/// Who asks, and what Sessions lends for it.
struct DoorContext {
  const Account* account = nullptr;  // null for a stranger
  Accounts& accounts;
  const Worlds& worlds;
  const OpenSessions& sessions;
  const SessionOptions& options;
};

/// Decides the request, fills its answer in, or hands it over to another thread. Throws InputError.
void answer_at_the_door(const DoorContext& context, PendingRequest& pending);

}  // namespace formicary
