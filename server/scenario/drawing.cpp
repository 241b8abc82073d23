#include "scenario/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <span>

#include "common/error.hpp"

namespace formicary {
namespace {

using Place = std::uint32_t;

/// How many pixels have each contrast.
struct Contrasts {
  std::array<std::size_t, 256> counts{};

  int percentile(std::size_t percent) const {
    const std::size_t wanted = (std::reduce(counts.begin(), counts.end()) * percent + 99) / 100;
    int contrast = 0;
    for (std::size_t below = counts[0]; below < wanted;) below += counts.at(++contrast);
    return contrast;
  }
};

/// Reads a picture against one paper.
class Tracer {
 public:
  Tracer(const MapImage& picture, const Paper& paper)
      : picture_(picture),
        drawing_{paper, !picture.is_lossy && paper.background == Background::black &&
                            paper.colour.colour() == 0},
        is_seen_(picture.pixels.size()) {
    drawing_.inks.reserve(picture.pixels.size());
    contrasts_.reserve(picture.pixels.size());
    for (const Pixel& pixel : picture.pixels) {
      const Stain stain = stain_of(pixel, paper);
      drawing_.inks.push_back(stain.ink);
      contrasts_.push_back(stain.contrast);
      by_ink_.at(static_cast<std::size_t>(stain.ink)).counts.at(stain.contrast)++;
    }
  }

  Drawing trace() && {
    std::vector<Ink>& inks = drawing_.inks;
    for (Place place = 0; place < inks.size(); place++) {
      if (inks[place] > Ink::rock && !is_seen_[place]) settle(figure_at(place));
    }
    // Against the strongest walls, so that faint ruling and shadows are land.
    constexpr int strongest_percentile = 95;
    const int full = contrasts_of(Ink::rock).percentile(strongest_percentile);
    const int edge = edge_of(Ink::rock, full);
    for (Place place = 0; place < inks.size(); place++) {
      if (inks[place] == Ink::rock && contrasts_[place] <= edge && !is_filled_in(place))
        inks[place] = Ink::none;
    }
    if (full <= bright && !goes_by_level(Ink::rock)) erase_specks();
    is_seen_.assign(inks.size(), false);
    for (const Figure& figure : drawing_.figures) erase_outline(figure);
    return std::move(drawing_);
  }

 private:
  const Contrasts& contrasts_of(Ink ink) const { return by_ink_.at(static_cast<std::size_t>(ink)); }

  /// Whether the ink is on pure black and bright somewhere, so that its level alone decides.
  bool goes_by_level(Ink ink) const {
    return drawing_.is_exact && contrasts_of(ink).percentile(100) > bright;
  }

  /// The contrast at which a soft edge ends: a little under half, so that a thin line that falls
  /// between two rows of pixels has no gap.
  int edge_of(Ink ink, int full_contrast) const {
    return goes_by_level(ink) ? bright : full_contrast * 12 / 25;
  }

  template <typename Visit>
  void for_neighbours(Place place, const Visit& visit) const {
    const auto x = static_cast<int>(place % picture_.width);
    const auto y = static_cast<int>(place / picture_.width);
    for (int row = std::max(0, y - 1); row <= std::min(picture_.height - 1, y + 1); row++) {
      for (int column = std::max(0, x - 1); column <= std::min(picture_.width - 1, x + 1); column++)
        visit(static_cast<Place>(row * picture_.width + column));
    }
  }

  /// Whether a faint pixel is of a shape that was painted in that one shade, and so is no soft
  /// edge.
  bool is_filled_in(Place place) const {
    constexpr int faintest_fill = 56;
    if (picture_.is_lossy || drawing_.is_exact || contrasts_[place] < faintest_fill) return false;
    const Pixel& own = picture_.pixels[place];
    bool is_filled = false;
    for_neighbours(place, [&](Place middle) {
      if (is_filled) return;
      int alike = 0;
      for_neighbours(middle, [&](Place other) {
        const Pixel& pixel = picture_.pixels[other];
        alike += pixel.colour() == own.colour() && pixel.alpha == own.alpha ? 1 : 0;
      });
      is_filled = alike == 9;
    });
    return is_filled;
  }

