#include "viewer/overlay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "common/units.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr std::size_t most_emblems = 120;  // more nests than this in view get none
constexpr std::uint32_t white = 0xffffff;

ImVec2 on_screen(Vec point) { return {point.x, point.y}; }

class Overlay {
 public:
  explicit Overlay(const UiContext& ui) : ui_(ui) {}

  void routes() const {
    const v1::Colony* colony = ui_.mirror.colony(static_cast<int>(ui_.mirror.household().colony()));
    if (colony == nullptr) return;
    for (const v1::Route& route : ui_.mirror.household().routes()) {
      std::vector<Vec> line;
      for (const v1::Point& point : route.stroke().points()) line.push_back(vec_of(point));
      if (route.reverse()) std::ranges::reverse(line);
      const std::vector<Vec> drawn = traced(line, line.front());
      if (route.number() == ui_.choices.lit_route && ImGui::GetTime() < ui_.choices.lit_until) {
        for (const Vec point : drawn) list_.PathLineTo(on_screen(point));
        list_.PathStroke(colour_of(white, 0.75F), 0, points(7));
      }
      const ImU32 colour = colour_of(route.layer() == "attack" ? warning_red : white,
                                     route.is_unpaid() ? 0.2F : 0.6F);
      for (std::size_t index = 1; index < drawn.size(); index += 2)
        list_.AddLine(on_screen(drawn[index - 1]), on_screen(drawn[index]), colour, points(1.5F));
      list_.AddCircleFilled(on_screen(drawn.back()), points(3), colour);
    }
  }

  void brush() const {
    const Choices& choices = ui_.choices;
    for (const Brush::SentStroke& sent : ui_.brush.sent_strokes())
      stroke(sent.line, sent.line.back(), sent.tool, sent.width,
             1 - sent.age_seconds / Brush::SentStroke::lasts_seconds);
    if (!ImGui::IsMousePosValid()) return;
    const Vec mouse = vec_of(ImGui::GetMousePos());
    if (!ui_.brush.stroke().empty())
      stroke(ui_.brush.stroke(), ui_.brush.stroke().back(), choices.tool, choices.brush_width, 1,
             ui_.camera.place_at(mouse));
    if (choices.tool == Tool::look || ImGui::GetIO().WantCaptureMouse) return;
    const float radius = choices.brush_width / 2 * ui_.camera.scale();
    ring(mouse, radius, colour_of(white, 0.7F));
    const double price = ui_.brush.price(choices, ui_.mirror);
    if (price == 0) return;
    const v1::Household* household = ui_.household();
    std::string words = fmt::format("\uf0e7 {:.1f}", price);
    if (choices.standing && choices.tool != Tool::eraser)
      words += fmt::format(", then {:.1f} a minute", price * ui_.mirror.parameter("route.upkeep"));
    tag(mouse + Vec{0, -radius - points(16)}, words,
        household != nullptr && price > household->spare() ? warning_red : white);
  }

  void nests() const {
    const auto& sites = ui_.mirror.sites();
    const auto is_nest = [](const auto& site) { return site.second.kind() == v1::Site::KIND_NEST; };
    if (std::cmp_greater(std::ranges::count_if(sites, is_nest), most_emblems)) return;
    for (const auto& [handle, site] : sites) {
      const v1::Colony* colony = ui_.mirror.colony(static_cast<int>(site.colony()));
      if (site.kind() != v1::Site::KIND_NEST || colony == nullptr) continue;
      const Vec top = point_of(vec_of(site.place())) -
                      Vec{0, std::max(points(7), site.radius() * 1.75F * ui_.camera.scale() *
                                                     std::cos(ui_.camera.tilt())) +
                                 points(10)};
      const auto number = static_cast<int>(site.colony());
      if (ui_.camera.scale() < points(1.6F)) {
        draw_emblem(list_, on_screen(top), points(7), number, colour_of(0, 0.7F));
        draw_emblem(list_, on_screen(top), points(5), number, colour_of(colony->colour()));
        continue;
      }
      const bool is_shielded =
          colony->player().protected_until() != 0 || colony->player().sheltered_until() != 0;
      const ImVec2 corner = tag(
          top, "     " + shortened(colony->name(), points(140)) + (is_shielded ? "  \uf132" : ""),
          white);
      draw_emblem(list_, {corner.x + points(6), top.y}, points(5), number,
                  colour_of(colony->colour()));
    }
  }

