// Days, seasons and weather, and the timed changes of a scenario that repeat, ramp and spawn.
#include "common/error.hpp"
#include "game/timed_changes.hpp"
#include "stream/fog.hpp"
#include "tests/support/orders.hpp"

namespace formicary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> news_of(TestWorld& world) {
  std::vector<std::string> texts;
  for (const v1::Event& event : world.take_events()) {
    EXPECT_TRUE(is_known(event, Sight(), 1)) << "everyone is told of the weather";
    texts.push_back(event.text());
  }
  return texts;
}

TEST(Calendar, AWorldWithNoneHasNoSky) {
  TestWorld world("");
  world.run(31);
  EXPECT_FALSE(world.statistics().has_sky());
}

TEST(Calendar, AntsSlowDownAtNightAndPredatorsByDay) {
  TestWorld world(nest(20, 20, "ants = 1"),
                  {"calendar.day=4", "calendar.night_pace=0.5", "species.predator.sight=0"});
  world.must(spawn("predator", {90, 90}));
  world.run(35);
  EXPECT_FLOAT_EQ(world.statistics().sky().hour(), 0.5);
  const int ant = world.only(ant_species).pace;
  const int predator = world.only(predator_species).pace;
  EXPECT_TRUE(world.survives_saving(60));
  EXPECT_EQ(fogged(world.statistics(), 1).sky().darkness(), 1);
  EXPECT_EQ(world.statistics().sky().day(), 2U);
  EXPECT_NEAR(world.only(ant_species).pace, ant / 2.0, 2);
  EXPECT_NEAR(world.only(predator_species).pace, predator * 2, 2);
}

TEST(Calendar, PlantsRegrowByDayAndHardlyAtNight) {
  const auto regrowth_after = [](int ticks) {
    TestWorld world(
        "", {"calendar.day=20", "plants.half_life=10", "species.prey.speed=0",
             "species.prey.birth_rate=0", "species.prey.capacity=900", "species.prey.eating=20"});
    for (int tick = 0; tick < ticks; tick++) world.step();
    world.must(spawn("prey", {68, 68}));
    world.run(16);
    const double before = world.total("energy_sunlight");
    world.run(64);
    return world.total("energy_sunlight") - before;
  };
  EXPECT_GT(regrowth_after(100), 10 * regrowth_after(400));
}

TEST(Calendar, WinterIsAnnouncedAndSlowsGrowth) {
  TestWorld world(
      nest(20, 20, "ants = 0") + "[[pile]]\nx = 90\ny = 90\nenergy = 900\nregrowth = 0.3\n",
      {"calendar.year=16", "species.ant.load=500", "species.ant.speed=0"});
  world.must(spawn("ant", {90, 90}));
  const auto growth_in = [&](int ticks) {
    const double before = world.total("energy_sunlight");
    world.run(ticks);
    return world.total("energy_sunlight") - before;
  };
  const double summer = growth_in(48);
  world.run(352);
  EXPECT_EQ(world.statistics().sky().winter(), 1);
  EXPECT_NEAR(growth_in(48), summer / 2, 0.01);
  EXPECT_THAT(news_of(world), ElementsAre("summer has come", "autumn has come", "winter has come"));
}

TEST(Weather, RainWashesScentAwayAndEndsADrought) {
  const auto scent_left = [](v1::Weather weather) {
    TestWorld world(nest(20, 20), {"weather.rain_lasts=3", "scent.food.diffusion=0"});
    world.must(call_weather(v1::WEATHER_DROUGHT));
    world.must(call_weather(weather));
    world.must(paint("food", {{50, 64}, {80, 64}}));
    EXPECT_TRUE(world.survives_saving(120));
    EXPECT_TRUE(world.statistics().sky().weather().empty());
    EXPECT_THAT(news_of(world).back(),
                HasSubstr(weather == v1::WEATHER_RAIN ? "has stopped" : "calm"));
    return world.strength(LAYER_FOOD, 64, 64);
  };
  EXPECT_NEAR(scent_left(v1::WEATHER_RAIN) / scent_left(v1::WEATHER_CALM), std::exp(-3 * 5 / 30.0),
              0.03);
}

TEST(Weather, MigratingHerdsAllHeadOneWay) {
  TestWorld world("[species.prey]\ncount = 30\n");
  world.must(call_weather(v1::WEATHER_MIGRATION));
  world.run(60);
  EXPECT_THAT(news_of(world), ElementsAre(HasSubstr("the herds are migrating")));
  const int way = world.world().layout().sky.migration - 1;
  EXPECT_GT(std::ranges::count_if(world.creatures(prey_species),
                                  [&](const CreatureRow& prey) {
                                    return std::abs(static_cast<std::int16_t>(prey.heading - way)) <
                                           TURN / 8;
                                  }),
            24);
}

