#include "viewer/fonts.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <boost/locale/encoding_utf.hpp>
#include <span>

#include "common/embedded.hpp"

namespace formicary {

std::span<const EmbeddedFile> font_files();

namespace viewer {
namespace {

using boost::locale::conv::utf_to_utf;

constexpr char32_t first_stand_in = 0xa000;  // ImGui's text boxes refuse the private area
constexpr std::size_t most_borrowed = 2000;  // which fit a texture of any device

void add_font(const EmbeddedFile& file, float pixels, const ImWchar* ranges, bool is_icons) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = is_icons;
  config.OversampleH = 2;
  // The atlas only reads the data.
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.content.data()),
                                             static_cast<int>(file.content.size()), pixels, &config,
                                             ranges);
}

std::string text_of(std::u32string_view letters) {
  return utf_to_utf<char>(letters.data(), letters.data() + letters.size());
}

std::u32string letters_of(std::string_view text) {
  return utf_to_utf<char32_t>(text.data(), text.data() + text.size());
}

}  // namespace

Fonts& Fonts::current() { return *static_cast<Fonts*>(ImGui::GetIO().UserData); }

void Fonts::load(float text_pixels, float title_pixels) {
  static constexpr std::array<ImWchar, 11> letters = {
      0x20, 0x24f, 0x370, 0x52f, 0x1e00, 0x1eff, 0x2010, 0x2027, 0x20a0, 0x20bf, 0};
  static constexpr std::array<ImWchar, 3> title_letters = {0x20, 0x7e, 0};
  static constexpr std::array<ImWchar, 3> icons = {0xf000, 0xf2e0, 0};
  ImGui::GetIO().UserData = this;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.TexDesiredWidth = 2048;
  add_font(font_files()[0], text_pixels, letters.data(), false);
  add_font(font_files()[1], text_pixels, icons.data(), true);
  add_font(font_files()[0], title_pixels, title_letters.data(), false);

  const auto side = static_cast<int>(text_pixels);
  std::map<int, const SystemGlyph*> glyphs;  // by ImGui's number for their places
  for (auto& [letter, known] : borrowed_) {
    if (std::ssize(known.glyph.pixels) != std::ptrdiff_t{4} * side * side)
      known.glyph = system_glyph(text_of({&letter, 1}), side);
    glyphs[atlas.AddCustomRectFontGlyph(
        atlas.Fonts[0], static_cast<ImWchar>(known.stand_in), side + 1, side + 1,
        static_cast<float>(std::min(known.glyph.advance, side)))] = &known.glyph;
  }
  unsigned char* pixels = nullptr;
  int width = 0;
  atlas.GetTexDataAsRGBA32(&pixels, &width, nullptr);
  for (const auto& [number, glyph] : glyphs) {
    const ImFontAtlasCustomRect& place = *atlas.GetCustomRectByIndex(number);
    for (std::ptrdiff_t row = 0; row < side; row++)
      std::copy_n(glyph->pixels.begin() + 4 * row * side, 4 * side,
                  pixels + 4 * ((place.Y + row) * width + place.X));
  }
  is_stale_ = false;
}

std::string Fonts::drawable(std::string_view text) {
  std::u32string letters = letters_of(text);
  for (char32_t& letter : letters) {
    const bool needs_a_stand_in =
        letter > 0xffff || (letter >= first_stand_in && letter < first_stand_in + most_borrowed);
    if (letter < 0xa0 || (!needs_a_stand_in && ImGui::GetIO().Fonts->Fonts[0]->FindGlyphNoFallback(
                                                   static_cast<ImWchar>(letter)) != nullptr))
      continue;
    if (!borrowed_.contains(letter) && borrowed_.size() < most_borrowed) {
      borrowed_[letter].stand_in =
          needs_a_stand_in ? first_stand_in + static_cast<char32_t>(stood_in_for_.size()) : letter;
      if (needs_a_stand_in) stood_in_for_ += letter;
      is_stale_ = true;
    }
    if (needs_a_stand_in) letter = borrowed_.contains(letter) ? borrowed_[letter].stand_in : U'?';
  }
  return text_of(letters);
}

std::string Fonts::original(std::string_view text) const {
  std::u32string letters = letters_of(text);
  for (char32_t& letter : letters) {
    if (letter >= first_stand_in && letter - first_stand_in < stood_in_for_.size())
      letter = stood_in_for_[letter - first_stand_in];
  }
  return text_of(letters);
}

}  // namespace viewer
}  // namespace formicary
