#include "lab/workers.hpp"

#include <poll.h>
#include <spdlog/spdlog.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "common/error.hpp"

namespace formicary {
namespace {

// An answer ends with one byte more: the exit status that a lone process would have.
[[noreturn]] void serve(const Channel& channel, const std::function<Workers::Work()>& prepare) {
  Workers::Work work;
  while (const std::optional<std::string> task = channel.receive()) {
    try {
      if (!work) work = prepare();
      channel.send(work(*task) + '\0');
    } catch (const std::exception& error) {
      channel.send(std::string(error.what()) + static_cast<char>(exit_status_for(error)));
    }
  }
  std::_Exit(0);
}

}  // namespace

Workers::Workers(std::size_t size, bool is_single_threaded,
                 const std::function<Work(std::size_t)>& prepare) {
  for (std::size_t number = 0; number < size; number++) {
    auto [ours, theirs] = Channel::make_pair();
    const int process = fork();
    if (process < 0) throw std::system_error(errno, std::generic_category(), "cannot start a job");
    if (process == 0) {
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      if (number > 0) spdlog::set_level(spdlog::level::err);
      workers_.clear();
      ours = Channel();
      if (is_single_threaded)
        setenv("POCL_DEVICES", "basic", 0);  // NOLINT(concurrency-mt-unsafe): one thread
      serve(theirs, [&] { return prepare(number); });
    }
    workers_.push_back({process, std::move(ours)});
  }
}

Workers::~Workers() {
  for (const Worker& worker : workers_) kill(worker.process, SIGKILL);
  for (const Worker& worker : workers_) waitpid(worker.process, nullptr, 0);
}

void Workers::send(std::size_t worker, const std::string& task) const {
  if (!workers_.at(worker).channel.send(task)) throw std::runtime_error("a job has ended unasked");
}

std::string Workers::receive(std::size_t worker) const {
  std::optional<std::string> answer = workers_.at(worker).channel.receive();
  if (!answer) throw std::runtime_error("a job crashed");
  const char status = answer->back();
  answer->pop_back();
  if (status == exit_bad_input) throw InputError(*answer);
  if (status != 0) throw std::runtime_error(*answer);
  return std::move(*answer);
}

void Workers::run(std::size_t count, const std::function<std::string(std::size_t)>& task,
                  const std::function<std::string(std::size_t)>& describe,
                  const std::function<void(std::size_t, const std::string&)>& done) const {
  std::vector<pollfd> waits(size(), {-1, POLLIN, 0});  // with no descriptor while it is idle
  std::vector<std::size_t> tasks(size());
  const auto answer_of = [&](std::size_t worker) {
    try {
      return receive(worker);
    } catch (const InputError& error) {
      throw InputError(error.what() + (", in: " + describe(tasks[worker])));
    } catch (const std::exception& error) {
      throw std::runtime_error(error.what() + (", in: " + describe(tasks[worker])));
    }
  };
  for (std::size_t started = 0, finished = 0; finished < count;) {
    for (std::size_t worker = 0; worker < size() && started < count; worker++) {
      if (waits[worker].fd >= 0) continue;
      tasks[worker] = started++;
      send(worker, task(tasks[worker]));
      waits[worker].fd = workers_[worker].channel.descriptor();
    }
    if (poll(waits.data(), waits.size(), -1) < 0) continue;
    for (std::size_t worker = 0; worker < size(); worker++) {
      if (waits[worker].revents == 0) continue;
      waits[worker].fd = -1;
      done(tasks[worker], answer_of(worker));
      finished++;
    }
  }
}

}  // namespace formicary
