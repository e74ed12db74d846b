// Lowers the tf ops that stand for HLO ops.
#include "dialects/hlo/shapes.h"
#include "dialects/kernels/shapes.h"
#include "dialects/tf/window_attributes.h"
#include "ir/symbol_table.h"
#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

// One of XLA's messages that hold only integers, from an attribute. A build for text alone has no
// protobuf to read it with.
class IntegerMessage {
 public:
  IntegerMessage(const Operation& op, Identifier name) : name_(name) {
    constexpr uint64_t kVarint = 0;
    constexpr uint64_t kPacked = 2;
    for (std::string_view rest = op.stringAttr(name); !rest.empty();) {
      const uint64_t tag = take(rest);
      const uint64_t value = take(rest);
      Dims& field = fields_[tag >> 3];
      if ((tag & 7) == kVarint) {
        field.push_back(static_cast<int64_t>(value));
        continue;
      }
      if ((tag & 7) != kPacked || value > rest.size()) reject();
      for (std::string_view run = rest.substr(0, value); !run.empty();)
        field.push_back(static_cast<int64_t>(take(run)));
      rest.remove_prefix(value);
    }
  }

  Dims list(uint64_t field) const { return fields_.lookup(field); }
  int64_t number(uint64_t field) const { return list(field).empty() ? 0 : list(field).back(); }

 private:
  [[noreturn]] void reject() const { fail("its attribute '{}' is malformed", name_); }
  uint64_t take(std::string_view& bytes) const {
    uint64_t value = 0;
    for (int shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
      const auto byte = static_cast<uint8_t>(bytes[0]);
      bytes.remove_prefix(1);
      value |= uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) return value;
    }
    reject();
  }

  Identifier name_;
  HashMap<uint64_t, Dims> fields_;
};

int64_t constantNumber(const Operation& op, size_t index) {
  const Dims numbers = constantOperand(op, index);
  if (numbers.size() != 1) fail("its operand #{} must be one number", index);
  return numbers[0];
}

IndexingDims indexingOf(const Operation& op) {
  const IntegerMessage dims(op, attr::dimension_numbers);
  return {dims.list(1), dims.list(2), dims.list(5), dims.list(6), dims.list(3), dims.number(4)};
}

// Gives a product the precision and the element type that the tf op asks for.
Value finishProduct(const ArrayBuilder& hlo, Operation& op, Value product) {
  constexpr std::string_view kPrecisions[] = {"DEFAULT", "HIGH", "HIGHEST"};
  std::vector<Attribute> precisions;
  for (const uint64_t precision : IntegerMessage(op, attr::precision_config).list(1)) {
    if (precision >= std::size(kPrecisions) || precisions.size() == 2)
      fail("its precision has no name in HLO");
    precisions.push_back(enumAttr(hlo.context(), "precision", kPrecisions[precision]));
  }
  if (precisions.size() == 1) precisions.push_back(enumAttr(hlo.context(), "precision", "DEFAULT"));
  if (!precisions.empty())
    product.producer()->setAttr(attr::precision_config, hlo.builder().array(precisions));
  product.setType(product.type().withElement(op.type().element()));
  return product;
}

// HLO wants one element type of both operands.
Value factorOf(const ArrayBuilder& hlo, const Operation& op, size_t index) {
  const bool areAlike = op.operand(0).type().dtype() == op.operand(1).type().dtype();
  return areAlike ? op.operand(index) : hlo.convert(op.operand(index), op.type().dtype());
}

// A copy of the function that the attribute names, whose ops are lowered in their turn.
Values inlined(const ArrayBuilder& hlo, Operation& op, Identifier name, Span<Value> arguments) {
  Operation* module = op.parentWith(Trait::SymbolScope);
  Operation* function = module ? SymbolTable(*module).lookup(op, name) : nullptr;
  if (!function || !function->has(Trait::Function) || !function->region().hasOneBlock() ||
      function->body().numArguments() != arguments.size()) {
    fail("its '{}' must be a function of {}", name, countOf(arguments.size(), "scalar"));
  }
  ValueMap map;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Value parameter = function->body().argument(i);
    if (!areCastCompatible(parameter.type(), arguments[i].type()))
      fail("its '{}' must take a {}", name, arguments[i].type());
    map[parameter] = arguments[i];
  }
  for (Operation& inner : function->body()) {
    if (!inner.next()) break;
    // It might lead back to this op.
    forEachSymbolUse(inner, [&](std::string_view) {
      if (!inner.has(Trait::Call))
        fail("its '{}' names another function in '{}'", name, inner.name());
    });
    Operation& copy = hlo.builder().clone(inner, map);
    const Types types = inferResultTypes(copy);
    for (size_t i = 0; i < types.size(); ++i) {
      const Type refined = types[i] ? mostRefined(types[i], copy.result(i).type()) : Type();
      if (refined) copy.result(i).setType(refined);
    }
  }
  Values results;
  for (const Value result : function->body().terminator().operands())
    results.push_back(map.lookup(result));
  return results;
}

