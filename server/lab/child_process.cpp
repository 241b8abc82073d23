#include "lab/child_process.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <system_error>

#include "common/text.hpp"

namespace formicary {
namespace {

/// Leaves it to be reaped later, so that no other process can take the number of its group.
siginfo_t state_of(pid_t id, int options) {
  siginfo_t state{};
  while (waitid(P_PID, id, &state, WEXITED | WNOWAIT | options) != 0 && errno == EINTR) {
  }
  return state;
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> words, int output) {
  auto [ours, theirs] = Channel::make_pair();
  channel_ = std::move(ours);
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // a container may have nobody else to reap its children

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, theirs.descriptor(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  const int error =
      posix_spawnp(&id_, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw std::system_error(error, std::generic_category(), "cannot start " + words[0]);
}

ChildProcess::~ChildProcess() {
  kill(-id_, SIGKILL);
  // Some programs, such as `timeout`, leave the group, but they stay in its session.
  std::vector<pid_t> session;
  std::error_code unknown;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", unknown)) {
    const auto id = static_cast<pid_t>(parse_number(entry.path().filename().string()).value_or(0));
    if (id != 0 && getsid(id) == id_ && kill(id, SIGKILL) == 0) session.push_back(id);
  }
  while (waitpid(-id_, nullptr, 0) > 0) {
  }
  for (const pid_t id : session) waitpid(id, nullptr, 0);
}

std::optional<std::string> ChildProcess::ending() const {
  const siginfo_t state = state_of(id_, WNOHANG);
  if (state.si_pid == 0) return std::nullopt;
  return fmt::format("{} {}",
                     state.si_code == CLD_EXITED ? "exited with status" : "was ended by signal",
                     state.si_status);
}

bool ChildProcess::finish() {
  channel_ = Channel();
  const siginfo_t state = state_of(id_, 0);
  return state.si_code == CLD_EXITED && state.si_status == 0;
}

std::vector<std::string> if_killed(const std::string& script, std::vector<std::string> arguments) {
  // Its input ends with this process.
  arguments.insert(arguments.begin(), {"/bin/sh", "-c", "read -r _; " + script, "sh"});
  return arguments;
}

}  // namespace formicary
