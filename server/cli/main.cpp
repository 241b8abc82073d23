// The `formicary` program, and its exit status.
#include <google/protobuf/stubs/logging.h>

#include "cli/logging.hpp"
#include "cli/options.hpp"
#include "common/files.hpp"

namespace formicary::cli {
namespace {

int parse_and_run(int argc, char** argv) {
  CLI::App app("Formicary: worlds of rival ant colonies, prey and predators", "formicary");
  const std::shared_ptr<void> arguments = add_subcommands(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    if (const std::vector<std::string> unknown = app.remaining(true);
        !unknown.empty() && error.get_name() == "RequiredError")
      throw InputError(in_quotes(unknown.front()) +
                       " is not a subcommand or option here; --help lists them");
    return app.exit(error) == 0 ? 0 : exit_bad_input;
  }
  if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write to standard output");
  return 0;
}

}  // namespace
}  // namespace formicary::cli

int main(int argc, char** argv) {
  try {
    formicary::cli::start_log("text", "info");
    formicary::allow_many_open_files();
    // It would log every malformed message from a stranger.
    const google::protobuf::LogSilencer silencer;
    return formicary::cli::parse_and_run(argc, argv);
  } catch (const std::exception& error) {
    formicary::cli::report_failure(error.what());
    return formicary::exit_status_for(error);
  }
}
