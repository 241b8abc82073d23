#include "lab/job_runner.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <spdlog/spdlog.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value_from.hpp>
#include <boost/json/value_to.hpp>
#include <csignal>
#include <cstdlib>

#include "common/error.hpp"
#include "common/text.hpp"
#include "lab/observer.hpp"
#include "lab/run.hpp"

namespace formicary {
namespace {

namespace json = boost::json;
using Words = std::vector<std::string>;

// A message is a list of words. A trial is its scenario, seed, ticks and overrides. A result is
// the exit status that a lone run would have, and then the hash and the values, or the cause.
constexpr std::size_t longest_message = 1 << 17;

bool send_words(int socket, const Words& words) {
  const std::string text = json::serialize(json::value_from(words));
  return send(socket, text.data(), text.size(), MSG_NOSIGNAL) == std::ssize(text);
}

/// Empty if the other end has gone.
Words receive_words(int socket) {
  std::string text(longest_message, '\0');
  text.resize(std::max<ssize_t>(0, recv(socket, text.data(), text.size(), 0)));
  json::parse_options options;
  options.allow_invalid_utf8 = true;  // as a path may be
  return text.empty() ? Words() : json::value_to<Words>(json::parse(text, {}, options));
}

Words carry_out(const compute::Program& program, const Words& trial) {
  Scenario scenario = load_scenario(trial.at(0), {trial.begin() + 3, trial.end()});
  scenario.seed = std::stoull(trial[1]);
  Observer observer(scenario);
  Game game(program, scenario);
  const auto asked =
      trial[2].empty() ? std::nullopt : std::optional<std::uint64_t>(std::stoull(trial[2]));
  run(game, observer, {ticks_for(scenario, asked)});
  Words result = {"0", fmt::format("{:016x}", game.audit().hash)};
  for (const std::optional<double>& value : observer.values(game))
    result.push_back(value ? fmt::format("{:.12g}", *value) : "");
  return result;
}

[[noreturn]] void serve(int socket, const std::function<compute::Program()>& open_device) {
  std::optional<compute::Program> program;
  for (Words trial = receive_words(socket); !trial.empty(); trial = receive_words(socket)) {
    try {
      if (!program) program = open_device();
      send_words(socket, carry_out(*program, trial));
    } catch (const std::exception& error) {
      send_words(socket, {std::to_string(exit_status_for(error)), error.what()});
    }
  }
  std::_Exit(0);
}

}  // namespace

std::string Trial::command() const {
  std::string text = fmt::format("formicary run {} --seed {}", shell_word(scenario), seed);
  if (ticks) text += fmt::format(" --ticks {}", *ticks);
  for (const std::string& assignment : overrides) text += " --set " + shell_word(assignment);
  return text;
}

JobRunner::JobRunner(std::size_t size, const std::function<compute::Program()>& open_device) {
  while (jobs_.size() < size) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
      throw std::system_error(errno, std::generic_category(), "cannot start a job");
    Descriptor ours = owning(ends[0]);
    const Descriptor theirs = owning(ends[1]);
    const int process = fork();
    if (process < 0) throw std::system_error(errno, std::generic_category(), "cannot start a job");
    if (process == 0) {
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      if (!jobs_.empty()) spdlog::set_level(spdlog::level::err);
      jobs_.clear();
      ours = {};
      // PoCL's simplest device runs kernels in the calling thread, and so launches them quickest.
      if (size > 1)
        setenv("POCL_DEVICES", "basic", 0);  // NOLINT(concurrency-mt-unsafe): one thread
      serve(*theirs, open_device);
    }
    jobs_.push_back({process, std::move(ours)});
  }
}

JobRunner::~JobRunner() {
  for (const Job& job : jobs_) kill(job.process, SIGKILL);
  for (const Job& job : jobs_) waitpid(job.process, nullptr, 0);
}

void JobRunner::run(std::size_t count, const std::function<Trial(std::size_t)>& trial,
                    const std::function<void(std::size_t, const TrialResult&)>& done) {
  for (std::size_t started = 0, finished = 0; finished < count;) {
    std::vector<pollfd> waits;
    for (Job& job : jobs_) {
      if (!job.trial && started < count) {
        job.trial = started;
        const Trial next = trial(started++);
        Words words = {next.scenario, std::to_string(next.seed),
                       next.ticks ? std::to_string(*next.ticks) : ""};
        words.insert(words.end(), next.overrides.begin(), next.overrides.end());
        if (!send_words(*job.socket, words)) throw std::runtime_error("a job has ended unasked");
      }
      waits.push_back({job.trial ? *job.socket : -1, POLLIN, 0});
    }
    poll(waits.data(), waits.size(), -1);
    for (std::size_t index = 0; index < jobs_.size(); index++) {
      if (waits[index].revents == 0) continue;
      const std::size_t number = std::exchange(jobs_[index].trial, {}).value_or(0);
      const Words answer = receive_words(*jobs_[index].socket);
      if (answer.empty()) throw std::runtime_error("a job crashed in: " + trial(number).command());
      if (answer[0] != "0") {
        const std::string cause = answer.at(1) + ", in: " + trial(number).command();
        if (answer[0] == std::to_string(exit_bad_input)) throw InputError(cause);
        throw std::runtime_error(cause);
      }
      done(number, {{answer.begin() + 2, answer.end()}, answer.at(1)});
      finished++;
    }
  }
}

}  // namespace formicary
