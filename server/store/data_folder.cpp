#include "store/data_folder.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "store/privacy.hpp"

namespace formicary {
namespace {

bool is_world_name(const std::string& name) {
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-_";
  return !name.empty() && name[0] != '-' && name.size() <= limits::name_bytes &&
         lower_case(name).find_first_not_of(allowed) == std::string::npos;
}

fs::path default_folder() {
  if (fs::path folder = user_folder("XDG_DATA_HOME", ".local/share"); !folder.empty())
    return folder;
  throw InputError("there is no home folder in which to keep worlds; name one with --data");
}

}  // namespace

void check_world_name(const std::string& name) {
  if (is_world_name(name)) return;
  throw InputError(
      fmt::format("{} is not a world name: use 1 to {} letters, digits, _ and, after the first, -",
                  in_quotes(name), limits::name_bytes));
}

bool is_named_by_time(const std::string& name, const std::string& suffix) {
  const std::string model = time_as_name(0);
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  return name.size() == model.size() + suffix.size() && name.ends_with(suffix) &&
         std::equal(model.begin(), model.end(), name.begin(), [&](char wanted, char letter) {
           return is_digit(wanted) ? is_digit(letter) : letter == wanted;
         });
}

std::vector<std::string> names_by_age(const fs::path& folder) {
  std::vector<std::string> names = names_in(folder);
  const std::string soon = time_as_name(now_ms() + 1);
  std::ranges::stable_partition(names, [&](const std::string& name) { return name >= soon; });
  return names;
}

DataFolder::DataFolder(fs::path path) : path_(path.empty() ? default_folder() : std::move(path)) {}

std::vector<std::string> DataFolder::world_names() const {
  std::vector<std::string> names = names_in(path_ / "worlds");
  std::erase_if(names, [&](const auto& name) { return !is_world_name(name) || !has_world(name); });
  return names;
}

bool DataFolder::has_been_used() const { return fs::exists(path_ / "locks"); }

bool DataFolder::has_world(const std::string& name) const {
  check_world_name(name);
  std::error_code unknown;
  return fs::is_directory(path_ / "worlds" / name, unknown);
}

fs::path DataFolder::world(const std::string& name) const {
  if (has_world(name)) return path_ / "worlds" / name;
  const std::vector<std::string> names = world_names();
  throw InputError(fmt::format("{} holds no world named {}{}", path_.string(), name,
                               names.empty() ? "" : suggestion(name, names)));
}

void DataFolder::check_owner() const {
  struct stat status{};
  if (geteuid() != 0 || stat((path_ / "worlds").c_str(), &status) != 0 || status.st_uid == 0)
    return;
  throw std::runtime_error(
      fmt::format("{0} belongs to user {1}, who could not use what root writes there; run this "
                  "with: sudo -u '#{1}'",
                  path_.string(), status.st_uid));
}

Descriptor DataFolder::lock_for_server() const {
  Descriptor descriptor;
  try {
    for (const fs::path& folder : {path_, path_ / "locks", path_ / "worlds"}) {
      make_folder(folder);
      if (access(folder.c_str(), W_OK) != 0) throw DiskError(folder, "write");
    }
    descriptor = try_lock(path_ / "locks" / "server");
  } catch (const DiskError& error) {
    throw std::runtime_error(std::string(error.what()) + "; name another folder with --data");
  }
  if (!descriptor) {
    throw std::runtime_error("another server is using " + path_.string() +
                             "; stop it, or name another folder with --data");
  }
  // The folder itself may have been made, and be shared, by its owner.
  for (const char* part : {"worlds", "replaced", "incoming", "games", "replays"})
    close_to_others(path_ / part);
  for (const std::string& name : names_in(path_ / "incoming")) {
    if (is_world_name(name)) lock(name);
  }
  return descriptor;
}

WorldLock DataFolder::lock(const std::string& name) const {
  check_world_name(name);
  make_folder(path_ / "locks");
  WorldLock world{name, path_ / "worlds" / name, try_lock(path_ / "locks" / ("world-" + name))};
  if (!world.descriptor) {
    throw std::runtime_error(fmt::format(
        "world {0} is in use; if a server is running it, free it with: formicary admin stop {0}",
        name));
  }
  finish_replacing(world);
  return world;
}

// The new world is written in incoming/NAME.partial. Renaming that to incoming/NAME decides the
// matter, and whoever next has the lock does the rest.
fs::path DataFolder::replace(const WorldLock& world,
                             const std::function<void(const fs::path&)>& write) const {
  const fs::path partial = path_ / "incoming" / (world.name + ".partial");
  try {
    make_folder(partial);
    write(partial);
    move_durably(partial, path_ / "incoming" / world.name);
  } catch (...) {
    std::error_code ignored;
    fs::remove_all(partial, ignored);
    throw;
  }
  return finish_replacing(world);
}

fs::path DataFolder::finish_replacing(const WorldLock& world) const {
  const fs::path incoming = path_ / "incoming" / world.name;
  fs::remove_all(incoming.string() + ".partial");
  if (!fs::exists(incoming)) return {};
  fs::path kept = fs::exists(world.folder) ? remove(world) : "";
  make_folder(world.folder.parent_path());
  move_durably(incoming, world.folder);
  return kept;
}

std::vector<fs::path> DataFolder::replaced(const std::string& name) const {
  std::vector<fs::path> paths;
  for (const std::string& time : names_by_age(path_ / "replaced")) {
    const DataFolder kept(path_ / "replaced" / time);
    if (is_named_by_time(time, "") && kept.has_world(name) && !kept.has_been_used())
      paths.push_back(kept.path());
  }
  return paths;
}

fs::path DataFolder::remove(const WorldLock& world) const {
  const std::vector<fs::path> earlier = replaced(world.name);
  std::int64_t time_ms = now_ms();
  while (fs::exists(path_ / "replaced" / time_as_name(time_ms))) time_ms++;
  fs::path kept = path_ / "replaced" / time_as_name(time_ms);
  make_folder(kept / "worlds");
  move_durably(world.folder, kept / "worlds" / world.name);
  for (std::size_t index = 0; index + limits::replaced_worlds <= earlier.size(); index++) {
    std::error_code ignored;
    fs::remove_all(earlier[index], ignored);
  }
  return kept;
}

void DataFolder::erase(const WorldLock& world) const {
  if (has_world(world.name)) remove(world);
  fs::remove_all(path_ / "replaced");
  fs::remove(path_ / "locks" / ("world-" + world.name));
}

bool DataFolder::is_stopped(const std::string& name) const {
  return fs::exists(path_ / "stopped" / name);
}

void DataFolder::set_stopped(const std::string& name, bool is_stopped) const {
  if (is_stopped) {
    make_folder(path_ / "stopped");
    NewFile(path_ / "stopped" / name).finish();
  } else {
    fs::remove(path_ / "stopped" / name);
  }
}

}  // namespace formicary
