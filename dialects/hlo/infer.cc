// The result types of the HLO ops, which are also how they are verified.
#include "dialects/hlo/shapes.h"
#include "dialects/kernels/shapes.h"

namespace mini::hlo {
namespace {

using ShapeRule = const std::function<Dims(const Operands&)>&;

Type elementOf(const Operation& op, size_t operand = 0) {
  return op.operand(operand).type().element();
}

// Each quantized operand and result may have its own scales.
bool haveOneElementType(Type a, Type b) {
  return a.element() == b.element() || (isQuantized(a.dtype()) && isQuantized(b.dtype()));
}

void requireOneElementType(const Operation& op, size_t first = 0, size_t end = SIZE_MAX) {
  for (size_t i = first + 1; i < std::min(end, op.numOperands()); ++i) {
    if (haveOneElementType(elementOf(op, first), elementOf(op, i))) continue;
    fail("the element types of the operands differ: {} and {}", elementOf(op, first),
         elementOf(op, i));
  }
}

Type typeBy(const Operation& op, ShapeRule rule, Type element) {
  if (isQuantized(element.dtype()) && isQuantized(op.type().dtype())) element = op.type().element();
  for (const Value operand : op.operands()) {
    if (!operand.type().hasRank()) return Type::unranked(element);
  }
  return Type::tensor(rule(Operands(op)), element);
}

// With the elements of the first operand.
Types inferBy(const Operation& op, ShapeRule rule) { return {typeBy(op, rule, elementOf(op))}; }

// With the elements that the result has.
Types inferShapeBy(const Operation& op, ShapeRule rule) {
  return {typeBy(op, rule, op.type().element())};
}

Dims shapeOfAll(const Operands& x) { return commonShape(x); }

Type partOf(Type element) {
  if (!isComplex(element.dtype())) return element;
  return Type::scalar(element.context(),
                      element.dtype() == DType::Complex64 ? DType::F32 : DType::F64);
}

Type complexOf(Type part) {
  return Type::scalar(part.context(),
                      part.dtype() == DType::F32 ? DType::Complex64 : DType::Complex128);
}

Type boolOf(const Operation& op) { return Type::scalar(op.context(), DType::Bool); }

// The types of the scalars that a region takes and gives must be these.
void requireScalars(const Operation& op, size_t region, Span<Type> arguments, Span<Type> results) {
  const auto require = [&](const Types& actual, Span<Type> elements, std::string_view verb) {
    if (actual.size() != elements.size()) {
      fail("region #{} must {} {}, not {}", region, verb, countOf(elements.size(), "value"),
           actual.size());
    }
    for (size_t i = 0; i < actual.size(); ++i) {
      if (actual[i].isTensor() && actual[i].rank() <= 0 &&
          haveOneElementType(actual[i], elements[i]))
        continue;
      fail("region #{} must {} a tensor<{}> as #{}, not {}", region, verb, elements[i].element(), i,
           actual[i]);
    }
  };
  require(typesOf(op.body(region).arguments()), arguments, "take");
  require(op.body(region).terminator().operands().types(), results, "return");
}

// A body may accumulate in a wider type of the same kind.
bool isPromotable(Type from, Type to) {
  const DType a = from.dtype();
  const DType b = to.dtype();
  const bool areAlike = (isInteger(a) && isInteger(b)) || (isFloat(a) && isFloat(b)) ||
                        (isComplex(a) && isComplex(b));
  return haveOneElementType(from, to) || (areAlike && bitWidth(a) <= bitWidth(b));
}

// Of an op whose region combines pairs of scalars, for `count` inputs and as many operands last.
Types inferCombined(const Operation& op, ShapeRule rule, size_t count, size_t region = 0) {
  const Types combined = op.body(region).terminator().operands().types();
  if (count == 0 || op.numResults() == 0) fail("it needs at least one input and one result");
  if (combined.size() != count) {
    fail("region #{} must return {}, not {}", region, countOf(count, "value"), combined.size());
  }
  Types arguments = combined;
  arguments.insert(arguments.end(), combined.begin(), combined.end());
  requireScalars(op, region, arguments, combined);
  Types types;
  for (size_t i = 0; i < count; ++i) {
    for (const Type given : {elementOf(op, i), elementOf(op, op.numOperands() - count + i)}) {
      if (!isPromotable(given, combined[i])) {
        fail("its region combines {}, which cannot hold {}", combined[i].element(), given);
      }
    }
    types.push_back(typeBy(op, rule, combined[i].element()));
  }
  return types;
}

void requirePrecisions(const Operation& op) {
  const Attribute precisions = op.attr(attr::precision_config);
  if (!precisions) return;
  if (precisions.items().size() > 2) fail("precision_config must have at most 2 items");
  for (const Attribute precision : precisions.items()) enumValue(precision, "precision");
}

}  // namespace

Types inferElementwise(Operation& op) {
  requireOneElementType(op);
  // Even beside an operand without a rank, the others tell the shape.
  Type type = typeBy(op, shapeOfAll, elementOf(op));
  for (const Value operand : op.operands()) {
    if (!type.hasRank()) type = operand.type().withElement(type.element());
  }
  return {type};
}

Types inferPart(Operation& op) { return {op.operand(0).type().withElement(partOf(elementOf(op)))}; }

Types inferPredicate(Operation& op) {
  if (op.numOperands() == 2) enumValue(op.attr(attr::comparison_direction), "comparison_direction");
  if (const Attribute type = op.attr(attr::compare_type)) enumValue(type, "comparison_type");
  return {inferElementwise(op)[0].withElement(DType::Bool)};
}

Types inferComplex(Operation& op) {
  return {inferElementwise(op)[0].withElement(complexOf(elementOf(op)))};
}

Types inferSelect(Operation& op) {
  requireOneElementType(op, 1);
  return {typeBy(op, selectShape, elementOf(op, 1))};
}

Types inferClamp(Operation& op) {
  requireOneElementType(op);
  return inferBy(op, clampShape);
}

Types inferConvert(Operation& op) { return inferShapeBy(op, shapeOfAll); }

Types inferBitcastConvert(Operation& op) {
  if (isComplex(elementOf(op).dtype()) != isComplex(op.type().dtype())) {
    fail("it cannot convert between real and complex types");
  }
  const int from = elementOf(op).bitWidth();
  const int to = op.type().bitWidth();
  if (from <= 0 || to <= 0) fail("the element types must have widths");
  return inferShapeBy(
      op, [&](const Operands& x) { return kernels::bitcastShape(x.shape(0), from, to); });
}

// A quantized constant may be given by its stored integers.
Types inferConstant(Operation& op) {
  const Type given = op.attr(attr::value).type();
  const bool isStored = isQuantized(op.type().dtype()) && given.dtype() == op.type().storageDType();
  return {isStored ? given.withElement(op.type().element()) : given};
}

Types inferIota(Operation& op) { return inferShapeBy(op, iotaShape); }
Types inferReshape(Operation& op) { return inferBy(op, reshapeShape); }
Types inferBroadcastInDim(Operation& op) { return inferBy(op, broadcastInDimShape); }
Types inferTranspose(Operation& op) { return inferBy(op, transposeShape); }
Types inferSlice(Operation& op) { return inferBy(op, sliceShape); }
Types inferGather(Operation& op) { return inferBy(op, gatherShape); }
Types inferCholesky(Operation& op) { return inferBy(op, squareMatricesShape); }

Types inferBroadcast(Operation& op) {
  const Dims sizes = op.intsAttr(attr::broadcast_sizes);
  for (const int64_t size : sizes) {
    if (size < 0) fail("broadcast_sizes cannot be negative");
  }
  return inferBy(op, [&](const Operands& x) { return kernels::joinDims(sizes, x.shape(0)); });
}

Types inferReverse(Operation& op) {
  return inferBy(op, [&](const Operands& x) {
    otherAxes(x.rank(0), op.intsAttr(attr::dimensions));
    return commonShape(x);
  });
}

Types inferConcatenate(Operation& op) {
  if (op.numOperands() == 0) fail("it needs at least one input");
  requireOneElementType(op);
  return inferBy(op, concatenateShape);
}

Types inferPad(Operation& op) {
  requireOneElementType(op, 0, 2);
  return inferBy(op, padShape);
}

Types inferDynamicSlice(Operation& op) {
  requireOneElementType(op, 1);
  return inferBy(op, dynamicSliceShape);
}

Types inferDynamicUpdateSlice(Operation& op) {
  requireOneElementType(op, 0, 2);
  requireOneElementType(op, 2);
  return inferBy(op, dynamicUpdateSliceShape);
}

Types inferTorchIndexSelect(Operation& op) {
  return inferBy(op, [&](const Operands& x) {
    return kernels::gatheredShape(x.shape(0), x.shape(1), op.intAttr(attr::dim),
                                  op.intAttr(attr::batch_dims));
  });
}

Types inferGetDimensionSize(Operation& op) {
  const Type type = op.operand(0).type();
  if (type.hasRank()) kernels::checkedAxis(op.intAttr(attr::dimension), type.rank());
  return {Type::tensor({}, Type::scalar(op.context(), DType::I32))};
}

Types inferSetDimensionSize(Operation& op) {
  return inferBy(op, [&](const Operands& x) {
    Dims shape = x.shape(0).toVector();
    shape[kernels::checkedAxis(op.intAttr(attr::dimension), x.rank(0))] = kDynamic;
    return shape;
  });
}

Types inferDotGeneral(Operation& op) {
  requirePrecisions(op);
  return inferShapeBy(op, dotShape);
}

Types inferConvolution(Operation& op) {
  requirePrecisions(op);
  return inferShapeBy(op, convolutionShape);
}

Types inferFft(Operation& op) {
  const std::string_view kind = enumValue(op.attr(attr::fft_type), "fft_type");
  const Type element = elementOf(op);
  const bool isReal = element.dtype() == DType::F32 || element.dtype() == DType::F64;
  if (kind == "RFFT" ? !isReal : !isComplex(element.dtype()))
    fail("{} cannot take {}", kind, element);
  if (kind == "RFFT") return {typeBy(op, fftShape, complexOf(element))};
  return {typeBy(op, fftShape, kind == "IRFFT" ? partOf(element) : element)};
}

Types inferTriangularSolve(Operation& op) {
  requireOneElementType(op);
  return inferBy(op, triangularSolveShape);
}

Types inferBatchNorm(Operation& op) {
  requireOneElementType(op);
  Types types = inferBy(op, batchNormShape);
  types.resize(op.numResults(), op.operand(1).type());
  return types;
}

Types inferRng(Operation& op) {
  requireOneElementType(op, 0, 2);
  if (enumValue(op.attr(attr::rng_distribution), "rng_distribution") == "NORMAL" &&
      !isFloat(elementOf(op).dtype())) {
    fail("a normal distribution must be of floats");
  }
  return inferBy(op, [](const Operands& x) { return x.wantedShape(2); });
}

Types inferRngBitGenerator(Operation& op) {
  enumValue(op.attr(attr::rng_algorithm), "rng_algorithm");
  return {op.operand(0).type(), op.result(1).type()};
}

Types inferReduce(Operation& op) { return inferCombined(op, reduceShape, op.numOperands() / 2); }
Types inferScatter(Operation& op) { return inferCombined(op, scatterShape, op.numOperands() / 2); }

Types inferReduceWindow(Operation& op) {
  return inferCombined(op, reduceWindowShape, op.numOperands() / 2);
}

Types inferSelectAndScatter(Operation& op) {
  requireOneElementType(op);
  requireScalars(op, 0, {elementOf(op), elementOf(op)}, {boolOf(op)});
  return inferCombined(op, selectAndScatterShape, 1, 1);
}

Types inferSort(Operation& op) {
  if (op.numOperands() == 0 || op.numResults() == 0)
    fail("it needs at least one input and one result");
  Types arguments;
  Types types;
  for (const Value input : op.operands()) {
    arguments.insert(arguments.end(), 2, input.type());
    types.push_back(typeBy(op, shapeOfAll, input.type().element()));
  }
  requireScalars(op, 0, arguments, {boolOf(op)});
  if (types[0].hasRank()) kernels::checkedAxis(op.intAttr(attr::dimension), types[0].rank());
  return types;
}

Types inferMap(Operation& op) {
  requireScalars(op, 0, op.operands().types(), {op.type()});
  Types types = inferShapeBy(op, shapeOfAll);
  if (types[0].hasRank() && op.intsAttr(attr::dimensions) != otherAxes(types[0].rank(), {})) {
    fail("dimensions must name every axis, in order");
  }
  return types;
}

Types inferOptimizationBarrier(Operation& op) { return op.operands().types(); }

Types inferTuple(Operation& op) { return {Type::tuple(op.context(), op.operands().types())}; }

Types inferGetTupleElement(Operation& op) {
  const Type tuple = op.operand(0).type();
  const int64_t index = op.intAttr(attr::index);
  if (tuple.kind() != TypeKind::Tuple || index >= std::ssize(tuple.subtypes())) {
    fail("{} has no member #{}", tuple, index);
  }
  return {tuple.subtypes()[index]};
}

Types inferTopK(Operation& op) {
  const Type values = inferBy(op, [&](const Operands& x) {
    const int64_t k = op.intAttr(attr::k);
    if (x.rank(0) == 0 || (x.shape(0).back() != kDynamic && x.shape(0).back() < k)) {
      fail("the last axis must have at least {} elements", k);
    }
    return kernels::joinDims(x.shape(0).dropLast(), {k});
  })[0];
  return {values, values.withElement(DType::I32)};
}

}  // namespace mini::hlo
