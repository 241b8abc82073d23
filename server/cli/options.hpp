// The kinds of option that several subcommands take.
#pragma once

#include <CLI/CLI.hpp>
#include <charconv>

#include "cli/subcommands.hpp"
#include "common/error.hpp"
#include "common/picture_names.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "compute/machine.hpp"
#include "game/wording.hpp"
#include "scenario/scenario.hpp"

namespace formicary::cli {

/// CLI11 alone would read "-1" as a huge number and "010" as eight.
inline CLI::Validator decimal() {
  return {[](std::string& text) -> std::string {
            std::uint64_t value = 0;
            const auto [end, error] =
                std::from_chars(text.data(), text.data() + text.size(), value);
            if (error != std::errc() || end != text.data() + text.size())
              return in_quotes(text) + " is not a whole number from 0 up";
            text = std::to_string(value);
            return "";
          },
          ""};
}

/// A range alone would let "nan" through.
inline CLI::Validator finite() {
  return {[](const std::string& text) {
            return parse_number(text) ? "" : in_quotes(text) + " is not a number";
          },
          ""};
}

/// A number within limits, whose help shows its default.
template <typename Number, typename Limit>
CLI::Option* add_number(CLI::App& command, const std::string& name, Number& number, Limit least,
                        Limit most, const std::string& help) {
  return command.add_option(name, number, help)
      ->capture_default_str()
      ->check(CLI::Range(least, most))
      ->check(finite());
}

inline CLI::Option* add_period(CLI::App& command, const std::string& name,
                               std::chrono::milliseconds& period, const char* usual,
                               const char* help) {
  period = parse_duration(usual);
  const auto read = [&period, name](const std::string& text) {
    period = parse_duration(text);
    if (period < std::chrono::milliseconds(100)) throw InputError(name + " must be at least 0.1s");
  };
  return command.add_option_function<std::string>(name, read, help)
      ->type_name("TIME")
      ->default_str(usual);
}

inline void add_jobs(CLI::App& command, std::size_t& jobs, const std::string& help) {
  constexpr int most_jobs = 1024;
  jobs = compute::machine_share().cores;
  add_number(command, "--jobs", jobs, 1, most_jobs, help)->transform(decimal());
}

inline void add_device(CLI::App& command, compute::DeviceWish& wish) {
  command.add_option("--device", wish.name,
                     "gpu, cpu, an index or part of a name; the best by default");
  const auto read_shape = [&wish](const std::string& text) {
    if (lower_case(text) != "cpu" && lower_case(text) != "gpu")
      throw InputError("the shape is cpu or gpu, not " + in_quotes(text));
    wish.shape = lower_case(text) == "gpu" ? compute::Shape::gpu : compute::Shape::cpu;
  };
  command
      .add_option_function<std::string>(
          "--shape", read_shape,
          "Of the kernels; by default the device's. Results do not depend on it")
      ->type_name("cpu|gpu");
}

inline CLI::Option* add_overrides(CLI::App& command, std::vector<std::string>& overrides) {
  return command.add_option("--set", overrides, "Change a parameter")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

inline CLI::Option* add_seed(CLI::App& command, std::optional<std::uint64_t>& seed) {
  return command.add_option("--seed", seed, "Replaces the scenario's seed")->transform(decimal());
}

inline CLI::Option* add_ticks(CLI::App& command, std::optional<std::uint64_t>& ticks) {
  return command
      .add_option("--ticks", ticks, "At most; 30 make a second. By default the scenario's, or 1800")
      ->transform(decimal());
}

inline CLI::Option* add_data(CLI::App& command, std::string& data) {
  return command
      .add_option("--data", data,
                  "Where worlds are kept; by default FORMICARY_DATA, or ~/.local/share/formicary")
      ->type_name("DIR");
}

inline CLI::Option* add_picture(CLI::App& command, const std::string& name, std::string& path,
                                const std::string& format, const std::string& help) {
  return command.add_option(name, path, help)
      ->type_name("FILE")
      ->check([format](const std::string& given) { return fault_in_picture_name(given, format); });
}

inline CLI::Option* add_listen(CLI::App& command, std::string& listen, int port) {
  return command.add_option("--listen", listen, "Port 0 picks a free one")
      ->type_name("HOST:PORT")
      ->default_val("127.0.0.1:" + std::to_string(port));
}

/// An option whose values are the names of an enumeration's, from `first` to `last`.
template <typename Enum>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Enum& choice, Enum first,
                        Enum last, const std::string& help) {
  std::vector<std::string> names;
  for (int value = first; value <= last; value++)
    names.push_back(name_of(static_cast<Enum>(value)));
  const auto read = [&choice, names, first](const std::string& text) {
    const auto found = std::ranges::find(names, lower_case(text));
    if (found == names.end()) throw InputError(in_quotes(text) + " is not one of " + joined(names));
    choice = static_cast<Enum>(first + (found - names.begin()));
  };
  return command.add_option_function<std::string>(name, read, help)->type_name(joined(names, "|"));
}

inline std::string scenario_help() {
  return "A .toml, .map, .png, .jpg or .bmp file, or one of: " + joined(builtin_scenario_names());
}

/// The options of a film; and, unless it is a time-lapse, of tracks and a heat map too.
std::vector<CLI::Option*> add_recording(CLI::App& command, RecordingOptions& options,
                                        bool is_a_time_lapse = false);

/// All of them. Keep what this returns until the arguments are parsed.
std::shared_ptr<void> add_subcommands(CLI::App& app);

void add_serve(CLI::App& app, ServeArguments& arguments);

/// `formicary world` and `formicary admin`. The same goes for what this returns.
std::shared_ptr<void> add_management(CLI::App& app);
/// The same for `sweep`, `merge` and `tune`.
std::shared_ptr<void> add_laboratory(CLI::App& app);
/// The same for `match`, `league` and `gym`.
std::shared_ptr<void> add_matches(CLI::App& app);

}  // namespace formicary::cli
