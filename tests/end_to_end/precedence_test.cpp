// A flag beats a variable, which beats the file, for whatever options the program has.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "cli/configuration.hpp"
#include "cli/options.hpp"
#include "tests/support/server.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

std::string variable_for(const CLI::Option& option) {
  std::string name = "FORMICARY_" + option.get_single_name();
  for (char& letter : name)
    letter = letter == '-' ? '_' : std::toupper(letter, std::locale::classic());
  return name;
}

/// The words in its help, such as those of "cpu|gpu" or "{text,json}".
Words choices_of(const CLI::Option& option) {
  std::string text = option.get_type_name();
  std::ranges::replace_if(
      text, [](char sign) { return sign == '{' || sign == '}' || sign == ','; }, '|');
  return split(text, '|');
}

class SettingPrecedence : public testing::Test {
 protected:
  struct Sources {
    std::string flag;
    std::string variable;
    std::string file;
  };

  SettingPrecedence() : arguments(cli::add_subcommands(program)) {}

  /// What `serve` takes for one option, without serving.
  Words taken(const CLI::Option& option, const Sources& sources) const {
    const std::string& key = option.get_single_name();
    Words line;
    if (!sources.flag.empty()) line.push_back(fmt::format("--{}={}", key, sources.flag));
    if (!sources.file.empty()) {
      line.push_back("--config=" +
                     folder.write("serve.toml", fmt::format("{} = '{}'", key, sources.file)));
    }
    line.emplace_back("serve");  // CLI11 reads these from the last
    const std::string variable = variable_for(option);
    setenv(variable.c_str(), sources.variable.c_str(), 1);  // NOLINT(concurrency-mt-unsafe)
    const std::unique_ptr<const char, int (*)(const char*)> unsetter(variable.c_str(), unsetenv);
    CLI::App app;
    cli::ServeArguments unused;
    cli::add_serve(app, unused);
    CLI::App& serve = *app.get_subcommand("serve");
    serve.callback([&] { cli::configure(serve); });
    app.parse(line);
    return serve.get_option("--" + key)->results();
  }

  /// Two that it accepts, and that differ.
  Words values_for(const CLI::Option& option) const {
    Words candidates = choices_of(option);
    if (option.get_type_name() == "FILE" || option.get_type_name() == "DIR") {
      // A comment to TOML, and good as a token.
      candidates = {folder.write("one", "#-the-first-of-two"),
                    folder.write("two", "#-the-second-of-two")};
    } else if (option.get_type_name() == "NAME=SCENARIO") {
      candidates = {"a=meadow", "b=meadow"};
    }
    candidates.insert(candidates.end(), {"true", "false", "9", "10", "9s", "10s", "9MiB", "10MiB",
                                         "the-first-of-two", "the-second-of-two"});
    std::erase_if(candidates, [&](const std::string& value) {
      try {
        return taken(option, {.flag = value}).empty();
      } catch (const std::runtime_error&) {
        return true;
      }
    });
    return {candidates.at(0), candidates.at(1)};
  }

  TemporaryFolder folder;
  CLI::App program;
  std::shared_ptr<void> arguments;
};

TEST_F(SettingPrecedence, EveryOptionOfServeTakesAFlagOverAVariableOverTheFile) {
  const CLI::App& serve = *program.get_subcommand("serve");
  for (const CLI::Option* option : serve.get_options()) {
    if (option == serve.get_help_ptr()) continue;
    SCOPED_TRACE(option->get_name());
    const bool is_a_key = option->get_name() != "--config";
    Words values = values_for(*option);
    for (int turn = 0; turn < 2; turn++, std::swap(values[0], values[1])) {
      const std::string& winner = values[0];
      const std::string& loser = values[1];
      const Words wanted = taken(*option, {.flag = winner});
      ASSERT_NE(wanted, taken(*option, {.flag = loser}));
      EXPECT_EQ(taken(*option, {winner, loser, is_a_key ? loser : ""}), wanted);
      EXPECT_EQ(taken(*option, {"", winner, is_a_key ? loser : ""}), wanted);
      if (!is_a_key) continue;
      EXPECT_EQ(taken(*option, {winner, "", loser}), wanted);
      EXPECT_EQ(taken(*option, {"", "", winner}), wanted);
    }
  }
}

/// The least that runs a subcommand, after its name.
Words needs_of(const CLI::App& command, const std::string& file) {
  Words words;
  for (const CLI::Option* option : command.get_options()) {
    if (!option->get_required() && option->get_description() != "The person" &&
        option->get_name() != "--tick")
      continue;
    if (!option->get_positional()) words.push_back(option->get_name());
    const Words choices = choices_of(*option);
    const char* plain = option->get_name() == "setting" ? "key=1" : "1";
    words.push_back(choices.size() > 1 ? choices.back()
                                       : (option->get_name() == "file" ? file : plain));
  }
  return words;
}

TEST_F(SettingPrecedence, EveryOtherSubcommandTakesItsFolderFromTheFlagOverTheVariable) {
  // Neither is there, so each subcommand names the one that it wanted.
  const std::string variable = folder.write("by-variable", "") + "/data";
  const std::string flag = folder.write("by-flag", "") + "/data";
  std::vector<std::pair<CLI::App*, Words>> commands = {{&program, {}}};
  int checked = 0;
  while (!commands.empty()) {
    auto [command, words] = commands.back();
    commands.pop_back();
    SCOPED_TRACE(joined(words, " "));
    for (const CLI::Option* option : command->get_options())
      EXPECT_EQ(option->get_envname(), "") << "CLI11 lets it overwrite another subcommand's flag";
    const std::vector<CLI::App*> children = command->get_subcommands({});
    for (CLI::App* child : children) {
      commands.emplace_back(child, words);
      commands.back().second.push_back(child->get_name());
    }
    if (!children.empty() || (command->get_option_no_throw("--data") == nullptr &&
                              command->get_parent()->get_option_no_throw("--data") == nullptr))
      continue;
    for (const std::string& word : needs_of(*command, folder.write("file", "")))
      words.push_back(word);
    const Ending without = run_formicary(variable, words);
    EXPECT_THAT(without.output + without.errors, HasSubstr("by-variable"));
    words.insert(words.end(), {"--data", flag});
    const Ending with = run_formicary(variable, words);
    EXPECT_THAT(with.output + with.errors,
                testing::AllOf(HasSubstr("by-flag"), Not(HasSubstr("by-variable"))));
    checked++;
  }
  EXPECT_GT(checked, 30);
}

TEST_F(SettingPrecedence, TheVariableAloneSendsNoTokenToAServerThatAFlagNames) {
  EXPECT_THAT(
      run_formicary(folder.path("data"), {"admin", "list", "--server", "127.0.0.1:0"}).errors,
      HasSubstr("--server needs --token-file"));
}

}  // namespace
}  // namespace formicary::test
