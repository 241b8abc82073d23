// What must not go wrong, be lost or leak when clocks, disks, settings and people misbehave.
#include <fmt/format.h>
#include <sys/stat.h>

#include <boost/json/parse.hpp>
#include <thread>

#include "common/files.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "tests/support/hosting.hpp"
#include "tests/support/networked.hpp"

namespace formicary::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

class SafeKeeping : public Hosting {
 protected:
  void host(const std::string& source) { serve({"--paused", "--world", "main=" + source}); }
  Address invite(const std::string& role) const {
    return parse_address(std::string(trimmed(must({"admin", "invite", "main", role}))));
  }
  TestClient player(const std::string& name) const {
    return {invite("player"), everything, "", name};
  }
  std::string backups() const { return folder.path("backups"); }
  Ending back_up() const { return run({"world", "backup", "--to", backups(), "--keep", "1"}); }
};

TEST_F(SafeKeeping, TheDataFlagBeatsTheVariableInEverySubcommand) {
  host(scenario);
  stop();
  const std::string other = folder.path("other");
  for (std::vector<std::string> arguments : std::vector<std::vector<std::string>>{
           {"world", "list"},
           {"world", "info", "main"},
           {"world", "history", "main"},
           {"world", "results", "main"},
           {"world", "backup", "--to", backups()},
           {"world", "restore", "main", "--tick", "0"},
           {"world", "export", "main", folder.path("main.formicary")},
           {"world", "verify", "main"},
           {"admin", "worlds"},
           {"admin", "new-token"},
           {"health"}}) {
    arguments.insert(arguments.end(), {"--data", other});
    const Ending ending = run(arguments);
    EXPECT_THAT(ending.output + ending.errors, HasSubstr(other)) << joined(arguments);
  }
  EXPECT_FALSE(fs::exists(data + "/replaced"));
}

TEST_F(SafeKeeping, TablesNameEachColonyByItsOwnNumber) {
  host("frontier");
  connect().advance(300);
  stop();
  const boost::json::value summary = boost::json::parse(
      must({"run", "frontier", "--ticks", "1", "--json", "--csv", folder.path("run.csv")}));
  const auto past_colonies =
      past().journal.moment_up_to(300).value_or(v1::Moment()).statistics().colonies();
  ASSERT_GT(past_colonies.rbegin()->number(), std::uint32_t(past_colonies.size()));
  const auto last_value = [](const std::string& table, const std::string& name) {
    const std::vector<std::string> lines = split(trimmed(table), '\n');
    const std::vector<std::string> names = split(lines.front(), ',');
    return split(lines.back(), ',').at(std::ranges::find(names, name) - names.begin());
  };
  const std::string history = must({"world", "history", "main"});
  for (const v1::Colony& colony : past_colonies) {
    EXPECT_EQ(last_value(history, fmt::format("colony_{}_ants", colony.number())),
              std::to_string(colony.ants()));
  }
  for (const boost::json::value& colony : summary.at("colonies").as_array()) {
    EXPECT_EQ(last_value(folder.read("run.csv"),
                         fmt::format("colony_{}_ants", colony.at("number").as_int64())),
              std::to_string(colony.at("ants").as_int64()));
  }
}

TEST_F(SafeKeeping, ANewcomerGetsNoEarlierPlayersColonyAfterTheAccountsAreLost) {
  host("frontier");
  const std::uint32_t earlier = player("Ada").ask(join("")).colony();
  stop();
  for (const char* part : {"", "-wal", "-shm"}) fs::remove(data + "/accounts.sqlite" + part);
  host("frontier");
  TestClient bo = player("Bo");
  EXPECT_EQ(bo.ask(surrender()).status(), v1::Outcome::STATUS_REFUSED);
  EXPECT_THAT(bo.ask(join("")).colony(), testing::AllOf(testing::Ne(earlier), testing::Ne(0U)));
}

