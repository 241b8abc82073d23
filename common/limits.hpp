// Every limit that a user can meet, and what happens past it.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

#include "common/allowance.hpp"

namespace formicary::limits {

// Scenarios. Past these, the scenario is refused.
constexpr int smallest_world_cells = 64;
constexpr int largest_world_cells = 16384;
constexpr int colonies = 64;
constexpr int seats = 8;  // in a match
constexpr int largest_arena_cells = 2048;
constexpr int fastest_prizes_seconds = 5;  // from one ripening to the next
constexpr int species = 12;
constexpr int castes = 5;         // the workers included
constexpr int rows = 20'000'000;  // of one species
constexpr std::size_t scenario_bytes = 16 << 20;
constexpr std::size_t map_bytes = 300 << 20;
constexpr std::size_t name_bytes = 64;
constexpr double site_energy = 1'000'000;
constexpr double site_radius_cells = 16;
constexpr double ants_per_minute = 1200;
constexpr double queens_per_minute = 60;

// Groups of places where a match's prizes can ripen. No more are looked for.
constexpr int prize_groups = 5;

// Commands. Past these, the command is answered as invalid and changes nothing.
constexpr int stroke_points = 64;
constexpr int stroke_length_cells = 2048;
constexpr int stroke_width_cells = 64;
constexpr int route_points = 16;
constexpr int disc_radius_cells = 64;
constexpr int spawned_at_once = 100'000;
constexpr int upgrade_levels = 5;
constexpr int steps_at_once = 3000;
constexpr double slowest_speed = 0.1;
constexpr double fastest_speed = 16;

// Standing routes of a colony. Past this, another is refused.
constexpr int routes = 8;

// Of keep-out scent, in a world. Past this, it is as for limits.scent_tiles.
constexpr int keep_out_tiles = 8192;

// Of one world. Past these, the oldest is forgotten: for ratings, whoever has not played for
// longest.
constexpr int results = 1000;
constexpr int ratings = 1000;
constexpr int placings = 8;  // of a round; it is the last that are left out
constexpr std::size_t match_replays = 100;
constexpr int players_with_news = 256;

// Of a world's family tree of nests. Past this, lost nests are forgotten, ancestors last.
constexpr int lineage_nests = 1024;

// Of the timeline of an absence. Past these, its stretches are joined in pairs, and the entries in
// its middle are forgotten.
constexpr int timeline_stretches = 64;
constexpr int timeline_entries = 10;

// In one answer or snapshot. The rest are left out.
constexpr int results_sent = 100;
constexpr int history_samples = 512;
constexpr int household_nests = 64;

// Saves and imports. Past these, the file is refused.
constexpr std::uint64_t last_tick = std::uint64_t{1} << 62U;
constexpr std::size_t chunk_bytes = 4 << 20;
constexpr std::size_t imported_journal_bytes = 256 << 20;  // history included
constexpr std::size_t imported_checkpoints = 512;
constexpr std::uint64_t imported_ticks_to_catch_up = 10'000'000;

// Worlds on one server. Past this, no more are created.
constexpr std::size_t worlds = 64;

// Of a match that a member starts. Outside these, it is refused.
constexpr std::uint32_t shortest_match_seconds = 60;
constexpr std::uint32_t longest_match_seconds = 3600;

// Of a member's sandbox. A higher speed is refused.
constexpr double fastest_members_speed = 4;

// How long a member's match stays empty: until it is removed if it is over or has not started, and
// otherwise until computers play it out.
constexpr std::chrono::seconds empty_when_over{10};
constexpr std::chrono::minutes empty_before_play{30};
constexpr std::chrono::hours empty_in_play{1};

// Replays that one person has open. Past this, another is refused.
constexpr int replays_open = 2;

// Of the server's ladder. Past these, the oldest are forgotten.
constexpr int unrated_results = 10'000;
constexpr std::size_t kept_replays = 1000;

// In one answer at the door. The rest are left out.
constexpr int people_on_a_card = 16;
constexpr int leaders_on_a_card = 3;
constexpr int ratings_listed = 200;
constexpr int results_listed = 50;
constexpr int rating_history = 500;

// Of a webhook. Past these, the oldest post is dropped, an attempt fails, and a post is given up.
constexpr std::size_t waiting_posts = 100;
constexpr std::chrono::seconds time_to_post{10};
constexpr int attempts_to_post = 4;

// Worlds of one name that were reset, restored or deleted. Past this, the oldest is removed for
// good.
constexpr std::size_t replaced_worlds = 10;

// How long the first and last of those stay although the world's disk budget has no room for it.
constexpr std::chrono::hours time_to_undo{24};

// Past these, no more are made.
constexpr int accounts = 4000;
constexpr int invitations = 1000;
constexpr int closed_invitations = 10'000;  // whose fates are remembered

// Of the log of who did what, apart from commands. Past this, the oldest are forgotten.
constexpr int logged_actions = 10'000;
constexpr int logged_actions_listed = 1000;  // on a page; the pages reach back through 10,000

// Of one person, or one stranger's connection. Past these, a request is answered as busy. A long
// stroke counts as several requests, and the admin's are not counted.
constexpr Rate requests{50, 200};
constexpr Rate chat_lines{1, 10};
constexpr std::size_t chat_bytes = 500;
constexpr std::size_t recent_chat_lines = 20;

// Of a command, which the journal must keep. It counts as a request for each share, and past the
// most it is answered as invalid.
constexpr std::size_t command_bytes_per_request = 128;
constexpr std::size_t command_bytes = 1536;

// Charts and records, for all who are not favoured. Past this, they are told it is
// busy.
constexpr Rate spectators_enquiries{20, 100};

// Of a player in lockstep. Past this, they count as other requests do.
constexpr int orders_in_a_turn = 32;

// From one address. Past this, every hello with a secret from there is first made to wait.
constexpr Rate failed_logins{0.5, 60};
constexpr std::chrono::seconds wait_after_failed_logins{2};

// From one connection. Past this, the server reads no faster.
constexpr Rate bytes_received{32'000, 128'000};

// Requests waiting, of one connection and for one world. Past these, a request is answered as busy.
constexpr int waiting_requests = 64;
constexpr std::size_t waiting_requests_in_all = 1024;

// How long a command is known by its key, at the least. A later retry may be applied again.
constexpr std::chrono::minutes time_to_retry{10};

// Tiles drawn for one frame: in all, and for those who are not favoured. The rest wait, oldest
// first.
constexpr std::size_t tiles_per_frame = 1024;
constexpr std::size_t spectators_tiles_per_frame = 256;

// The work of one frame, in tiles looked up. Past this, spectators wait for a later one.
constexpr std::size_t work_per_frame = 100'000;

// Of the network thread's seconds, for spectators' snapshots. Past this, they get fewer.
constexpr Rate spectators_encoding{0.6, 0.1};

// Connections of one player, god or admin. Past this, they are treated as spectators' are.
constexpr int favoured_connections = 8;

// Of a scenario. Past these, it is refused.
constexpr int scenario_bases = 8;
constexpr int planners_sharing_homes = 4000;
constexpr std::size_t gates = 16;
constexpr std::size_t events = 1024;  // a timed rectangle is one for each cell of its shorter side
constexpr double latest_event_seconds = 365 * 86400.0;
constexpr double least_richness = 0.05;
constexpr int most_richness = 4;
constexpr std::size_t presets = 16;
constexpr int values_in_a_preset = 32;

// Of a sweep or a tuning. Past these, it is refused.
constexpr std::size_t runs = 1'000'000;
constexpr std::size_t design_bytes = 16 << 20;
constexpr std::size_t results_bytes = 1 << 30;

// Of a league, or a series of matches. Past these, it is refused.
constexpr int league_players = 64;
constexpr int matches = 100'000;

// Of one `formicary gym`. Past this, a move is refused.
constexpr std::size_t gym_worlds = 1024;

// Each side of a recorded frame. Outside these, it is refused.
constexpr int smallest_frame_pixels = 64;
constexpr int largest_frame_pixels = 4096;

// Planners whose minds are read for one frame. Further inspectors are sent none.
constexpr std::size_t minds_per_frame = 32;

// The server's settings. Outside these, it does not start.
constexpr std::size_t settings_file_bytes = 1 << 20;
constexpr std::size_t shortest_token = 16;
constexpr std::size_t longest_token = 512;

// Connections. Past these, the connection is closed.
constexpr std::size_t message_bytes = 1 << 20;  // from the server
constexpr std::size_t request_bytes = 1 << 14;  // any message from a client
constexpr std::size_t client_id_bytes = 32;
constexpr std::size_t http_header_bytes = 8192;
constexpr std::size_t unsent_messages = 1024;
constexpr std::size_t connections_before_hello = 1024;  // it is the oldest that is closed
constexpr std::chrono::seconds time_to_say_hello{10};
constexpr std::chrono::seconds silence{40};  // pings go out at half of this

// Snapshots that a client has not acknowledged. At this it is sent no more until it catches up.
constexpr int snapshots_in_flight = 3;

// Creatures in a view. Above the first the view turns to density; below the second it turns back.
constexpr int creatures_in_view = 12'000;
constexpr int creatures_in_view_again = 9'000;

// Of snapshots, in any second. Tiles give way first; after that, there are fewer snapshots.
constexpr std::size_t view_bytes_per_second = 250'000;

// Per view. What does not fit waits for a later snapshot, oldest first.
constexpr std::size_t tile_bytes_per_snapshot = 40'000;
constexpr int sites_per_snapshot = 150;

// Sites in a view. Past this, nests and then the largest food are sent.
constexpr std::size_t sites_in_view = 4000;

}  // namespace formicary::limits
