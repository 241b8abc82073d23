#include <fmt/format.h>

#include "common/text.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr float memory_rows = 5;  // that show without scrolling

void memory_row(const v1::Mind::Memory& memory) {
  ImGui::TableNextRow();
  const auto cell = [&](const std::string& words) {
    ImGui::TableNextColumn();
    (memory.reachable() && memory.what() != "nothing" ? text : dim_text)(words);
  };
  cell(memory.what());
  cell(fmt::format("{}, {}", memory.where().x(), memory.where().y()));
  cell(memory.task() == "listen" ? "was told" : memory.task());
  cell(memory.reachable() ? "yes" : "no");
  cell(std::to_string(memory.recall_score()));
}

}  // namespace

void mind_section(const v1::Mind& mind) {
  std::vector<std::string> tasks;
  for (const v1::Mind::Task& task : mind.tasks()) {
    if (task.name() == "master") continue;
    tasks.push_back(task.name() == "walk"
                        ? fmt::format("walk to {}, {}", task.goal().x(), task.goal().y())
                        : task.name());
  }
  labelled("Tasks", tasks.empty() ? "choosing the next" : joined(tasks, "  >  "));
  const ImVec2 size(0, (memory_rows + 1.2F) * ImGui::GetTextLineHeightWithSpacing());
  if (!ImGui::BeginTable("memories", 5, ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingStretchSame,
                         size))
    return;
  ImGui::TableSetupScrollFreeze(0, 1);
  for (const char* name : {"Memory", "Where", "Task", "Reachable", "Recalls"})
    ImGui::TableSetupColumn(name);
  ImGui::TableHeadersRow();
  for (const v1::Mind::Memory& memory : mind.memories()) memory_row(memory);
  ImGui::EndTable();
}

}  // namespace formicary::viewer