TEST_F(SafeKeeping, ARewindGoesBackOnlyAsFarAsAskedAfterTheClockHasBeenSetBack) {
  host(scenario);
  TestClient god = connect();
  for (int gift = 0; gift < 2; gift++) {
    god.advance(100);
    god.ask(drop_food({90, 90}, 10));
  }
  stop();
  // As if the clock had been an hour ahead until just after the first gift.
  {
    constexpr std::int64_t hour_ms = 3'600'000;
    const std::vector<v1::Entry> gifts = entries();
    Journal journal(folder_of(), Database::Access::write);
    v1::WorldRecord record = journal.record();
    record.set_created_ms(record.created_ms() + hour_ms);
    journal.keep(record);
    journal.drop_entries_after(0);
    for (v1::Entry gift : gifts) {
      gift.set_time_ms(gift.time_ms() + (gift.sequence() == 1 ? hour_ms : 0));
      journal.add(gift);
    }
  }
  EXPECT_THAT(must({"world", "restore", "main", "--time", "0s ago"}),
              HasSubstr("back at tick 200"));
  EXPECT_EQ(entries().size(), 2U);
}

TEST_F(SafeKeeping, AStepStopsAtTheEndOfAMatch) {
  serve({"--paused", "--world", "main=duel", "--set", "match.length=1"});
  TestClient god = connect();
  god.ask(step(100));
  god.await([&] { return god.mirror()->statistics().game().phase() == v1::PHASE_OVER; });
  EXPECT_THAT(god.ask(step(1)).reason(), HasSubstr("the match is over"));
  stop();
  EXPECT_EQ(past().record.tick(), 30U);
}

TEST_F(SafeKeeping, TimedChangesHappenAgainInARematch) {
  host(folder.write("timed.toml",
                    "base = 'duel'\n[match]\nlength = 1\n[nest]\nupkeep = 1\n"
                    "[[event]]\nat = 0.5\nset.nest.upkeep = 2\n"));
  TestClient god = connect();
  for (int match = 1; match <= 2; match++) {
    god.advance(5);
    EXPECT_NEAR(god.mirror()->parameter("nest.upkeep"), 1, 0.01) << match;
    god.advance(25);
    EXPECT_NEAR(god.mirror()->parameter("nest.upkeep"), 2, 0.01) << match;
    ASSERT_EQ(god.ask(rematch()).reason(), "");
  }
}

TEST_F(SafeKeeping, ARetriedJoinGetsItsFirstAnswer) {
  host("duel");
  const std::string link = must({"admin", "invite", "main", "player", "--colony", "2"});
  TestClient ada(parse_address(std::string(trimmed(link))), everything, "", "Ada");
  const std::uint64_t key = ada.send(join(""));
  ASSERT_TRUE(eventually([&] { return !entries().empty() && entries()[0].has_outcome(); }));
  ada.reconnect();
  const v1::Outcome outcome = ada.outcome_of(key);
  EXPECT_EQ(outcome.reason(), "");
  EXPECT_EQ(outcome.colony(), 2U);
}

TEST_F(SafeKeeping, ABulkyCommandIsRefusedBeforeItIsJournalled) {
  host(scenario);
  TestClient ada = player("Ada");
  EXPECT_THAT(ada.ask(paint(std::string(15000, 'x'), {{9, 9}})).reason(),
              HasSubstr("at most 1536 bytes"));
  EXPECT_THAT(entries(), testing::IsEmpty());
  EXPECT_EQ(ada.ask(paint("keep_out", std::vector<Spot>(limits::stroke_points, {9, 9}))).reason(),
            "");
}

TEST_F(SafeKeeping, ABackupDatedInTheFutureDoesNotPushOutANewOne) {
  host(scenario);
  const std::string future = backups() + "/" + time_as_name(now_ms() + 86'400'000);
  fs::rename(trimmed(back_up().output), future);
  const std::string made(trimmed(back_up().output));
  EXPECT_TRUE(fs::exists(made));
  EXPECT_FALSE(fs::exists(future));
}