  void goals() const {
    if (const v1::Colony* colony = ui_.colony(); colony != nullptr && colony->has_queen_site())
      tag(point_of(vec_of(colony->queen_site())), describe(Tool::queen_site).icon,
          colony->colour());
    for (const v1::Prize& one : ui_.game().prizes()) prize(one);
    for (const auto& [handle, site] : ui_.mirror.sites()) pile(site);
    // Where rivals start is known to all, though their nests are in the fog.
    for (const v1::Colony& colony : ui_.mirror.statistics().colonies()) {
      const Vec start = vec_of(colony.player().start());
      if (!ui_.choices.shown.fog || !colony.player().has_start() || colony.finished() ||
          nest_at(ui_.mirror, start) != nullptr)
        continue;
      draw_emblem(list_, on_screen(point_of(start)), points(8), static_cast<int>(colony.number()),
                  colour_of(colony.colour(), 0.6F));
    }
  }

  void selection() const {
    if (const v1::Site* nest = ui_.choices.nest ? nest_at(ui_.mirror, *ui_.choices.nest) : nullptr)
      ring(point_of(vec_of(nest->place())), nest->radius() * 2 * ui_.camera.scale() + points(3),
           colour_of(white, 0.8F));
    if (const Mover* mover = ui_.session.motion().find(ui_.choices.inspected))
      ring(point_of(mover->place), pixels_of(mover->wire) * 2.4F + points(5), colour_of(white));
    if (const std::optional<Notice>& alert = ui_.session.alert(); alert && alert->place) {
      const float pulse = std::fmod(alert->age_seconds, 1.0F);
      ring(point_of(*alert->place), points(14 + 50 * pulse), colour_of(warning_red, 1 - pulse));
    }
  }

  /// The inspected planner's path, and the places that it remembers.
  void mind() const {
    const v1::Inspection& known = ui_.mirror.inspection();
    const Mover* mover = ui_.session.motion().find(ui_.choices.inspected);
    if (mover == nullptr || known.handle() != ui_.choices.inspected) return;
    const auto middle_of = [](const v1::Cell& cell) {
      return Vec{static_cast<float>(cell.x() & 0xffffU) + 0.5F,
                 static_cast<float>(cell.y() & 0xffffU) + 0.5F};
    };
    for (const v1::Mind::Memory& memory : known.mind().memories()) {
      if (memory.what() == "nothing") continue;
      ring(point_of(middle_of(memory.where())), ui_.camera.scale() * 0.6F + points(1),
           colour_of(memory.reachable() ? (memory.task() == "listen" ? amber : white) : warning_red,
                     0.8F));
    }
    if (!known.mind().has_waypoint()) return;
    std::vector line = {mover->place,
                        mover->place + offset_between(ui_.mirror.extent(), mover->place,
                                                      middle_of(known.mind().waypoint()))};
    for (const std::uint32_t direction : known.mind().path()) {
      const float angle = static_cast<float>(direction % 8) * full_turn / 8;
      line.push_back(line.back() + Vec{std::round(std::cos(angle)), std::round(std::sin(angle))});
    }
    for (const Vec point : traced(line, line.front())) list_.PathLineTo(on_screen(point));
    list_.PathStroke(colour_of(white, 0.75F), 0, points(2));
  }

