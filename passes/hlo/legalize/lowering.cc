#include "passes/hlo/legalize/lowering.h"

#include "dialects/func/function.h"
#include "dialects/hlo/dialects.h"
#include "dialects/kernels/generate.h"

namespace mini::hlo {
namespace {

Values lowerChecked(Operation& op, const ArrayBuilder& hlo,
                    FunctionRef<Values(const ArrayBuilder&, Operation&)> lower) {
  for (const Value x : op.operands()) {
    if (const std::string fault = whyNoHloType(x.type()); !fault.empty()) fail("{}", fault);
  }
  for (const Value y : op.results()) {
    if (const std::string fault = whyNoHloType(y.type().withShape({})); !fault.empty())
      fail("{}", fault);
  }
  Values values = lower(hlo, op);
  if (values.size() != op.numResults()) fail("it has no form with these types and attributes");
  for (const Value result : op.results()) {
    Value& value = values[result.index()];
    if (!value && result.isUnused() && op.numResults() > 1) value = hlo.scalar(0, DType::F32);
    if (!value) fail("it has no form with these types and attributes");
    if (result.isUnused()) continue;
    const Type refined = mostRefined(value.type(), result.type());
    if (!refined) fail("it gives {}, not {}", value.type(), result.type());
    if (refined != value.type()) value = hlo.builder().build(stablehlo::convert, {value}, refined);
  }
  return values;
}

Value extremeOf(const ArrayBuilder& hlo, DType dtype, bool isHighest) {
  if (isComplex(dtype)) fail("complex numbers have no order");
  return hlo.constant(kernels::extremeOf(dtype, isHighest, /*mayBeInfinite=*/true));
}

}  // namespace

void addLoweringOfResults(RewriteSet& rewrites, std::string_view name, Span<OpRef> roots,
                          std::function<Values(const ArrayBuilder&, Operation&)> lower) {
  rewrites.add(name, roots, [lower = std::move(lower)](Operation& op, Rewriter& rewriter) {
    Values values;
    try {
      values = lowerChecked(op, ArrayBuilder(rewriter), lower);
    } catch (const Error& error) {
      op.context().extension<LoweringFaults>().causes[&op] = error.what();
      return false;
    }
    return rewriter.replace(op, values);
  });
}

void addLowering(RewriteSet& rewrites, std::string_view name, Span<OpRef> roots,
                 std::function<Value(const ArrayBuilder&, Operation&)> lower) {
  addLoweringOfResults(rewrites, name, roots,
                       [lower = std::move(lower)](const ArrayBuilder& hlo, Operation& op) {
                         return Values{lower(hlo, op)};
                       });
}

std::string whyNoHloType(Type type) {
  if (!type.isTensor() || type.isRef() || type.dtype() >= DType::String) {
    return fmt::format("HLO has no values of type {}", type.element());
  }
  if (type.hasRank()) return "";
  return "HLO needs the rank of each tensor\nnote: give the inputs their shapes with "
         "--input_shapes";
}

std::optional<std::string> whyNotHlo(Operation& op) {
  if (isHlo(op.def()) || op.has(Trait::Terminator)) return std::nullopt;
  const std::string_view dialect = op.def().dialectName();
  if (op.has(Trait::Function)) {
    for (const Type type : Function(op).type().inputs()) {
      if (std::string fault = whyNoHloType(type); !fault.empty()) return "of an input: " + fault;
    }
  }
  if (dialect == "builtin" || dialect == "func" || dialect == "ml_program") return std::nullopt;
  if (const std::string* cause = op.context().extension<LoweringFaults>().causes.find(&op))
    return *cause;
  for (const Types& types : {op.operands().types(), op.results().types()}) {
    for (const Type type : types) {
      if (type.dtype() >= DType::String) return whyNoHloType(type);
    }
  }
  return "HLO has no such op, or not with these types and attributes";
}

Extents shapeFrom(const ArrayBuilder& hlo, Value vector, Type type) {
  Extents shape = hlo.entriesOf(vector);
  for (int64_t axis = 0; type.hasRank(std::ssize(shape)) && axis < type.rank(); ++axis) {
    if (type.dim(axis) != kDynamic) shape[axis] = type.dim(axis);
  }
  return shape;
}

Value lowestOf(const ArrayBuilder& hlo, DType dtype) { return extremeOf(hlo, dtype, false); }
Value highestOf(const ArrayBuilder& hlo, DType dtype) { return extremeOf(hlo, dtype, true); }

DType accumulatorOf(DType dtype) {
  return isFloat(dtype) && bitWidth(dtype) < 32 ? DType::F32 : dtype;
}

Value sumOver(const ArrayBuilder& hlo, Value x, DimsRef axes) {
  if (axes.empty()) return x;
  const DType dtype = x.type().dtype();
  const Value wide = hlo.convert(x, accumulatorOf(dtype));
  return hlo.convert(hlo.reduce(wide, hlo.scalar(0, accumulatorOf(dtype)), axes, stablehlo::add),
                     dtype);
}

Value conjugate(const ArrayBuilder& hlo, Value x) {
  if (!isComplex(x.type().dtype())) return x;
  const Array z(hlo, x);
  return hlo.make(stablehlo::complex, {z.apply(stablehlo::real), -z.apply(stablehlo::imag)});
}

}  // namespace mini::hlo
