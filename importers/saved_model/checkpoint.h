// A checkpoint in the tensor bundle format: PREFIX.index, and the shards PREFIX.data-*.
#pragma once

#include "importers/saved_model/slices.h"
#include "importers/saved_model/sorted_table.h"
#include "ir/context.h"

namespace mini::saved_model {

// Everything here throws an Error that names the file at fault.
class Checkpoint {
 public:
  // Maps the files, and reads the index.
  Checkpoint(Context& context, const std::string& prefix);

  bool contains(std::string_view key) const { return find(key) != nullptr; }

  // A dense constant, once its checksum is verified. It is a view into the shard, unless it has to
  // be put together from slices. `sliceSpec` is as RestoreV2 takes it.
  Attribute read(std::string_view key, std::string_view sliceSpec = "") const;

 private:
  struct Shard {
    std::string path;
    Buffer bytes;
  };
  struct Piece {
    Slice slice;
    Tensor tensor;
  };

  const TableEntry* find(std::string_view key) const;
  std::vector<Piece> readPieces(const TableEntry& entry, const Slice& wanted, DType dtype) const;
  Tensor readStored(std::string_view entry, DType dtype, DimsRef shape) const;
  static Tensor assemble(Span<Piece> pieces, const Slice& wanted, DType dtype);

  Context& context_;
  std::string indexPath_;
  std::vector<TableEntry> entries_;
  std::vector<Shard> shards_;
  bool isBigEndian_ = false;
};

}  // namespace mini::saved_model
