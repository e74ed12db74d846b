// tf-einsum: Einsum as sums, transposes, reshapes and a batch of matrix products.
#include "passes/tf/decompose/einsum.h"

#include "dialects/arith/ops.h"
#include "dialects/tf/devices.h"
#include "dialects/tf/einsum_equation.h"
#include "dialects/tf/region_forms.h"
#include "dialects/tf/replacement.h"
#include "dialects/tf/shape_rules.h"
#include "passes/pass.h"

namespace mini::tf {
namespace {

using Labels = EinsumEquation::Labels;
using Groups = std::vector<Labels>;

constexpr int64_t kMaxDiagonal = 1 << 15;
constexpr int kFirstSpareLabel = 256;  // past the letters

bool has(Span<int> labels, int label) { return labels.contains(label); }

Labels those(Span<int> labels, FunctionRef<bool(int)> keep) {
  Labels kept;
  std::copy_if(labels.begin(), labels.end(), std::back_inserter(kept), keep);
  return kept;
}

Labels flatten(Span<Labels> groups) {
  Labels labels;
  for (const Labels& group : groups) labels.insert(labels.end(), group.begin(), group.end());
  return labels;
}

Groups singletons(Span<int> labels) {
  Groups groups;
  for (const int label : labels) groups.push_back({label});
  return groups;
}

// A tensor with a label for each axis. `dims` may know more than the value's type.
struct Labelled {
  Value value;
  Labels labels;
  Dims dims;

  int64_t axisOf(int label) const {
    return std::find(labels.begin(), labels.end(), label) - labels.begin();
  }
  Dims axesOf(Span<int> wanted) const {
    Dims axes;
    for (const int label : wanted) axes.push_back(axisOf(label));
    return axes;
  }
  int64_t sizeOf(int label) const { return dims[axisOf(label)]; }
  int64_t productOf(Span<int> group) const {
    int64_t size = 1;
    for (const int label : group) size = multiplySizes(size, sizeOf(label));
    return size;
  }
  Dims sizesOf(Span<Labels> groups) const {
    Dims sizes;
    for (const Labels& group : groups) sizes.push_back(productOf(group));
    return sizes;
  }
  // Whether making one axis of each group moves only axes of size 1.
  bool isGroupedAs(Span<Labels> groups) const {
    if (groups.size() != labels.size()) return false;
    for (size_t axis = 0; axis < groups.size(); ++axis) {
      for (const int label : groups[axis]) {
        if (label != labels[axis] && sizeOf(label) != 1) return false;
      }
    }
    return true;
  }
};

bool isSpelledByConstant(DimsRef dims) {
  const auto open = std::count(dims.begin(), dims.end(), kDynamic);
  return open == 0 || (open == 1 && !dims.contains(0));
}

class Lowering {
 public:
  Lowering(Operation& op, Builder& builder, EinsumEquation equation)
      : op_(op), builder_(builder), equation_(std::move(equation)) {}

  // Null if a diagonal cannot be taken.
  Value run() {
    std::vector<Labelled> operands;
    for (size_t i = 0; i < op_.numOperands(); ++i) {
      Labelled x = operand(i);
      if (!takeDiagonals(x)) return {};
      const Labels others = op_.numOperands() == 2 ? equation_.inputs[1 - i] : Labels();
      operands.push_back(sumAllBut(x, flatten({equation_.output, others})));
    }
    const Labelled result = operands.size() == 1 ? operands[0] : multiply(operands[0], operands[1]);
    return transpose(result, equation_.output).value;
  }

 private:
  Labelled operand(size_t index) const {
    Labelled x = {op_.operand(index), equation_.inputs[index],
                  operandType(op_, index).shape().toVector()};
    if (!op_.type().hasRank(std::ssize(equation_.output))) return x;
    for (size_t axis = 0; axis < equation_.output.size(); ++axis) {
      const int label = equation_.output[axis];
      if (label < 0 || !has(x.labels, label) || x.sizeOf(label) != kDynamic) continue;
      x.dims[x.axisOf(label)] = op_.type().shape()[axis];
    }
    return x;
  }

  Type typeOf(DimsRef dims) const { return op_.type().withShape(dims); }
  Value ints(DType dtype, DimsRef numbers) {
    return builder_.constant(arith::constant, Tensor::vector(dtype, numbers));
  }
  Value scalar(int64_t number) {
    return scalarConstant(builder_, DType::I32, static_cast<double>(number));
  }
  Value intVector(const OpDef& def, Span<Value> operands, size_t size,
                  Span<NamedAttribute> attributes = {}) {
    const Type type = builder_.tensorType({static_cast<int64_t>(size)}, DType::I32);
    return builder_.build(def, operands, type, attributes);
  }
  Value shapeOf(Value x) { return intVector(Shape, {x}, x.type().shape().size()); }

