#include "dialects/hlo/builder.h"

namespace mini::hlo {
namespace {

Types scalarsLike(Span<Value> values, size_t repeats) {
  Types types;
  for (size_t i = 0; i < repeats; ++i) {
    for (const Value value : values) types.push_back(value.type().withShape({}));
  }
  return types;
}

Values joined(Span<Value> front, Span<Value> back) {
  Values values = front.toVector();
  values.insert(values.end(), back.begin(), back.end());
  return values;
}

bool areAll(DimsRef numbers, int64_t value) {
  return std::count(numbers.begin(), numbers.end(), value) == std::ssize(numbers);
}

bool isIdentity(DimsRef order) {
  return isPermutation(order) && std::is_sorted(order.begin(), order.end());
}

// Null for a list that says what its absence does.
Attribute unlessOnes(Context& context, DimsRef numbers) {
  return areAll(numbers, 1) ? Attribute() : dimsAttr(context, numbers);
}

Attribute unlessZeros(Context& context, DimsRef pairs) {
  return areAll(pairs, 0) ? Attribute() : paddingAttr(context, pairs);
}

}  // namespace

Operation& HloBuilder::createInferred(const OpDef& def, Span<Value> operands, size_t numResults,
                                      Span<NamedAttribute> attributes,
                                      FunctionRef<void(Operation&)> fillRegions) const {
  const Types unknown(numResults, operands.front().type().withoutShape());
  Operation& op = builder_->create(def, operands, unknown, attributes);
  fillRegions(op);
  try {
    const Types types = def.infer(op);
    for (size_t i = 0; i < numResults; ++i) op.result(i).setType(types[i]);
  } catch (const Error& error) {
    fail("cannot make '{}': {}", def.name, error.what());
  }
  return op;
}

Value HloBuilder::make(const OpDef& def, Span<Value> operands,
                       Span<NamedAttribute> attributes) const {
  return createInferred(def, operands, def.results.size(), attributes, [](Operation&) {}).result();
}

Value HloBuilder::constant(const Tensor& tensor) const {
  return builder_->constant(stablehlo::constant, tensor);
}

Value HloBuilder::splat(DimsRef shape, double value, DType dtype) const {
  return constant(Tensor::ofFloats(dtype, shape, {value}));
}

Value HloBuilder::iota(DimsRef shape, int64_t axis, DType dtype) const {
  return builder_->build(stablehlo::iota, {}, builder_->tensorType(shape, dtype),
                         {{attr::iota_dimension, builder_->i64(axis)}});
}

Value HloBuilder::convert(Value x, DType dtype) const {
  if (x.type().dtype() == dtype) return x;
  return builder_->build(stablehlo::convert, {x}, x.type().withElement(dtype));
}

Value HloBuilder::compare(std::string_view direction, Value x, Value y,
                          std::string_view type) const {
  return make(stablehlo::compare, {x, y},
              {{attr::comparison_direction, enumAttr(context(), "comparison_direction", direction)},
               {attr::compare_type,
                type.empty() ? Attribute() : enumAttr(context(), "comparison_type", type)}});
}

Value HloBuilder::select(Value condition, Value x, Value y) const {
  return make(stablehlo::select, {condition, x, y});
}

Value HloBuilder::reshape(Value x, DimsRef shape) const {
  const Type type = x.type().withShape(shape);
  return type == x.type() ? x : builder_->build(stablehlo::reshape, {x}, type);
}

Value HloBuilder::broadcastInDim(Value x, DimsRef shape, DimsRef axes) const {
  const Type type = x.type().withShape(shape);
  if (type == x.type() && isIdentity(axes)) return x;
  return builder_->build(stablehlo::broadcast_in_dim, {x}, type,
                         {{attr::broadcast_dimensions, dims(axes)}});
}

Value HloBuilder::transpose(Value x, DimsRef order) const {
  return isIdentity(order) ? x
                           : make(stablehlo::transpose, {x}, {{attr::permutation, dims(order)}});
}

Value HloBuilder::reverse(Value x, DimsRef axes) const {
  return axes.empty() ? x : make(stablehlo::reverse, {x}, {{attr::dimensions, dims(axes)}});
}

Value HloBuilder::slice(Value x, DimsRef starts, DimsRef limits, DimsRef strides) const {
  if (areAll(starts, 0) && limits == x.type().shape() && areAll(strides, 1)) return x;
  return make(stablehlo::slice, {x},
              {{attr::start_indices, dims(starts)},
               {attr::limit_indices, dims(limits)},
               {attr::strides, strides.empty() ? dims(Dims(starts.size(), 1)) : dims(strides)}});
}

Value HloBuilder::concatenate(Span<Value> parts, int64_t axis) const {
  if (parts.size() == 1) return parts[0];
  return make(stablehlo::concatenate, parts, {{attr::dimension, builder_->i64(axis)}});
}

Value HloBuilder::pad(Value x, Value value, DimsRef low, DimsRef high, DimsRef interior) const {
  if (areAll(low, 0) && areAll(high, 0) && areAll(interior, 0)) return x;
  return make(
      stablehlo::pad, {x, value},
      {{attr::edge_padding_low, dims(low)},
       {attr::edge_padding_high, dims(high)},
       {attr::interior_padding, interior.empty() ? dims(Dims(low.size())) : dims(interior)}});
}

Value HloBuilder::dynamicSlice(Value x, Span<Value> starts, DimsRef sizes) const {
  return make(stablehlo::dynamic_slice, joined({x}, starts), {{attr::slice_sizes, dims(sizes)}});
}

Value HloBuilder::dynamicUpdateSlice(Value x, Value update, Span<Value> starts) const {
  return make(stablehlo::dynamic_update_slice, joined({x, update}, starts));
}

Value HloBuilder::gather(Value x, Value indices, const IndexingDims& numbers,
                         DimsRef sliceSizes) const {
  return make(stablehlo::gather, {x, indices},
              {{attr::dimension_numbers, gatherAttr(context(), numbers)},
               {attr::slice_sizes, dims(sliceSizes)}});
}

Value HloBuilder::dimensionSize(Value x, int64_t axis) const {
  return make(stablehlo::get_dimension_size, {x}, {{attr::dimension, builder_->i64(axis)}});
}

Value HloBuilder::dotGeneral(Value x, Value y, const DotDims& numbers) const {
  return make(stablehlo::dot_general, {x, y},
              {{attr::dot_dimension_numbers, dotAttr(context(), numbers)}});
}

Value HloBuilder::convolution(Value x, Value kernel, const ConvDims& numbers,
                              const Windows& windows, int64_t featureGroups,
                              int64_t batchGroups) const {
  return make(stablehlo::convolution, {x, kernel},
              {{attr::dimension_numbers, convAttr(context(), numbers)},
               {attr::window_strides, unlessOnes(context(), windows.strides)},
               {attr::padding, unlessZeros(context(), windows.padding)},
               {attr::lhs_dilation, unlessOnes(context(), windows.baseDilations)},
               {attr::rhs_dilation, unlessOnes(context(), windows.dilations)},
               {attr::feature_group_count, builder_->i64(featureGroups)},
               {attr::batch_group_count, builder_->i64(batchGroups)}});
}

void HloBuilder::fillRegion(Region& region, Span<Type> argumentTypes, BodyFunction body) const {
  Block& block = region.addBlock(argumentTypes);
  const Builder outside = *builder_;
  builder_->insertAtEnd(block);
  try {
    const Values results = body(block.arguments());
    builder_->insertAtEnd(block);
    builder_->create(stablehlo::return_, results, {});
  } catch (const Error&) {
    *builder_ = outside;
    throw;
  }
  *builder_ = outside;
}

Value HloBuilder::reduce(Value x, Value init, DimsRef axes, const OpDef& combiner) const {
  return reduce({x}, {init}, axes,
                [&](Span<Value> pair) { return Values{make(combiner, pair)}; })[0];
}

Values HloBuilder::reduce(Span<Value> operands, Span<Value> inits, DimsRef axes,
                          BodyFunction body) const {
  const auto fill = [&](Operation& op) { fillRegion(op.region(), scalarsLike(inits, 2), body); };
  return createInferred(stablehlo::reduce, joined(operands, inits), operands.size(),
                        {{attr::dimensions, dims(axes)}}, fill)
      .results()
      .toVector();
}

Value HloBuilder::reduceWindow(Value x, Value init, const Windows& windows,
                               const OpDef& combiner) const {
  return reduceWindow({x}, {init}, windows,
                      [&](Span<Value> pair) { return Values{make(combiner, pair)}; })[0];
}

Values HloBuilder::reduceWindow(Span<Value> operands, Span<Value> inits, const Windows& windows,
                                BodyFunction body) const {
  const NamedAttribute attributes[] = {
      {attr::window_dimensions, dims(windows.sizes)},
      {attr::window_strides, unlessOnes(context(), windows.strides)},
      {attr::base_dilations, unlessOnes(context(), windows.baseDilations)},
      {attr::window_dilations, unlessOnes(context(), windows.dilations)},
      {attr::padding, unlessZeros(context(), windows.padding)}};
  const auto fill = [&](Operation& op) { fillRegion(op.region(), scalarsLike(inits, 2), body); };
  return createInferred(stablehlo::reduce_window, joined(operands, inits), operands.size(),
                        attributes, fill)
      .results()
      .toVector();
}

Value HloBuilder::selectAndScatter(Value x, Value source, Value init, const Windows& windows,
                                   std::string_view direction) const {
  const NamedAttribute attributes[] = {
      {attr::window_dimensions, dims(windows.sizes)},
      {attr::window_strides, unlessOnes(context(), windows.strides)},
      {attr::padding, unlessZeros(context(), windows.padding)}};
  const auto fill = [&](Operation& op) {
    const Types types = scalarsLike({init}, 2);
    fillRegion(op.region(0), types,
               [&](Span<Value> pair) { return Values{compare(direction, pair[0], pair[1])}; });
    fillRegion(op.region(1), types,
               [&](Span<Value> pair) { return Values{make(stablehlo::add, pair)}; });
  };
  return createInferred(stablehlo::select_and_scatter, {x, source, init}, 1, attributes, fill)
      .result();
}

Value HloBuilder::scatter(Value x, Value indices, Value updates, const IndexingDims& numbers,
                          const OpDef* combiner) const {
  const auto fill = [&](Operation& op) {
    fillRegion(op.region(), scalarsLike({x}, 2), [&](Span<Value> pair) {
      return Values{combiner ? make(*combiner, pair) : pair[1]};
    });
  };
  return createInferred(stablehlo::scatter, {x, indices, updates}, 1,
                        {{attr::scatter_dimension_numbers, scatterAttr(context(), numbers)}}, fill)
      .result();
}

Values HloBuilder::sort(Span<Value> operands, int64_t axis, BodyFunction comparator) const {
  Types types;
  for (const Value operand : operands) types.insert(types.end(), 2, operand.type().withShape({}));
  const auto fill = [&](Operation& op) { fillRegion(op.region(), types, comparator); };
  return createInferred(
             stablehlo::sort, operands, operands.size(),
             {{attr::dimension, builder_->i64(axis)}, {attr::is_stable, builder_->boolean(true)}},
             fill)
      .results()
      .toVector();
}

Values HloBuilder::whileLoop(Span<Value> initial, BodyFunction condition, BodyFunction body) const {
  const Types types = typesOf(initial);
  Operation& op = builder_->create(stablehlo::while_, initial, types);
  fillRegion(op.region(0), types, condition);
  fillRegion(op.region(1), types, body);
  return op.results().toVector();
}

}  // namespace mini::hlo
