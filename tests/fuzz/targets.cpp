// The targets that need a world, and the choice among all.
#include <spdlog/spdlog.h>

#include <condition_variable>

#include "client/mirror.hpp"
#include "common/compression.hpp"
#include "common/error.hpp"
#include "net/conversation.hpp"
#include "sim/rules.hpp"
#include "store/checkpoint_codec.hpp"
#include "store/chunk_file.hpp"
#include "tests/fuzz/targets.hpp"

namespace formicary::fuzz {
namespace {

const compute::Program& program() {
  static const compute::Program built(compute::list_devices().at(0), kernel_source());
  return built;
}

constexpr std::string_view separator = "\xfe\xfd";

std::vector<std::string_view> pieces_of(std::string_view bytes) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; end != std::string_view::npos && pieces.size() < 16;) {
    end = bytes.find(separator);
    pieces.push_back(bytes.substr(0, end));
    bytes.remove_prefix(std::min(bytes.size(), pieces.back().size() + separator.size()));
  }
  return pieces;
}

v1::View whole_view() {
  v1::View view;
  view.set_width(64);
  view.set_height(64);
  for (int layer = 0; layer < std::ssize(picture_layers()); layer++) view.add_layers(layer);
  return view;
}

/// Real conversations with a real world that is open to all.
class Messages {
 public:
  Messages() {
    world_admin_.start(program, {{"main", load_scenario("self-test")}}).get();
    worlds_.find("main")->await([](const WorldStatus& status) { return !status.id.empty(); });
    std::array<v1::ClientMessage, 3> messages;
    messages[0].mutable_hello()->set_protocol_version(protocol_version);
    messages[0].mutable_hello()->set_name("Муравей");
    *messages[1].mutable_view() = whole_view();
    v1::Command& command = *messages[2].mutable_request()->mutable_command();
    const auto add = [&] {
      std::string bytes;
      for (const v1::ClientMessage& message : messages)
        bytes.append(bytes.empty() ? "" : separator).append(message.SerializeAsString());
      seed(bytes);
    };
    v1::Stroke stroke;
    stroke.set_width(3);
    for (const float x : {5.0F, 30.0F}) stroke.add_points()->set_x(x);
    *command.mutable_paint()->mutable_stroke() = stroke;
    command.mutable_paint()->set_layer("food");
    command.mutable_paint()->set_colony(1);
    add();
    *command.mutable_shape_land()->mutable_stroke() = stroke;
    command.mutable_shape_land()->set_lift(9);
    add();
    command.mutable_spawn()->set_species("prey");
    command.mutable_spawn()->set_count(1);
    add();
    command.mutable_set_parameter()->set_key("sight.distance");
    command.mutable_set_parameter()->set_value(9);
    add();
    command.mutable_found_colony()->set_name("蟻");
    add();
    messages[2].mutable_request()->mutable_control()->set_step(1);
    add();
  }

  ~Messages() {  // NOLINT(bugprone-exception-escape): only if out of memory
    worlds_.stop_all();
    worlds_.find("main")->await(&WorldStatus::is_over);
  }
  Messages(const Messages&) = delete;
  Messages& operator=(const Messages&) = delete;

  void talk(std::string_view bytes) {
    const auto inbox = std::make_shared<Inbox>();
    Traffic traffic(1 << 30);
    Conversation conversation({worlds_, sessions_, &world_admin_}, traffic, "/", {},
                              [inbox](auto change, Traffic::Duration) {
                                const std::scoped_lock lock(inbox->mutex);
                                inbox->changes.push_back(std::move(change));
                                inbox->wake.notify_one();
                              });
    int owed = 0;  // a welcome, and results
    for (const std::string_view piece : pieces_of(bytes)) {
      v1::ClientMessage message;
      message.ParseFromArray(piece.data(), static_cast<int>(piece.size()));
      if (message.request().control().step() > 3) continue;  // fair, but slow
      owed += message.has_hello() || message.has_request() ? 1 : 0;
      conversation.receive(piece, true);
    }
    while (owed > 0 && !conversation.is_over()) {
      std::unique_lock lock(inbox->mutex);
      inbox->wake.wait(lock, [&] { return !inbox->changes.empty(); });
      const auto changes = std::exchange(inbox->changes, {});
      lock.unlock();
      for (const auto& change : changes) change(conversation);
      if (conversation.wants_a_snapshot()) conversation.encode_snapshot();
      while (const std::optional<std::string> sent = conversation.next_message()) {
        v1::ServerMessage message;
        if (!message.ParseFromString(*sent)) throw std::logic_error("a client could not read that");
        owed -= message.has_welcome() || message.has_result() ? 1 : 0;
      }
    }
    if (worlds_.find("main")->status().is_over()) throw std::logic_error("the world has stopped");
  }

