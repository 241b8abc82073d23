#include "store/chunk_file.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <boost/endian/buffers.hpp>
#include <boost/endian/conversion.hpp>

#include "common/compression.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"

namespace formicary {
namespace {

constexpr std::size_t magic_bytes = 8;
constexpr std::size_t header_bytes = magic_bytes + 8;
constexpr std::size_t frame_bytes = 8;
constexpr std::size_t full_chunk_bytes = 1 << 19;

std::string magic_of(FileKind kind) {
  return kind == FileKind::checkpoint ? "FORMICKP" : "FORMIEXP";
}

std::string little_endian(std::uint32_t number) {
  const boost::endian::little_uint32_buf_t bytes(number);
  return {bytes.data(), bytes.data() + sizeof bytes};
}

std::uint32_t number_at(std::string_view bytes, std::size_t offset) {
  return boost::endian::load_little_u32(reinterpret_cast<const Bytef*>(&bytes.at(offset)));
}

/// It starts from the chunk's index, so that a chunk is good only in its place.
std::uint32_t checksum(std::uint32_t index, const std::string& bytes) {
  return static_cast<std::uint32_t>(
      crc32_z(index, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::string framed(std::uint32_t index, const std::string& bytes) {
  return little_endian(static_cast<std::uint32_t>(bytes.size())) +
         little_endian(checksum(index, bytes)) + bytes;
}

}  // namespace

ChunkWriter::ChunkWriter(const fs::path& path, FileKind kind, std::uint32_t version) : file_(path) {
  const std::string header = magic_of(kind) + little_endian(version);
  file_.write(header + little_endian(checksum(0, header)));
}

void ChunkWriter::write(v1::Part part) {
  // A head ends its chunk, so that it can be read without the bulk.
  const bool is_head = part.has_head();
  v1::Chunk chunk;
  *chunk.add_parts() = std::move(part);
  chunk.AppendToString(&waiting_);
  if (is_head || waiting_.size() >= full_chunk_bytes) flush();
}

void ChunkWriter::flush() {
  if (!waiting_.empty()) file_.write(framed(chunks_++, compressed(waiting_)));
  waiting_.clear();
}

void ChunkWriter::finish() {
  flush();
  file_.write(framed(chunks_, ""));
  file_.finish();
}

ChunkReader::ChunkReader(OpenFile file, FileKind kind)
    : file_(std::move(file)), offset_(header_bytes) {
  const std::string header = file_.read(0, header_bytes);
  if (!header.starts_with(magic_of(kind))) {
    throw DamagedError(file_.path(), kind == FileKind::checkpoint
                                         ? "it does not start as a checkpoint does"
                                         : "it does not start as an exported world does");
  }
  if (number_at(header, magic_bytes + 4) != checksum(0, header.substr(0, magic_bytes + 4)))
    throw DamagedError(file_.path(), "the checksum of its header is wrong");
  if (const std::uint32_t version = number_at(header, magic_bytes); version > format_version)
    throw newer_version(file_.path(), "format", version, format_version);
}

std::string ChunkReader::next_chunk() {
  if (is_over_) return "";
  const std::string frame = file_.read(offset_, frame_bytes);
  const std::uint32_t length = number_at(frame, 0);
  if (length > 2 * limits::chunk_bytes)
    throw DamagedError(file_.path(), fmt::format("the chunk at byte {} is too long", offset_));
  std::string bytes = file_.read(offset_ + frame_bytes, length);
  if (number_at(frame, 4) != checksum(chunks_++, bytes))
    throw DamagedError(file_.path(), fmt::format("the checksum at byte {} is wrong", offset_));
  offset_ += frame_bytes + length;
  is_over_ = length == 0;
  if (is_over_ && offset_ != file_.bytes())
    throw DamagedError(file_.path(), "something follows its end");
  return bytes;
}

const v1::Part* ChunkReader::peek() {
  if (next_part_ == chunk_.parts_size()) {
    std::string bytes = next_chunk();
    if (is_over_) return nullptr;
    try {
      bytes = decompressed(bytes, limits::chunk_bytes);
    } catch (const std::runtime_error& error) {
      throw DamagedError(file_.path(), error.what());
    }
    if (!chunk_.ParseFromString(bytes) || chunk_.parts().empty())
      throw DamagedError(file_.path(), "a chunk is not a list of parts");
    next_part_ = 0;
  }
  return &chunk_.parts(next_part_);
}

v1::Part ChunkReader::read() {
  if (peek() == nullptr) throw DamagedError(file_.path(), "it ends too soon");
  return std::move(*chunk_.mutable_parts(next_part_++));
}

void ChunkReader::skip_rest() {
  while (!is_over_) next_chunk();
}

}  // namespace formicary
