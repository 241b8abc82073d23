// The door's cards: one for each world, with its picture, who is there, and the ways in.
#pragma once

#include <map>

#include "viewer/door/door_context.hpp"
#include "viewer/render/gl.hpp"

namespace formicary::viewer {

class CardsPage {
 public:
  void draw(const DoorContext& context);

 private:
  struct Picture {
    DoorPoll poll;
    int version = 0;  // that the texture has
    Texture texture;
    Vec size;
  };

  void picture(const DoorContext& context, const std::string& world, float side);
  void card(const DoorContext& context, const v1::WorldCard& card);

  std::map<std::string, Picture> pictures_;
};

}  // namespace formicary::viewer