// `names` has a function for each region, each of which takes `scalars`.
Values withFunctions(const ArrayBuilder& hlo, Operation& op, const OpDef& def, Span<Value> operands,
                     Span<NamedAttribute> attributes, Span<Identifier> names) {
  const Types scalars(2, operands[0].type().withShape({}));
  const auto fill = [&](Operation& made) {
    for (size_t i = 0; i < names.size(); ++i) {
      hlo.fillRegion(made.region(i), scalars,
                     [&](Span<Value> pair) { return inlined(hlo, op, names[i], pair); });
    }
  };
  return hlo.createInferred(def, operands, 1, attributes, fill).results().toVector();
}

Value lowerXlaDot(const ArrayBuilder& hlo, Operation& op) {
  const IntegerMessage dims(op, attr::dimension_numbers);
  const Value x = factorOf(hlo, op, 0);
  return finishProduct(hlo, op,
                       hlo.dotGeneral(x, factorOf(hlo, op, 1),
                                      {dims.list(3), dims.list(4), dims.list(1), dims.list(2)}));
}

Value lowerXlaConv(const ArrayBuilder& hlo, Operation& op) {
  const IntegerMessage dims(op, attr::dimension_numbers);
  const ConvDims layouts = {{dims.number(7), dims.number(8), dims.list(11)},
                            {dims.number(4), dims.number(3), dims.list(6)},
                            {dims.number(9), dims.number(10), dims.list(12)}};
  const Windows windows = {.strides = constantOperand(op, 2),
                           .padding = constantOperand(op, 3),
                           .baseDilations = constantOperand(op, 4),
                           .dilations = constantOperand(op, 5)};
  const int64_t groups = constantNumber(op, 6);
  const int64_t batchGroups = op.is(tf::XlaConvV2) ? op.intAttr(attr::batch_group_count) : 1;
  if (std::min(groups, batchGroups) < 1) fail("its numbers of groups must be positive");
  const Value x = factorOf(hlo, op, 0);
  return finishProduct(
      hlo, op, hlo.convolution(x, factorOf(hlo, op, 1), layouts, windows, groups, batchGroups));
}

Value lowerXlaGather(const ArrayBuilder& hlo, Operation& op) {
  return hlo.gather(op.operand(0), op.operand(1), indexingOf(op), constantOperand(op, 2));
}

Values lowerXlaScatter(const ArrayBuilder& hlo, Operation& op) {
  return withFunctions(
      hlo, op, stablehlo::scatter, op.operands().toVector(),
      {{attr::scatter_dimension_numbers, scatterAttr(hlo.context(), indexingOf(op))}},
      {attr::update_computation});
}

Value lowerXlaPad(const ArrayBuilder& hlo, Operation& op) {
  return hlo.pad(op.operand(0), op.operand(1), constantOperand(op, 2), constantOperand(op, 3),
                 constantOperand(op, 4));
}

Value lowerXlaDynamicSlice(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  Values starts;
  for (int64_t i = 0; i < x.type().rank(); ++i)
    starts.push_back(hlo.reshape(hlo.slice(op.operand(1), {i}, {i + 1}), {}));
  return hlo.dynamicSlice(x, starts, constantOperand(op, 2));
}

Values lowerXlaReduce(const ArrayBuilder& hlo, Operation& op) {
  const size_t count = op.numResults();
  if (op.numOperands() != 2 * count || count == 0) fail("it needs an initial value for each input");
  const Values operands = op.operands().toVector();
  return hlo.reduce(Span<Value>(operands).first(count), Span<Value>(operands).last(count),
                    op.intsAttr(attr::dimensions_to_reduce),
                    [&](Span<Value> scalars) { return inlined(hlo, op, attr::reducer, scalars); });
}

