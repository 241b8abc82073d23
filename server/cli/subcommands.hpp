// What each subcommand takes and does. Only the *options.cpp files parse arguments.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/address.hpp"
#include "compute/device.hpp"
#include "formicary/v1/admin.pb.h"
#include "lab/recording/options.hpp"
#include "net/security.hpp"

namespace formicary::cli {

/// The best device that matches the wish and passes the self-test, named in the log.
compute::Program open_device(const compute::DeviceWish& wish);

struct RunArguments {
  std::string scenario;
  std::optional<std::uint64_t> ticks;
  std::optional<std::uint64_t> seed;
  std::vector<std::string> overrides;
  std::string csv;
  std::string png;
  RecordingOptions recording;
  bool json = false;
  compute::DeviceWish device;
  std::size_t group_size = 0;
  bool is_watched = false;
  std::string listen;
};
void run_command(const RunArguments& arguments);

struct TrialArguments {
  std::vector<std::string> varied;
  std::size_t replicates = 1;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> ticks;
  std::vector<std::string> overrides;
  std::size_t jobs = 1;
  compute::DeviceWish device;
};

struct ReportArguments {
  std::string out;
  std::string plot;
  std::string title;
  std::vector<std::string> statistics;
};

struct SweepArguments : TrialArguments {
  std::string scenario;
  std::string design;
  std::string shard = "1/1";
  bool only_lists = false;
  bool keeps_all_statistics = false;
  std::string series;
  std::string series_plot;
  std::uint64_t every_ticks = 30;
  ReportArguments report;
};
void sweep_command(const SweepArguments& arguments);

struct MergeArguments {
  std::vector<std::string> tables;
  ReportArguments report;
};
void merge_command(const MergeArguments& arguments);

struct TuneArguments : TrialArguments {
  std::vector<std::string> scenarios;
  std::string maximised;
  std::string minimised;
  std::string method = "evolution";
  bool starts_in_the_middle = false;
  std::size_t runs = 200;
  std::size_t fresh_seeds = 10;
  std::string out;
  bool json = false;
};
void tune_command(const TuneArguments& arguments);

struct BenchArguments {
  std::string scenario = "crowd";
  std::vector<std::string> overrides;
  double size = 1;
  int warm_up_ticks = 600;
  int timed_ticks = 320;  // a whole number of the longest cycle of kernels
  bool json = false;
  compute::DeviceWish device;
};
void bench_command(const BenchArguments& arguments);

struct MatchArguments {
  std::vector<std::string> players;
  std::string scenario = "duel";
  int matches = 1;
  std::optional<std::uint64_t> seed;
  std::vector<std::string> overrides;
  std::chrono::milliseconds timeout{};
  std::string listen;
  bool is_watched = false;
  float watched_speed = 4;
  std::size_t jobs = 1;  // these two for a league
  std::string out;
  bool json = false;
  compute::DeviceWish device;
};
void match_command(const MatchArguments& arguments);
void league_command(const MatchArguments& arguments);

struct GymArguments {
  std::size_t jobs = 1;
  compute::DeviceWish device;
};
void gym_command(const GymArguments& arguments);

struct ServeArguments {
  std::string data;
  std::string listen;
  std::vector<std::string> worlds;
  std::vector<std::string> overrides;
  std::optional<std::uint64_t> seed;
  bool paused = false;
  bool pauses_when_empty = false;
  std::chrono::milliseconds checkpoint_period{};
  std::uint64_t budget_bytes = 0;
  std::string backup_to;
  std::chrono::milliseconds backup_period{};
  std::size_t backups_kept = 7;
  std::chrono::milliseconds hang_time{};
  compute::DeviceWish device;
  v1::Strangers strangers = v1::STRANGERS_SANDBOX;
  SecurityOptions security;
  std::size_t connections = 1024;
  std::uint64_t bytes_per_second = 0;
  std::string admin_token;
  std::string metrics_token;
  std::string log_format = "text";
  std::string log_level = "info";
  std::string exec_prefix;
  std::string name = "Formicary";
  std::size_t matches = 24;
  std::size_t matches_each = 2;
  std::size_t sandboxes = 4;
  std::vector<std::string> map_files;
  std::size_t showings = 16;
  std::chrono::milliseconds spectator_delay{};
  std::string webhook;
};
void serve_command(const ServeArguments& arguments);

struct LoadArguments {
  std::string url;
  int viewers = 10;
  double seconds = 10;
  int creatures = 500;
  std::vector<std::string> token_files;
  bool json = false;
};
void load_command(const LoadArguments& arguments);

struct WhenArguments {
  std::optional<std::string> time;
  std::optional<std::uint64_t> tick;
};
/// Nothing if neither is given.
std::optional<v1::Rewind> rewind_of(const WhenArguments& when);

struct WorldArguments {
  std::string data;
  std::string name;
  std::string file;  // or folder, to read or to write
  WhenArguments when;
  std::optional<std::uint32_t> match;
  bool json = false;
  bool whole_past = false;
  bool without_journal = false;
  bool paused = false;
  std::size_t backups_kept = 0;
  RecordingOptions recording;
  std::optional<std::uint64_t> ticks;  // to record
  std::string listen;
  compute::DeviceWish device;
};
void world_list_command(const WorldArguments& arguments);
void world_info_command(const WorldArguments& arguments);
void world_history_command(const WorldArguments& arguments);
void world_results_command(const WorldArguments& arguments);
void world_verify_command(const WorldArguments& arguments);
void world_replay_command(const WorldArguments& arguments);
void world_timelapse_command(const WorldArguments& arguments);
void world_backup_command(const WorldArguments& arguments);
void world_restore_command(const WorldArguments& arguments);
void world_export_command(const WorldArguments& arguments);
void world_import_command(const WorldArguments& arguments);

struct AdminArguments {
  std::string data;
  std::string server;
  std::string token_file;
  std::string world;
  std::string person;
  bool json = false;
};
/// The one that is named, or else the one that last used the data folder.
Address server_for(const AdminArguments& arguments);
void health_command(const AdminArguments& arguments, bool only_liveness);
void admin_command(const AdminArguments& arguments, v1::Admin admin);
void admin_new_token_command(const AdminArguments& arguments);

struct DevicesArguments {
  compute::DeviceWish device;
  bool checks = false;
  std::string report;
};
void devices_command(const DevicesArguments& arguments);

void kernels_command();

/// Prints the reference page for the parameter table.
void parameters_command();

}  // namespace formicary::cli
