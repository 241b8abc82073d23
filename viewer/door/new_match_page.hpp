// The form with which a member starts a match.
#pragma once

#include "viewer/door/door_context.hpp"

namespace formicary::viewer {

class NewMatchPage {
 public:
  /// The door must offer a map.
  void draw(const DoorContext& context);

 private:
  // Each is the number of a button.
  int rivals_ = 0;
  int map_ = 0;
  int seats_ = 0;
  int teams_ = 0;
  int length_ = 0;
  bool is_listed_ = true;
};

}  // namespace formicary::viewer
