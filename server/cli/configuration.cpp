#include "cli/configuration.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "cli/settings_file.hpp"
#include "cli/written_values.hpp"
#include "common/error.hpp"
#include "common/text.hpp"
#include "scenario/scenario.hpp"

namespace formicary::cli {
namespace {

constexpr std::string_view variable_prefix = "FORMICARY_";
constexpr std::string_view file_suffix = "-file";
constexpr std::size_t most_slips = 2;  // in the name of a variable that is surely meant for us

std::string variable_for(const std::string& key) {
  std::string name = std::string(variable_prefix) + key;
  for (char& letter : name)
    letter = letter == '-' ? '_' : std::toupper(letter, std::locale::classic());
  return name;
}

std::vector<std::string> keys_of(const CLI::App& command) {
  std::vector<std::string> keys;
  for (const CLI::Option* option : command.get_options()) {
    if (option != command.get_help_ptr()) keys.push_back(option->get_single_name());
  }
  return keys;
}

/// An empty variable counts as unset, as that is how a compose file passes on one that is.
std::vector<Given> read_environment(const std::vector<std::string>& keys,
                                    std::vector<std::string>& warnings) {
  std::vector<std::string> variables(keys.size());
  std::ranges::transform(keys, variables.begin(), variable_for);
  std::vector<Given> settings;
  for (char** entry = environ; *entry != nullptr; entry++) {
    const std::string_view text = *entry;
    const std::string name(text.substr(0, text.find('=')));
    const std::string value(trimmed(text.substr(std::min(text.size(), name.size() + 1))));
    if (!name.starts_with(variable_prefix) || value.empty()) continue;
    // Kubernetes describes a service named formicary in such variables.
    const bool is_a_service_link = name.find("_SERVICE_") != std::string::npos ||
                                   name.find("_TCP") != std::string::npos ||
                                   value.starts_with("tcp://");
    const auto is_near = [&](const std::string& known) {
      return edit_distance(name, known) <= most_slips;
    };
    if (const auto found = std::ranges::find(variables, name); found != variables.end()) {
      check_unquoted(name, value);
      settings.push_back({keys[found - variables.begin()], {value}, name});
    } else if (std::ranges::any_of(variables, is_near)) {
      throw InputError("unknown variable " + in_quotes(name) + suggestion(name, variables));
    } else if (!is_a_service_link) {
      warnings.push_back("the variable " + in_quotes(name) +
                         " is not a setting; `formicary serve --help` lists them");
    }
  }
  return settings;
}

bool is_set(const CLI::App& command, const std::string& key) {
  const std::string plain =
      key.ends_with(file_suffix) ? key.substr(0, key.size() - file_suffix.size()) : key;
  return std::ranges::any_of(std::array{plain, plain + std::string(file_suffix)},
                             [&](const std::string& name) {
                               const CLI::Option* option = command.get_option_no_throw("--" + name);
                               return option != nullptr && option->count() > 0;
                             });
}

void apply(CLI::App& command, std::vector<Given> settings) {
  std::erase_if(settings, [&](const Given& given) { return is_set(command, given.key); });
  for (const Given& given : settings) {
    CLI::Option& option = *command.get_option("--" + given.key);
    try {
      if (given.values.size() > 1 && option.get_items_expected_max() <= 1)
        throw InputError(given.key + " takes one value, not a list");
      for (const std::string& value : given.values) option.add_result(value);
      if (!given.values.empty()) option.run_callback();
    } catch (const std::runtime_error& error) {
      throw InputError(given.origin + ": " + valid_text(error.what()));
    }
  }
}

}  // namespace

std::vector<std::string> configure(CLI::App& command) {
  std::vector<std::string> keys = keys_of(command);
  std::vector<std::string> warnings;
  apply(command, read_environment(keys, warnings));
  std::erase(keys, "config");
  if (const CLI::Option& file = *command.get_option("--config"); file.count() > 0) {
    std::vector<Given> settings = read_settings_file(file.as<std::string>(), keys);
    const std::filesystem::path folder =
        std::filesystem::path(file.as<std::string>()).parent_path();
    for (Given& given : settings) {
      const std::string type = command.get_option("--" + given.key)->get_type_name();
      for (std::string& value : given.values) {
        if ((type == "FILE" || type == "DIR") && !value.empty()) value = folder / with_home(value);
        if (const std::size_t start = value.find('=') + 1;
            given.key == "world" &&
            std::ranges::count(builtin_scenario_names(), lower_case(value.substr(start))) == 0)
          value = value.substr(0, start) + (folder / with_home(value.substr(start))).string();
      }
    }
    apply(command, std::move(settings));
  }
  return warnings;
}

}  // namespace formicary::cli
