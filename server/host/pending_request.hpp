// A request on its way through the journal and the world, and back to whoever made it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "formicary/v1/protocol.pb.h"

namespace formicary {

/// May be called on any thread, so it must only hand the work on.
using Reply = std::function<void(v1::Result)>;

struct PendingRequest {
  v1::Request request;
  std::string client;  // with the request's key, what a retry is known by; or empty
  std::string who;
  Reply reply;
  std::optional<std::uint64_t> player;  // the colony id, if a player made it

  std::uint64_t sequence = 0;  // of a command, in the journal
  bool is_repeat = false;      // the journal had it already, so it is not applied again
  v1::Outcome outcome;
  std::string report;
  std::string link;
  std::optional<v1::Table> table;
  std::optional<v1::Records> records;
  std::optional<v1::History> history;
  std::optional<v1::Lineage> lineage;
  std::optional<v1::DoorAnswer> door;

  bool is_decided() const { return outcome.status() != v1::Outcome::STATUS_UNSPECIFIED; }

  void decide(v1::Outcome::Status status, const std::string& reason = "") {
    outcome.set_status(status);
    outcome.set_reason(reason);
  }

  void answer() const;
  /// Does the work, decides by what it throws unless it has decided, and answers.
  void attempt(const std::function<void()>& work);

  /// For another thread to answer. This one is then answered to nobody.
  PendingRequest hand_over() {
    PendingRequest copy = *this;
    reply = nullptr;
    return copy;
  }

  void reject(v1::Outcome::Status status, const std::string& reason) {
    decide(status, reason);
    answer();
  }
};

}  // namespace formicary
