// Looking after worlds with `formicary world` and `formicary admin`.
#include <boost/json/parse.hpp>
#include <thread>

#include "common/files.hpp"
#include "common/limits.hpp"
#include "common/times.hpp"
#include "game/rules_version.hpp"
#include "store/backup.hpp"
#include "tests/support/hosting.hpp"
#include "tests/support/saves.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::Not;

v1::Control seek(std::uint64_t tick) {
  v1::Control control;
  control.set_seek(tick);
  return control;
}

class Keeping : public Hosting {
 protected:
  /// Leaves the server running, paused at tick 330. There is a checkpoint at 100, a gift of 1 at
  /// tick 50, and one of 10 at tick 320, before which `between` is the time.
  void play() {
    serve({"--paused"});
    TestClient viewer = connect();
    viewer.advance(50);
    viewer.ask(drop_food({90, 90}, 1));
    viewer.advance(50);
    must({"admin", "checkpoint", "main"});
    viewer.advance(220);
    viewer.catch_up();
    between = now_ms();
    viewer.catch_up();
    viewer.ask(drop_food({90, 90}, 10));
    viewer.advance(10);
    viewer.ask(pause(true));
  }

  void expect_world(std::uint64_t tick, double gifts, const std::string& name = "main") {
    const TestClient viewer = connect(name);
    EXPECT_EQ(viewer.mirror()->tick(), tick);
    EXPECT_EQ(viewer.total("energy_gifts"), gifts);
  }

  std::int64_t between = 0;
};

TEST_F(Keeping, EachWorldHasItsOwnPaceWhichOutlastsARestart) {
  serve();
  must({"admin", "create", "quick", scenario, "--seed", "9", "--set", "nest.upkeep=0"});
  must({"admin", "create", "doomed", "self-test"});
  must({"admin", "speed", "quick", "8"});
  must({"admin", "pause", "main"});
  EXPECT_THAT(must({"admin", "delete", "doomed"}), HasSubstr("it is kept in"));
  const boost::json::value paused_at = server->world("main").at("tick");
  for (const auto& [arguments, cause] :
       std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"admin", "create", "quick", "meadow"}, "already a world named quick"},
           {{"admin", "create", "../x", "meadow"}, "is not a world name"},
           {{"admin", "create", "x", "meadow", "--set", "nest.upkep=1"}, "did you mean \"upkeep\""},
           {{"admin", "reset", "qick"}, "did you mean \"quick\""},
           {{"admin", "speed", "quick", "99"}, "speed must be from"}}) {
    const Ending ending = run(arguments);
    EXPECT_EQ(ending.status, 2);
    EXPECT_THAT(ending.errors, HasSubstr(cause));
  }
  stop();

  server = std::make_unique<TestServer>(serving(data, {}));
  server->await_log("(world quick is at)");
  EXPECT_EQ(connect().mirror()->world().name(), "main") << "the oldest comes first";
  EXPECT_EQ(server->world("main").at("tick"), paused_at);
  EXPECT_EQ(connect("quick").mirror()->pace().speed(), 8);
  EXPECT_EQ(server->world("quick").at("state"), "running");
  EXPECT_TRUE(server->world("doomed").is_null());
  const boost::json::value list =
      boost::json::parse(must({"world", "list", "--json"})).at("worlds");
  EXPECT_EQ(list.as_array().size(), 2U);
  EXPECT_EQ(list.at(0).at("scenario"), "lively.toml");
}

TEST_F(Keeping, AWorldThatCannotBeOpenedDoesNotStopTheOthers) {
  serve({"--world", "broken=" + scenario, "--world", "main=" + scenario});
  server->await_log("(world main is at)");
  stop();
  fs::remove(folder_of("broken") / "world.sqlite");
  serve();
  EXPECT_THAT(await_status("/healthz", 503), HasSubstr("world.sqlite is missing"));
  await_status("/livez", 200);
  connect("main").advance(1);
  EXPECT_THAT(must({"world", "list"}), testing::ContainsRegex("broken .* is damaged"));
}

