#include "lab/load.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "cli/subcommands.hpp"
#include "common/error.hpp"
#include "common/files.hpp"

namespace formicary::cli {

void load_command(const LoadArguments& arguments) {
  LoadPlan plan{
      parse_address(arguments.url), arguments.viewers, arguments.seconds, {}, arguments.creatures};
  if (!plan.address.invitation.empty())
    throw InputError(
        "an invitation would make an account for every viewer; give the world's address and "
        "--token-file");
  for (const std::string& file : arguments.token_files) plan.tokens.push_back(read_token(file));
  const LoadResult result = run_load_test(plan);
  if (result.errors > 0) spdlog::warn("the first error: {}", result.first_error);
  fmt::print("{}", arguments.json ? as_json(result) : as_text(result));
}

}  // namespace formicary::cli
