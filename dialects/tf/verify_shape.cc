// The verifiers of ops that give shapes, or that rearrange elements.
#include "dialects/tf/verifying.h"
#include "ir/support/limits.h"

namespace mini::tf {
namespace {

// There are values, and they have one shape, but for one axis if `mayDifferOnce`.
bool verifyAlike(Operation& op, OperandRange values, bool mayDifferOnce) {
  if (values.empty()) return op.opError("requires at least one value");
  std::optional<Dims> common;
  std::optional<size_t> freeAxis;
  for (const Value value : values) {
    const Type type = value.type();
    if (!type.hasRank()) continue;
    if (!common) common = type.shape().toVector();
    if (common->size() != type.shape().size()) {
      return op.opError(
          "operand type '{}' is not compatible with preceding operands; expected rank: {}", type,
          common->size());
    }
    for (size_t i = 0; i < common->size(); ++i) {
      int64_t& size = (*common)[i];
      if (size == kDynamic) size = type.shape()[i];
      if (!sizesDiffer(size, type.shape()[i])) continue;
      if (mayDifferOnce && !freeAxis) freeAxis = i;
      if (freeAxis == i) continue;
      return op.opError(
          "operand type '{}' is not compatible with preceding operands; expected dimension at "
          "index {}: {}",
          type, i, size);
    }
  }
  return true;
}

// `which` is empty, or " #1".
bool verifyShapeResult(Operation& op, Type shaped, Type result, std::string_view which) {
  if (!result.hasRank()) return true;
  if (result.rank() != 1) return op.opError("requires 1D type for result{}", which);
  if (!shaped) return true;
  if (!shaped.hasRank() && result.isStatic()) {
    op.warning("has static shape result{0} for unranked operand{0}", which);
  }
  if (!shaped.hasRank() || !sizesDiffer(result.dim(0), shaped.rank())) return true;
  return op.opError("requires dimension size of result{0} to match rank of operand{0}", which);
}

// Works out the size that `dims` leaves open at `unknown`. Sizes of 0 on both sides cancel out.
bool resolveUnknownSize(Operation& op, DimsRef input, size_t unknown, Dims& dims) {
  Dims known = dims;
  Dims given = input.toVector();
  std::erase(known, kDynamic);
  const bool hasZeros = std::erase(known, 0) > 0 && std::erase(given, 0) > 0;
  const int64_t divisor = numElements(known);
  const int64_t total = numElements(given);
  if (divisor == kDynamic || total == kDynamic) return true;
  if (!hasZeros && total % divisor != 0) {
    return op.opError("requires 'tensor' number of elements be a multiple of {}, but got {}",
                      divisor, total);
  }
  dims[unknown] = total / divisor;
  return true;
}

bool resolveReshapedDims(Operation& op, Dims& dims) {
  std::optional<size_t> unknown;
  for (size_t i = 0; i < dims.size(); ++i) {
    if (dims[i] < kDynamic) {
      return op.opError(
          "requires 'shape' to have dimensions greater than -1, but got {} at index {}", dims[i],
          i);
    }
    if (dims[i] != kDynamic) continue;
    if (unknown) {
      return op.opError(
          "requires 'shape' to have at most one dynamic dimension, but got multiple dynamic "
          "dimensions at indices {} and {}",
          *unknown, i);
    }
    unknown = i;
  }
  const Type input = op.operand(0).type();
  return !unknown || !input.isStatic() || resolveUnknownSize(op, input.shape(), *unknown, dims);
}

// Sets `size` to that of the axis which is split, if it is known.
bool verifySplitAxis(Operation& op, Value input, Value axisValue, int64_t& size) {
  const Type type = input.type();
  if (!mayHaveRank(axisValue, 0)) {
    return op.opError("split dimension should be an integer scalar tensor");
  }
  if (type.hasRank(0)) return op.opError("cannot split scalar input tensor");
  const std::optional<int64_t> axis = constantInt(axisValue);
  if (axis && lacksAxis(type, *axis)) {
    return op.opError("split dimension must be in range [-{0}, {0})", type.rank());
  }
  size = axis ? type.dim(*axis) : kDynamic;
  return true;
}

// How many axes the gradient of an operand of this shape is summed over.
int64_t countReducedAxes(DimsRef shape, DimsRef other) {
  if (shape == other) return 0;
  const int64_t missing = std::max<int64_t>(0, std::ssize(other) - std::ssize(shape));
  return missing + std::count(shape.begin(), shape.end(), 1);
}

}  // namespace

bool verifyShape(Operation& op) {
  return verifyShapeResult(op, op.operand(0).type(), op.type(), "");
}

bool verifyShapeN(Operation& op) {
  if (op.numResults() != op.numOperands()) {
    return op.opError("requires {} result(s), got {} result(s)", op.numOperands(), op.numResults());
  }
  for (size_t i = 0; i < op.numOperands(); ++i) {
    if (!verifyShapeResult(op, op.operand(i).type(), op.result(i).type(), fmt::format(" #{}", i))) {
      return false;
    }
  }
  return true;
}

bool verifyVariableShape(Operation& op) {
  const Type handle = op.operand(0).type();
  if (handle.isStatic() && handle.numElements() != 1) {
    return op.opError("requires input to have one resource");
  }
  const Span<Type> held = handle.subtypes();
  if (held.size() > 1) return op.opError("requires resource input type to have at most 1 subtype");
  return verifyShapeResult(op, held.empty() ? Type() : held[0], op.type(), "");
}

bool verifySize(Operation& op) {
  return mayHaveRank(op.result(), 0) || op.opError("requires scalar output");
}

bool verifyReshape(Operation& op) {
  const Value shape = op.operand(1);
  if (!mayHaveRank(shape, 1)) {
    return op.opError("requires 'shape' to be rank 1, but got {}", shape.type().rank());
  }
  std::optional<Dims> dims = constantInts(shape);
  if (dims && !resolveReshapedDims(op, *dims)) return false;
  const int64_t rank = shape.type().dim(0);
  if (!dims && rank != kDynamic && rank <= limits::kRank) dims = Dims(rank, kDynamic);

  const Type input = op.operand(0).type();
  if (sizesDiffer(op.type().numElements(), input.numElements())) {
    return op.opError(
        "requires 'output' number of elements to match 'tensor' number of elements, but got {} and "
        "{}",
        op.type().numElements(), input.numElements());
  }
  const Type expected = dims ? input.withShape(*dims) : input.withoutShape();
  if (areCastCompatible(op.type(), expected)) return true;
  return op.opError("requires 'output' type '{}' to be cast compatible with expected type '{}'",
                    op.type(), expected);
}

bool verifySqueeze(Operation& op) {
  const Type input = op.operand(0).type();
  for (const int64_t axis : op.intsAttr(attr::squeeze_dims)) {
    if (!lacksAxis(input, axis)) continue;
    return op.opError("squeeze dimension {0} not in [-{1}, {1})", axis, input.rank());
  }
  return true;
}

bool verifyConcat(Operation& op) {
  const size_t valueGroup = op.is(Concat) ? 1 : 0;
  if (!mayHaveRankAtMost(op.operandGroup(1 - valueGroup).front(), 1)) {
    return op.opError("requires axis to be of scalar type (or vector type for older versions)");
  }
  return verifyAlike(op, op.operandGroup(valueGroup), true);
}

bool verifyConcatOffset(Operation& op) {
  const OperandRange shapes = op.operandGroup(1);
  if (shapes.size() < 2) return op.opError("requires N to be at least 2, got {}", shapes.size());
  if (shapes.size() != op.numResults()) {
    return op.opError("requires sizes of shapes and offsets to be the same, got sizes {} and {}",
                      shapes.size(), op.numResults());
  }
  if (!mayHaveRank(op.operand(0), 0)) {
    return op.opError("requires concat_dim to be a scalar, got tensor of rank {}",
                      op.operand(0).type().rank());
  }
  int64_t length = kDynamic;
  for (size_t i = 0; i < shapes.size(); ++i) {
    const Type type = shapes[i].type();
    if (!haveCompatibleShapes(type, op.result(i).type())) {
      return op.opError("requires operand and result {} to have compatible shapes", i);
    }
    if (!mayHaveRank(shapes[i], 1)) {
      return op.opError("requires shape tensor operand {} to be of rank 1, got tensor of rank {}",
                        i, type.rank());
    }
    if (length == kDynamic) length = type.dim(0);
    if (!sizesDiffer(length, type.dim(0))) continue;
    return op.opError(
        "requires shape tensor (rank 1) operand {} to be of length {}, got tensor (rank 1) of "
        "length {}",
        i, length, type.dim(0));
  }
  return true;
}

bool verifyPack(Operation& op) {
  if (!verifyAlike(op, op.operands(), false)) return false;
  const int64_t axis = op.intAttr(attr::axis);
  for (const Value value : op.operands()) {
    const int64_t rank = value.type().rank() + 1;
    if (!value.type().hasRank() || normalizeAxis(axis, rank)) continue;
    return op.opError("attribute 'axis' should be within range [-{0}, {0}); actual value: {1}",
                      rank, axis);
  }
  return true;
}

bool verifyUnpack(Operation& op) {
  const Type input = op.operand(0).type();
  const int64_t axis = op.intAttr(attr::axis);
  if (lacksAxis(input, axis)) {
    return op.opError("axis attribute must be in the range of [-{0}, {0})", input.rank());
  }
  if (!sizesDiffer(input.dim(axis), std::ssize(op.results()))) return true;
  return op.opError("result count must be equal to {}", input.dim(axis));
}

bool verifySplit(Operation& op) {
  int64_t size = kDynamic;
  if (!verifySplitAxis(op, op.operand(1), op.operand(0), size)) return false;
  if (op.numResults() == 0) return op.opError("requires at least one result");
  if (size == kDynamic || size % std::ssize(op.results()) == 0) return true;
  return op.opError("dimension #{} not divisible by the number of result tensors",
                    *normalizeAxis(*constantInt(op.operand(0)), op.operand(1).type().rank()));
}

bool verifySplitV(Operation& op) {
  const Value sizesValue = op.operand(1);
  if (!mayHaveRank(sizesValue, 1) ||
      sizesDiffer(sizesValue.type().dim(0), std::ssize(op.results()))) {
    return op.opError("split sizes should be a 1D tensor of {} elements", op.numResults());
  }
  int64_t size = kDynamic;
  if (!verifySplitAxis(op, op.operand(0), op.operand(2), size)) return false;
  std::optional<Dims> sizes = constantInts(sizesValue);
  if (!sizes || size == kDynamic) return true;
  const size_t open = std::erase_if(*sizes, [](int64_t part) { return part < 0; });
  if (open > 1) return op.opError("cannot have more than one dynamic dimension in split sizes");
  int64_t total = 0;
  for (const int64_t part : *sizes) total += std::min(part, INT64_MAX - total);
  if (open ? total <= size : total == size) return true;
  return op.opError(
      "split sizes must sum up to {}the dimension size along split dimension, found {} vs {}",
      open ? "be less than or equal to " : "", total, size);
}

bool verifyTile(Operation& op) {
  const Type input = op.operand(0).type();
  const Type multiplesType = op.operand(1).type();
  if (!mayHaveRank(op.operand(1), 1)) {
    return op.opError("expected multiples to be rank 1, got rank = {}", multiplesType.rank());
  }
  if (!input.hasRank()) return true;
  if (sizesDiffer(multiplesType.dim(0), input.rank())) {
    return op.opError(
        "expected size of multiples equal to rank of input, got multiples of size {}, and input of "
        "rank {}",
        multiplesType.dim(0), input.rank());
  }
  if (!mayHaveRank(op.result(), input.rank())) {
    return op.opError(
        "expected rank of input to equal to rank of output, got input of rank {}, and output of "
        "rank {}",
        input.rank(), op.type().rank());
  }
  const Dims multiples = constantInts(op.operand(1)).value_or(Dims());
  for (int64_t i = 0; i < std::ssize(multiples); ++i) {
    if (multiples[i] < 0) {
      return op.opError("expected multiples to be non-negative, got multiples[{}] = {}", i,
                        multiples[i]);
    }
    if (!sizesDiffer(numElements({input.dim(i), multiples[i]}), op.type().dim(i))) continue;
    return op.opError(
        "requires input.shape[{0}] ({1}) * {2} to be equal to output.shape[{0}] ({3})", i,
        input.dim(i), multiples[i], op.type().dim(i));
  }
  return true;
}

// As in TensorFlow, an input that does not broadcast is left for shape inference to report.
bool verifyBroadcastTo(Operation& op) {
  const Value shape = op.operand(1);
  if (!mayHaveRank(shape, 1)) {
    return op.opError("requires 'shape' to be rank 1, but got {}", shape.type().rank());
  }
  const std::optional<Dims> sizes = constantInts(shape);
  if (sizes && hasValueBelow(*sizes, 0)) return op.opError("requires non-negative sizes");
  const Type output = op.type();
  if (!output.hasRank()) return true;
  if (sizes ? areCompatible(*sizes, output.shape())
            : !sizesDiffer(shape.type().dim(0), output.rank())) {
    return true;
  }
  return op.opError("has the result type '{}', which is not the shape that it is given", output);
}

bool verifyTranspose(Operation& op) {
  const Type x = op.operand(0).type();
  const Type permType = op.operand(1).type();
  if (!mayHaveRank(op.operand(1), 1)) {
    return op.opError("expected perm to be a 1-D Tensor, got perm of rank {}", permType.rank());
  }
  if (!x.hasRank()) return true;
  if (!mayHaveRank(op.result(), x.rank())) {
    return op.opError("x should be of the same rank with y, got x of rank {}, and y of rank {}",
                      x.rank(), op.type().rank());
  }
  if (sizesDiffer(permType.dim(0), x.rank())) {
    return op.opError(
        "expected perm to be a 1-D Tensor of size equal to the rank of x, got perm of size {}, and "
        "x of rank {}",
        permType.dim(0), x.rank());
  }
  const Dims perm = constantInts(op.operand(1)).value_or(Dims());
  for (int64_t i = 0; i < std::ssize(perm); ++i) {
    if (lacksAxis(x, perm[i])) {
      return op.opError("perm[{0}]={1} must be in range [-{2}, {2})", i, perm[i], x.rank());
    }
    if (!sizesDiffer(op.type().dim(i), x.dim(perm[i]))) continue;
    return op.opError("requires y.shape[{}] ({}) to be equal to x.shape[perm[{}]] ({})", i,
                      op.type().dim(i), perm[i], x.dim(perm[i]));
  }
  return true;
}

bool verifyInvertPermutation(Operation& op) {
  return mayHaveRank(op.operand(0), 1) || op.opError("requires input x to be 1-dimensional");
}

bool verifyBroadcastGradientArgs(Operation& op) {
  const std::optional<Dims> shapes[] = {constantInts(op.operand(0)), constantInts(op.operand(1))};
  if (!shapes[0] || !shapes[1]) return true;
  if (!broadcastShapes(*shapes[0], *shapes[1])) {
    return op.opError(
        "requires broadcast compatible shape tensors for 's0' and 's1', but got {} and {}",
        constantAttribute(op.operand(0)), constantAttribute(op.operand(1)));
  }
  for (size_t i = 0; i < 2; ++i) {
    const int64_t expected = countReducedAxes(*shapes[i], *shapes[1 - i]);
    const int64_t actual = op.result(i).type().dim(0);
    if (!sizesDiffer(expected, actual)) continue;
    return op.opError("requires dimension 0 size of 'r{}' to be {} but got {}", i, expected,
                      actual);
  }
  return true;
}

}  // namespace mini::tf
