// Where a server keeps its worlds, and how one is put there or taken away.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "store/disk.hpp"

namespace formicary {

/// Throws InputError unless the name is fit for a folder and a URL.
void check_world_name(const std::string& name);

/// The right to change one world's files, for as long as a copy of this lasts.
struct WorldLock {
  std::string name;
  fs::path folder;
  Descriptor descriptor;
};

class DataFolder {
 public:
  /// Touches nothing. An empty path stands for formicary under $XDG_DATA_HOME or ~/.local/share.
  explicit DataFolder(fs::path path);

  const fs::path& path() const { return path_; }
  fs::path metrics_token_path() const { return path_ / "metrics.token"; }
  fs::path admin_token_path() const { return path_ / "admin.token"; }
  /// With its key, if the server has made one.
  fs::path certificate_path() const { return path_ / "tls.pem"; }
  /// Holds the URL of the server that last ran here.
  fs::path address_path() const { return path_ / "locks" / "address"; }

  /// Holds the games that members have started, as worlds.
  DataFolder members_games() const { return DataFolder(path_ / "games"); }
  /// Holds the replay of each result on the ladder, under its id.
  fs::path replays_path() const { return path_ / "replays"; }

  std::vector<std::string> world_names() const;
  /// Whether a server has run here, or a world has been changed: it is then no mere copy.
  bool has_been_used() const;
  bool has_world(const std::string& name) const;
  /// Throws InputError if there is no such world.
  fs::path world(const std::string& name) const;

  /// Throws if root would leave files there that the folder's owner could not use.
  void check_owner() const;
  /// Makes the folder if need be. Throws if it cannot be written, or another server has it.
  Descriptor lock_for_server() const;
  /// Finishes any change to the world that was cut short. Throws if another has the lock.
  WorldLock lock(const std::string& name) const;

  /// Puts in place the world that `write` makes in an empty folder: all of it or none, whenever the
  /// power fails. Returns the data folder that now holds the world it replaced, if there was one.
  fs::path replace(const WorldLock& world, const std::function<void(const fs::path&)>& write) const;
  /// Returns the data folder that now holds it.
  fs::path remove(const WorldLock& world) const;
  /// Leaves nothing of a world whose name will not be used again, nor of any that was replaced.
  void erase(const WorldLock& world) const;
  /// The data folders that hold those of that name, the oldest first, but for any that has been
  /// used.
  std::vector<fs::path> replaced(const std::string& name) const;

  /// Whether an admin has stopped the world, so that a server does not start it unasked.
  bool is_stopped(const std::string& name) const;
  void set_stopped(const std::string& name, bool is_stopped) const;

 private:
  fs::path finish_replacing(const WorldLock& world) const;

  fs::path path_;
};

/// Whether a name is `time_as_name` of something, and then the suffix.
bool is_named_by_time(const std::string& name, const std::string& suffix);
/// Of things in a folder that are named so, the oldest first. One that is dated in the future was
/// made by a clock that was wrong, and so counts as older than the rest.
std::vector<std::string> names_by_age(const fs::path& folder);

}  // namespace formicary
