#include "viewer/marks.hpp"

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

class Marks {
 public:
  explicit Marks(const Desk& desk) : desk_(desk) {}

  void routes() const {
    const v1::Colony* colony =
        desk_.mirror.colony(static_cast<int>(desk_.mirror.household().colony()));
    if (colony == nullptr) return;
    for (const v1::Route& route : desk_.mirror.household().routes()) {
      std::vector<Vec> line;
      for (const v1::Point& point : route.stroke().points()) line.push_back(vec_of(point));
      if (route.reverse()) std::ranges::reverse(line);
      const std::vector<Vec> drawn = traced(line, line.front());
      const ImU32 colour = colour_of(route.layer() == "attack" ? warning_red : white,
                                     route.is_unpaid() ? 0.2F : 0.6F);
      for (std::size_t index = 1; index < drawn.size(); index += 2)
        list_.AddLine(on_screen(drawn[index - 1]), on_screen(drawn[index]), colour, points(1.5F));
      list_.AddCircleFilled(on_screen(drawn.back()), points(3), colour);
    }
  }

  void brush() const {
    const Choices& choices = desk_.choices;
    for (const Brush::Echo& echo : desk_.brush.echoes())
      stroke(echo.line, echo.line.back(), echo.tool, echo.width,
             1 - echo.age_seconds / Brush::Echo::lasts_seconds);
    if (!ImGui::IsMousePosValid()) return;
    const Vec mouse{ImGui::GetMousePos().x, ImGui::GetMousePos().y};
    if (!desk_.brush.stroke().empty())
      stroke(desk_.brush.stroke(), desk_.brush.stroke().back(), choices.tool, choices.brush_width,
             1, desk_.camera.place_at(mouse));
    if (choices.tool == Tool::look || ImGui::GetIO().WantCaptureMouse) return;
    const float radius = choices.brush_width / 2 * desk_.camera.scale();
    ring(mouse, radius, colour_of(white, 0.7F));
    const double price = desk_.brush.price(choices, desk_.mirror);
    if (price == 0) return;
    const v1::Household* household = desk_.household();
    std::string words = fmt::format("\uf0e7 {:.1f}", price);
    if (choices.standing && choices.tool != Tool::eraser)
      words +=
          fmt::format(", then {:.1f} a minute", price * desk_.mirror.parameter("route.upkeep"));
    tag(mouse + Vec{0, -radius - points(16)}, words,
        household != nullptr && price > household->spare() ? warning_red : white);
  }

  void nests() const {
    const auto& sites = desk_.mirror.sites();
    const auto is_nest = [](const auto& site) { return site.second.kind() == v1::Site::KIND_NEST; };
    if (std::cmp_greater(std::ranges::count_if(sites, is_nest), most_emblems)) return;
    for (const auto& [handle, site] : sites) {
      const v1::Colony* colony = desk_.mirror.colony(static_cast<int>(site.colony()));
      if (site.kind() != v1::Site::KIND_NEST || colony == nullptr) continue;
      const Vec top = point_of(vec_of(site.place())) -
                      Vec{0, std::max(points(7), site.radius() * 1.75F * desk_.camera.scale() *
                                                     std::cos(desk_.camera.tilt())) +
                                 points(10)};
      const auto number = static_cast<int>(site.colony());
      if (desk_.camera.scale() < points(1.6F)) {
        draw_emblem(list_, on_screen(top), points(7), number, colour_of(0, 0.7F));
        draw_emblem(list_, on_screen(top), points(5), number, colour_of(colony->colour()));
        continue;
      }
      const bool is_shielded =
          colony->player().protected_until() != 0 || colony->player().sheltered_until() != 0;
      const ImVec2 corner =
          tag(top, "     " + colony->name().substr(0, 64) + (is_shielded ? "  \uf132" : ""), white);
      draw_emblem(list_, {corner.x + points(6), top.y}, points(5), number,
                  colour_of(colony->colour()));
    }
  }

