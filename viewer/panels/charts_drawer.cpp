#include <fmt/format.h>

#include <algorithm>

#include "common/results.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr double asking_seconds = 10;
constexpr int samples_asked_for = 240;
constexpr int most_lines = 64;

enum Page : std::uint8_t { colonies_page, scores_page, species_page, energy_page, records_page };

struct Line {
  std::string name;
  std::uint32_t colour = 0;
  int colony = 0;
  std::vector<double> values;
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

/// Species differ a hundredfold in number, so their scale is a square root.
void plot(const v1::History& history, const std::vector<Line>& lines, bool is_rooted) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{std::max(1.0F, ImGui::GetContentRegionAvail().x), points(210)};
  ImGui::InvisibleButton("plot", size);
  const auto first = static_cast<double>(history.samples(0).tick());
  const double span =
      std::max(1.0, static_cast<double>(history.samples().rbegin()->tick()) - first);
  double most = 1;
  for (const Line& line : lines) most = std::max(most, std::ranges::max(line.values));
  const float left = corner.x + points(46);
  const auto x_of = [&](int index) {
    return left +
           (corner.x + size.x - left) *
               static_cast<float>(std::clamp(
                   (static_cast<double>(history.samples(index).tick()) - first) / span, 0.0, 1.0));
  };
  const auto y_of = [&](double value) {
    return corner.y + size.y -
           (size.y - points(8)) *
               static_cast<float>(is_rooted ? std::sqrt(value / most) : value / most);
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const double part : {0.0, 0.25, 0.5, 0.75, 1.0}) {
    const double value = most * (is_rooted ? part * part : part);
    list.AddLine({left, y_of(value)}, {corner.x + size.x, y_of(value)}, colour_of(0xffffff, 0.08F));
    list.AddText({corner.x, y_of(value) - points(9)}, ImGui::GetColorU32(ImGuiCol_TextDisabled),
                 scaled_count(value).c_str());
  }
  int shown = history.samples_size() - 1;
  while (ImGui::IsItemHovered() && shown > 0 && x_of(shown) > ImGui::GetMousePos().x) shown--;
  if (ImGui::IsItemHovered())
    list.AddLine({x_of(shown), corner.y}, {x_of(shown), corner.y + size.y},
                 colour_of(0xffffff, 0.4F));
  for (const Line& line : lines) {
    for (int index = 0; index < history.samples_size(); index++)
      list.PathLineTo({x_of(index), y_of(line.values[index])});
    list.PathStroke(colour_of(line.colour), 0, points(1.8F));
  }
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + points(46));
  labelled(clock_text(history.samples(0).tick()),
           "at " + clock_text(history.samples(shown).tick()));
  for (const Line& line : lines) {
    colour_chip(line.colour, line.colony);
    text(line.name);
    right_aligned(scaled_count(line.values[shown]));
  }
}

void records_list(const v1::Records& records) {
  if (records.results().empty()) dim_text("No match or season has ended here yet.");
  std::vector<const v1::Rating*> ranked;
  for (const v1::Rating& rating : records.ratings()) ranked.push_back(&rating);
  std::ranges::stable_sort(ranked, std::greater(), &v1::Rating::rating);
  ranked.resize(std::min<std::size_t>(ranked.size(), 20));
  for (const v1::Rating* rating : ranked) {
    text(shown_name(rating->name(), rating->is_person()));
    right_aligned(fmt::format("{} wins in {},  rated {}", rating->wins(), rating->matches(),
                              rating->rating()));
  }
  for (int index = records.results_size() - 1; index >= std::max(0, records.results_size() - 20);
       index--) {
    const v1::GameResult& result = records.results(index);
    heading(fmt::format("{} {}",
                        result.ending() == v1::GameResult::ENDING_SEASON ? "Season" : "Match",
                        result.number()));
    result_table(result);
  }
}

class ChartsDrawer : public Panel {
 public:
  /// Whenever it is opened, it asks at once.
  void update(const UiContext& ui) override {
    if (ui.choices.drawer != Drawer::charts) history_poll_ = records_poll_ = {};
  }

  void draw(const UiContext& ui) override {
    constexpr std::array pages = {"Ants", "Points", "Species", "Energy", "Records"};
    page_buttons(std::span(pages).first(ui.mirror.statistics().has_game() ? 5 : 4), page_);
    ask(ui.session);
    if (page_ == records_page) return records_list(records_);
    const std::vector<Line> lines = lines_of(ui, history_, page_);
    if (!lines.empty() && history_.samples_size() >= 2)
      return plot(history_, lines, page_ == species_page);
    wrapped_text(ui.session.is_a_player() && page_ == energy_page
                     ? "A player is not told of the whole world's energy."
                     : "There is nothing to draw yet. A point is added every ten seconds of play.",
                 true);
  }

 private:
  void ask(Session& session) {
    if (!(page_ == records_page ? records_poll_ : history_poll_).is_due(asking_seconds)) return;
    v1::Request request;
    if (page_ == records_page) request.set_records(true);
    if (page_ != records_page) request.set_history(samples_asked_for);
    session.ask(request, [this](const v1::Result& result) {
      if (result.has_records()) records_ = result.records();
      if (result.has_history() && result.history().samples_size() <= samples_asked_for + 1)
        history_ = result.history();
    });
  }

  int page_ = colonies_page;
  v1::History history_;
  v1::Records records_;
  PollTimer history_poll_;
  PollTimer records_poll_;
};

}  // namespace

PanelPtr make_charts_drawer() { return std::make_unique<ChartsDrawer>(); }

}  // namespace formicary::viewer
