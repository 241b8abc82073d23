#include "viewer/render/light.hpp"

#include <algorithm>
#include <cmath>

#include "viewer/vec.hpp"

namespace formicary::viewer {

void Light::ease_toward(const v1::Sky& sky, float seconds) {
  constexpr float easing_seconds = 0.8F;
  const auto ease = [&](float& shown, float wanted) {
    const float goal = wanted > 0 ? std::min(wanted, 1.0F) : 0;
    shown += (goal - shown) * std::min(1.0F, seconds / easing_seconds);
    if (std::abs(goal - shown) < 0.002F) shown = goal;
  };
  const auto has = [&](v1::Weather weather) {
    return std::ranges::count(sky.weather(), weather) > 0 ? 1.0F : 0.0F;
  };
  ease(darkness, sky.darkness());
  ease(snow, sky.winter());
  ease(rain, has(v1::WEATHER_RAIN));
  ease(withering, std::max(has(v1::WEATHER_DROUGHT),
                           ramp(0.48F, 0.68F, sky.date()) * ramp(1, 0.9F, sky.date())));
}

}  // namespace formicary::viewer
