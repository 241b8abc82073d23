// Genes: how they are passed on, what they do and cost, and how they are reported.
#include <set>

#include "common/genes.hpp"
#include "store/statistics_csv.hpp"
#include "tests/support/orders.hpp"
#include "tests/support/pipe.hpp"

namespace formicary::test {
namespace {

using testing::Each;
using testing::Field;

constexpr const char* varied = "[evolution]\ngenes = true\nmutation = 0.15\nnest_mutation = 0.8\n";
constexpr const char* fertile =
    "[species.prey]\nbirth_rate = 200\neating = 30\ngrowing_up = 10\n[plants]\ncapacity = 500\n";

double scale_of(const CreatureRow& animal, int gene) {
  return animal_genome.scale(gene_steps(animal.genes, gene));
}

TEST(Genes, TheYoungHaveTheirParentsWithinTheMutationRateAndAreOneGenerationOn) {
  TestWorld world(std::string(varied) + fertile);
  world.must(spawn("prey", {64, 64}));
  const CreatureRow parent = world.only(prey_species);
  ASSERT_NE(parent.genes, 0);
  world.must(set_parameter("evolution.mutation", 0.02));
  world.run(200);
  std::set<int> kinds;
  for (const CreatureRow& young : world.creatures(prey_species)) {
    kinds.insert(young.genes);
    EXPECT_EQ(young.generation, young.id_low == parent.id_low ? 0 : 1);
    for (int gene = 0; gene < GENES; gene++)
      EXPECT_NEAR(scale_of(young, gene), scale_of(parent, gene), 0.025);
  }
  EXPECT_GT(kinds.size(), 5U);
  EXPECT_TRUE(world.survives_saving(20));
}

TEST(Genes, NothingMovesWithoutMutationAndNothingIsKeptWithoutGenes) {
  for (const char* off : {"evolution.mutation=0", "evolution.genes=false"}) {
    TestWorld world(std::string(varied) + fertile, {off});
    world.must(spawn("prey", {64, 64}, 3, 9));
    world.run(60);
    ASSERT_GT(world.count(prey_species), 5);
    EXPECT_THAT(world.creatures(prey_species), Each(Field(&CreatureRow::genes, 0)));
  }
}

TEST(Genes, TheyScaleAnAnimalsPaceHealthAndRadiusAndAreSentWithIt) {
  TestWorld world(varied, {"species.prey.follows_prey=0", "species.prey.birth_rate=0"});
  world.must(spawn("prey", {64, 64}, 12, 60));
  world.run(1);
  Pipe pipe(world);
  pipe.send({0, 0, 128, 128});
  for (const CreatureRow& prey : world.creatures(prey_species)) {
    const double size = scale_of(prey, GENE_SIZE);
    EXPECT_NEAR(prey.health, 30'000 * size * size, 5);
    EXPECT_NEAR(prey.pace * 30.0 / CELL,
                11 * 0.3 * scale_of(prey, GENE_SPEED) * scale_of(prey, GENE_BOLDNESS), 0.01);
    const auto sent =
        std::ranges::find(pipe.mirror().creatures(), prey.x / (CELL / 8), &WireCreature::x);
    EXPECT_NEAR(sent->radius / 32.0, size, 0.04);
    EXPECT_NEAR(1 + look_in(sent->looks, GENE_SPEED) / 2, scale_of(prey, GENE_SPEED), 0.065);
  }
}

TEST(Genes, EachCostsEnergyAlongAParabola) {
  for (std::uint64_t seed = 1; seed <= 3; seed++) {
    TestWorld world(varied,
                    {"species.prey.speed=0", "species.prey.eating=0", "species.prey.birth_rate=0",
                     "species.prey.upkeep=1"},
                    seed);
    world.must(spawn("prey", {64, 64}));
    double share = 1;
    for (int gene = 0; gene < GENES; gene++)
      share += 0.8 * (std::pow(scale_of(world.only(prey_species), gene) - 0.7, 2) - 0.09);
    world.run(48);
    EXPECT_NEAR(world.total("energy_upkeep"), 1.6 * share, 0.02);
  }
}

TEST(Genes, KeenEyedPreySeeAPredatorFirst) {
  std::set<bool> outcomes;
  for (std::uint64_t seed = 1; seed <= 6; seed++) {
    TestWorld world(
        varied, {"species.prey.stroll=0", "species.predator.speed=0", "species.predator.smell=0"},
        seed);
    world.must(spawn("prey", {64, 64}));
    world.must(set_parameter("evolution.mutation", 0));
    world.must(spawn("predator", {64 + 1.6F + 5, 64}));
    world.run(1);
    const CreatureRow prey = world.only(prey_species);
    EXPECT_EQ(prey.flight > 0, scale_of(prey, GENE_SIGHT) >= 1);
    outcomes.insert(prey.flight > 0);
  }
  EXPECT_EQ(outcomes.size(), 2U);
}

TEST(Genes, ANestGivesThemToItsAntsAndThroughAQueenToANewNestInTheFamilyTree) {
  TestWorld world(varied + nest(30, 64, "ants = 0, energy = 900, ant_rate = 120, queen_rate = 60"),
                  {"species.queen.limit=8", "limits.colonies=1", "species.queen.roaming=1",
                   "species.queen.speed=20", "nest.spacing=12"});
  const SiteRow parent = world.sites_of(KIND_NEST).at(0);
  ASSERT_TRUE(world.run_until([&] { return world.count(queen_species) == 1; }, 60));
  world.must(set_rates(0, 0));
  const CreatureRow queen = world.only(queen_species);
  EXPECT_NE(queen.genes, parent.genes);
  ASSERT_GT(world.count(ant_species), 0);
  EXPECT_THAT(world.creatures(ant_species), Each(Field(&CreatureRow::genes, parent.genes)));
  world.run(240);
  const std::vector<SiteRow> nests = world.sites_of(KIND_NEST);
  ASSERT_EQ(nests.size(), 2U);
  EXPECT_EQ(std::ranges::max(nests, {}, &SiteRow::number).genes, queen.genes);
  const v1::Lineage& tree = world.roster().game.lineage();
  ASSERT_EQ(tree.nests_size(), 2);
  EXPECT_EQ(tree.nests(1).parent(), 1U);
  EXPECT_EQ(tree.nests(1).generation(), 1U);
  EXPECT_DOUBLE_EQ(tree.nests(1).genes(GENE_TRAILS),
                   nest_genome.scale(gene_steps(queen.genes, GENE_TRAILS)));
}

TEST(Genes, ANestsGenesSetItsShareOfSoldiersAndHowLongItsAntsTrailsLast) {
  for (std::uint64_t seed = 1; seed <= 2; seed++) {
    TestWorld world(varied + nest(64, 64, "ants = 0, energy = 900, ant_rate = 1200"),
                    {"caste.soldier.share=0.4"}, seed);
    const int genes = world.sites_of(KIND_NEST).at(0).genes;
    world.run(150);
    EXPECT_NEAR(
        world.colony(1).castes(soldier_caste).value(),
        world.count(ant_species) * 0.4 * nest_genome.scale(gene_steps(genes, GENE_SOLDIERS)), 2);
    const CreatureRow farthest =
        std::ranges::min(world.creatures(ant_species), {}, &CreatureRow::stock);
    const double lifetime = 8 / (1 - gene_steps(genes, GENE_TRAILS) / 192.0);
    EXPECT_NEAR(farthest.stock / 65536.0, std::exp(-4.4 / lifetime), 0.04);
  }
}

TEST(Genes, TheirMeansAndSpreadsAreStatisticsThatNoPlayerIsSent) {
  TestWorld world(varied + nest(9, 9));
  world.must(spawn("prey", {64, 64}, 40, 50));
  double sum = 0;
  double squares = 0;
  for (const CreatureRow& prey : world.creatures(prey_species)) {
    sum += scale_of(prey, GENE_SIGHT) / 40;
    squares += std::pow(scale_of(prey, GENE_SIGHT), 2) / 40;
  }
  const auto listed = genes_of(world.statistics(), kinds_of(world.settings()));
  const std::map<std::string, std::optional<float>> values(listed.begin(), listed.end());
  EXPECT_NEAR(values.at("gene_prey_sight").value_or(0), sum, 1e-5);
  EXPECT_NEAR(values.at("gene_prey_sight_spread").value_or(0), std::sqrt(squares - sum * sum),
              1e-5);
  EXPECT_EQ(values.at("gene_predator_sight"), std::nullopt);
  EXPECT_EQ(values.at("gene_nests_trails_spread"), 0);
  Pipe player(world, 1);
  EXPECT_TRUE(player.send({0, 0, 128, 128}).statistics().gene_pools().empty());
}

}  // namespace
}  // namespace formicary::test