TEST_F(Keeping, AWorldRestsWhileNobodyIsConnectedAndItsThreadsSleep) {
  serve({"--pause-when-empty", "--checkpoint-every", "0.1s"});
  {
    TestClient viewer = connect();
    viewer.await([&] { return viewer.mirror()->tick() > 5; });
  }
  ASSERT_TRUE(eventually([&] {
    return server->world("main").at("ticks_per_second") == 0 &&
           past().checkpoints.back().position.tick == past().record.tick();
  }));
  const auto times_run = [&] {
    std::string counts;
    const fs::path tasks = "/proc/" + std::to_string(server->id()) + "/task";
    for (const std::string& thread : names_in(tasks)) {
      const std::string status = read_file(tasks / thread / "status", 1 << 16);
      if (thread != std::to_string(server->id()))
        counts += status.substr(status.find("voluntary_ctxt"));
    }
    return counts;
  };
  EXPECT_TRUE(eventually(
      [&] {
        const std::string before = times_run();
        std::this_thread::sleep_for(std::chrono::milliseconds(1200));
        return times_run() == before;
      },
      10));
  const std::uint64_t rested_at = past().record.tick();
  TestClient viewer = connect();
  viewer.await([&] { return viewer.mirror()->tick() > rested_at; });
}

TEST_F(Keeping, RestoreGoesBackToATimeOrATickAndKeepsWhatItReplaced) {
  play();
  const std::uint64_t epoch = past().record.epoch();
  EXPECT_THAT(run({"admin", "rewind", "main", "--tick", "331"}).errors,
              HasSubstr("reached only tick 330"));
  EXPECT_THAT(run({"admin", "rewind", "main", "--time", "2001-01-01"}).errors,
              HasSubstr("too early: what is kept of the world starts at tick 0"));
  EXPECT_EQ(past().record.epoch(), epoch);
  must({"admin", "rewind", "main", "--tick", "320"});
  expect_world(320, 1);
  EXPECT_NE(past().record.epoch(), epoch);
  must({"admin", "reset", "main"});
  expect_world(0, 0);
  stop();

  const std::string first_kept = data + "/replaced/" + names_in(data + "/replaced").front();
  const std::string time = time_text(between).substr(0, 19) + time_as_name(between).substr(15);
  EXPECT_THAT(must({"world", "restore", "main", "--from", first_kept, "--time", time}),
              HasSubstr("To undo this"));
  serve();
  expect_world(300, 1);
  connect().ask(drop_food({90, 90}, 100));
  must({"world", "verify", "main", "--all"});
  stop();
  must({"world", "restore", "main", "--from", first_kept});
  serve();
  expect_world(330, 11);
}

TEST_F(Keeping, ABackupOfARunningServerIsADataFolderForAnotherMachine) {
  play();
  const std::string backups = folder.path("backups");
  must({"world", "backup", "main", "--to", backups});
  for (int round = 0; round < 3; round++) must({"world", "backup", "--to", backups, "--keep", "2"});
  EXPECT_EQ(backups_in({backups}).size(), 2U);
  EXPECT_EQ(backups_in({backups, "main"}).size(), 1U);
  const std::string hash = stop();
  const std::string token =
      folder.write("token", "\xef\xbb\xbf" + folder.read("data/admin.token") + "\r\n");
  fs::remove_all(data);
  data = backups_in({backups}).back();
  serve();
  must({"admin", "pause", "main", "--server", server->at().url(), "--token-file", token});
  EXPECT_EQ(stop(), hash);

  data = folder.path("third");
  must({"world", "restore", "main", "--from", backups});
  serve({"--backup-to", folder.path("scheduled"), "--backup-every", "0.2s", "--backup-keep", "2"});
  expect_world(330, 11);
  server->await_log("((backed up to[^]*){3})");
  stop();
  EXPECT_LE(backups_in({folder.path("scheduled")}).size(), 3U);
  EXPECT_EQ(read_past(find_backed_up(folder.path("scheduled"), "main")).record.tick(), 330U);
}