 private:
  struct Inbox {
    std::mutex mutex;
    std::condition_variable wake;
    std::vector<std::function<void(Conversation&)>> changes;
  };

  DataFolder data_{setting("FUZZ_FOLDER") + "/data"};
  Worlds worlds_;
  WorldAdmin world_admin_{
      data_, worlds_, {.starts_paused = true}, {std::chrono::seconds(10), 16 << 20}};
  Sessions sessions_{data_, Accounts::open(data_), worlds_, {v1::STRANGERS_GOD}};
};

Target messages() {
  return [world = std::make_shared<Messages>()](std::string_view bytes) { world->talk(bytes); };
}

/// In an input, creatures and tiles are not compressed, so that changes reach what lies within.
Target snapshots() {
  Game world(program(), load_scenario("self-test"));
  v1::Welcome welcome;
  *welcome.mutable_world() = describe_world("main", world);
  FrameMaker maker;
  SnapshotEncoder encoder(world.extent());
  std::string honest;
  for (int number = 0; number < 3; number++, world.step()) {
    const auto frame = maker.make(world, {checked_view(whole_view())}, {});
    v1::Snapshot snapshot = encoder.encode(*frame, frame->parts.at(0));
    snapshot.set_creatures(decompressed(snapshot.creatures(), limits::message_bytes));
    while (snapshot.tiles_size() > 1) snapshot.mutable_tiles()->RemoveLast();
    for (v1::Tile& tile : *snapshot.mutable_tiles()) {
      if (!tile.samples().empty())
        tile.set_samples(decompressed(tile.samples(), limits::message_bytes));
    }
    seed(honest.append(honest.empty() ? "" : separator).append(snapshot.SerializeAsString()));
  }
  return [welcome](std::string_view bytes) {
    Mirror mirror(welcome);
    for (const std::string_view piece : pieces_of(bytes)) {
      v1::Snapshot snapshot;
      if (!snapshot.ParseFromArray(piece.data(), static_cast<int>(piece.size()))) return;
      if (!snapshot.crowded()) {
        snapshot.set_creatures(compressed(snapshot.creatures()));
        for (v1::Tile& tile : *snapshot.mutable_tiles())
          tile.set_samples(compressed(tile.samples()));
      }
      try {
        mirror.apply(snapshot);
      } catch (const std::runtime_error&) {
        return;
      }
      for (int layer = 0; layer < welcome.world().layers_size(); layer++)
        mirror.sample(layer, 0, 40, 20);
    }
  };
}

/// An input is a whole file, or else the parts that a file's checksums would have let through.
Target saves() {
  Game world(program(), load_scenario("self-test"));
  v1::Chunk honest;
  const fs::path path = written("honest", "");
  ChunkWriter writer(path, FileKind::checkpoint);
  encode_checkpoint({stamp_of(world, 0), world.capture()}, [&](const v1::Part& part) {
    *honest.add_parts() = part;
    writer.write(part);
  });
  writer.finish();
  seed(honest.SerializeAsString());
  seed(OpenFile(path).read(0, fs::file_size(path)));
  compute::Device small = program().device();
  small.memory_bytes = 32 << 20;
  return [small](std::string_view bytes) {
    try {
      if (bytes.starts_with("FORMI")) {
        ChunkReader reader(OpenFile(written("input", bytes)), FileKind::checkpoint);
        decode_checkpoint([&] { return reader.read(); }, small, "input");
        return;
      }
      v1::Chunk chunk;
      if (!chunk.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) return;
      int next = 0;
      const auto read = [&] {
        if (next == chunk.parts_size()) throw InputError("it ends too soon");
        return chunk.parts(next++);
      };
      Game(program(), decode_checkpoint(read, small, "input").state).audit();
    } catch (const InputError&) {
      return;
    }
  };
}

}  // namespace
}  // namespace formicary::fuzz

namespace {

const formicary::fuzz::Target& target() {
  using namespace formicary::fuzz;
  static const Target chosen =
      std::map<std::string, Target (*)()>{{"messages", messages},   {"snapshots", snapshots},
                                          {"maps", maps},           {"pictures", pictures},
                                          {"scenarios", scenarios}, {"designs", designs},
                                          {"saves", saves}}
          .at(setting("FUZZ_TARGET"))();
  return chosen;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  spdlog::set_level(spdlog::level::err);
  static const google::protobuf::LogSilencer silencer;
  target();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  target()({bytes, size});
  return 0;
}