  Value reshape(Value x, DimsRef dims) {
    return builder_.build(Reshape, {x, ints(DType::I64, dims)}, typeOf(dims));
  }

  Labelled transpose(const Labelled& x, const Labels& labels) {
    if (x.labels == labels) return x;
    const Dims order = x.axesOf(labels);
    const Dims dims = permute(x.dims, order);
    return {builder_.build(Transpose, {x.value, ints(DType::I32, order)}, typeOf(dims)), labels,
            dims};
  }

  // Makes one axis of each group. The axes must be in the groups' order.
  Value merge(const Labelled& x, Span<Labels> groups) {
    if (x.isGroupedAs(groups)) return x.value;
    const Dims dims = x.sizesOf(groups);
    if (isSpelledByConstant(dims)) return reshape(x.value, dims);
    Dims segments;
    for (int64_t i = 0; i < std::ssize(groups); ++i)
      segments.insert(segments.end(), groups[i].size(), i);
    const Value shape = intVector(
        UnsortedSegmentProd,
        {shapeOf(x.value), ints(DType::I32, segments), scalar(std::ssize(groups))}, groups.size());
    return builder_.build(Reshape, {x.value, shape}, typeOf(dims));
  }

  // With two axes of size n merged into one, their diagonal is every (n + 1)th element.
  Labelled diagonal(const Labelled& x, int label, int twin) {
    const Labels rest = those(x.labels, [&](int other) { return other != label && other != twin; });
    Groups groups = singletons(rest);
    const int64_t size = std::max(x.sizeOf(label), x.sizeOf(twin));
    const Dims dims = joinDims(x.sizesOf(groups), {size});
    groups.push_back({label, twin});
    const Value flat = merge(transpose(x, flatten(groups)), groups);
    Dims indices;
    for (int64_t i = 0; i < size; ++i) indices.push_back(i * (size + 1));
    const Value operands[] = {flat, ints(DType::I32, indices), scalar(std::ssize(rest))};
    return {builder_.build(GatherV2, operands, typeOf(dims)), flatten({rest, {label}}), dims};
  }

  // Leaves one axis of each label.
  bool takeDiagonals(Labelled& x) {
    std::vector<std::pair<int, int>> twins;
    for (int axis = 0; axis < std::ssize(x.labels); ++axis) {
      const int label = x.labels[axis];
      if (x.axisOf(label) == axis) continue;
      if (x.dims[axis] == kDynamic || x.dims[axis] > kMaxDiagonal) return false;
      x.labels[axis] = kFirstSpareLabel + axis;
      twins.emplace_back(label, x.labels[axis]);
    }
    for (const auto& [label, twin] : twins) x = diagonal(x, label, twin);
    return true;
  }

  Labelled sumAllBut(const Labelled& x, const Labels& needed) {
    const Labels kept = those(x.labels, [&](int label) { return has(needed, label); });
    if (kept == x.labels) return x;
    const Labels summed = those(x.labels, [&](int label) { return !has(needed, label); });
    const Dims dims = x.sizesOf(singletons(kept));
    const Value sum = builder_.build(Sum, {x.value, ints(DType::I32, x.axesOf(summed))},
                                     typeOf(dims), {{attr::keep_dims, builder_.boolean(false)}});
    return {sum, kept, dims};
  }

