#include "tests/support/client.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lab/run.hpp"
#include "tests/support/process.hpp"

namespace formicary::test {

v1::View view_of(const Area& area) {
  v1::View view;
  view.set_left(area.left);
  view.set_top(area.top);
  view.set_width(area.width);
  view.set_height(area.height);
  for (int layer = 0; layer < std::ssize(picture_layers()); layer++) view.add_layers(layer);
  return view;
}

v1::Control pause(bool paused) {
  v1::Control control;
  control.set_pause(paused);
  return control;
}

v1::Control step(int ticks) {
  v1::Control control;
  control.set_step(ticks);
  return control;
}

TestClient::TestClient(const Address& address, const Area& area, const std::string& token,
                       const std::string& name)
    : Client(address, name, token) {
  look_at(view_of(area));
  await([&] { return mirror() != nullptr; });
  catch_up();
}

void TestClient::await(const std::function<bool()>& condition, std::source_location caller) {
  const bool holds = eventually([&] {
    const News news = update();
    results_.insert(results_.end(), news.results.begin(), news.results.end());
    events_.insert(events_.end(), news.events.begin(), news.events.end());
    if (const std::optional<std::string>& reason = failure()) throw std::runtime_error(*reason);
    return condition();
  });
  if (!holds) throw std::runtime_error(fmt::format("line {} waited in vain", caller.line()));
}

std::string TestClient::ending() {
  eventually([&] {
    update();
    return failure().has_value();
  });
  return failure().value_or("");
}

void TestClient::catch_up() {
  // An empty control changes nothing, and its result shows that the view sent before it has come.
  // One older frame may still have been waiting for room.
  ask(v1::Control());
  const std::uint64_t seen = mirror()->snapshots();
  await([&] { return mirror()->snapshots() >= seen + 2; });
}

v1::Outcome TestClient::outcome_of(std::uint64_t key) {
  await([&] { return std::ranges::count(results_, key, &v1::Result::key) > 0; });
  return std::ranges::find(results_, key, &v1::Result::key)->outcome();
}

void TestClient::advance(int ticks) {
  const std::uint64_t end = ask(step(ticks)).tick() + ticks;
  await([&] { return mirror()->tick() == end; });
}

double TestClient::total(const std::string& name) const {
  return total_of(mirror()->statistics(), name);
}

}  // namespace formicary::test
