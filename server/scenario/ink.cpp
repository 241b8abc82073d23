#include "scenario/ink.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <vector>

#include "common/error.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

constexpr int opaque = 128;         // an alpha from here up
constexpr int least_contrast = 40;  // below it is the grain of paper, or noise
constexpr int least_chroma = 24;    // below it is a grey
constexpr int most_paper_chroma = 40;
constexpr int most_cream_chroma = 80;  // paper may be further from grey towards yellow
constexpr int darkest_cream = 180;     // below it is brown

// Where each range of hues starts, in degrees. Those from red to yellow are rock.
constexpr int green_hue = 66;
constexpr int blue_hue = 172;
constexpr int magenta_hue = 265;
constexpr int red_hue = 330;

int value_of(const Pixel& pixel) { return std::max({pixel.red, pixel.green, pixel.blue}); }

/// Of a pixel that is not grey.
int hue_of(const Pixel& pixel) {
  const int chroma = chroma_of(pixel);
  if (value_of(pixel) == pixel.red) return (360 + 60 * (pixel.green - pixel.blue) / chroma) % 360;
  if (value_of(pixel) == pixel.green) return 120 + 60 * (pixel.blue - pixel.red) / chroma;
  return 240 + 60 * (pixel.red - pixel.green) / chroma;
}

std::optional<Background> background_like(const Pixel& pixel) {
  if (pixel.alpha < opaque) return Background::transparent;
  const bool is_light = value_of(pixel) > bright;
  const bool is_warm =
      value_of(pixel) > darkest_cream && pixel.red >= pixel.green && pixel.green > pixel.blue;
  if (chroma_of(pixel) > (is_warm ? most_cream_chroma : most_paper_chroma)) return std::nullopt;
  return is_light ? Background::white : Background::black;
}

}  // namespace

Background background_named(std::string_view name) {
  const std::string word = lower_case(trimmed(name));
  if (word == "black") return Background::black;
  if (word == "white") return Background::white;
  if (word == "transparent") return Background::transparent;
  throw InputError("map.background must be black, white or transparent, not " + in_quotes(name));
}

int chroma_of(const Pixel& pixel) {
  return value_of(pixel) - std::min({pixel.red, pixel.green, pixel.blue});
}

std::array<Paper, 3> papers_of(const MapImage& picture) {
  std::array<Paper, 3> papers = {{{Background::black, {0, 0, 0, 255}},
                                  {Background::white, {255, 255, 255, 255}},
                                  {Background::transparent}}};
  // Shades are counted in bins, or a few flat walls would outnumber each shade of grainy paper.
  struct Bin {
    std::size_t count = 0;
    std::size_t lead = 0;  // of `leader`, in a majority vote
    Pixel leader;
  };
  constexpr std::size_t bins_each = 1 << 12;
  std::vector<Bin> bins(papers.size() * bins_each);
  for (const Pixel& pixel : picture.pixels) {
    const std::optional<Background> background = background_like(pixel);
    if (!background) continue;
    const auto index = static_cast<std::size_t>(*background);
    papers.at(index).pixels++;
    Bin& bin =
        bins[index * bins_each + (pixel.red / 16 << 8 | pixel.green / 16 << 4 | pixel.blue / 16)];
    bin.count++;
    if (bin.lead == 0) bin.leader = pixel;
    bin.lead = bin.leader.colour() == pixel.colour() ? bin.lead + 1 : bin.lead - 1;
  }
  for (std::size_t index = 0; index < papers.size(); index++) {
    const Bin* first = &bins[index * bins_each];
    const Bin* fullest = std::ranges::max_element(first, first + bins_each, {}, &Bin::count);
    if (fullest->count != 0) papers.at(index).colour = fullest->leader;
  }
  return papers;
}

Stain stain_of(const Pixel& pixel, const Paper& paper) {
  const bool is_clear = paper.background == Background::transparent;
  if (!is_clear && pixel.alpha < opaque) return {};
  const int difference =
      std::max({std::abs(pixel.red - paper.colour.red), std::abs(pixel.green - paper.colour.green),
                std::abs(pixel.blue - paper.colour.blue)});
  const auto contrast = static_cast<std::uint8_t>(is_clear ? pixel.alpha : difference);
  if (contrast < least_contrast) return {};
  // A white patch on cream paper, such as an eraser leaves, is paper too.
  if (paper.background == Background::white && value_of(paper.colour) > 2 * bright &&
      value_of(pixel) >= value_of(paper.colour) && chroma_of(pixel) < least_chroma)
    return {};
  if (chroma_of(pixel) < least_chroma) return {Ink::rock, contrast};
  const int hue = hue_of(pixel);
  // A strong ink needs more colour to be other than grey, and most if it may be a blue-black pen.
  if (chroma_of(pixel) < contrast / (hue < blue_hue ? 8 : 5)) return {Ink::rock, contrast};
  if (hue < green_hue || hue >= red_hue) return {Ink::rock, contrast};
  return {hue < blue_hue ? Ink::green : hue < magenta_hue ? Ink::blue : Ink::magenta, contrast};
}

}  // namespace formicary
