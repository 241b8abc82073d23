#include "tests/support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <regex>
#include <thread>

#include "common/files.hpp"

namespace formicary::test {

namespace fs = std::filesystem;

bool eventually(const std::function<bool()>& condition, int most_seconds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(most_seconds);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

std::string program_path(const std::string& name) {
  return fs::read_symlink("/proc/self/exe").parent_path() / name;
}

TemporaryFolder::TemporaryFolder() {
  std::string name = fs::temp_directory_path() / "formicary-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a temporary folder");
  folder_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string TemporaryFolder::write(const std::string& name, const std::string& content) const {
  std::ofstream(path(name), std::ios::binary) << content;
  return path(name);
}

std::string TemporaryFolder::read(const std::string& name) const {
  return read_file(path(name), 1 << 28);
}

Process::Process(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "env");
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, folder_.write("output", "").c_str(),
                                   O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, folder_.write("errors", "").c_str(),
                                   O_WRONLY, 0);
  const int error = posix_spawnp(&id_, "env", &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot start " + arguments.at(1));
}

Process::~Process() { terminate(); }

int Process::wait() {
  if (!status_) {
    int status = 0;
    waitpid(id_, &status, 0);
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return *status_;
}

int Process::terminate(int signal) {
  if (!status_) kill(id_, signal);
  return wait();
}

std::string Process::await_log(const std::string& pattern) const {
  const std::regex expression(pattern);
  std::string log;
  std::smatch match;
  const auto is_logged = [&] {
    if (std::string longer = errors(); longer != log) {
      log = std::move(longer);
      std::regex_search(log, match, expression);
    }
    return !match.empty();
  };
  const auto has_ended = [&] {
    siginfo_t ending{};
    return waitid(P_PID, id_, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 || ending.si_pid != 0;
  };
  eventually([&] { return is_logged() || has_ended(); }, 240);
  if (!is_logged()) throw std::runtime_error("the log never matched " + pattern + ":\n" + log);
  return match[1];
}

}  // namespace formicary::test