  void measure(Figure& figure) const {
    const auto column = [&](Place place) { return static_cast<int>(place % picture_.width); };
    const auto [left, right] = std::ranges::minmax(figure.pixels, {}, column);
    const auto [first, last] = std::ranges::minmax(figure.pixels);
    figure.left = column(left);
    figure.right = column(right);
    figure.top = static_cast<int>(first / picture_.width);
    figure.bottom = static_cast<int>(last / picture_.width);
  }

  Figure figure_at(Place start) {
    Figure figure{drawing_.inks[start], {start}};
    is_seen_[start] = true;
    for (std::size_t next = 0; next < figure.pixels.size(); next++) {
      for_neighbours(figure.pixels[next], [&](Place place) {
        if (drawing_.inks[place] != figure.ink || is_seen_[place]) return;
        is_seen_[place] = true;
        figure.pixels.push_back(place);
      });
    }
    return figure;
  }

  /// The most pixels of an ink in any square of 3 x 3 around one of the figure's.
  int most_around(const Figure& figure, Ink ink) const {
    int most = 0;
    for (const Place place : figure.pixels) {
      int count = 0;
      for_neighbours(place, [&](Place other) { count += drawing_.inks[other] == ink ? 1 : 0; });
      most = std::max(most, count);
      if (most == 9) break;
    }
    return most;
  }

  /// Whether a figure is only the tint that compression or blending leaves along an edge.
  bool is_fringe(const Figure& figure) const {
    const bool is_thin = most_around(figure, figure.ink) < 9;
    if (figure.ink == Ink::magenta && is_thin && most_around(figure, Ink::blue) > 0) return true;
    if (goes_by_level(figure.ink)) return false;
    constexpr int faint_chroma = 56;
    constexpr int dull_chroma = 72;
    // JPEG halves the colour of a thin line, so a long one need not be vivid.
    constexpr std::size_t long_line_pixels = 40;
    int chroma = 0;
    for (const Place place : figure.pixels)
      chroma =
          std::max(chroma, std::min<int>(chroma_of(picture_.pixels[place]), contrasts_[place]));
    if (chroma > bright) return false;
    if (is_thin && (chroma <= faint_chroma || figure.pixels.size() < long_line_pixels)) return true;
    return chroma <= dull_chroma && is_part_of_a_wall(figure);
  }

  /// Whether much of what lies just past a figure's soft edge is rock as strong as it is.
  bool is_part_of_a_wall(const Figure& figure) const {
    constexpr Place reach = 3;
    const Place row = picture_.width;
    std::size_t outside = 0;
    std::size_t alike = 0;
    for (const Place place : figure.pixels) {
      for (const Place step : {-1U, 1U, -row, row}) {
        const Place other = place + reach * step;
        if (other >= contrasts_.size() || drawing_.inks.at(place + step) == figure.ink) continue;
        outside++;
        alike += 4 * contrasts_[other] > 3 * contrasts_[place] ? 1 : 0;
      }
    }
    return 3 * alike > outside;
  }

  /// With no strong wall to compare them with, the ripples of compression would be rock.
  void erase_specks() {
    constexpr std::size_t largest_pixels = 24;
    is_seen_.assign(is_seen_.size(), false);
    for (Place start = 0; start < is_seen_.size(); start++) {
      if (drawing_.inks[start] != Ink::rock || is_seen_[start]) continue;
      const Figure speck = figure_at(start);
      if (speck.pixels.size() > largest_pixels || most_around(speck, Ink::rock) == 9) continue;
      for (const Place place : speck.pixels) drawing_.inks[place] = Ink::none;
    }
  }

