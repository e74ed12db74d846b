// Turns casts, constant tensors and shapes of TFR into ops on ordinary tensors.
#include "dialects/shape/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tfr/ops.h"
#include "dialects/tfr/rewrites.h"
#include "dialects/tfr/signatures.h"
#include "dialects/tfr/types.h"

namespace mini::tfr {
namespace {

// False unless the arrays nest as `shape` says.
bool collectLeaves(Attribute value, DimsRef shape, std::vector<Attribute>& leaves) {
  if (shape.empty()) {
    leaves.push_back(value);
    return true;
  }
  if (!value.is(AttrKind::Array) || std::ssize(value.items()) != shape.front()) return false;
  return std::all_of(value.items().begin(), value.items().end(), [&](Attribute item) {
    return collectLeaves(item, shape.dropFirst(), leaves);
  });
}

// constant_tensor(constant) -> tf.Const
bool materializeConstantTensor(Operation& op, Rewriter& rewriter) {
  const Attribute value = asTensor(op.context(), constantAttribute(op.operand(0)));
  if (!value || (op.type().isTensor() && op.type() != value.type())) return false;
  const Value tensor = rewriter.constant(tf::Const, value);
  propagateAttributes(op, *tensor.producer());
  return rewriter.replace(op, op.type().isTensor() ? tensor : wrap(rewriter, tensor));
}

bool usersAcceptAnyShape(Value value) {
  const ListRange<Use> uses = value.uses();
  return std::all_of(uses.begin(), uses.end(), [](const Use& use) {
    const Operation& user = use.user();
    return user.is(cast) || (user.isIn(tf::kDialect) && !user.has(Trait::Terminator));
  });
}

// cast(cast(x)) -> x, with tf.EnsureShape and tf.Cast for what differs between the two ends
bool removeCastPair(Operation& op, Rewriter& rewriter) {
  Value value = castSource(op.operand(0));
  const Type to = op.type();
  if (!value || !to.isTensor() || !isTensor(op.operand(0).type())) return false;
  const Type from = value.type();
  if (from == to) return rewriter.replace(op, value);
  // With a quantized type, the pair reinterprets what is stored.
  if (from.quantization() || to.quantization() || !haveCompatibleShapes(from, to)) return false;

  if (to.hasRank() && to.withElement(from.element()) != from) {
    value = rewriter.build(tf::EnsureShape, {value}, to.withElement(from.element()),
                           {{attr::shape, Attribute::shapeOf(to)}});
  }
  const bool fits =
      value.type() == to || (from.element() == to.element() && usersAcceptAnyShape(op.result()));
  return rewriter.replace(op, fits ? value : castElements(rewriter, value, to));
}

// get_shape(cast(x)) -> shape.shape_of(x)
bool askShapeOfSource(Operation& op, Rewriter& rewriter) {
  const Value source = castSource(op.operand(0));
  return source && rewriter.replaceWith(op, shape::shape_of, {source});
}

}  // namespace

Attribute asTensor(Context& context, Attribute value) {
  if (value.is(AttrKind::Dense)) {
    return Attribute::dense(value.type().withShape(value.type().shape()), value.tensor());
  }
  Dims shape;
  Attribute first = value;
  for (; first.is(AttrKind::Array) && !first.items().empty(); first = first.items()[0]) {
    shape.push_back(std::ssize(first.items()));
  }
  std::vector<Attribute> leaves;
  if (!first || !collectLeaves(value, shape, leaves)) return {};

  std::vector<int64_t> integers;
  std::vector<double> reals;
  std::vector<std::string_view> strings;
  for (const Attribute leaf : leaves) {
    if (leaf.kind() != first.kind() || leaf.type() != first.type()) return {};
    if (leaf.is(AttrKind::Integer)) integers.push_back(leaf.integer());
    if (leaf.is(AttrKind::Float)) reals.push_back(leaf.floating());
    if (leaf.is(AttrKind::String)) strings.push_back(leaf.string());
  }
  if (!strings.empty()) return Attribute::dense(context, Tensor::ofStrings(shape, strings));
  if (integers.empty() && reals.empty()) return {};
  const DType dtype = first.type().storageDType();
  if (dtype == DType::Other) return {};
  return Attribute::dense(context, reals.empty() ? Tensor::ofInts(dtype, shape, integers)
                                                 : Tensor::ofFloats(dtype, shape, reals));
}

Value wrap(Builder& builder, Value tensor) {
  return builder.build(cast, {tensor}, tensorType(builder.context()));
}

Value castElements(Builder& builder, Value tensor, Type type) {
  return builder.build(tf::Cast, {tensor}, type, {{attr::Truncate, builder.boolean(false)}});
}

void addTensorRewrites(RewriteSet& rewrites) {
  rewrites.add("tfr-materialize-constant-tensor", {constant_tensor}, materializeConstantTensor);
  rewrites.add("tfr-remove-cast-pair", {cast}, removeCastPair);
  rewrites.add("tfr-ask-shape-of-source", {get_shape}, askShapeOfSource);
}

}  // namespace mini::tfr
