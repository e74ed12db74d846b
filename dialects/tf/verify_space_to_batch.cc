// The verifiers of ops that move blocks between the spatial axes and the batch.
#include "dialects/tf/verifying.h"

namespace mini::tf {
namespace {

struct SpatialAxis {
  int64_t index;
  std::string_view name;
  std::string_view before;
  std::string_view after;
};

constexpr SpatialAxis kSpatialAxes[] = {
    {1, "height", "crop_top", "crop_bottom"},
    {2, "width", "crop_left", "crop_right"},
};

bool verifyCrops(Operation& op, DimsRef values) {
  const Value crops = op.operand(1);
  if (!mayHaveRank(crops, 2)) {
    return op.opError("requires crops to be a 2D tensor, but got '{}'", crops.type());
  }
  if (sizesDiffer(crops.type().dim(0), 2) || sizesDiffer(crops.type().dim(1), 2)) {
    return op.opError("requires crops to be a tensor<2x2>, but got '{}'", crops.type());
  }
  if (!hasValueBelow(values, 0)) return true;
  return op.opError("requires all crop values to be nonnegative, but got {}",
                    constantAttribute(crops));
}

bool verifyCroppedSize(Operation& op, const SpatialAxis& axis, DimsRef crops) {
  const int64_t block = op.intAttr(attr::block_size);
  const int64_t input = op.operand(0).type().dim(axis.index);
  const int64_t output = op.type().dim(axis.index);
  const int64_t whole = numElements({input, block});
  if (whole == kDynamic || output == kDynamic) return true;
  if (crops.size() != 4) {
    if (output <= whole) return true;
    return op.opError(
        "requires output {0} (dimension {1}) to be less than or equal to input {0} (dimension {1}) "
        "* block_size, but got output {0} {2}, input {0} {3}, and block_size {4}",
        axis.name, axis.index, output, input, block);
  }
  const int64_t before = crops[2 * axis.index - 2];
  const int64_t after = crops[2 * axis.index - 1];
  if (before <= whole && output == whole - before - after) return true;
  return op.opError(
      "requires output {0} (dimension {1}) to be equal to input {0} (dimension {1}) * block_size - "
      "{2} - {3}, but got output {0} {4}, input {0} {5}, {2} {6}, {3} {7}, and block_size {8}",
      axis.name, axis.index, axis.before, axis.after, output, input, before, after, block);
}

// `margins` are the paddings or the crops.
bool verifyBlocks(Operation& op, std::string_view margins) {
  const Type blocks = op.operand(1).type();
  const Type pairs = op.operand(2).type();
  if (!mayHaveRank(op.operand(1), 1)) {
    return op.opError("requires rank of block_shape = 1; got {}", blocks.rank());
  }
  if (!mayHaveRank(op.operand(2), 2)) {
    return op.opError("requires rank of {} = 2; got {}", margins, pairs.rank());
  }
  if (sizesDiffer(pairs.dim(1), 2)) {
    return op.opError("requires {}.shape[1] to be 2; got {}", margins, pairs.dim(1));
  }
  if (!sizesDiffer(blocks.dim(0), pairs.dim(0))) return true;
  return op.opError("requires block_shape.shape[0] must equal {}.shape[0]", margins);
}

}  // namespace

bool verifyBatchToSpace(Operation& op) {
  const Type input = op.operand(0).type();
  const Type output = op.type();
  const int64_t block = op.intAttr(attr::block_size);
  const int64_t area = numElements({block, block});
  if (!mayHaveRank(op.operand(0), 4)) {
    return op.opError("requires input to be a 4D tensor, but got '{}'", input);
  }
  const bool knowsBatch = input.dim(0) != kDynamic && area != kDynamic;
  if (knowsBatch && input.dim(0) % area != 0) {
    return op.opError(
        "requires input batch (dimension 0) to be evenly divisible by (block_size * block_size), "
        "but got input batch {} and block_size {}",
        input.dim(0), block);
  }
  const Dims crops = constantInts(op.operand(1)).value_or(Dims());
  if (!verifyCrops(op, crops)) return false;
  if (!mayHaveRank(op.result(), 4)) {
    return op.opError("requires output to be a 4D tensor, but got '{}'", output);
  }
  if (knowsBatch && sizesDiffer(output.dim(0), input.dim(0) / area)) {
    return op.opError(
        "requires output batch (dimension 0) to be equal to input batch (dimension 0) / "
        "(block_size * block_size), but got output batch {}, input batch {}, and block_size {}",
        output.dim(0), input.dim(0), block);
  }
  for (const SpatialAxis& axis : kSpatialAxes) {
    if (!verifyCroppedSize(op, axis, crops)) return false;
  }
  if (!sizesDiffer(output.dim(3), input.dim(3))) return true;
  return op.opError(
      "requires output depth (dimension 3) to be equal to input depth (dimension 3), but got "
      "output depth {} and input depth {}",
      output.dim(3), input.dim(3));
}

bool verifyBatchToSpaceND(Operation& op) { return verifyBlocks(op, "crops"); }

bool verifySpaceToBatchND(Operation& op) {
  if (!verifyBlocks(op, "paddings")) return false;
  const Type input = op.operand(0).type();
  const int64_t blockRank = std::max(op.operand(1).type().dim(0), op.operand(2).type().dim(0));
  if (input.hasRank() && input.rank() <= blockRank) {
    return op.opError("requires rank of input >= 1 + rank of block");
  }
  const Dims blocks = constantInts(op.operand(1)).value_or(Dims());
  const Dims paddings = constantInts(op.operand(2)).value_or(Dims());
  for (size_t i = 0; i < blocks.size(); ++i) {
    if (blocks[i] >= 1) continue;
    return op.opError("requires all values of block_shape to be >= 1; failed for dimension {}", i);
  }
  for (size_t i = 0; i < paddings.size(); ++i) {
    if (paddings[i] >= 0) continue;
    return op.opError("requires all values of paddings to be >= 0; failed for dimension {}", i / 2);
  }
  for (size_t i = 0; i < blocks.size() && 2 * i + 1 < paddings.size(); ++i) {
    const int64_t size = input.dim(static_cast<int64_t>(i) + 1);
    const uint64_t padded = static_cast<uint64_t>(size) + paddings[2 * i] + paddings[2 * i + 1];
    if (size == kDynamic || padded % blocks[i] == 0) continue;
    return op.opError(
        "requires block_shape[i] divides input_shape[i + 1] + paddings[i, 0] + paddings[i, 1]; "
        "failed for i={}",
        i);
  }
  return true;
}

}  // namespace mini::tf