  /// Keeps the pixels of a coloured figure that are inside its soft edge.
  void settle(Figure figure) {
    if (is_fringe(figure)) {
      for (const Place place : figure.pixels) drawing_.inks[place] = Ink::rock;
      return;
    }
    Contrasts own;
    for (const Place place : figure.pixels) own.counts.at(contrasts_[place])++;
    // Not the strongest, which may be a dark outline round a pale filling.
    constexpr int usual_percentile = 70;
    const int edge = edge_of(figure.ink, own.percentile(usual_percentile));
    const auto is_outside = [&](Place place) { return contrasts_[place] <= edge; };
    for (const Place place : figure.pixels) {
      if (is_outside(place)) drawing_.inks[place] = Ink::none;
    }
    std::erase_if(figure.pixels, is_outside);
    if (figure.pixels.empty() || figure.ink == Ink::magenta) return;
    measure(figure);
    drawing_.figures.push_back(std::move(figure));
  }

  /// Drawing programs put a line round a filled figure, which as rock would seal it in.
  void erase_outline(const Figure& figure) {
    constexpr int widest_pixels = 8;  // or a quarter of a larger figure
    std::optional<Place> start;
    std::size_t rock = 0;
    std::size_t land = 0;
    for (const Place place : figure.pixels) {
      for_neighbours(place, [&](Place other) {
        land += drawing_.inks[other] == Ink::none ? 1 : 0;
        rock += drawing_.inks[other] == Ink::rock ? 1 : 0;
        if (drawing_.inks[other] == Ink::rock && !is_seen_[other]) start = other;
      });
    }
    if (!start || land > (drawing_.is_exact ? 0 : rock / 4)) return;
    // Red on pure black is a wall however it lies.
    if (drawing_.is_exact && chroma_of(picture_.pixels[*start]) > bright) return;
    Figure line = figure_at(*start);
    measure(line);
    const int width = std::max({figure.left - line.left, line.right - figure.right,
                                figure.top - line.top, line.bottom - figure.bottom});
    if (width > std::max(widest_pixels, (figure.right - figure.left) / 4)) return;
    for (const Place place : line.pixels) drawing_.inks[place] = Ink::none;
  }