Values lowerXlaReduceWindow(const ArrayBuilder& hlo, Operation& op) {
  const Windows windows = {constantOperand(op, 2), constantOperand(op, 3), constantOperand(op, 6),
                           constantOperand(op, 4), constantOperand(op, 5)};
  return hlo.reduceWindow({op.operand(0)}, {op.operand(1)}, windows, [&](Span<Value> pair) {
    return inlined(hlo, op, attr::computation, pair);
  });
}

Values lowerXlaSelectAndScatter(const ArrayBuilder& hlo, Operation& op) {
  return withFunctions(hlo, op, stablehlo::select_and_scatter,
                       {op.operand(0), op.operand(4), op.operand(5)},
                       {{attr::window_dimensions, hlo.dims(constantOperand(op, 1))},
                        {attr::window_strides, hlo.dims(constantOperand(op, 2))},
                        {attr::padding, paddingAttr(hlo.context(), constantOperand(op, 3))}},
                       {attr::select, attr::scatter});
}

// XlaSort and XlaKeyValueSort go by the first operand, along the last axis.
Values lowerXlaSort(const ArrayBuilder& hlo, Operation& op) {
  if (op.is(tf::XlaVariadicSort)) {
    if (op.numOperands() < 2) fail("it needs at least one input");
    return hlo.sort(
        op.operands().dropLast().toVector(), constantNumber(op, op.numOperands() - 1),
        [&](Span<Value> scalars) { return inlined(hlo, op, attr::comparator, scalars); });
  }
  const Type keys = op.operand(0).type();
  return hlo.sort(op.operands().toVector(), keys.rank() - 1, [&](Span<Value> scalars) {
    return Values{
        hlo.compare("LT", scalars[0], scalars[1], isFloat(keys.dtype()) ? "TOTALORDER" : "")};
  });
}

Value lowerXlaReducePrecision(const ArrayBuilder& hlo, Operation& op) {
  const int64_t exponent = op.intAttr(attr::exponent_bits);
  const int64_t mantissa = op.intAttr(attr::mantissa_bits);
  if (exponent < 1 || mantissa < 0) fail("it needs a bit of exponent, and no negative count");
  const auto bits = [&](int64_t count) { return hlo.builder().i32(std::min<int64_t>(count, 64)); };
  return hlo.make(stablehlo::reduce_precision, {op.operand(0)},
                  {{attr::exponent_bits, bits(exponent)}, {attr::mantissa_bits, bits(mantissa)}});
}

Values lowerXlaBarrier(const ArrayBuilder& hlo, Operation& op) {
  return hlo.builder()
      .create(stablehlo::optimization_barrier, op.operands().toVector(), op.operands().types())
      .results()
      .toVector();
}

// The operand of the lower rank gets axes of size 1, wherever `broadcast_dims` puts none of its
// own.
Values lowerXlaBroadcastHelper(const ArrayBuilder& hlo, Operation& op) {
  Values pair = {op.operand(0), op.operand(1)};
  const Dims axes = constantOperand(op, 2);
  if (axes.empty()) return pair;
  const int64_t rank = std::max(pair[0].type().rank(), pair[1].type().rank());
  Value& lower = pair[pair[0].type().rank() < rank ? 0 : 1];
  if (lower.type().rank() != std::ssize(axes) || !std::is_sorted(axes.begin(), axes.end())) {
    fail(
        "its broadcast_dims must rise, and have an axis for each of the operand with the lower "
        "rank");
  }
  for (const int64_t axis : otherAxes(rank, axes)) lower = hlo.withNewAxis(lower, axis);
  return pair;
}

Value lowerXlaEinsum(const ArrayBuilder& hlo, Operation& op) {
  return hlo.builder().build(tf::Einsum, op.operands().toVector(), op.type(),
                             {{attr::equation, op.attr(attr::equation)}});
}

