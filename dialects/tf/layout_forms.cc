// Canonical forms of reshapes, concatenations and repetitions.
#include "dialects/kernels/generate.h"
#include "dialects/tf/canonical_forms.h"
#include "dialects/tf/folding.h"
#include "dialects/tf/replacement.h"
#include "dialects/tf/shape_rules.h"

namespace mini::tf {
namespace {

// reshape(reshape(x), shape) -> reshape(x, shape)
bool mergeReshapes(Operation& outer, Rewriter& rewriter) {
  const Operation* inner = outer.operand(0).producer(Reshape);
  if (!inner) return false;
  rewriter.setOperand(outer, 0, inner->operand(0));
  return true;
}

// pack(x) -> reshape(x), for static shapes
bool packAsReshape(Operation& pack, Rewriter& rewriter) {
  if (pack.numOperands() != 1 || !operandType(pack, 0).isStatic()) return false;
  if (!pack.type().isStatic()) return false;
  const auto shape = kernels::exactInts(DType::I32, {pack.type().rank()}, pack.type().shape());
  return shape &&
         replaceAs(pack, rewriter, Reshape, {pack.operand(0), rewriter.constant(Const, *shape)});
}

// An op without effects whose results have no elements -> constants
bool foldEmptyResults(Operation& op, Rewriter& rewriter) {
  const auto isEmpty = [](Value result) {
    const Type type = result.type();
    return type.numElements() == 0 && type.dtype() < DType::String && !type.isRef();
  };
  if (op.numResults() == 0 || !std::all_of(op.results().begin(), op.results().end(), isEmpty)) {
    return false;
  }
  if (!op.isIn(kDialect) || op.is(Const) || op.has(Trait::NoConstantFold) || !isPure(op)) {
    return false;
  }
  Values constants;
  for (const Type type : op.results().types()) {
    constants.push_back(rewriter.constant(Const, Tensor(type.dtype(), type.shape(), Buffer())));
  }
  return rewriter.replace(op, constants);
}

// concat(f(x), f(y), ...) -> f(concat(x, y, ...))
bool hoistUnaryOutOfConcat(Operation& concat, Rewriter& rewriter) {
  const Operation* first = concat.operand(0).producer();
  if (!first || !first->isAnyOf({Log1p, Neg})) return false;
  Values operands;
  for (const Value part : concat.operands().dropLast()) {
    const Operation* unary = soleProducer(part, first->def());
    if (!unary) return false;
    operands.push_back(unary->operand(0));
  }
  operands.push_back(concat.operands().back());
  const Value joined = buildFor(concat, rewriter, ConcatV2, operands, concat.type());
  return replaceAs(concat, rewriter, first->def(), {joined});
}

// f(unpack(x)[i]) for every i -> unpack(f(x))[i]
bool hoistUnaryOutOfUnpack(Operation& unpack, Rewriter& rewriter) {
  Operation* first = unpack.numResults() > 0 ? unpack.result(0).soleUser() : nullptr;
  if (!first || !first->isAnyOf({Log1p, Neg})) return false;
  for (const Value part : unpack.results()) {
    const Operation* user = part.soleUser();
    if (!user || !user->is(first->def()) || user->type() != part.type()) return false;
  }
  const Value x = unpack.operand(0);
  rewriter.setOperand(unpack, 0,
                      buildFor(unpack, rewriter, first->def(), {x}, x.type().withRef(false)));
  for (const Value part : unpack.results()) rewriter.replace(*part.soleUser(), part);
  return true;
}

// The parts of a concatenation, each seen as one binary op on a column and a scalar.
struct ScaledColumns {
  const OpDef* def = nullptr;
  size_t scalarSide = 0;
  Values columns;
  Values scalars;  // null for a part that is a bare column
};

std::optional<ScaledColumns> matchScaledColumns(Operation& concat, int64_t axis) {
  const Operation* first = concat.operand(0).producer();
  if (!first || !first->isAnyOf({AddV2, Sub, Mul, RealDiv})) return std::nullopt;
  ScaledColumns match = {&first->def(), operandType(*first, 1).hasRank(0) ? 1U : 0U, {}, {}};
  for (const Value part : concat.operands().dropLast()) {
    const Operation* binary = soleProducer(part, *match.def);
    const Value column = binary ? binary->operand(1 - match.scalarSide) : part;
    const Value scalar = binary ? binary->operand(match.scalarSide) : Value();
    if (!column.type().hasRank(axis + 1) || column.type().dim(axis) != 1) return std::nullopt;
    if (scalar && !scalar.type().hasRank(0)) return std::nullopt;
    match.columns.push_back(column);
    match.scalars.push_back(scalar);
  }
  // A few bare columns can be given a neutral operand.
  const size_t bare = std::count(match.scalars.begin(), match.scalars.end(), Value());
  const bool hasNeutral = match.scalarSide == 1 || match.def->has(Trait::Commutative);
  if (bare > 0 && (!hasNeutral || 2 * bare >= match.scalars.size())) return std::nullopt;
  return match;
}

// concat(x op a, y op b, ...) -> concat(x, y, ...) op pack(a, b, ...), for columns and scalars
bool hoistBinaryOutOfConcat(Operation& concat, Rewriter& rewriter) {
  const Value axisValue = concat.operands().back();
  const std::optional<int64_t> axis = constantInt(axisValue);
  const auto count = static_cast<int64_t>(concat.numOperands()) - 1;
  if (!axis || *axis < 0 || *axis > INT32_MAX || count < 2) return false;
  std::optional<ScaledColumns> match = matchScaledColumns(concat, *axis);
  if (!match || !canYield(*match->def, concat.type()) || concat.type().dtype() >= DType::String) {
    return false;
  }
  const double neutral = match->def == &AddV2 || match->def == &Sub ? 0 : 1;
  for (Value& scalar : match->scalars) {
    if (!scalar) scalar = scalarConstant(rewriter, concat.type().dtype(), neutral);
  }
  match->columns.push_back(axisValue);
  Values operands;
  for (size_t side = 0; side < 2; ++side) {
    operands.push_back(
        side == match->scalarSide
            ? buildFor(concat, rewriter, Pack, match->scalars, concat.type().withShape({count}))
            : buildFor(concat, rewriter, ConcatV2, match->columns, concat.type()));
  }
  return replaceAs(concat, rewriter, *match->def, operands);
}

// Whether `to` has the elements of `from`, repeated only along axes of size 1.
bool isBroadcastOf(Type to, Type from) {
  if (!to.isStatic() || !from.isStatic()) return false;
  const std::optional<Dims> both = broadcastShapes(from.shape(), to.shape());
  return both && to.shape() == *both;
}

// The shape that the op's operands broadcast to if the one at `index` has another type. Of a batch
// of matrix products, only the batch broadcasts.
std::optional<Dims> broadcastWith(const Operation& op, size_t index, Type replacement) {
  const size_t fixedAxes = op.is(BatchMatMulV2) ? 2 : 0;
  std::optional<Dims> dims = Dims();
  for (size_t i = 0; i < op.numOperands() && dims; ++i) {
    const Type type = i == index ? replacement : operandType(op, i);
    if (!type.isStatic() || type.shape().size() < fixedAxes) return std::nullopt;
    if (type.shape().last(fixedAxes) != operandType(op, i).shape().last(fixedAxes)) {
      return std::nullopt;
    }
    dims = broadcastShapes(*dims, type.shape().dropLast(fixedAxes));
  }
  return dims;
}

}  // namespace

bool dropExplicitBroadcast(Operation& op, Rewriter& rewriter, const OpDef& repeat) {
  for (size_t i = 0; i < op.numOperands(); ++i) {
    const Operation* producer = op.operand(i).producer(repeat);
    if (!producer || !isBroadcastOf(producer->type(), operandType(*producer, 0))) continue;
    const std::optional<Dims> before = broadcastWith(op, i, producer->type());
    if (!before || before != broadcastWith(op, i, operandType(*producer, 0))) continue;
    rewriter.setOperand(op, i, producer->operand(0));
    return true;
  }
  return false;
}

std::vector<OpRef> broadcastingOps() {
  std::vector<OpRef> ops;
  for (const OpDef* def : kOps) {
    if (def->has(Trait::Broadcasts)) ops.emplace_back(*def);
  }
  return ops;
}

void addLayoutRewrites(RewriteSet& rewrites) {
  rewrites.add("fold-empty-results", {}, foldEmptyResults);
  rewrites.add("merge-tf-reshapes", {Reshape}, mergeReshapes);
  rewrites.add("tf-pack-as-reshape", {Pack}, packAsReshape);
  rewrites.add("hoist-unary-out-of-concat", {ConcatV2}, hoistUnaryOutOfConcat);
  rewrites.add("hoist-unary-out-of-unpack", {Unpack}, hoistUnaryOutOfUnpack);
  rewrites.add("hoist-binary-out-of-concat", {ConcatV2}, hoistBinaryOutOfConcat);
  rewrites.add("drop-broadcasting-tile", broadcastingOps(), [](Operation& op, Rewriter& rewriter) {
    return dropExplicitBroadcast(op, rewriter, Tile);
  });
}

}  // namespace mini::tf