  // The result has the batch labels, then those of the left operand alone, then of the right.
  Labelled multiply(const Labelled& left, const Labelled& right) {
    const Labels shared = those(left.labels, [&](int label) { return has(right.labels, label); });
    const Labels batch = those(shared, [&](int label) { return has(equation_.output, label); });
    const Labels contracted = those(shared, [&](int label) { return !has(batch, label); });
    const Labels rows = those(left.labels, [&](int label) { return !has(shared, label); });
    const Labels columns = those(right.labels, [&](int label) { return !has(shared, label); });

    // Without a batch, the leading axes of the rows serve as one, which saves two reshapes.
    Groups outer = singletons(batch.empty() ? rows : batch);
    if (!batch.empty() || rows.empty()) outer.push_back(rows);
    Groups leftGroups = outer;
    leftGroups.push_back(contracted);
    Groups rightGroups = singletons(batch);
    rightGroups.insert(rightGroups.end(), {contracted, columns});
    Groups productGroups = outer;
    productGroups.push_back(columns);

    Labelled result = {Value(), flatten(productGroups), {}};
    for (const int label : batch) {
      const std::optional<Dims> both = broadcastShapes({left.sizeOf(label)}, {right.sizeOf(label)});
      result.dims.push_back(both ? both->front() : kDynamic);
    }
    for (const int label : rows) result.dims.push_back(left.sizeOf(label));
    for (const int label : columns) result.dims.push_back(right.sizeOf(label));

    const Labelled a = transpose(left, flatten(leftGroups));
    const Labelled b = transpose(right, flatten(rightGroups));
    const Value matrices[] = {merge(a, leftGroups), merge(b, rightGroups)};
    const Attribute no = builder_.boolean(false);
    result.value = builder_.build(BatchMatMulV2, matrices, typeOf(result.sizesOf(productGroups)),
                                  {{attr::adj_x, no}, {attr::adj_y, no}});
    if (result.isGroupedAs(productGroups)) return result;
    if (isSpelledByConstant(result.dims)) {
      result.value = reshape(result.value, result.dims);
      return result;
    }

    // Only the product knows the size of an axis that may have been broadcast.
    const bool broadcasts =
        std::any_of(batch.begin(), batch.end(), [](int label) { return label < 0; });
    std::vector<std::pair<Value, Dims>> sources;
    if (broadcasts) sources.emplace_back(shapeOf(result.value), result.axesOf(batch));
    sources.emplace_back(shapeOf(left.value),
                         left.axesOf(broadcasts ? rows : flatten({batch, rows})));
    sources.emplace_back(shapeOf(right.value), right.axesOf(columns));
    result.value =
        builder_.build(Reshape, {result.value, gatherSizes(sources)}, typeOf(result.dims));
    return result;
  }

  // Joins some elements of each of several shapes.
  Value gatherSizes(Span<std::pair<Value, Dims>> sources) {
    Values operands = {scalar(0)};
    size_t count = 0;
    for (const auto& [shape, axes] : sources) {
      if (axes.empty()) continue;
      operands.push_back(intVector(Gather, {shape, ints(DType::I32, axes)}, axes.size(),
                                   {{attr::validate_indices, builder_.boolean(true)}}));
      count += axes.size();
    }
    return operands.size() == 2 ? operands[1] : intVector(Concat, operands, count);
  }

  Operation& op_;
  Builder& builder_;
  const EinsumEquation equation_;
};

std::optional<EinsumEquation> checkedEquation(const Operation& op) {
  const Types types = op.operands().types();
  const auto isRanked = [](Type type) { return type.hasRank(); };
  if (types.empty() || types.size() > 2 || !std::all_of(types.begin(), types.end(), isRanked)) {
    return std::nullopt;
  }
  try {
    std::optional<EinsumEquation> equation =
        EinsumEquation::parse(op.stringAttr(attr::equation), types);
    if (equation) equation->resultDims(types);
    return equation;
  } catch (const Error& error) {
    failAt(op.location(), "'{}' op does not fit its operands: {}", op.name(), error.what());
  }
}

bool repeatsLabel(Labels labels) {
  std::sort(labels.begin(), labels.end());
  return std::adjacent_find(labels.begin(), labels.end()) != labels.end();
}

// einsum(x, y) -> transpose(reshape(batch_matmul(reshape(transpose(sum(x))), ...)))
bool lowerEinsum(Operation& op, Rewriter& rewriter) {
  const std::optional<EinsumEquation> equation = checkedEquation(op);
  if (!equation || repeatsLabel(equation->output)) return false;
  if (op.numOperands() == 2 && !canYield(BatchMatMulV2, op.type())) return false;
  Value result = Lowering(op, rewriter, *equation).run();
  if (!result) return false;
  if (result != op.operand(0)) result.setType(op.type());
  return rewriter.replace(op, castToType(rewriter, result, op.type()));
}

}  // namespace

void addEinsumRewrites(RewriteSet& rewrites) {
  rewrites.add("lower-einsum", {Einsum}, lowerEinsum);
}

extern const Pass kEinsum = {
    .name = "tf-einsum",
    .summary = "Turns Einsum into sums, transposes, reshapes and BatchMatMulV2",
    .run =
        [](Operation& function, PassInstance& pass) {
          applyKeepingDevices(function, pass.rewrites());
          return true;
        },
    .addRewrites = [](RewriteSet& rewrites, const PassInstance&) { addEinsumRewrites(rewrites); },
};

}  // namespace mini::tf