  void goals() const {
    if (const v1::Colony* colony = desk_.colony(); colony != nullptr && colony->has_queen_site())
      tag(point_of(vec_of(colony->queen_site())), describe(Tool::queen_site).icon,
          colony->colour());
    if (desk_.game().has_prize() && desk_.camera.scale() < points(12))
      tag(point_of(vec_of(desk_.game().prize())) - Vec{0, 10 * desk_.camera.scale() + points(10)},
          "\uf005 Rich food", 0xd9f27a);
    // Where rivals start is known to all, though their nests are in the fog.
    for (const v1::Colony& colony : desk_.mirror.statistics().colonies()) {
      const Vec start = vec_of(colony.player().start());
      if (!desk_.choices.shown.fog || !colony.player().has_start() || colony.finished() ||
          nest_at(desk_.mirror, start) != nullptr)
        continue;
      draw_emblem(list_, on_screen(point_of(start)), points(8), static_cast<int>(colony.number()),
                  colour_of(colony.colour(), 0.6F));
    }
  }

  void choices() const {
    if (const v1::Site* nest =
            desk_.choices.nest ? nest_at(desk_.mirror, *desk_.choices.nest) : nullptr)
      ring(point_of(vec_of(nest->place())), nest->radius() * 2 * desk_.camera.scale() + points(3),
           colour_of(white, 0.8F));
    if (const Mover* mover = desk_.session.motion().find(desk_.choices.inspected))
      ring(point_of(mover->place), pixels_of(mover->wire) * 2.4F + points(5), colour_of(white));
    if (const std::optional<Notice>& alert = desk_.session.alert(); alert && alert->place) {
      const float pulse = std::fmod(alert->age_seconds, 1.0F);
      ring(point_of(*alert->place), points(14 + 50 * pulse), colour_of(warning_red, 1 - pulse));
    }
  }

  /// The inspected planner's path, and the places that it remembers.
  void mind() const {
    const v1::Inspection& known = desk_.mirror.inspection();
    const Mover* mover = desk_.session.motion().find(desk_.choices.inspected);
    if (mover == nullptr || known.handle() != desk_.choices.inspected) return;
    const auto middle_of = [](const v1::Cell& cell) {
      return Vec{static_cast<float>(cell.x() & 0xffffU) + 0.5F,
                 static_cast<float>(cell.y() & 0xffffU) + 0.5F};
    };
    for (const v1::Mind::Memory& memory : known.mind().memories()) {
      if (memory.what() == "nothing") continue;
      ring(point_of(middle_of(memory.where())), desk_.camera.scale() * 0.6F + points(1),
           colour_of(memory.reachable() ? (memory.task() == "listen" ? amber : white) : warning_red,
                     0.8F));
    }
    if (!known.mind().has_waypoint()) return;
    std::vector line = {mover->place,
                        mover->place + offset_between(desk_.mirror.extent(), mover->place,
                                                      middle_of(known.mind().waypoint()))};
    for (const std::uint32_t direction : known.mind().path()) {
      const float angle = static_cast<float>(direction % 8) * 0.7853982F;
      line.push_back(line.back() + Vec{std::round(std::cos(angle)), std::round(std::sin(angle))});
    }
    for (const Vec point : traced(line, line.front())) list_.PathLineTo(on_screen(point));
    list_.PathStroke(colour_of(white, 0.75F), 0, points(2));
  }

