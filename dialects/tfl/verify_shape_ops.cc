// Verifiers of the ops that reshape, join, cut and index tensors.
#include "dialects/tfl/ops.h"
#include "ir/matchers.h"
#include "ir/support/strings.h"

namespace mini::tfl {
namespace {

bool verifyPartCount(Operation& op) {
  if (op.intAttr(attr::num_splits) == static_cast<int64_t>(op.numResults())) return true;
  return op.opError("output count should match 'num_splits' attribute");
}

bool verifyParts(Operation& op, Type input, int64_t axis, DimsRef sizes) {
  Dims shape = input.shape().toVector();
  for (const Value result : op.results()) {
    shape[axis] = sizes[result.index()];
    if (!result.type().hasRank() || areCompatible(result.type().shape(), shape)) continue;
    return op.opError("output #{} should be '{}' instead got '{}'", result.index(),
                      input.withShape(shape), result.type());
  }
  return true;
}

// Says why, and then, as MLIR does for ops that infer their types, that inference failed.
bool rejectUnpack(Operation& op, const std::string& reason) {
  op.opError("{}", reason);
  return op.opError("failed to infer returned types");
}

bool verifyQuantizedAxes(Operation& op, DimsRef order) {
  const Quantization* input = op.operand(0).type().quantization();
  const Quantization* output = op.type().quantization();
  if (!input || !output || input->axis < 0 || output->axis < 0) return true;
  if (static_cast<size_t>(output->axis) < order.size() && order[output->axis] == input->axis) {
    return true;
  }
  return op.opError("has mismatched quantized axes of input and output");
}

bool verifyReshapedSizes(Operation& op, DimsRef sizes) {
  const auto wildcard = std::find(sizes.begin(), sizes.end(), kDynamic);
  Dims known;
  for (size_t i = 0; i < sizes.size(); ++i) {
    if (sizes[i] < kDynamic) {
      return op.opError(
          "requires 'shape' to have dimensions greater than -1, but got {} at index {}", sizes[i],
          i);
    }
    if (sizes[i] == kDynamic && &sizes[i] != wildcard) {
      return op.opError(
          "requires 'shape' to have at most one dynamic dimension, but got multiple dynamic "
          "dimensions at indices {} and {}",
          wildcard - sizes.begin(), i);
    }
    if (sizes[i] != kDynamic) known.push_back(sizes[i]);
  }
  const int64_t count = op.operand(0).type().numElements();
  if (wildcard != sizes.end() && count > 0 && numElements(known) > 0 &&
      count % numElements(known) != 0) {
    return op.opError("requires 'input' number of elements be a multiple of {}, but got {}",
                      numElements(known), count);
  }
  if (!op.type().hasRank() || areCompatible(op.type().shape(), sizes)) return true;
  return op.opError("requires 'output' type '{}' to be cast compatible with expected type '{}'",
                    op.type(), op.type().withShape(sizes));
}

}  // namespace

bool verifyReshape(Operation& op) {
  const Type shape = op.operand(1).type();
  if (shape.hasRank() && shape.rank() != 1) {
    return op.opError("requires 'shape' to be rank 1, but got {}", shape.rank());
  }
  const int64_t before = op.operand(0).type().numElements();
  const int64_t after = op.type().numElements();
  if (before != kDynamic && after != kDynamic && before != after) {
    return op.opError(
        "requires 'output' number of elements to match 'input' number of elements, but got {} and "
        "{}",
        after, before);
  }
  const std::optional<Dims> sizes = constantInts(op.operand(1));
  return !sizes || verifyReshapedSizes(op, *sizes);
}

bool verifyTranspose(Operation& op) {
  const Type input = op.operand(0).type();
  const int64_t length = op.operand(1).type().numElements();
  if (input.hasRank() && length != kDynamic && length != input.rank()) {
    return op.opError("perm tensor elements size is not equal to input tensor rank");
  }
  std::optional<Dims> order = constantInts(op.operand(1));
  if (!order) return true;
  std::vector<bool> isTaken(order->size());
  for (size_t i = 0; i < order->size(); ++i) {
    const std::optional<int64_t> axis =
        normalizeAxis((*order)[i], static_cast<int64_t>(order->size()));
    if (!axis) return op.opError("perm[{}] must be in [-rank, rank)", i);
    if (isTaken[*axis]) return op.opError("perm[{}] cannot have duplicated axis", i);
    isTaken[*axis] = true;
    (*order)[i] = *axis;
  }
  if (input.hasRank(static_cast<int64_t>(order->size()))) {
    const Type expected = input.withShape(permute(input.shape(), *order));
    if (!haveCompatibleShapes(expected, op.type())) {
      return op.opError("expect output type {}, got {}", expected, op.type());
    }
  }
  return verifyQuantizedAxes(op, *order);
}

bool verifyConcatenation(Operation& op) {
  const Type output = op.type();
  if (op.numOperands() == 0) return op.opError("needs an operand");
  if (!output.hasRank()) return true;
  const std::optional<int64_t> axis = normalizeAxis(op.intAttr(attr::axis), output.rank());
  if (!axis) return op.opError("concatenation dimension must be in [-rank, rank)");

  Dims sizes = output.shape().toVector();
  std::vector<int64_t> knownFrom(sizes.size(), -1);  // an operand, or else the output
  int64_t total = 0;
  for (size_t i = 0; i < op.numOperands(); ++i) {
    const Type type = op.operand(i).type();
    if (type.hasRank() && type.rank() != output.rank()) {
      return op.opError("rank of operand #{} must be equal to rank of output, expected {}, got {}",
                        i, output.rank(), type.rank());
    }
    if (type.dim(*axis) == kDynamic || total == kDynamic ||
        __builtin_add_overflow(total, type.dim(*axis), &total)) {
      total = kDynamic;
    }
    for (int64_t d = 0; d < type.rank(); ++d) {
      if (d == *axis || type.dim(d) == kDynamic || type.dim(d) == sizes[d]) continue;
      if (sizes[d] != kDynamic) {
        return op.opError(
            "dimension size of dimension #{0} of operand #{1} must be equal to dimension size of "
            "dimension #{0} of {2}, expected {3}, got {4}",
            d, i, knownFrom[d] < 0 ? "output" : fmt::format("operand #{}", knownFrom[d]), sizes[d],
            type.dim(d));
      }
      sizes[d] = type.dim(d);
      knownFrom[d] = static_cast<int64_t>(i);
    }
  }
  if (areCompatible({total}, {output.dim(*axis)})) return true;
  return op.opError(
      "dimension size of dimension #{0} of output must be equal to the sum of dimension sizes of "
      "dimension #{0}, expected {1}, got {2}",
      *axis, total, output.dim(*axis));
}

bool verifyPack(Operation& op) {
  if (op.intAttr(attr::values_count) != static_cast<int64_t>(op.numOperands())) {
    return op.opError("input count should match 'values_count' attribute");
  }
  const Type first = op.operand(0).type();
  if (first.hasRank() && !normalizeAxis(op.intAttr(attr::axis), first.rank() + 1)) {
    return op.opError(
        "attribute 'axis' should be in range [-rank - 1, rank + 1), got rank = {}, and axis = {}",
        first.rank(), op.intAttr(attr::axis));
  }
  for (const Value operand : op.operands()) {
    if (haveCompatibleShapes(first, operand.type())) continue;
    return op.opError("operands should be of the same type. got '{}', '{}'", first, operand.type());
  }
  return true;
}

bool verifyUnpack(Operation& op) {
  const Type input = op.operand(0).type();
  const int64_t count = op.intAttr(attr::num);
  if (count != static_cast<int64_t>(op.numResults())) {
    return rejectUnpack(op, "output count should match 'num' attribute");
  }
  if (!input.hasRank()) return true;
  if (input.rank() == 0) return rejectUnpack(op, "input should be of rank larger than 0");
  const std::optional<int64_t> axis = normalizeAxis(op.intAttr(attr::axis), input.rank());
  if (!axis) {
    return rejectUnpack(
        op, fmt::format(
                "attribute 'axis' should be in range [-rank, rank), got axis = {}, and rank = {}",
                op.intAttr(attr::axis), input.rank()));
  }
  if (!areCompatible({input.dim(*axis)}, {count})) {
    return rejectUnpack(op, "'num' should match 'axis' dimension size");
  }

  Dims shape = input.shape().toVector();
  shape.erase(shape.begin() + *axis);
  const Type expected = input.withShape(shape);
  const Types results = op.results().types();
  if (std::all_of(results.begin(), results.end(),
                  [&](Type type) { return haveCompatibleShapes(type, expected); })) {
    return true;
  }
  const auto quoted = [](const Types& types) {
    std::vector<std::string> texts;
    for (const Type type : types) texts.push_back(fmt::format("'{}'", type));
    return join(texts);
  };
  return rejectUnpack(
      op, fmt::format("inferred type(s) {} are incompatible with return type(s) of operation {}",
                      quoted(Types(results.size(), expected)), quoted(results)));
}

bool verifySplit(Operation& op) {
  if (!verifyPartCount(op)) return false;
  const Type input = op.operand(1).type();
  const std::optional<int64_t> given = constantInt(op.operand(0));
  if (!given || !input.hasRank()) return true;
  const std::optional<int64_t> axis = normalizeAxis(*given, input.rank());
  if (!axis) return op.opError("'split_dim' should be in [-rank, rank)");
  const int64_t size = input.dim(*axis);
  const auto count = static_cast<int64_t>(op.numResults());
  if (size == kDynamic) return true;
  if (size % count != 0) return op.opError("'num_splits' should evenly divide 'split_dim' axis");
  return verifyParts(op, input, *axis, Dims(count, size / count));
}

bool verifySplitV(Operation& op) {
  if (!verifyPartCount(op)) return false;
  const Type input = op.operand(0).type();
  const std::optional<int64_t> given = constantInt(op.operand(2));
  if (!given || !input.hasRank()) return true;
  const std::optional<int64_t> axis = normalizeAxis(*given, input.rank());
  if (!axis) return op.opError("'split_dim' should be in [-rank, rank)");
  std::optional<Dims> sizes = constantInts(op.operand(1));
  const int64_t whole = input.dim(*axis);
  if (!sizes || whole == kDynamic) return true;
  if (sizes->size() != op.numResults()) {
    return op.opError("'size_splits' should be 'tensor<{}xi32>'", op.numResults());
  }

  int64_t* wildcard = nullptr;
  int64_t rest = whole;
  for (int64_t& size : *sizes) {
    if (size < -1) {
      return op.opError("elements of 'size_splits' should be greater than or equal to -1");
    }
    if (size == -1 && wildcard) return op.opError("'size_splits' can only have one -1");
    if (size == -1) wildcard = &size;
    if (size > 0 && rest >= 0) rest -= size;
  }
  if (!wildcard && rest != 0) {
    return op.opError("sum of 'size_splits' should match the dimension size of 'split_dim' axis");
  }
  if (rest < 0) {
    return op.opError(
        "sum of non-negative elements of 'size_splits' is greater than the dimension size of "
        "'split_dim' axis");
  }
  if (wildcard) *wildcard = rest;
  return verifyParts(op, input, *axis, *sizes);
}

bool verifySlice(Operation& op) {
  const Type input = op.operand(0).type();
  for (const size_t i : {1, 2}) {
    const int64_t length = op.operand(i).type().numElements();
    if (!input.hasRank() || length == kDynamic || length == input.rank()) continue;
    return op.opError("{} tensor elements size is not equal to input tensor rank",
                      i == 1 ? "begin" : "size");
  }
  const Dims begin = constantInts(op.operand(1)).value_or(Dims());
  const Dims size = constantInts(op.operand(2)).value_or(Dims());
  for (size_t i = 0; i < begin.size(); ++i) {
    if (begin[i] < 0) return op.opError("begin[{}] cannot be negative", i);
  }
  for (size_t i = 0; i < size.size(); ++i) {
    if (size[i] < -1) return op.opError("size[{}] cannot be negative other than -1", i);
  }
  for (size_t i = 0; i < std::min(begin.size(), size.size()); ++i) {
    const int64_t length = input.dim(static_cast<int64_t>(i));
    if (length == kDynamic) continue;
    if (begin[i] > length) {
      return op.opError("begin[{}] cannot exceed dimension length: {}", i, length);
    }
    if (size[i] > length - begin[i]) {
      return op.opError("begin[{0}] + size[{0}] cannot exceed dimension length: {1}", i, length);
    }
  }
  return true;
}

bool verifyStridedSlice(Operation& op) {
  const Type input = op.operand(0).type();
  if (!input.hasRank() || op.intAttr(attr::new_axis_mask) != 0 ||
      op.intAttr(attr::ellipsis_mask) != 0) {
    return true;
  }
  for (const Value bounds : op.operands().dropFirst()) {
    if (bounds.type().dim(0) > input.rank()) {
      return op.opError("indexes more axes than '{}' has", input);
    }
  }
  return true;
}

bool verifyGather(Operation& op) {
  const Type params = op.operand(0).type();
  if (params.dtype() != DType::String || params.rank() <= 1) return true;
  return op.opError("expect 1d input when the given type is string, got '{}'", params);
}

bool verifyScatterNd(Operation& op) {
  const Type indices = op.operand(0).type();
  const Type updates = op.operand(1).type();
  for (int64_t i = 0; i + 1 < indices.rank(); ++i) {
    if (areCompatible({indices.dim(i)}, {updates.dim(i)})) continue;
    return op.opError("indices.Dims({0}) == {1}, but updates.Dims({0}) == {2}", i, indices.dim(i),
                      updates.dim(i));
  }
  const int64_t rank = op.operand(2).type().numElements();
  if (rank == kDynamic || !op.type().hasRank() || op.type().rank() == rank) return true;
  return op.opError("output must have the same rank with the length of shape = {}", rank);
}

// Wider elements take in the last axis, and narrower ones add one.
bool verifyBitcast(Operation& op) {
  Type narrow = op.operand(0).type();
  Type wide = op.type();
  if (byteSize(narrow.dtype()) > byteSize(wide.dtype())) std::swap(narrow, wide);
  if (byteSize(narrow.dtype()) == 0 || !narrow.hasRank() || !wide.hasRank()) return true;
  Dims expected = wide.shape().toVector();
  const auto ratio = static_cast<int64_t>(byteSize(wide.dtype()) / byteSize(narrow.dtype()));
  if (ratio > 1) expected.push_back(ratio);
  if (areCompatible(expected, narrow.shape())) return true;
  return op.opError("cannot read the bytes of '{}' as '{}'", op.operand(0).type(), op.type());
}

}  // namespace mini::tfl
