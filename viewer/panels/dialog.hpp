// A question over everything else, asked before whatever cannot be taken back.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace formicary::viewer {

struct Question {
  std::string title;  // names the thing
  std::string loss;
  const char* yes = "";  // the button's label
  std::function<void()> action;
};

/// Neither click of a double click can answer the question that it has raised, and the second
/// click on an answer does not reach what is behind.
class Dialog {
 public:
  void ask(Question question);
  void cancel() { question_.reset(); }
  bool is_open() const { return question_.has_value(); }

  /// After all else in a frame. `keys` are those that have just been pressed.
  void draw(const std::vector<int>& keys);

 private:
  std::optional<Question> question_;
  float seconds_to_wait_ = 0;  // until a click counts
};

}  // namespace formicary::viewer
