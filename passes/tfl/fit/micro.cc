#include "passes/tfl/fit/micro.h"

namespace mini::tfl {

bool needsMicroFit(Operation& op) {
  if (!targetsMicro(op) || !op.isIn(kDialect)) return false;
  const auto isStatic = [](Value x) { return !x.type().isTensor() || x.type().isStatic(); };
  return std::all_of(op.operands().begin(), op.operands().end(), isStatic) &&
         std::all_of(op.results().begin(), op.results().end(), isStatic) && whyUnfit(op);
}

bool movesElements(const Operation& op) {
  return op.isAnyOf({batch_to_space_nd,
                     broadcast_to,
                     concatenation,
                     depth_to_space,
                     dynamic_update_slice,
                     expand_dims,
                     fill,
                     gather,
                     gather_nd,
                     mirror_pad,
                     pack,
                     pad,
                     padv2,
                     reshape,
                     reverse_v2,
                     select,
                     select_v2,
                     slice,
                     space_to_batch_nd,
                     space_to_depth,
                     split,
                     split_v,
                     squeeze,
                     strided_slice,
                     tile,
                     transpose,
                     unpack});
}

bool isIndexOperand(const Operation& op, size_t index) {
  constexpr uint64_t kIndices = bitOf(DType::I16) | bitOf(DType::I32) | bitOf(DType::I64);
  if (!op.isIn(kDialect) || index >= op.def().operands.size()) return false;
  const TypeConstraint* type = op.def().operands[index].runtimeType;
  return type && (type->dtypes & ~kIndices) == 0;
}

Operation& cloneWithElement(Builder& builder, Operation& op, Span<Value> operands, Type element) {
  Types types = op.results().types();
  for (Type& type : types) type = type.withElement(element);
  return builder.create(op.def(), operands, types, op.attributes());
}

}  // namespace mini::tfl