  /// Names one thing of each kind, in the middle of the window and clear of the others.
  void labels() const {
    std::map<std::string, std::vector<std::pair<Vec, float>>> kinds;
    for (const Mover& mover : desk_.session.motion().movers())
      kinds[name_of(desk_.mirror, mover.wire)].emplace_back(point_of(mover.place),
                                                            pixels_of(mover.wire) * 1.7F);
    for (const auto& [handle, site] : desk_.mirror.sites()) {
      const char* name = site.kind() == v1::Site::KIND_NEST
                             ? "Nest"
                             : (site.kind() == v1::Site::KIND_PILE ? "Food" : "Carcass");
      kinds[name].emplace_back(point_of(vec_of(site.place())),
                               site.radius() * desk_.camera.scale() * 0.8F);
    }
    const Vec half = desk_.camera.window() * 0.5F;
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
  Vec point_of(Vec place) const { return desk_.camera.point_of(desk_.camera.nearest_copy(place)); }
  float pixels_of(const WireCreature& wire) const {
    return static_cast<float>(wire.radius) / wire_radius_steps_per_cell * desk_.camera.scale();
  }

  /// A line's points on the screen, a few apart, in the copy of the world that has `anchor` nearest
  /// to `near`, or else to the middle.
  std::vector<Vec> traced(const std::vector<Vec>& line, Vec anchor,
                          std::optional<Vec> near = {}) const {
    constexpr float most_steps = 100;  // between two corners
    const Vec from = near.value_or(desk_.camera.centre());
    const Vec shift = from + offset_between(desk_.mirror.extent(), from, anchor) - anchor;
    std::vector<Vec> traced = {desk_.camera.point_of(line.front() + shift)};
    for (std::size_t index = 1; index < line.size(); index++) {
      const Vec way = line[index] - line[index - 1];
      const int steps =
          static_cast<int>(std::min(most_steps, length(way) * desk_.camera.scale() / points(7))) +
          1;
      for (int step = 1; step <= steps; step++)
        traced.push_back(
            desk_.camera.point_of(line[index - 1] + shift +
                                  way * (static_cast<float>(step) / static_cast<float>(steps))));
    }
    return traced;
  }

  void stroke(const std::vector<Vec>& line, Vec anchor, Tool tool, float width, float opacity,
              std::optional<Vec> near = {}) const {
    const v1::Colony* colony = desk_.colony();
    const bool is_a_trail =
        colony != nullptr && (tool == Tool::food_trail || tool == Tool::home_trail);
    const ImU32 colour = colour_of(
        tool == Tool::attack_trail ? warning_red : (is_a_trail ? colony->colour() : white),
        0.4F * opacity);
    const std::vector<Vec> drawn = traced(line, anchor, near);
    if (drawn.size() == 1)
      list_.AddCircleFilled(on_screen(drawn[0]), width / 2 * desk_.camera.scale(), colour);
    for (const Vec point : drawn) list_.PathLineTo(on_screen(point));
    list_.PathStroke(colour, 0, width * desk_.camera.scale());
  }

  /// A circle on the ground.
  void ring(Vec middle, float radius, ImU32 colour) const {
    constexpr int corners = 48;
    for (int corner = 0; corner < corners; corner++) {
      const float angle = static_cast<float>(corner) * 6.2831853F / corners;
      list_.PathLineTo(on_screen(
          middle + Vec{std::cos(angle), std::sin(angle) * std::cos(desk_.camera.tilt())} * radius));
    }
    list_.PathStroke(colour, ImDrawFlags_Closed, points(1.5F));
  }

  /// Returns where its text starts.
  ImVec2 tag(Vec middle, const std::string& words, std::uint32_t rgb) const {
    const ImVec2 size = ImGui::CalcTextSize(words.c_str());
    const ImVec2 corner{std::round(middle.x - size.x / 2), std::round(middle.y - size.y / 2)};
    list_.AddRectFilled({corner.x - points(6), corner.y - points(2)},
                        {corner.x + size.x + points(6), corner.y + size.y + points(2)},
                        colour_of(0x101216, 0.72F), points(9));
    list_.AddText(corner, colour_of(rgb), words.c_str());
    return corner;
  }

  const Desk& desk_;
  ImDrawList& list_ = *ImGui::GetBackgroundDrawList();
};

}  // namespace

std::string name_of(const Mirror& mirror, const WireCreature& creature) {
  if (creature.species >= mirror.world().species_size()) return "Creature";
  std::string name = as_sentence(mirror.world().species(creature.species).name().substr(0, 64));
  std::ranges::replace(name, '_', ' ');
  return (creature.flags & flag::laden) != 0 ? name + " with food" : name;
}

void draw_marks(const Desk& desk) {
  const Marks marks(desk);
  if (desk.choices.shown.labels) marks.labels();
  if (desk.choices.hides_panels) return;
  marks.routes();
  marks.goals();
  marks.nests();
  marks.mind();
  marks.choices();
  marks.brush();
}

}  // namespace formicary::viewer
