// Reading the values of a scenario's TOML, for this folder's source files only. Every fault is an
// InputError with the file and the line.
#pragma once

#include <fmt/format.h>

#include "common/error.hpp"
#include "common/text.hpp"
#include "scenario/scenario.hpp"
#include "scenario/toml_values.hpp"

namespace formicary {

class TomlFields {
 public:
  TomlFields(std::string file, const Settings& settings)
      : file_(std::move(file)), settings_(settings) {}

  std::string origin(const toml::node& node) const {
    return fmt::format("{}:{}", file_, node.source().begin.line);
  }

  [[noreturn]] void fail(const toml::node& node, const std::string& cause) const {
    throw InputError(origin(node) + ": " + cause);
  }

  /// Gives any InputError of `action` the node's file and line.
  template <typename Action>
  void at(const toml::node& node, const Action& action) const {
    try {
      action();
    } catch (const InputError& error) {
      fail(node, error.what());
    }
  }

  double number(const toml::node& node, std::string_view key) const {
    if (const auto* integer = node.as_integer()) return static_cast<double>(integer->get());
    if (const auto* real = node.as_floating_point()) return real->get();
    fail(node,
         fmt::format("{} must be a number{}", key, node.is_string() ? ", without quotes" : ""));
  }

  std::string text(const toml::node& node, std::string_view key) const {
    if (!node.is_string()) fail(node, fmt::format("{} must be text in quotes", key));
    return node.as_string()->get();
  }

  template <typename Names>
  std::size_t choice(const toml::node& node, std::string_view key, const Names& names) const {
    const std::string given = lower_case(trimmed(text(node, key)));
    const auto found = std::ranges::find(names, given);
    if (found == names.end()) {
      fail(node, fmt::format("unknown {} {}; the choices are {}", key, in_quotes(given),
                             joined({names.begin(), names.end()})));
    }
    return found - names.begin();
  }

  std::uint32_t colour(const toml::node& node) const {
    const std::string given = lower_case(trimmed(text(node, "colour")));
    if (given.size() != 7 || given[0] != '#' ||
        given.find_first_not_of("0123456789abcdef", 1) != std::string::npos) {
      fail(node, "colour must look like \"#e0a030\", not " + in_quotes(given));
    }
    return static_cast<std::uint32_t>(std::stoul(given.substr(1), nullptr, 16));
  }

  std::vector<const toml::table*> list(const toml::table& parent, std::string_view key) const {
    std::vector<const toml::table*> tables;
    const toml::node* node = parent.get(key);
    if (node == nullptr) return tables;
    if (node->is_table()) return {node->as_table()};
    if (!node->is_array())
      fail(*node, fmt::format("{0} must be a list of tables, such as [[{0}]]", key));
    for (const toml::node& element : *node->as_array()) {
      if (!element.is_table()) fail(element, fmt::format("each {} must be a table", key));
      tables.push_back(element.as_table());
    }
    return tables;
  }

  void allow_only(const toml::table& table, std::string_view name,
                  const std::vector<std::string>& keys) const {
    for (const auto& [key, node] : table) {
      if (std::ranges::find(keys, key.str()) != keys.end()) continue;
      fail(node, fmt::format("unknown key {} in [[{}]]{}", in_quotes(key.str()), name,
                             suggestion(key.str(), keys)));
    }
  }

  /// A number with the unit and range of `like`.
  std::optional<double> optional(const toml::table& table, std::string_view key,
                                 const Parameter& like) const {
    const toml::node* node = table.get(key);
    if (node == nullptr) return std::nullopt;
    const double value = number(*node, key);
    if (const auto fault = fault_in_value(like, value))
      fail(*node, fmt::format("{} {}", key, *fault));
    return value;
  }

  std::optional<double> optional(const toml::table& table, std::string_view key,
                                 const ParameterValue& like) const {
    return optional(table, key, *settings_.at(like).parameter);
  }

  double coordinate(const toml::table& table, std::string_view key, Unit unit = Unit::cells) const {
    const auto value =
        optional(table, key, Parameter{.unit = unit, .maximum = limits::largest_world_cells});
    if (!value) fail(table, fmt::format("{} is missing", key));
    return *value;
  }

  /// One name, or a list of them.
  std::vector<std::string> names(const toml::node& node, std::string_view key) const {
    if (!node.is_array()) return {lower_case(trimmed(text(node, key)))};
    std::vector<std::string> found;
    for (const toml::node& element : *node.as_array())
      found.push_back(lower_case(trimmed(text(element, key))));
    return found;
  }

  /// Of a parameter.
  double value_of(const std::string& key, const toml::node& node) const {
    at(node, [&] { static_cast<void>(settings_.at(key)); });
    const bool is_flag = settings_.at(key).parameter->unit == Unit::flag;
    if (is_flag && !node.is_boolean() && !node.is_integer())
      fail(node, key + " must be true or false");
    return is_flag && node.is_boolean() ? static_cast<double>(node.as_boolean()->get())
                                        : number(node, key);
  }

 private:
  std::string file_;
  const Settings& settings_;
};

/// The tables of `[species]`, which come before any parameter.
void read_species(const TomlFields& fields, const toml::table& root, Settings& settings);
/// The same for `[caste]`.
void read_castes(const TomlFields& fields, const toml::table& root, Settings& settings);
/// The lists of presets, piles, walls, gates, events and conditions for stopping.
void read_lists(const TomlFields& fields, const toml::table& root, Scenario& scenario);

}  // namespace formicary