  /// Names one thing of each kind, in the middle of the window and clear of the others.
  void labels() const {
    std::map<std::string, std::vector<std::pair<Vec, float>>> kinds;
    for (const Mover& mover : ui_.session.motion().movers())
      kinds[name_of(ui_.mirror, mover.wire)].emplace_back(point_of(mover.place),
                                                          pixels_of(mover.wire) * 1.7F);
    for (const auto& [handle, site] : ui_.mirror.sites()) {
      const char* name = site.kind() == v1::Site::KIND_NEST
                             ? "Nest"
                             : (site.kind() == v1::Site::KIND_PILE ? "Food" : "Carcass");
      kinds[name].emplace_back(point_of(vec_of(site.place())),
                               site.radius() * ui_.camera.scale() * 0.8F);
    }
    const Vec half = ui_.camera.window() * 0.5F;
    std::vector<Vec> taken;
    for (auto& [name, things] : kinds) {
      // They are in the order in which they came into view, so a label stays with its thing.
      const auto found = std::ranges::find_if(things, [&](const auto& thing) {
        const Vec offset = thing.first - half;
        return std::abs(offset.x) < half.x * 0.8F && std::abs(offset.y) < half.y * 0.75F &&
               std::ranges::none_of(
                   taken, [&](Vec other) { return length(other - thing.first) < points(90); });
      });
      if (found == things.end()) continue;
      const auto [point, radius] = *found;
      taken.push_back(point);
      const Vec end = point + Vec{0, radius + points(30)};
      list_.AddLine(on_screen(point + Vec{0, radius}), on_screen(end - Vec{0, points(9)}),
                    colour_of(white), points(1.5F));
      tag(end, name, white);
    }
  }

 private:
  Vec point_of(Vec place) const { return ui_.camera.point_of(ui_.camera.nearest_copy(place)); }
  void prize(const v1::Prize& prize) const {
    constexpr float radius_cells = 8;
    constexpr std::uint32_t lime = 0xd9f27a;
    const std::uint64_t tick = ui_.mirror.tick();
    const Vec middle = point_of(vec_of(prize.place()));
    const Vec above = middle - Vec{0, (radius_cells + 2) * ui_.camera.scale() + points(10)};
    if (prize.first_tick() > tick) {
      ring(middle, radius_cells * ui_.camera.scale(), colour_of(amber, 0.8F));
      tag(above, "\uf017 Rich food in " + clock_text(prize.first_tick() - tick), amber);
      return;
    }
    if (ui_.camera.scale() >= points(12) || is_seen_to_be_gone(prize)) return;
    ring(middle, radius_cells * ui_.camera.scale(), colour_of(lime, 0.5F));
    tag(above,
        prize.last_tick() > tick ? "\uf005 Rich food for " + clock_text(prize.last_tick() - tick)
                                 : "\uf005 Rich food",
        lime);
  }

  /// Names a windfall, and rings a pile that scores.
  void pile(const v1::Site& site) const {
    const Vec place = vec_of(site.place());
    const float radius = (site.radius() + 2) * ui_.camera.scale() + points(2);
    if (site.regrows() && ui_.game().phase() == v1::PHASE_OPEN &&
        ui_.mirror.parameter("score.ground") > 0)
      ring(point_of(place), radius, colour_of(white, 0.55F));
    if (site.richness() <= 1 || site.regrows() || ui_.camera.scale() >= points(12) ||
        std::ranges::any_of(ui_.game().prizes(), [&](const v1::Prize& prize) {
          return length(vec_of(prize.place()) - place) < 1;
        }))
      return;
    tag(point_of(place) - Vec{0, radius + points(10)},
        fmt::format("Windfall \u00d7{:.2g}", site.richness()), amber);
  }

  bool is_seen_to_be_gone(const v1::Prize& prize) const {
    const Vec place = wrapped(ui_.mirror.extent(), vec_of(prize.place()));
    const int sight = ui_.mirror.layer_named("sight");
    if (ui_.choices.shown.fog && sight >= 0 &&
        ui_.mirror.sample(sight, 0, static_cast<int>(place.x), static_cast<int>(place.y)) == 0)
      return false;
    return std::ranges::none_of(ui_.mirror.sites(), [&](const auto& site) {
      return site.second.kind() == v1::Site::KIND_PILE &&
             length(vec_of(site.second.place()) - place) < 1;
    });
  }

  float pixels_of(const WireCreature& wire) const {
    return static_cast<float>(wire.radius) / wire_radius_steps_per_cell * ui_.camera.scale();
  }

