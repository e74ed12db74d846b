// The tf ops that have a builtin op with the same operands and attributes.
#include <limits>

#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "passes/tfl/legalize/legalize.h"

namespace mini::tfl {
namespace {

struct Row {
  const OpDef* from;
  const OpDef* to;
  // The kernel takes this operand, and those after it, as i32 only.
  size_t firstI32Operand = std::numeric_limits<size_t>::max();
};

constexpr Row kRows[] = {
    // Arithmetic
    {&tf::Abs, &abs},
    {&tf::Add, &add},
    {&tf::AddN, &add_n},
    {&tf::AddV2, &add},
    {&tf::Atan2, &atan2},
    {&tf::Ceil, &ceil},
    {&tf::ComplexAbs, &complex_abs},
    {&tf::Cos, &cos},
    {&tf::Div, &div},
    {&tf::Exp, &exp},
    {&tf::Floor, &floor},
    {&tf::FloorDiv, &floor_div},
    {&tf::FloorMod, &floor_mod},
    {&tf::Imag, &imag},
    {&tf::Log, &log},
    {&tf::Maximum, &maximum},
    {&tf::Minimum, &minimum},
    {&tf::Mul, &mul},
    {&tf::Neg, &neg},
    {&tf::Pow, &pow},
    {&tf::Real, &real},
    {&tf::RealDiv, &div},
    {&tf::Rint, &round},
    {&tf::Round, &round},
    {&tf::Rsqrt, &rsqrt},
    {&tf::Sign, &sign},
    {&tf::Sin, &sin},
    {&tf::Sqrt, &sqrt},
    {&tf::Square, &square},
    {&tf::SquaredDifference, &squared_difference},
    {&tf::Sub, &sub},
    // Comparisons, logic and bits
    {&tf::Bitcast, &bitcast},
    {&tf::BitwiseXor, &bitwise_xor},
    {&tf::Bucketize, &bucketize},
    {&tf::Equal, &equal},
    {&tf::Greater, &greater},
    {&tf::GreaterEqual, &greater_equal},
    {&tf::Less, &less},
    {&tf::LessEqual, &less_equal},
    {&tf::LogicalAnd, &logical_and},
    {&tf::LogicalNot, &logical_not},
    {&tf::LogicalOr, &logical_or},
    {&tf::NotEqual, &not_equal},
    {&tf::RightShift, &right_shift},
    {&tf::Select, &select},
    {&tf::SelectV2, &select_v2},
    // Activations
    {&tf::Elu, &elu},
    {&tf::LeakyRelu, &leaky_relu},
    {&tf::LogSoftmax, &log_softmax},
    {&tf::Relu, &relu},
    {&tf::Relu6, &relu6},
    {&tf::Sigmoid, &logistic},
    {&tf::Tanh, &tanh},
    // Reductions
    {&tf::All, &reduce_all, 1},
    {&tf::Any, &reduce_any, 1},
    {&tf::ArgMax, &arg_max},
    {&tf::ArgMin, &arg_min},
    {&tf::Cumsum, &cumsum, 1},
    {&tf::Max, &reduce_max, 1},
    {&tf::Mean, &mean, 1},
    {&tf::Min, &reduce_min, 1},
    {&tf::Prod, &reduce_prod, 1},
    {&tf::SegmentSum, &segment_sum, 1},
    {&tf::Sum, &sum, 1},
    {&tf::TopKV2, &topk_v2, 1},
    {&tf::Unique, &unique},
    {&tf::UnsortedSegmentMax, &unsorted_segment_max, 1},
    {&tf::UnsortedSegmentMin, &unsorted_segment_min, 1},
    {&tf::UnsortedSegmentProd, &unsorted_segment_prod, 1},
    {&tf::UnsortedSegmentSum, &unsorted_segment_sum, 1},
    // Shapes and layout
    {&tf::BatchToSpaceND, &batch_to_space_nd, 1},
    {&tf::BroadcastArgs, &broadcast_args},
    {&tf::BroadcastTo, &broadcast_to},
    {&tf::ExpandDims, &expand_dims},
    {&tf::MatrixDiag, &matrix_diag},
    {&tf::MatrixSetDiag, &matrix_set_diag},
    {&tf::Pad, &pad},
    {&tf::PadV2, &padv2},
    {&tf::Rank, &rank},
    {&tf::Reshape, &reshape, 1},
    {&tf::ResizeBilinear, &resize_bilinear},
    {&tf::ResizeNearestNeighbor, &resize_nearest_neighbor},
    {&tf::ReverseSequence, &reverse_sequence},
    {&tf::ReverseV2, &reverse_v2, 1},
    {&tf::Shape, &shape},
    {&tf::Slice, &slice},
    {&tf::SpaceToBatchND, &space_to_batch_nd, 1},
    {&tf::Squeeze, &squeeze},
    {&tf::Tile, &tile},
    {&tf::Transpose, &transpose, 1},
    // Indexing
    {&tf::OneHot, &one_hot},
    {&tf::SparseToDense, &sparse_to_dense},
    {&tf::TFLite_Detection_PostProcess, &detection_postprocess},
    {&tf::Where, &where},
    // Making tensors
    {&tf::Fill, &fill},
    {&tf::Multinomial, &multinomial},
    {&tf::RandomStandardNormal, &random_standard_normal, 0},
    {&tf::RandomUniform, &random_uniform, 0},
    {&tf::Range, &range},
    {&tf::ZerosLike, &zeros_like},
};

int64_t saturateToI32(int64_t value) {
  return std::clamp<int64_t>(value, std::numeric_limits<int32_t>::min(),
                             std::numeric_limits<int32_t>::max());
}

Attribute carriedAttribute(Builder& builder, Operation& op, Identifier name) {
  if (name == attr::fused_activation_function) return builder.string("NONE");
  const Attribute value = op.attrOrDefault(name);
  const bool isSeed = name == attr::seed || name == attr::seed2;
  if (!value.is(AttrKind::Integer) || value.isBool() || isSeed) return value;
  return builder.i32(saturateToI32(value.integer()));
}

bool applyRow(const Row& row, Operation& op, Rewriter& rewriter) {
  Values operands = op.operands().toVector();
  for (size_t i = row.firstI32Operand; i < operands.size(); ++i) {
    operands[i] = narrowToI32(rewriter, operands[i]);
  }
  return replaceWithBuiltin(rewriter, op, *row.to, operands);
}

}  // namespace

Operation& createBuiltin(Builder& builder, Operation& op, const OpDef& builtin,
                         Span<Value> operands, Span<NamedAttribute> given) {
  NamedAttributes attributes = given.toVector();
  for (const AttrDef& declared : builtin.attributes) {
    if (findAttribute(given, declared.name)) continue;
    attributes.push_back({declared.name, carriedAttribute(builder, op, declared.name)});
  }
  return builder.create(builtin, operands, op.results().types(), attributes);
}

bool replaceWithBuiltin(Rewriter& rewriter, Operation& op, const OpDef& builtin,
                        Span<Value> operands, Span<NamedAttribute> given) {
  return rewriter.replace(op, createBuiltin(rewriter, op, builtin, operands, given));
}

Value narrowToI32(Builder& builder, Value indices) {
  if (indices.type().dtype() == DType::I32) return indices;
  auto t = TensorBuilder::forTfl(builder);
  std::optional<Dims> values = constantInts(indices);
  if (!values) return t.cast(indices, DType::I32);
  for (int64_t& value : *values) value = saturateToI32(value);
  return t.constant(Tensor::ofInts(DType::I32, constantTensor(indices)->shape(), *values));
}

const OpDef* oneToOneBuiltin(const OpDef& def) {
  for (const Row& row : kRows) {
    if (row.from == &def) return row.to;
  }
  return nullptr;
}

void addOneToOneLegalizations(RewriteSet& rewrites) {
  for (const Row& row : kRows) {
    rewrites.add("legalize-one-to-one", {*row.from},
                 [&row](Operation& op, Rewriter& rewriter) { return applyRow(row, op, rewriter); });
  }
}

}  // namespace mini::tfl