TEST_F(SafeKeeping, ADamagedOldCheckpointDoesNotStopPruning) {
  host(scenario);
  connect().advance(5);
  stop();
  const std::string first(trimmed(back_up().output));
  const fs::path oldest = past().checkpoints.front().file.path();
  fs::resize_file(oldest, fs::file_size(oldest) - 9);
  const Ending second = back_up();
  EXPECT_THAT(second.errors, HasSubstr(oldest.filename().string()));
  EXPECT_TRUE(fs::exists(trimmed(second.output)));
  EXPECT_FALSE(fs::exists(first));
}

TEST_F(SafeKeeping, ANewTokenThatCannotBeWrittenLeavesTheOldOneInPlace) {
  host(scenario);
  const std::string token = server->token();
  for (const char* fault : {"no-room-for-tokens", "no-room-for-accounts"}) {
    set_fault(fault);
    Process renewing({"LD_PRELOAD=" + program_path("libformicary_faults.so"),
                      "ASAN_OPTIONS=verify_asan_link_order=0", "FAULTS=" + folder.path(""),
                      formicary(), "admin", "new-token", "--data", data});
    EXPECT_EQ(renewing.wait(), 1) << fault;
    set_fault(fault, false);
    EXPECT_EQ(server->token(), token);
    must({"admin", "worlds"});
  }
}

TEST_F(SafeKeeping, AnAdminIsNotMadeAPlayerBySurprise) {
  host(scenario);
  const TestClient ada(invite("admin"), everything, "", "Ada");
  EXPECT_THAT(run({"admin", "grant", "main", "Ada", "player"}).errors, HasSubstr("the role none"));
  EXPECT_EQ(TestClient(server->at(), everything, ada.token()).identity().role(), v1::ROLE_ADMIN);
  must({"admin", "grant", "main", "Ada", "none"});
  must({"admin", "grant", "main", "Ada", "player"});
  EXPECT_EQ(TestClient(server->at(), everything, ada.token()).identity().role(), v1::ROLE_PLAYER);
}

TEST_F(SafeKeeping, ALinkThatGivesPowerServesOnePersonAndOthersFifty) {
  host(scenario);
  for (const std::string role : {"god", "admin"}) {
    const Address link = invite(role);
    EXPECT_EQ(refusal_of(link, "", "first " + role), "");
    EXPECT_THAT(refusal_of(link, "", "second " + role), HasSubstr("used up"));
  }
  EXPECT_THAT(run({"admin", "invite", "main", "spectator"}).errors,
              HasSubstr("50 people in as spectator"));
  EXPECT_THAT(must({"admin", "invitations", "--json"}), HasSubstr("\"50\""));
}

TEST_F(SafeKeeping, WorldsAccountsAndBackupsAreClosedToOtherUsers) {
  const auto is_open = [](const std::string& path) {
    return (fs::status(path).permissions() & fs::perms::others_all) != fs::perms::none;
  };
  host(scenario);
  stop();
  EXPECT_FALSE(is_open(data));
  const std::string backup(trimmed(back_up().output));
  EXPECT_FALSE(is_open(backup));
  const std::array parts = {data + "/worlds", data + "/accounts.sqlite", backup};
  for (const std::string& part : parts) chmod(part.c_str(), 0755);
  serve({"--paused", "--backup-to", backups()});
  for (const std::string& part : parts)
    EXPECT_TRUE(eventually([&] { return !is_open(part); }, 20)) << part;
}

TEST_F(SafeKeeping, AWorldRestoredWithoutItsJournalIsNotOpenedToStrangers) {
  host(scenario);
  ASSERT_EQ(refusal_of(server->at("main")), "");
  must({"admin", "strangers", "main", "none"});
  const std::string refusal = refusal_of(server->at("main"));
  ASSERT_NE(refusal, "");
  stop();
  must({"world", "restore", "main", "--without-journal"});
  serve({"--paused"});
  EXPECT_EQ(refusal_of(server->at("main")), refusal);
  EXPECT_EQ(refusal_of(invite("spectator"), "", "Ada"), "");
}