  /// A line's points on the screen, a few apart, in the copy of the world that has `anchor` nearest
  /// to `near`, or else to the middle.
  std::vector<Vec> traced(const std::vector<Vec>& line, Vec anchor,
                          std::optional<Vec> near = {}) const {
    constexpr float most_steps = 100;  // between two corners
    const Vec from = near.value_or(ui_.camera.centre());
    const Vec shift = from + offset_between(ui_.mirror.extent(), from, anchor) - anchor;
    std::vector<Vec> traced = {ui_.camera.point_of(line.front() + shift)};
    for (std::size_t index = 1; index < line.size(); index++) {
      const Vec way = line[index] - line[index - 1];
      const int steps =
          static_cast<int>(std::min(most_steps, length(way) * ui_.camera.scale() / points(7))) + 1;
      for (int step = 1; step <= steps; step++)
        traced.push_back(
            ui_.camera.point_of(line[index - 1] + shift +
                                way * (static_cast<float>(step) / static_cast<float>(steps))));
    }
    return traced;
  }

  void stroke(const std::vector<Vec>& line, Vec anchor, Tool tool, float width, float opacity,
              std::optional<Vec> near = {}) const {
    const v1::Colony* colony = ui_.colony();
    const bool is_a_trail =
        colony != nullptr && (tool == Tool::food_trail || tool == Tool::home_trail);
    const ImU32 colour = colour_of(
        tool == Tool::attack_trail ? warning_red : (is_a_trail ? colony->colour() : white),
        0.4F * opacity);
    const std::vector<Vec> drawn = traced(line, anchor, near);
    if (drawn.size() == 1)
      list_.AddCircleFilled(on_screen(drawn[0]), width / 2 * ui_.camera.scale(), colour);
    for (const Vec point : drawn) list_.PathLineTo(on_screen(point));
    list_.PathStroke(colour, 0, width * ui_.camera.scale());
  }

  /// A circle on the ground.
  void ring(Vec middle, float radius, ImU32 colour) const {
    constexpr int corners = 48;
    for (int corner = 0; corner < corners; corner++) {
      const float angle = static_cast<float>(corner) * full_turn / corners;
      list_.PathLineTo(on_screen(
          middle + Vec{std::cos(angle), std::sin(angle) * std::cos(ui_.camera.tilt())} * radius));
    }
    list_.PathStroke(colour, ImDrawFlags_Closed, points(1.5F));
  }

  /// Returns where its text starts.
  ImVec2 tag(Vec middle, const std::string& words, std::uint32_t rgb) const {
    const std::string shown = Fonts::current().drawable(words);
    const ImVec2 size = ImGui::CalcTextSize(shown.c_str());
    // While its thing is in the window, so is all of the tag.
    if (const float width = ui_.camera.window().x, half = size.x / 2 + points(6);
        middle.x >= 0 && middle.x <= width)
      middle.x = std::max(half, std::min(middle.x, width - half));
    const ImVec2 corner{std::round(middle.x - size.x / 2), std::round(middle.y - size.y / 2)};
    list_.AddRectFilled({corner.x - points(6), corner.y - points(2)},
                        {corner.x + size.x + points(6), corner.y + size.y + points(2)},
                        colour_of(0x101216, 0.72F), points(9));
    list_.AddText(corner, colour_of(rgb), shown.c_str());
    return corner;
  }

  const UiContext& ui_;
  ImDrawList& list_ = *ImGui::GetBackgroundDrawList();
};

}  // namespace

std::string name_of(const Mirror& mirror, const WireCreature& creature) {
  if (creature.species >= mirror.world().species_size()) return "Creature";
  const bool has_a_caste = creature.caste != 0 && creature.caste < mirror.world().castes_size();
  const std::string& known = has_a_caste ? mirror.world().castes(creature.caste).name()
                                         : mirror.world().species(creature.species).name();
  return as_label(known.substr(0, 64)) + ((creature.flags & flag::laden) != 0 ? " with food" : "");
}

void draw_overlay(const UiContext& ui) {
  const Overlay overlay(ui);
  if (ui.choices.shown.labels) overlay.labels();
  if (ui.choices.hides_panels) return;
  overlay.routes();
  overlay.goals();
  overlay.nests();
  overlay.mind();
  overlay.selection();
  overlay.brush();
}

}  // namespace formicary::viewer
