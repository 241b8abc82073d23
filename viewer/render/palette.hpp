// The colours of colonies and species.
#pragma once

#include <array>

#include "client/mirror.hpp"
#include "viewer/render/view_texture.hpp"

namespace formicary::viewer {

constexpr Rgba rgba(std::uint32_t rgb) {
  return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
          static_cast<std::uint8_t>(rgb), 255};
}

class Palette {
 public:
  explicit Palette(const Mirror& mirror) {
    colonies_.fill(rgba(0xcccccc));
    species_ = colonies_;
    for (const v1::Colony& colony : mirror.statistics().colonies())
      colonies_[colony.number() % 256] = rgba(colony.colour());
    std::uint8_t index = 0;
    for (const v1::Species& species : mirror.world().species())
      species_[index++] = rgba(species.colour());
  }

  /// Of a colony's member, or of a wild creature if the colony is 0.
  Rgba of(int colony, int species = 0) const {
    return colony == 0 ? species_[species & 255] : colonies_[colony & 255];
  }

  /// Of a colony's scent, unless the layer has a colour of its own.
  Rgba of(const v1::Layer& scent, int colony) const {
    return scent.colour() == 0 ? of(colony) : rgba(scent.colour());
  }

 private:
  std::array<Rgba, 256> colonies_{};
  std::array<Rgba, 256> species_{};
};

}  // namespace formicary::viewer