TEST(Weather, AWindfallGivesRichLoadsAndSpoils) {
  TestWorld world(nest(20, 20), {"food.lasts=2"});
  v1::Command command = call_weather(v1::WEATHER_WINDFALL);
  set(*command.mutable_call_weather()->mutable_place(), {64, 64});
  world.must(command);
  world.must(spawn("ant", {64, 64}));
  world.run(70);
  EXPECT_EQ(world.only(ant_species).load, 3000);
  EXPECT_TRUE(world.sites_of(KIND_PILE).empty());
  world.must(draw_ground(v1::GROUND_ROCK, {{64, 64}}, 4));
  EXPECT_THAT(world.apply(command).reason(), HasSubstr("no open ground"));
  EXPECT_EQ(world.apply(call_weather(v1::WEATHER_UNSPECIFIED)).status(),
            v1::Outcome::STATUS_INVALID);
}

TEST(Weather, ItComesByChanceAboutAsOftenAsAsked) {
  TestWorld world("", {"weather.windfall=3"});
  for (int tick = 0; tick < 2700; tick++) world.step();
  EXPECT_NEAR(static_cast<double>(world.sites_of(KIND_PILE).size()), 30, 12);
}

TEST(Weather, OnlyThoseWhoSeeAWindfallAreToldOfIt) {
  TestWorld world(nest(20, 20));
  world.run(30);
  for (const float x : {24.0F, 80.0F}) {
    v1::Command command = call_weather(v1::WEATHER_WINDFALL);
    set(*command.mutable_call_weather()->mutable_place(), {x, 20});
    world.must(command);
    EXPECT_EQ(is_known(world.take_events().back(), *world.world().sight_of(1), 1), x < 30);
  }
}

TEST(Presets, OneTurnsItAllOnInAWorldThatWasMadeWithout) {
  const Settings settings = load_scenario("wall", {"preset=changing-world"}).settings;
  for (const char* key : {"evolution.genes", "calendar.year", "weather.rain", "nest.lifespan"}) {
    EXPECT_EQ(settings.number(key), load_scenario("meadow").settings.number(key)) << key;
    EXPECT_EQ(settings.at(key).parameter->change, Change::live);
    EXPECT_EQ(load_scenario("arena").settings.number(key), 0);
  }
  EXPECT_EQ(settings.number("score.ground"), 0);
  EXPECT_EQ(load_scenario("wall", {"frontier.open=true", "preset=changing-world"})
                .settings.number("score.ground"),
            load_scenario("frontier").settings.number("score.ground"));
}

TEST(TimedChanges, TheyRepeatUntilATimeAndSpawn) {
  TestWorld world(
      "[[event]]\nat = 1\nevery = 2\nuntil = 3.5\nweather = 'rain'\nspawn = {species = 'prey', "
      "count = 4, x = 64, y = 64}\n",
      {"species.prey.birth_rate=0"});
  std::vector<int> counts;
  for (int second = 0; second < 6; second++) {
    world.run(30);
    counts.push_back(world.count(prey_species));
  }
  EXPECT_THAT(counts, ElementsAre(0, 4, 4, 8, 8, 8));
  EXPECT_EQ(news_of(world).size(), 2U);
  const v1::TimedCommand& event = world.settings().events().at(0);
  EXPECT_TRUE(game::has_acted(event, 88, 91));
  EXPECT_FALSE(game::has_acted(event, 91, 200));
}

TEST(TimedChanges, ARampGoesEvenlyToItsValueThroughASave) {
  TestWorld world("[[event]]\nat = 1\nover = 4\nset.nest.upkeep = 9\nset.score.nest = 102\n",
                  {"nest.upkeep=1"});
  std::vector<double> values;
  for (int second = 0; second < 6; second++) {
    EXPECT_TRUE(world.survives_saving(30));
    values.push_back(world.settings().number("nest.upkeep"));
  }
  EXPECT_THAT(values, ElementsAre(1, 3, 5, 7, 9, 9));
  EXPECT_EQ(world.settings().number("score.nest"), 102);
}

TEST(TimedChanges, ARampOfOneStepAtTheStartOfAMatchIsNotUndone) {
  TestWorld world("[match]\nseats = 2\n[[event]]\nat = 0\nover = 1\nset.nest.upkeep = 9\n");
  world.must(ready());
  world.run(60);
  EXPECT_EQ(world.settings().number("nest.upkeep"), 9);
}

TEST(TimedChanges, ABadOneIsRefusedWithItsCause) {
  for (const auto& [lines, cause] :
       {std::pair("every = 0\nweather = 'rain'", "a second or more"),
        {"every = 2\nover = 3\nset.nest.upkeep = 1", "not before it is over"},
        {"until = 9\nweather = 'rain'", "`until` needs `every`"},
        {"over = 3\nweather = 'rain'", "`over` is for parameters"},
        {"weather = 'snow'", "the choices are rain"},
        {"spawn = {species = 'yak', x = 1, y = 1}", "unknown species"},
        {"spawn = {species = 'prey', x = 999, y = 1}", "outside the world"}}) {
    EXPECT_THAT(
        [text = std::string("[[event]]\nat = 1\n") + lines] { parse_scenario(text, "a.toml"); },
        testing::ThrowsMessage<InputError>(HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace formicary::test
