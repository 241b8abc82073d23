#include "host/pending_request.hpp"

#include "common/error.hpp"
#include "common/text.hpp"

namespace formicary {

void PendingRequest::answer() const {
  v1::Result result;
  result.set_key(request.key());
  *result.mutable_outcome() = outcome;
  if (outcome.status() == v1::Outcome::STATUS_APPLIED) {
    result.set_report(valid_text(report));
    result.set_link(link);
    if (table) *result.mutable_table() = *table;
    if (records) *result.mutable_records() = *records;
    if (history) *result.mutable_history() = *history;
    if (lineage) *result.mutable_lineage() = *lineage;
    if (door) *result.mutable_door() = *door;
  }
  if (reply) reply(std::move(result));
}

void PendingRequest::attempt(const std::function<void()>& work) {
  try {
    work();
    if (!is_decided()) decide(v1::Outcome::STATUS_APPLIED);
  } catch (const InputError& error) {
    decide(v1::Outcome::STATUS_INVALID, valid_text(error.what()));
  } catch (const std::exception& error) {
    decide(v1::Outcome::STATUS_REFUSED, valid_text(error.what()));
  }
  answer();
}

}  // namespace formicary