TEST_F(SafeKeeping, NobodyTakesTheServersName) {
  host(scenario);
  EXPECT_THAT(refusal_of(invite("spectator"), "", " Ser Ver"), HasSubstr("is taken"));
}

TEST_F(SafeKeeping, AServerThatWasFrozenCarriesOn) {
  serve({"--hang-after", "1s"});
  set_fault("device-hangs");  // so that it is frozen in the middle of a tick
  std::this_thread::sleep_for(200ms);
  kill(server->id(), SIGSTOP);
  std::this_thread::sleep_for(2500ms);
  kill(server->id(), SIGCONT);
  std::this_thread::sleep_for(100ms);
  set_fault("device-hangs", false);
  await_status("/healthz", 200);
  EXPECT_EQ(server->terminate(), 0) << server->errors();
}

TEST_F(SafeKeeping, AWorldPastTheLimitIsNotImported) {
  host(scenario);
  must({"world", "export", "main", folder.path("main.formicary")});
  for (std::size_t count = 1; count < limits::worlds; count++)
    fs::create_directory(data + "/worlds/w" + std::to_string(count));
  EXPECT_THAT(run({"world", "import", "extra", folder.path("main.formicary")}).errors,
              HasSubstr("at most 64 worlds"));
}

TEST_F(SafeKeeping, HostileFilesAndMisleadingNamesAreRefusedByName) {
  std::string deep = "# a.b.c.d.e.f.g.h.i.j\nx = \"a.b.c.d.e.f.g.h.i.j\"\n";
  for (int part = 0; part < 20000; part++) deep += part % 2 == 0 ? "a." : "'b' .";
  const std::string toml = folder.write("deep.toml", deep + "z = 1\n");
  std::string many_cells = "nest.ants,notes\n";
  for (int line = 0; line < 900; line++) many_cells += std::string(16000, ',') + "x\n";
  const std::string commas = folder.write("wide.csv", std::string(15 << 20, ','));
  for (const auto& [arguments, cause] :
       std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"run", toml}, "deep.toml:3: a key can have at most 8 dotted parts"},
           {{"serve", "--config", toml}, "deep.toml:3: a key can have at most 8 dotted parts"},
           {{"sweep", "wall", "--design", commas, "--out", folder.path("t.csv")},
            "wide.csv:1: a table can have at most 16384 columns"},
           {{"sweep", "wall", "--design", folder.write("many.csv", many_cells)},
            "at most 4000000 cells"},
           {{"run", "wall", "--ticks", "1", "--png", folder.path("a.JPG")}, "only .png is written"},
           {{"merge", commas, "--plot", folder.path("a.jpg")}, "must end in .png or .svg"}}) {
    const Ending ending = run(arguments);
    EXPECT_EQ(ending.status, 2) << cause;
    EXPECT_THAT(ending.errors, HasSubstr(cause));
  }
}

TEST_F(SafeKeeping, APresetsNameIsNoFormulaInASweepsTable) {
  const std::string toml =
      folder.write("presets.toml", "[[preset]]\nname = \"=1+1\"\nset.nest.upkeep = 2\n");
  const std::vector<std::string> sweep = {
      "sweep",   toml, "--vary", "preset==1+1",       "--vary", "species.ant.follows_prey=-1",
      "--ticks", "1",  "--out",  folder.path("t.csv")};
  must(sweep);
  const std::string table = folder.read("t.csv");
  EXPECT_THAT(table, HasSubstr(",'=1+1,-1,"));
  EXPECT_THAT(table, Not(HasSubstr(",=1+1")));
  must(sweep);
  EXPECT_EQ(folder.read("t.csv"), table);
}

}  // namespace
}  // namespace formicary::test
