// Builds StableHLO ops, and works out their types.
#pragma once

#include "dialects/hlo/attributes.h"
#include "dialects/hlo/ops.h"
#include "ir/builder.h"

namespace mini::hlo {

// Fills a region from its arguments, and gives what it returns.
using BodyFunction = FunctionRef<Values(Span<Value>)>;

// Each method makes one op, or none where that would change nothing. Operands need ranks, and do
// not broadcast; sizes may be dynamic wherever the op allows it. Axes are not negative. Operands
// that do not fit the op throw an Error.
class HloBuilder {
 public:
  explicit HloBuilder(Builder& builder) : builder_(&builder) {}

  Builder& builder() const { return *builder_; }
  Context& context() const { return builder_->context(); }

  // Any op without regions whose result types follow from its operands and attributes, as in
  // `make(stablehlo::add, {x, y})`. For the others, there is Builder::build.
  Value make(const OpDef& def, Span<Value> operands, Span<NamedAttribute> attributes = {}) const;
  Attribute dims(DimsRef values) const { return dimsAttr(context(), values); }

  // ---- Constants. Shapes are static.
  Value constant(const Tensor& tensor) const;
  Value splat(DimsRef shape, double value, DType dtype) const;
  Value scalar(double value, DType dtype) const { return splat({}, value, dtype); }
  Value iota(DimsRef shape, int64_t axis, DType dtype) const;

  // ---- Elements
  Value convert(Value x, DType dtype) const;
  // `direction` is EQ, NE, LT, LE, GT or GE. `type` may be TOTALORDER.
  Value compare(std::string_view direction, Value x, Value y, std::string_view type = {}) const;
  Value select(Value condition, Value x, Value y) const;

  // ---- Layout. The results of the first two are static.
  Value reshape(Value x, DimsRef shape) const;
  Value broadcastInDim(Value x, DimsRef shape, DimsRef axes) const;
  Value transpose(Value x, DimsRef order) const;
  Value reverse(Value x, DimsRef axes) const;
  Value slice(Value x, DimsRef starts, DimsRef limits, DimsRef strides = {}) const;
  Value concatenate(Span<Value> parts, int64_t axis) const;
  Value pad(Value x, Value value, DimsRef low, DimsRef high, DimsRef interior = {}) const;
  Value dynamicSlice(Value x, Span<Value> starts, DimsRef sizes) const;
  Value dynamicUpdateSlice(Value x, Value update, Span<Value> starts) const;
  Value gather(Value x, Value indices, const IndexingDims& numbers, DimsRef sliceSizes) const;
  // A scalar of i32.
  Value dimensionSize(Value x, int64_t axis) const;

  // ---- Products
  Value dotGeneral(Value x, Value y, const DotDims& numbers) const;
  Value convolution(Value x, Value kernel, const ConvDims& numbers, const Windows& windows,
                    int64_t featureGroups = 1, int64_t batchGroups = 1) const;

  // ---- Ops with regions. While a body runs, the builder inserts into its block. `combiner` is an
  // op of two operands, such as stablehlo::add.
  Value reduce(Value x, Value init, DimsRef axes, const OpDef& combiner) const;
  // The body takes a scalar for each operand, and then another for each.
  Values reduce(Span<Value> operands, Span<Value> inits, DimsRef axes, BodyFunction body) const;
  Value reduceWindow(Value x, Value init, const Windows& windows, const OpDef& combiner) const;
  Values reduceWindow(Span<Value> operands, Span<Value> inits, const Windows& windows,
                      BodyFunction body) const;
  // Adds each element of `source` where its window of x has the first element that wins under
  // `direction`.
  Value selectAndScatter(Value x, Value source, Value init, const Windows& windows,
                         std::string_view direction = "GE") const;
  // Without a combiner, an update replaces the element.
  Value scatter(Value x, Value indices, Value updates, const IndexingDims& numbers,
                const OpDef* combiner) const;
  // Stable. The comparator takes a left and a right scalar for each operand in turn.
  Values sort(Span<Value> operands, int64_t axis, BodyFunction comparator) const;
  Values whileLoop(Span<Value> initial, BodyFunction condition, BodyFunction body) const;

  // Gives the region a block with such arguments, and ends it with a return.
  void fillRegion(Region& region, Span<Type> argumentTypes, BodyFunction body) const;

  // Any op with `numResults` results, whose types are inferred once its regions are filled.
  Operation& createInferred(const OpDef& def, Span<Value> operands, size_t numResults,
                            Span<NamedAttribute> attributes,
                            FunctionRef<void(Operation&)> fillRegions) const;

 private:
  Builder* builder_;
};

}  // namespace mini::hlo
