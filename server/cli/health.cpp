#include <fmt/format.h>

#include "cli/subcommands.hpp"
#include "client/link.hpp"
#include "common/text.hpp"

namespace formicary::cli {

void health_command(const AdminArguments& arguments, bool only_liveness) {
  const Page page = fetch_page(server_for(arguments).at(only_liveness ? "/livez" : "/healthz"));
  const std::string words = valid_text(trimmed(page.body));
  if (page.status != 200) throw std::runtime_error(words);
  fmt::print("{}\n", words);
}

}  // namespace formicary::cli
