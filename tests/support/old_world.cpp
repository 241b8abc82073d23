#include "tests/support/old_world.hpp"

#include <fmt/format.h>

#include <bit>
#include <fstream>
#include <thread>

#include "common/limits.hpp"
#include "common/times.hpp"

namespace formicary::test {
namespace {

v1::Request chart(std::uint32_t samples) {
  v1::Request request;
  request.set_history(samples);
  return request;
}

}  // namespace

void OldWorld::host(std::vector<std::string> options) {
  options.emplace_back("--paused");
  serve(options);
}

void OldWorld::lengthen_journal(std::uint64_t orders, std::size_t bytes_each) const {
  const Past stored = past();
  Journal journal(folder_of(), Database::Access::write);
  v1::Entry entry;
  entry.set_who("Ada");
  entry.set_time_ms(1);
  entry.set_client(std::string(32, 'c'));
  *entry.mutable_command() = paint(std::string(bytes_each, 'x'), {{9, 9}});
  entry.mutable_outcome()->set_status(v1::Outcome::STATUS_INVALID);
  entry.mutable_outcome()->set_tick(stored.record.tick());
  journal.transact([&] {
    for (std::uint64_t count = 1; count <= orders; count++) {
      entry.set_sequence(stored.last_sequence() + count);
      entry.set_key(entry.sequence());
      journal.add(entry);
    }
  });
}

void OldWorld::lengthen_history(std::uint64_t rows) const {
  Journal journal(folder_of(), Database::Access::write);
  v1::Moment moment = journal.moment_from(0).value_or(v1::Moment());
  journal.transact([&] {
    for (std::uint64_t row = 1; row <= rows; row++) {
      if (row % std::bit_ceil((rows - row) / 1024 + 1) != 0) continue;
      moment.mutable_stamp()->set_tick(row * moment_ticks);
      journal.add(moment);
    }
  });
}

double OldWorld::peak_megabytes() const {
  std::ifstream status(fmt::format("/proc/{}/status", server->id()));
  for (std::string word; status >> word && word != "VmHWM:";) continue;
  double kilobytes = 0;
  status >> kilobytes;
  return kilobytes * 1024 / 1e6;
}

std::map<std::string, double> OldWorld::megabytes_added(std::uint64_t orders,
                                                        std::size_t bytes_each,
                                                        std::uint64_t rows) {
  // AddressSanitizer would otherwise hold on to memory that has been freed.
  const std::vector<std::string> roomy = {"ASAN_OPTIONS=quarantine_size_mb=0", "--disk-budget",
                                          "8GiB"};
  host(roomy);
  host(roomy);
  connect().advance(5);
  const double young = peak_megabytes();
  stop();
  lengthen_journal(orders, bytes_each);
  host(roomy);
  connect().advance(5);
  stop();
  lengthen_history(rows);
  std::map<std::string, double> added;
  host(roomy);
  added["1 start"] = peak_megabytes() - young;
  EXPECT_EQ(connect().ask(chart(512)).reason(), "");
  added["2 chart"] = peak_megabytes() - young;
  std::vector<std::string> backing_up = roomy;
  backing_up.insert(backing_up.end(),
                    {"--backup-to", folder.path("backups"), "--backup-every", "1s"});
  host(backing_up);
  server->await_log("(backed up to)");
  added["3 backup"] = peak_megabytes() - young;
  host(roomy);
  must({"admin", "rewind", "main", "--tick", "7"});
  added["4 rewind"] = peak_megabytes() - young;
  EXPECT_EQ(past().last_sequence(), orders);
  return added;
}

int OldWorld::orders_refused_beside(int strangers, int orders) {
  std::vector<std::unique_ptr<Client>> crowd;
  crowd.reserve(strangers);
  for (int count = 0; count < strangers; count++)
    crowd.push_back(std::make_unique<Client>(server->at(), "stranger"));
  for (const auto& stranger : crowd) {
    EXPECT_TRUE(eventually([&] {
      stranger->update();
      return stranger->mirror() != nullptr;
    }));
  }
  TestClient god = connect();
  int refused = 0;
  for (int order = 0; order < orders; order++) {
    for (const auto& stranger : crowd) {
      for (std::uint32_t count = 0; count < 8; count++) stranger->send(chart(512 - count));
      stranger->update();
    }
    refused += god.ask(drop_food({90, 90}, 1)).status() == v1::Outcome::STATUS_APPLIED ? 0 : 1;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  EXPECT_EQ(god.ask(chart(512)).reason(), "");
  return refused;
}

}  // namespace formicary::test
