#include "viewer/panels/evolution_pages.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "common/genes.hpp"
#include "viewer/panels/chart.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

using Nest = v1::Lineage::Nest;

constexpr std::array<std::uint32_t, 4> gene_colours = {0xff7a45, 0xb884ff, 0x3fb4ff, good_green};
constexpr float tallest_row = 16;
constexpr float tree_height = 260;

const v1::GenePool* pool_named(const v1::Sample& sample, const std::string& name) {
  const auto found = std::ranges::find(sample.gene_pools(), name, &v1::GenePool::name);
  const auto genes = std::ssize(animal_genome.names);
  return found != sample.gene_pools().end() && found->means_size() == genes &&
                 found->spreads_size() == genes
             ? &*found
             : nullptr;
}

/// Each nest comes just after its parent, or after its younger siblings' families.
std::vector<const Nest*> in_tree_order(const v1::Lineage& lineage, int colony) {
  std::vector<const Nest*> rows;
  for (const Nest& nest : lineage.nests()) {
    if (std::cmp_not_equal(nest.colony(), colony) ||
        nest.genes_size() != std::ssize(nest_genome.names))
      continue;
    const auto parent = std::ranges::find(rows, nest.parent(), &Nest::number);
    rows.insert(parent == rows.end() ? parent : parent + 1, &nest);
  }
  return rows;
}

/// Blue for less than the usual, and red for more.
ImU32 colour_for(float gene, bool stands) {
  const ImVec4 far = ImGui::ColorConvertU32ToFloat4(colour_of(gene > 1 ? 0xff5a1e : 0x3c8cff));
  const float part = std::fmin(1.0F, std::abs(gene - 1) * 2);
  const auto mixed = [&](float channel) { return std::lerp(0.8F, channel, part); };
  return ImGui::ColorConvertFloat4ToU32(
      {mixed(far.x), mixed(far.y), mixed(far.z), stands ? 1 : 0.55F});
}

std::string story_of(const Nest& nest) {
  std::string words =
      fmt::format("Nest {}, generation {}\n{} {}", nest.number(), nest.generation(),
                  clock_text(nest.first_tick()),
                  nest.last_tick() == 0 ? "to now" : "to " + clock_text(nest.last_tick()));
  for (int gene = 0; gene < nest.genes_size(); gene++)
    words += fmt::format("\n{} {:.2f}\u00d7", as_sentence(std::string(nest_genome.names.at(gene))),
                         nest.genes(gene));
  return words;
}

/// A bar for each nest's life, hung from its parent's at its founding.
void draw_tree(const std::vector<const Nest*>& rows, int gene, std::uint64_t now) {
  const float pitch =
      points(std::clamp(tree_height / static_cast<float>(rows.size()), 4.0F, tallest_row));
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{std::max(1.0F, ImGui::GetContentRegionAvail().x),
                    pitch * static_cast<float>(rows.size())};
  ImGui::Dummy(size);
  const std::uint64_t first = std::ranges::min(rows, {}, &Nest::first_tick)->first_tick();
  const double span = std::max(1.0, static_cast<double>(now) - static_cast<double>(first));
  const auto x_of = [&](std::uint64_t tick) {
    return corner.x + size.x * static_cast<float>(
                                   std::clamp(static_cast<double>(tick - first) / span, 0.0, 1.0));
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  std::map<std::uint32_t, float> heights;
  for (std::size_t row = 0; row < rows.size(); row++) {
    const Nest& nest = *rows[row];
    const float y = heights[nest.number()] = corner.y + pitch * (static_cast<float>(row) + 0.5F);
    const float start = x_of(nest.first_tick());
    if (const auto parent = heights.find(nest.parent()); parent != heights.end())
      list.AddLine({start, parent->second}, {start, y}, colour_of(0xffffff, 0.35F), points(1));
    const bool stands = nest.last_tick() == 0;
    list.AddRectFilled(
        {start, y - pitch * 0.3F},
        {std::max(start + points(2), x_of(stands ? now : nest.last_tick())), y + pitch * 0.3F},
        colour_for(nest.genes(gene), stands));
    if (std::abs(ImGui::GetMousePos().y - y) < pitch / 2) tooltip(story_of(nest));
  }
  labelled(clock_text(first), "now");
}

}  // namespace

void genes_page(const UiContext& ui, const v1::History& history, int& pool) {
  std::vector<std::string> names;
  for (const v1::Sample& sample : history.samples()) {
    for (const v1::GenePool& one : sample.gene_pools()) {
      if (std::ranges::count(names, one.name()) == 0 &&
          std::ssize(names) <= ui.mirror.world().species_size())
        names.push_back(one.name());
    }
  }
  if (names.empty() || history.samples_size() < 2) {
    return dim_text(
        ui.session.is_a_player()
            ? "A player is not told of the whole world's genes. Click a creature to see its own."
            : "There are no genes to draw yet. A point is added every ten seconds of play.");
  }
  choose_among(names, pool);
  const std::string& name = names[pool];
  std::vector<std::uint64_t> ticks;
  std::vector<Line> lines;
  for (const std::string_view gene : genome_of(name).names)
    lines.push_back({as_sentence(std::string(gene)), gene_colours.at(lines.size())});
  for (const v1::Sample& sample : history.samples()) {
    const v1::GenePool* known = pool_named(sample, name);
    ticks.push_back(sample.tick());
    for (int gene = 0; gene < std::ssize(lines); gene++) {
      lines[gene].values.push_back(known == nullptr ? NAN : known->means(gene));
      lines[gene].spreads.push_back(known == nullptr ? 0 : known->spreads(gene));
    }
  }
  chart(ticks, lines, Scale::multiples);
  if (const v1::GenePool* latest = pool_named(*history.samples().rbegin(), name))
    labelled("Mean generation", fmt::format("{:.1f}", latest->generation()));
  dim_text(
      "Each line is a mean, as a multiple of the usual trait. Its band holds about two thirds of "
      "the population.");
}

void family_tree_page(const UiContext& ui, const v1::Lineage& lineage, int& gene) {
  const std::vector<const Nest*> rows = in_tree_order(lineage, ui.choices.colony);
  if (ui.colony() == nullptr || rows.empty())
    return dim_text("The chosen colony has no family tree yet.");
  colour_chip(ui.colony()->colour(), ui.choices.colony);
  name_text(ui.colony()->name());
  if (!ui.session.is_a_player()) dim_text("Choose another in the standings.");
  choose_among({nest_genome.names.begin(), nest_genome.names.end()}, gene);
  draw_tree(rows, gene, ui.mirror.tick());
  dim_text(
      "Each bar is a nest's life, and hangs from the nest that bred its queen. Red has more of the "
      "gene than usual, and blue less.");
}

}  // namespace formicary::viewer