Value lowerXlaSetDynamicSize(const ArrayBuilder& hlo, Operation& op) {
  const int64_t axis = kernels::checkedAxis(constantNumber(op, 1), op.operand(0).type().rank());
  return hlo.make(stablehlo::set_dimension_size, {op.operand(0), op.operand(2)},
                  {{attr::dimension, hlo.builder().i64(axis)}});
}

// TensorFlow numbers the algorithms from 1. The op of HLO gives bits without a sign.
Values lowerXlaRngBitGenerator(const ArrayBuilder& hlo, Operation& op) {
  constexpr std::string_view kAlgorithms[] = {"PHILOX", "THREE_FRY", "DEFAULT"};
  const int64_t algorithm = constantNumber(op, 0);
  const Dims shape = constantOperand(op, 2);
  if (algorithm < 1 || algorithm > 3 || !tf::areWithin(shape, 0))
    fail("its algorithm or its shape is out of range");
  Builder& builder = hlo.builder();
  const Type wanted = op.result(1).type().withShape(shape);
  const Type bits =
      wanted.withElement(Type::integer(hlo.context(), wanted.bitWidth(), Signedness::Unsigned));
  const Operation& made =
      builder.create(stablehlo::rng_bit_generator, {op.operand(1)}, {op.operand(1).type(), bits},
                     {{attr::rng_algorithm,
                       enumAttr(hlo.context(), "rng_algorithm", kAlgorithms[algorithm - 1])}});
  return {made.result(0),
          bits == wanted ? made.result(1)
                         : builder.build(stablehlo::bitcast_convert, {made.result(1)}, wanted)};
}

// What these say is for TensorFlow's partitioner and its bounds. The value stays as it is.
Value lowerXlaHint(const ArrayBuilder& /*hlo*/, Operation& op) { return op.operand(0); }

}  // namespace

void addXlaLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "hlo-xla-dot", {tf::XlaDot, tf::XlaDotV2}, lowerXlaDot);
  addLowering(rewrites, "hlo-xla-conv", {tf::XlaConv, tf::XlaConvV2}, lowerXlaConv);
  addLowering(rewrites, "hlo-xla-gather", {tf::XlaGather}, lowerXlaGather);
  addLoweringOfResults(rewrites, "hlo-xla-scatter", {tf::XlaScatter}, lowerXlaScatter);
  addLowering(rewrites, "hlo-xla-pad", {tf::XlaPad}, lowerXlaPad);
  addLowering(rewrites, "hlo-xla-dynamic-slice", {tf::XlaDynamicSlice}, lowerXlaDynamicSlice);
  addLoweringOfResults(rewrites, "hlo-xla-reduce",
                       {tf::XlaReduce, tf::XlaVariadicReduce, tf::XlaVariadicReduceV2},
                       lowerXlaReduce);
  addLoweringOfResults(rewrites, "hlo-xla-reduce-window", {tf::XlaReduceWindow},
                       lowerXlaReduceWindow);
  addLoweringOfResults(rewrites, "hlo-xla-select-and-scatter", {tf::XlaSelectAndScatter},
                       lowerXlaSelectAndScatter);
  addLoweringOfResults(rewrites, "hlo-xla-sort",
                       {tf::XlaSort, tf::XlaKeyValueSort, tf::XlaVariadicSort}, lowerXlaSort);
  addLowering(rewrites, "hlo-xla-reduce-precision", {tf::XlaReducePrecision},
              lowerXlaReducePrecision);
  addLoweringOfResults(rewrites, "hlo-xla-barrier", {tf::XlaOptimizationBarrier}, lowerXlaBarrier);
  addLoweringOfResults(rewrites, "hlo-xla-broadcast-helper", {tf::XlaBroadcastHelper},
                       lowerXlaBroadcastHelper);
  addLowering(rewrites, "hlo-xla-einsum", {tf::XlaEinsum}, lowerXlaEinsum);
  addLowering(rewrites, "hlo-xla-set-dynamic-size", {tf::XlaSetDynamicDimensionSize},
              lowerXlaSetDynamicSize);
  addLoweringOfResults(rewrites, "hlo-xla-rng-bit-generator", {tf::XlaRngBitGenerator},
                       lowerXlaRngBitGenerator);
  addLowering(rewrites, "hlo-xla-hint", {tf::XlaSharding, tf::XlaSetBound, tf::XlaClusterOutput},
              lowerXlaHint);
}

}  // namespace mini::hlo