  const MapImage& picture_;
  Drawing drawing_;
  std::vector<std::uint8_t> contrasts_;
  std::array<Contrasts, 5> by_ink_;
  std::vector<bool> is_seen_;
};

/// The sides of pixels at which figures meet each.
struct Border {
  std::size_t rock = 0;
  std::size_t land = 0;
};

Border border_of(std::span<const Figure> figures, const Drawing& drawing, int width) {
  Border border;
  for (const Figure& figure : figures) {
    for (const Place place : figure.pixels) {
      for (const Place other : {place - 1, place + 1, place - width, place + width}) {
        if (other >= drawing.inks.size()) continue;
        border.land += drawing.inks[other] == Ink::none ? 1 : 0;
        border.rock += drawing.inks[other] == Ink::rock ? 1 : 0;
      }
    }
  }
  return border;
}

/// Whether the nests and food lie in rock, as they do if walls are taken for the background.
bool is_walled_in(const Drawing& drawing, int width) {
  constexpr std::size_t rock_for_each_of_land = 6;
  const auto [rock, land] = border_of(drawing.figures, drawing, width);
  return rock > rock_for_each_of_land * land;
}

/// Whether every nest and all food lie against rock, as they do if it is the corridor between them.
bool are_joined_by_rock(const Drawing& drawing, int width) {
  constexpr std::size_t land_for_each_of_rock = 12;
  return drawing.figures.size() > 1 &&
         std::ranges::all_of(drawing.figures, [&](const Figure& figure) {
           const auto [rock, land] = border_of({&figure, 1}, drawing, width);
           return rock * land_for_each_of_rock > land;
         });
}

/// Whether the paper is too little of the picture to be trusted for its background.
bool is_slight(const Paper& paper, const MapImage& picture) {
  constexpr std::size_t one_part_in = 10;
  return paper.pixels * one_part_in < picture.pixels.size();
}

/// Whether what was taken for paper is only the lines on a coloured ground. A cave in pure red rock
/// is not that, and nor are tunnels in which nests and food lie.
bool has_coloured_ground(const Drawing& drawing, const MapImage& picture) {
  const auto is_pure_red = [](const Pixel& pixel) {
    return pixel.red > 2 * bright && chroma_of(pixel) > 2 * bright && pixel.green < bright &&
           pixel.blue < bright;
  };
  const auto half = std::ssize(picture.pixels) / 2;
  if (!is_slight(drawing.paper, picture)) return false;
  if (std::ranges::count(drawing.inks, Ink::rock) < half) return true;
  return (drawing.figures.empty() || is_walled_in(drawing, picture.width)) &&
         std::ranges::count_if(picture.pixels, is_pure_red) < half;
}

/// With no nest or food to go by: whether the opaque part is only walls, and no sheet with walls.
bool is_drawn_on_nothing(const Drawing& drawing, const Paper& commoner, const Paper& rarer) {
  constexpr std::size_t negligible = 50;  // one in so many
  const auto rock = static_cast<std::size_t>(std::ranges::count(drawing.inks, Ink::rock));
  if (rarer.pixels * negligible > commoner.pixels) return false;
  return drawing.paper.pixels > commoner.pixels ||
         rock < commoner.pixels + commoner.pixels / negligible;
}

}  // namespace

Drawing trace(const MapImage& picture, std::optional<Background> background) {
  constexpr std::size_t least_percent = 2;    // of a picture, for a background
  constexpr std::size_t clear_majority = 60;  // percent of the black and white
  const std::array<Paper, 3> papers = papers_of(picture);
  const auto trace_on = [&](const Paper& paper) { return Tracer(picture, paper).trace(); };
  if (background) return trace_on(papers.at(static_cast<std::size_t>(*background)));

  const auto& [black, white, clear] = papers;
  const Paper& commoner = white.pixels > black.pixels ? white : black;
  const Paper& rarer = white.pixels > black.pixels ? black : white;
  if (clear.pixels * 100 >= picture.pixels.size() * least_percent) {
    Drawing drawing = trace_on(clear);
    if (drawing.figures.empty() ? is_drawn_on_nothing(drawing, commoner, rarer)
                                : !is_walled_in(drawing, picture.width))
      return drawing;
  }
  Drawing likelier = trace_on(commoner);
  if (has_coloured_ground(likelier, picture)) {
    throw InputError(
        picture.name +
        ": the background seems to be coloured; make it white, black or transparent. If the "
        "land is only the little that is black or white, say which with --set map.background=white "
        "or black");
  }
  const bool is_refuted = is_walled_in(likelier, picture.width);
  const std::size_t both = commoner.pixels + rarer.pixels;
  const bool is_close = commoner.pixels * 100 < both * clear_majority;
  const bool may_be_corridors = &rarer == &white && !is_refuted &&
                                2 * std::ranges::count(likelier.inks, Ink::rock) <
                                    3 * static_cast<std::ptrdiff_t>(white.pixels) &&
                                are_joined_by_rock(likelier, picture.width);
  if (rarer.pixels == 0 || (!is_refuted && !is_close && !may_be_corridors)) return likelier;
  Drawing other = trace_on(rarer);
  if (!may_be_corridors && is_walled_in(other, picture.width)) return likelier;
  // A little black round a nest is more likely an outline than a tunnel.
  if (is_refuted && (&rarer == &white || !is_slight(rarer, picture))) return other;
  throw InputError(fmt::format(
      "{}: {}% of the picture is black and {}% white, so either could be the land; say which with "
      "--set map.background=white or black, or with background in [map]",
      picture.name, 100 * black.pixels / picture.pixels.size(),
      100 * white.pixels / picture.pixels.size()));
}

}  // namespace formicary
