// The thread that owns a server's ladder. It takes in the worlds' results, and answers for them.
#pragma once

#include <future>

#include "host/job_thread.hpp"
#include "host/pending_request.hpp"
#include "store/ladder.hpp"

namespace formicary {

/// Any thread may use it.
class ResultArchive {
 public:
  /// A new ladder takes over what the folder's worlds have. Throws if the ladder is damaged.
  ResultArchive(const DataFolder& data, std::uint64_t budget_bytes);

  /// Has each result that is new from now on told, on the archive's thread.
  void tell(Ladder::Listener listener);
  /// Takes in a world's saved results. What cannot be is logged, and tried again with its next.
  std::future<bool> collect(fs::path world_folder);
  /// A request for the ladder, a profile or a result.
  void submit(PendingRequest pending);

 private:
  bool take_in(const fs::path& world_folder);

  Ladder ladder_;
  Ladder::Listener listener_ = [](const v1::KeptResult&) {};
  JobThread jobs_;
};

}  // namespace formicary
