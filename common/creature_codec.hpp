// Lists of creatures as changes from one snapshot to the next.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/tiles.hpp"

namespace formicary {

/// In the wire's units; see CreatureChanges in the protocol.
struct WireCreature {
  std::uint64_t id = 0;  // the world's id on the server; a handle of the connection on a client
  int x = 0;
  int y = 0;
  int species = 0;
  int colony = 0;
  int heading = 0;
  int flags = 0;
  int radius = 0;
  int caste = 0;
  int looks = 0;
  int velocity_x = 0;  // since the snapshot before; kept by the codec
  int velocity_y = 0;
};

class CreatureEncoder {
 public:
  explicit CreatureEncoder(const Extent& extent) : extent_(extent) {}

  /// What turns the list last encoded into this one.
  std::string encode(const std::vector<WireCreature>& creatures);
  /// Of a creature in the list last encoded.
  std::optional<std::uint64_t> id_of(std::uint64_t handle) const;

 private:
  Extent extent_;
  std::vector<WireCreature> sent_;
  std::vector<std::uint64_t> handles_;  // of those sent
  std::uint64_t last_handle_ = 0;
};

class CreatureDecoder {
 public:
  explicit CreatureDecoder(const Extent& extent) : extent_(extent) {}

  /// Throws std::runtime_error, having changed nothing, if the bytes make no sense.
  void decode(std::string_view bytes);

  /// In order of handle.
  const std::vector<WireCreature>& creatures() const { return creatures_; }

 private:
  Extent extent_;
  std::vector<WireCreature> creatures_;
  std::uint64_t next_handle_ = 1;
};

}  // namespace formicary