TEST_F(Keeping, NothingThatIsTheLastOfItsKindIsPrunedOrOverwritten) {
  serve({"--paused", "--world", "main=" + scenario, "--world", "other=" + scenario});
  const auto back_up = [&] {
    const std::string path =
        must({"world", "backup", "--to", folder.path("backups"), "--keep", "1"});
    return fs::path(path.substr(0, path.size() - 1));
  };
  const fs::path in_use = back_up();
  DataFolder(in_use).lock_for_server();
  const fs::path with_other = back_up();
  must({"admin", "delete", "other"});
  const fs::path plain = back_up();
  back_up();
  EXPECT_TRUE(fs::exists(in_use));
  EXPECT_TRUE(fs::exists(with_other));
  EXPECT_FALSE(fs::exists(plain));
  for (std::size_t reset = 0; reset <= limits::replaced_worlds; reset++)
    must({"admin", "reset", "main"});
  EXPECT_EQ(names_in(data + "/replaced").size(), limits::replaced_worlds + 1);
  EXPECT_EQ(run({"world", "export", "main", folder.write("notes.txt", "mine")}).status, 2);
  EXPECT_EQ(folder.read("notes.txt"), "mine");

  fs::remove(folder_of() / "start.checkpoint");
  EXPECT_THAT(run({"world", "verify", "main"}).errors, HasSubstr("start.checkpoint is missing"));
  for (const char* name : {"world.sqlite", "world.sqlite-wal", "world.sqlite-shm"})
    fs::remove(folder_of() / name);
  const Process resuming({"FORMICARY_DATA=" + data, formicary(), "admin", "resume", "main"});
  EXPECT_THAT(await_status("/healthz", 503), HasSubstr("until it can be saved"));
}

TEST_F(Keeping, AnExportIsOneFileWithNoCredentialsThatImportsToTheSameWorld) {
  play();
  const std::string file = folder.path("main.formicary");
  must({"world", "export", "main", file});
  std::string unpacked;
  edit_parts(file, FileKind::exported_world, [&](Parts& parts) {
    for (const v1::Part& part : parts) unpacked += part.SerializeAsString();
  });
  for (const std::string& secret :
       {read_token(data + "/admin.token"), entries()[1].client(), folder.path("")})
    EXPECT_EQ(unpacked.find(secret), std::string::npos);
  must({"world", "import", "copy", file});
  EXPECT_THAT(run({"world", "import", "copy", file}).errors,
              HasSubstr("already a world named copy"));
  must({"world", "export", "main", file, "--with-past"});
  must({"world", "import", "whole", file});
  EXPECT_THAT(must({"world", "verify", "whole", "--all"}),
              HasSubstr("From tick 0 to 330, with 2 commands"));
  EXPECT_EQ(must({"world", "history", "copy"}), must({"world", "history", "main"}));

  must({"admin", "start", "copy"});
  must({"admin", "stop", "copy"});
  must({"admin", "stop", "main"});
  EXPECT_EQ(server->await_log("copy stopped at tick 330 with hash (\\w+)"),
            server->await_log("main stopped at tick 330 with hash (\\w+)"));
  must({"admin", "reset", "copy"});
  expect_world(0, 0, "copy");
}

