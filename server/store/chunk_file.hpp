// The container of checkpoints and exports: a header, then compressed chunks with checksums.
#pragma once

#include <cstdint>
#include <string>

#include "formicary/v1/save.pb.h"
#include "store/disk.hpp"

namespace formicary {

/// Says how to read a file. Every earlier version stays readable, and has a world in tests/saves.
constexpr std::uint32_t format_version = 1;

enum class FileKind : std::uint8_t { checkpoint, exported_world };

class ChunkWriter {
 public:
  ChunkWriter(const fs::path& path, FileKind kind, std::uint32_t version = format_version);

  void write(v1::Part part);
  /// Until this returns there is no such file, or the old one is as it was.
  void finish();

 private:
  void flush();

  NewFile file_;
  std::string waiting_;
  std::uint32_t chunks_ = 0;
};

/// Throws DamagedError at any fault in the file, and InputError if its version is too new.
class ChunkReader {
 public:
  ChunkReader(OpenFile file, FileKind kind);

  /// Null at the end of the file.
  const v1::Part* peek();
  v1::Part read();

  /// Checks the rest of the file without unpacking it.
  void skip_rest();

 private:
  /// Empty at the end.
  std::string next_chunk();

  OpenFile file_;
  std::uint64_t offset_ = 0;
  std::uint32_t chunks_ = 0;
  bool is_over_ = false;
  v1::Chunk chunk_;
  int next_part_ = 0;
};

}  // namespace formicary
