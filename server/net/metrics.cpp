#include "net/metrics.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "common/text.hpp"
#include "common/units.hpp"
#include "game/rules_version.hpp"

namespace formicary {
namespace {

using prometheus::Labels;

/// Filled afresh for each scrape, so that a world that has gone leaves nothing behind.
class Scrape {
 public:
  void gauge(const std::string& name, const char* help, const Labels& labels, auto value) {
    family(prometheus::BuildGauge(), name, help).Add(labels).Set(static_cast<double>(value));
  }

  void counter(const std::string& name, const char* help, const Labels& labels, auto value) {
    family(prometheus::BuildCounter(), name, help)
        .Add(labels)
        .Increment(static_cast<double>(value));
  }

  void histogram(const std::string& name, const char* help, const Labels& labels,
                 const TickTimes& times) {
    const std::vector bounds(TickTimes::bounds_seconds.begin(), TickTimes::bounds_seconds.end());
    family(prometheus::BuildHistogram(), name, help)
        .Add(labels, bounds)
        .ObserveMultiple({times.counts.begin(), times.counts.end()}, times.sum_seconds);
  }

  std::string text() const { return prometheus::TextSerializer().Serialize(registry_.Collect()); }

 private:
  template <typename Kind>
  prometheus::Family<Kind>& family(prometheus::detail::Builder<Kind> builder,
                                   const std::string& name, const char* help) {
    return builder.Name("formicary_" + name).Help(help).Register(registry_);
  }

  prometheus::Registry registry_;
};

double seconds_since(Clock::time_point then) {
  return std::chrono::duration<double>(Clock::now() - then).count();
}

void add_world(Scrape& scrape, const HostedWorld& world) {
  const WorldStatus status = world.status();
  const Labels own = {{"world", world.name()}};
  const auto with = [&](const char* label, const std::string& value) {
    return Labels{{"world", world.name()}, {label, value}};
  };
  scrape.gauge("world_healthy", "0 while it is loading, has failed or cannot be saved", own,
               status.trouble.empty());
  if (status.phase != WorldStatus::Phase::running) return;
  const WorldFigures figures = world.figures();
  scrape.gauge("world_paused", "1 while it is paused or resting", own, status.is_paused);
  scrape.gauge("tick", "The tick that it has reached", own, status.tick);
  scrape.histogram("tick_seconds", "How long each tick took", own, figures.tick_times);
  scrape.gauge("viewers", "Clients connected to it", own, status.viewers);
  scrape.gauge("checkpoint_age_seconds", "Since it wrote a checkpoint, or else was loaded", own,
               seconds_since(figures.saved_at));
  for (const auto& [species, count] : figures.population)
    scrape.gauge("creatures", "Living creatures", with("species", species), count);
  for (const auto& [limit, count] : figures.refusals) {
    scrape.counter("capacity_refusals_total", "Times that one of its limits said no",
                   with("limit", limit), count);
  }
}

/// "STATUS_BUSY" is labelled "busy".
std::string label_of(const std::string& name) {
  return lower_case(name.substr(name.find('_') + 1));
}

void add_traffic(Scrape& scrape, const TrafficCounts& traffic) {
  scrape.gauge("connections", "Open sockets, this one among them", {}, traffic.connections);
  scrape.counter("sent_bytes_total", "Of messages to clients", {}, traffic.bytes_sent);
  scrape.counter("received_bytes_total", "Of messages from clients", {}, traffic.bytes_received);
  scrape.counter("failed_logins_total", "Wrong tokens and invitations", {}, traffic.failed_logins);
  for (int status = 1; status < v1::Outcome::Status_ARRAYSIZE; status++) {
    scrape.counter("requests_total", "Requests, by how they were answered",
                   {{"status", label_of(v1::Outcome::Status_Name(status))}},
                   traffic.results.at(status));
  }
  for (int cause = 1; cause < v1::Farewell::Cause_ARRAYSIZE; cause++) {
    scrape.counter("farewells_total", "Connections that the server refused or ended",
                   {{"cause", label_of(v1::Farewell::Cause_Name(cause))}},
                   traffic.farewells.at(cause));
  }
}

}  // namespace

std::string metrics_of(const Service& service, const TrafficCounts& traffic) {
  Scrape scrape;
  scrape.gauge("build_info", "Always 1",
               {{"version", product_version}, {"rules", std::to_string(rules_version)}}, 1);
  std::error_code unknown;
  if (const fs::space_info space = fs::space(service.sessions.data().path(), unknown); !unknown)
    scrape.gauge("disk_free_bytes", "Where the data folder is", {}, space.available);
  if (long pages = 0; std::ifstream("/proc/self/statm") >> pages >> pages)
    scrape.gauge("resident_bytes", "The process's memory", {}, pages * sysconf(_SC_PAGESIZE));
  if (service.backups != nullptr) {
    scrape.gauge("backup_healthy", "0 if the last scheduled backup failed or left a world out", {},
                 service.backups->is_healthy());
  }
  scrape.gauge("members_games", "Matches and sandboxes that members have", {},
               std::ranges::count_if(service.worlds.with_members_games(),
                                     [](const auto& world) { return world->owner().has_value(); }));
  add_traffic(scrape, traffic);
  for (const auto& world : service.worlds.all()) add_world(scrape, *world);
  return scrape.text();
}

}  // namespace formicary