TEST_F(Keeping, AnImportThatIsCutShortOrHostileIsRefusedAndLeavesNothing) {
  play();
  stop();
  const std::string file = folder.path("a.formicary");
  must({"world", "export", "main", file, "--with-past"});
  const std::string whole = folder.read("a.formicary");
  const auto before = contents_of(data);
  const auto expect_refusal = [&](const std::string& cause, const std::string& name = "new") {
    const Ending ending = run({"world", "import", name, file});
    EXPECT_EQ(ending.status, 2) << cause;
    EXPECT_THAT(ending.errors, HasSubstr(cause));
    EXPECT_TRUE(contents_of(data) == before) << cause;
  };
  expect_refusal("is not a world name", "../x");
  folder.write("a.formicary", whole.substr(0, whole.size() - 9));
  expect_refusal("it is cut short");
  folder.write("a.formicary", "[world]\nwidth = 128\n");
  expect_refusal("does not start as an exported world does");
  const std::vector<std::pair<std::string, std::function<void(Parts&)>>> cases = {
      {"newer Formicary",
       [](Parts& all) { all[0].mutable_record()->set_rules_version(rules_version + 1); }},
      {"limit of 10000000 ticks",
       [](Parts& all) { all[0].mutable_record()->set_tick(1ULL << 50U); }},
      {"commands are out of order", [](Parts& all) { all[2].mutable_entry()->set_sequence(9); }},
      {"history is out of range",
       [](Parts& all) {
         all[3].mutable_moment()->mutable_statistics()->mutable_totals(0)->set_name("=cmd,");
       }},
      {"it ends too soon", [](Parts& all) { all.pop_back(); }},
      {"tile's y is",
       [](Parts& all) {
         std::ranges::find_if(all, &v1::Part::has_scent)->mutable_scent()->set_tile_y(1 << 30);
       }},
      {"tile's x is",
       [](Parts& all) {
         std::ranges::find_if(all, &v1::Part::has_sight)->mutable_sight()->set_tile_x(1);
       }},
      {"too large",
       [](Parts& all) { all[0].mutable_record()->set_scenario(std::string(5 << 20, 'x')); }},
  };
  for (const auto& [cause, edit] : cases) {
    edit_parts(folder.write("a.formicary", whole), FileKind::exported_world, edit);
    expect_refusal(cause);
  }
}

TEST_F(Keeping, HistoryHasARowForEveryTenSecondsWithTheColumnsOfARun) {
  play();
  must({"run", scenario, "--ticks", "0", "--csv", folder.path("run.csv")});
  const std::string header = folder.read("run.csv").substr(0, folder.read("run.csv").find('\n'));
  EXPECT_THAT(must({"world", "history", "main"}),
              testing::MatchesRegex("tick,time" + header.substr(4) +
                                    "\n0,[-0-9T:]+Z,60,0,20,[^\n]*\n300,[^\n]*\n"));
}

TEST_F(Keeping, AReplayShowsThePastWithPauseSpeedAndSeekAndChangesNothing) {
  play();
  const std::string live_statistics = connect().mirror()->statistics().SerializeAsString();
  const auto before = contents_of(data);
  const TestServer replay({formicary(), "world", "replay", "main", "--data", data, "--listen",
                           "127.0.0.1:0", "--paused", "--tick", "60"});
  TestClient viewer(replay.at(), everything);
  EXPECT_EQ(viewer.mirror()->tick(), 60U);
  EXPECT_EQ(viewer.mirror()->pace().replay().last_tick(), 330U);
  for (const auto& [tick, gifts] : {std::pair(320U, 11), {49U, 0}, {50U, 1}, {250U, 1}}) {
    viewer.ask(seek(tick));
    viewer.await([&, goal = tick] {
      return viewer.mirror()->tick() == goal && !viewer.mirror()->pace().replay().has_seeking();
    });
    viewer.catch_up();
    EXPECT_EQ(viewer.total("energy_gifts"), gifts) << tick;
  }
  EXPECT_THAT(viewer.ask(seek(331)).reason(), HasSubstr("from tick 0 to 330"));
  EXPECT_THAT(viewer.ask(drop_food({9, 9}, 1)).reason(), HasSubstr("this is a replay"));
  EXPECT_THAT(connect().ask(seek(0)).reason(), HasSubstr("only a replay can seek"));
  v1::Control faster;
  faster.set_speed(8);
  viewer.ask(faster);
  viewer.ask(pause(false));
  viewer.await([&] { return viewer.mirror()->pace().notice() == "this is the end of the replay"; });
  EXPECT_TRUE(TestClient(replay.at(), everything).mirror()->statistics().SerializeAsString() ==
              live_statistics);
  EXPECT_TRUE(contents_of(data) == before);
}

