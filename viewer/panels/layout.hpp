// Where panels go. Each takes its place from what the earlier ones of the frame have left, so no
// two can overlap.
#pragma once

#include <cfloat>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace formicary::viewer {

/// In window units.
struct Column {
  float left = 0;
  float right = 0;

  float width() const { return right - left; }
  /// Parts of it, no wider than so many points.
  Column start(float size) const;
  Column end(float size) const;
  /// As near the middle of the window as may be.
  Column middle(float size) const;
};

enum class Anchor : std::uint8_t { top, middle, bottom };

struct Placing {
  Column column;
  Anchor anchor = Anchor::top;
  bool is_a_bar = false;  // only as wide as its content, which does not wrap
  bool slides = false;    // into sight
  float leaves = 0;       // points of height, for the panels to come
  float padding = 0;      // points; 0 for the usual
};

class Layout {
 public:
  void start_frame();

  /// What is left for the panels to come. The side bar and the tool bar narrow it.
  Column free;
  /// On a compact screen: where sheets go, which is beside the rest if the screen lies on its side.
  Column sheets;

  /// The height that is left in a column.
  float room_in(Column column) const;

  /// Begins a panel that fits its content, and scrolls if that is too tall. Returns false if there
  /// is no room at all; otherwise `end` must follow.
  bool begin(const char* name, const Placing& placing);
  /// A panel that has the player's attention: a sheet on a compact screen, and else as it asks.
  bool begin_sheet(const char* name, const Placing& otherwise);
  /// Returns the column that the panel took.
  Column end();

  /// Nothing more goes above what has been placed at the top.
  void close_top();

 private:
  struct Taken {
    Column column;
    float top = 0;
    float bottom = 0;
    Anchor anchor = Anchor::top;
  };
  struct Known {
    float height = 0;
    double shown_since = 0;  // on ImGui's clock
    int last_frame = -2;
  };
  std::pair<float, float> span_in(Column column) const;

  std::vector<Taken> taken_;
  std::map<std::string, Known> known_;
  bool has_a_keyboard_ = false;
  std::string name_;  // of the panel that has been begun
  Anchor anchor_ = Anchor::top;
};

constexpr float card_width = 440;

/// A panel in the middle of a screen that has no others, with its width in points.
void begin_card(const char* name, float width = card_width);
/// The same at the top, so that what it has there stays put as the rest changes.
void begin_page(const char* name, float width);
void end_card();

}  // namespace formicary::viewer
