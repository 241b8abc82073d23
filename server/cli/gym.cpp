// `formicary gym`: the worlds behind Python's formicary.gym, shared out among workers.
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <exception>

#include "cli/subcommands.hpp"
#include "common/error.hpp"
#include "common/text.hpp"
#include "lab/episode.hpp"
#include "lab/workers.hpp"

namespace formicary::cli {
namespace {

template <typename Message>
Message parsed(const std::string& bytes) {
  Message message;
  if (!message.ParseFromString(bytes)) throw InputError("that is not a " + message.GetTypeName());
  return message;
}

/// In a worker. Its tasks are Moves, and its answers Turns.
Workers::Work open_worlds(const compute::DeviceWish& device) {
  const auto episodes = std::make_shared<std::map<std::uint32_t, std::unique_ptr<Episode>>>();
  return [episodes, program = open_device(device)](const std::string& task) {
    v1::Turns turns;
    for (const auto moves = parsed<v1::Moves>(task); const v1::Moves::Move& move : moves.moves()) {
      std::unique_ptr<Episode>& episode = (*episodes)[move.world()];
      if (move.has_start()) {
        episode.reset();
        episode = std::make_unique<Episode>(program, move.start(), *turns.add_turns());
      } else if (episode) {
        episode->play(move, *turns.add_turns());
      } else {
        throw InputError("no match has started; call reset()");
      }
    }
    return turns.SerializeAsString();
  };
}

v1::Turns play(const Workers& workers, const v1::Moves& moves) {
  std::map<std::size_t, v1::Moves> shares;  // by worker
  for (const v1::Moves::Move& move : moves.moves()) {
    if (move.world() >= limits::gym_worlds)
      throw InputError(fmt::format("there can be at most {} worlds", limits::gym_worlds));
    *shares[move.world() % workers.size()].add_moves() = move;
  }
  for (const auto& [worker, share] : shares) workers.send(worker, share.SerializeAsString());
  std::vector<v1::Turns> answers(workers.size());
  std::exception_ptr failure;  // every answer is taken first, or it would go with the next moves
  for (const auto& [worker, share] : shares) {
    try {
      answers[worker] = parsed<v1::Turns>(workers.receive(worker));
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
  v1::Turns turns;
  std::vector<int> taken(workers.size());
  for (const v1::Moves::Move& move : moves.moves()) {
    const std::size_t worker = move.world() % workers.size();
    turns.add_turns()->Swap(answers[worker].mutable_turns(taken[worker]++));
  }
  return turns;
}

}  // namespace

void gym_command(const GymArguments& arguments) {
  spdlog::set_level(spdlog::level::warn);
  const Channel python = Channel::from_parent();
  const Workers workers(arguments.jobs, arguments.jobs > 1 || arguments.device.name.empty(),
                        [&](std::size_t) { return open_worlds(arguments.device); });
  while (const std::optional<std::string> moves = python.receive()) {
    v1::Turns turns;
    try {
      turns = play(workers, parsed<v1::Moves>(*moves));
    } catch (const std::exception& error) {
      turns.set_fault(valid_text(error.what()));
      turns.set_is_bad_input(exit_status_for(error) == exit_bad_input);
    }
    python.send(turns.SerializeAsString());
  }
}

}  // namespace formicary::cli