TEST_F(Keeping, AWorldStaysWithinItsDiskBudget) {
  serve(
      {"--checkpoint-every", "0.1s", "--disk-budget", "1MiB", "--set", "species.prey.count=2000"});
  must({"admin", "speed", "main", "16"});
  std::map<Position, std::uint64_t> written;
  std::uint64_t total = 0;
  ASSERT_TRUE(eventually([&] {
    for (const auto& [position, file] : checkpoints_in(folder_of())) {
      if (written.emplace(position, file.bytes()).second) total += file.bytes();
    }
    return total > 3 << 20;
  }));
  stop();
  EXPECT_LE(bytes_under(folder_of()), 1U << 20U);
  must({"world", "verify", "main"});
}

// Every released version of the format has its folder here, for good.
TEST_F(Keeping, AWorldSavedInFormatVersion1Opens) {
  fs::copy("tests/saves/version-1", data, fs::copy_options::recursive);
  must({"world", "import", "imported", data + "/old.formicary"});
  for (const char* name : {"old", "imported"}) must({"world", "verify", name, "--all"});
  serve({"--paused", "--world", "old=meadow"});
  server->await_log("(world imported is at)");
  EXPECT_THAT(server->errors(), Not(HasSubstr(" error ")));
  for (const char* name : {"old", "imported"}) {
    TestClient viewer = connect(name);
    EXPECT_EQ(viewer.mirror()->tick(), 330U);
    EXPECT_EQ(viewer.mirror()->colony(6)->name(), "Ameisenstraße");
    EXPECT_EQ(viewer.mirror()->world().species(5).name(), "beetle");
    EXPECT_GT(viewer.mirror()->creatures().size(), 100U);
    EXPECT_EQ(viewer.sample("terrain", 0, 50, 55), v1::GROUND_WATER);
    EXPECT_GT(viewer.sample("attack", 0, 60, 10), 0);
    viewer.advance(30);
  }
}

class MakeSave : public Hosting {};

// Writes the folder for the present version of the format, which the test above must then cover.
TEST_F(MakeSave, ThePresentVersion) {
  const std::string beetles =
      "[species.beetle]\nmind = \"grazer\"\ncount = 5\nlimit = 8\n"
      "[[gate]]\nname = 'g'\npoints = [[9, 20], [9, 40]]\n[[event]]\nat = 12\nset.nest.upkeep = 1\n"
      "[[preset]]\nname = 'p'\nset.nest.upkeep = 2\n";
  serve({"--paused", "--world",
         "old=" +
             folder.write("old.toml",
                          read_file("server/scenario/builtin/self-test.toml", 1 << 20) + beetles),
         "--set", "species.ant.limit=400", "--set", "limits.nests=24", "--set",
         "limits.scent_tiles=99"});
  TestClient viewer = connect();
  viewer.advance(40);
  ASSERT_EQ(viewer.ask(found_colony({55, 35}, "Ameisenstraße")).reason(), "");
  ASSERT_EQ(viewer.ask(draw_ground(v1::GROUND_WATER, {{50, 55}}, 6)).reason(), "");
  viewer.advance(250);
  must({"admin", "checkpoint", "old"});
  viewer.advance(40);
  ASSERT_EQ(viewer.ask(paint("attack", {{60, 10}}, 6, 6)).reason(), "");
  const fs::path saves = "tests/saves/version-" + std::to_string(format_version);
  fs::remove_all(saves);
  write_past(past("old"), saves / "worlds/old");
  must({"world", "export", "old", saves / "old.formicary"});
  EXPECT_EQ(read_past(saves / "worlds/old").last_sequence(), 3U);
}

}  // namespace
}  // namespace formicary::test
