#include "tests/support/hosting.hpp"

#include <algorithm>

namespace formicary::test {

std::vector<std::string> Hosting::serve_with(std::vector<std::string> options) const {
  if (std::ranges::count(options, "--world") == 0)
    options.insert(options.end(), {"--world", "main=" + scenario});
  options.insert(options.begin(), {"LD_PRELOAD=" + program_path("libformicary_faults.so"),
                                   "FAULTS=" + folder.path("")});
  return serving(data, options);
}

TestServer& Hosting::serve(const std::vector<std::string>& options) {
  server.reset();
  server = std::make_unique<TestServer>(serve_with(options));
  return *server;
}

std::string Hosting::stop() {
  EXPECT_EQ(server->terminate(), 0) << server->errors();
  return server->await_log("main stopped at tick \\d+ with hash (\\w+)");
}

std::vector<v1::Entry> Hosting::entries() const {
  const JournalView journal = past().journal;
  std::vector<v1::Entry> all;
  for (std::uint64_t done = journal.sequences().after; done < journal.sequences().last; done++)
    all.push_back(journal.entry(done + 1));
  return all;
}

void Hosting::set_fault(const std::string& fault, bool is_on) const {
  if (is_on) {
    folder.write(fault, "");
  } else {
    fs::remove(folder.path(fault));
  }
}

std::string Hosting::await_status(const std::string& path, int status) const {
  std::string answer;
  EXPECT_TRUE(eventually([&] {
    answer = server->get(path);
    return answer.starts_with("HTTP/1.1 " + std::to_string(status));
  })) << answer;
  return answer;
}

bool Hosting::is_writing_a_checkpoint() const {
  return std::ranges::any_of(names_in(folder_of() / "checkpoints"),
                             [](const std::string& name) { return name.ends_with(".partial"); });
}

}  // namespace formicary::test
