#include <fmt/format.h>

#include <algorithm>

#include "common/results.hpp"
#include "viewer/panels/chart.hpp"
#include "viewer/panels/evolution_pages.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr double asking_seconds = 10;
constexpr int samples_asked_for = 240;
constexpr int most_lines = 64;

enum Page : std::uint8_t {
  colonies_page,
  scores_page,
  species_page,
  energy_page,
  gene_page,
  tree_page,
  records_page
};

template <typename List>
double entry(const List& list, int index) {
  return index >= 0 && index < list.size() ? static_cast<double>(list[index]) : 0;
}

std::vector<Line> lines_of(const UiContext& ui, const v1::History& history, int page) {
  std::vector<Line> lines;
  const auto add = [&](Line line, const auto& value_in) {
    for (const v1::Sample& sample : history.samples())
      line.values.push_back(std::max(0.0, std::fmin(value_in(sample), 1e15)));
    if (lines.size() < most_lines &&
        std::ranges::any_of(line.values, [](double value) { return value > 0; }))
      lines.push_back(std::move(line));
  };
  if (page == energy_page)
    add({"All the energy in the world", amber},
        [](const v1::Sample& sample) { return sample.energy(); });
  for (int index = 0; page == species_page && index < ui.mirror.world().species_size(); index++) {
    constexpr std::array<std::uint32_t, 6> colours = {amber,       0xb884ff,   0xf1ead2,
                                                      warning_red, good_green, 0x3fb4ff};
    add({as_sentence(ui.mirror.world().species(index).name()), colours.at(index % colours.size())},
        [&](const v1::Sample& sample) { return entry(sample.population(), index); });
  }
  for (const v1::Colony& colony : ui.mirror.statistics().colonies()) {
    const auto number = static_cast<int>(colony.number());
    if (page > scores_page) break;
    add({colony.name(), colony.colour(), number}, [&](const v1::Sample& sample) {
      return page == scores_page ? entry(sample.scores(), number - 1)
                                 : entry(sample.ants(), number - 1);
    });
  }
  return lines;
}

void records_list(const v1::Records& records) {
  if (records.results().empty()) dim_text("No match or round has ended here yet.");
  dim_text("Ratings and replays are on the ladder, at the front door.");
  for (int index = records.results_size() - 1; index >= std::max(0, records.results_size() - 20);
       index--) {
    const v1::GameResult& result = records.results(index);
    heading(fmt::format("{} {}",
                        result.ending() == v1::GameResult::ENDING_SEASON ? "Round" : "Match",
                        result.number()));
    result_table(result);
  }
}

class ChartsDrawer : public Panel {
 public:
  /// Whenever it is opened, it asks at once.
  void update(const UiContext& ui) override {
    if (ui.choices.drawer != Drawer::charts) history_.timer = records_.timer = lineage_.timer = {};
  }

  void draw(const UiContext& ui) override {
    choose_page(ui);
    ask(ui.session);
    if (!enquiry().is_answered) return dim_text("Loading...");
    if (page_ == records_page) return records_list(records_.result.records());
    if (page_ == tree_page) return family_tree_page(ui, lineage_.result.lineage(), gene_);
    const v1::History& history = history_.result.history();
    if (page_ == gene_page) return genes_page(ui, history, pool_);
    const std::vector<Line> lines = lines_of(ui, history, page_);
    std::vector<std::uint64_t> ticks;
    for (const v1::Sample& sample : history.samples()) ticks.push_back(sample.tick());
    std::vector<Mark> marks;
    for (const Notice& notice : ui.session.notices()) {
      if (notice.tick && *notice.tick <= ui.mirror.tick())
        marks.push_back({*notice.tick, notice.text});
    }
    if (!lines.empty() && ticks.size() >= 2) {
      if (page_ != species_page) return chart(ticks, lines, Scale::counts, 210, marks);
      // Each on a scale of its own, since their numbers differ a hundredfold.
      for (const Line& line : lines) {
        ImGui::PushID(static_cast<int>(&line - lines.data()));
        chart(ticks, {line}, Scale::counts, 90, marks);
        ImGui::PopID();
      }
      return;
    }
    dim_text(ui.session.is_a_player() && page_ == energy_page
                 ? "A player is not told of the whole world's energy."
                 : "There is nothing to draw yet. A point is added every ten seconds of play.");
  }

 private:
  /// Something that it asks the server for, and the last answer.
  struct Enquiry {
    PollTimer timer;
    v1::Result result;
    bool is_answered = false;
  };

  void choose_page(const UiContext& ui) {
    constexpr std::array names = {"Ants",  "Points", "Species", "Energy",
                                  "Genes", "Nests",  "Records"};
    const bool has_genes = ui.mirror.parameter("evolution.genes") != 0;
    ButtonRow row;
    for (int page = 0; page < std::ssize(names); page++) {
      if (page == records_page ? !ui.mirror.statistics().has_game()
                               : page >= gene_page && !has_genes) {
        if (page_ == page) page_ = colonies_page;
        continue;
      }
      if (row.button(names.at(page), page_ == page)) page_ = page;
    }
  }

  Enquiry& enquiry() {
    return page_ == records_page ? records_ : (page_ == tree_page ? lineage_ : history_);
  }

  void ask(Session& session) {
    if (!enquiry().timer.is_due(asking_seconds)) return;
    v1::Request request;
    request.set_history(samples_asked_for);
    if (page_ == records_page) request.set_records(true);
    if (page_ == tree_page) request.set_lineage(true);
    session.ask(request, [&asked = enquiry()](const v1::Result& result) {
      if (result.outcome().status() != v1::Outcome::STATUS_APPLIED ||
          result.history().samples_size() > samples_asked_for + 1)
        return;
      asked.result = result;
      asked.is_answered = true;
    });
  }

  int page_ = colonies_page;
  int pool_ = 0;
  int gene_ = 0;
  Enquiry history_;
  Enquiry records_;
  Enquiry lineage_;
};

}  // namespace

PanelPtr make_charts_drawer() { return std::make_unique<ChartsDrawer>(); }

}  // namespace formicary::viewer
