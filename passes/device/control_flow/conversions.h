// The casts and conditions that TensorFlow's loosely typed control flow needs in other dialects.
#pragma once

#include "dialects/tensor/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/region_forms.h"
#include "ir/builder.h"

namespace mini::control_flow {

inline Values castAll(Builder& builder, Span<Value> values, Span<Type> types) {
  Values cast;
  for (size_t i = 0; i < values.size(); ++i)
    cast.push_back(tf::castToType(builder, values[i], types[i]));
  return cast;
}

// The `i1` in a `tensor<i1>`.
inline Value extractCondition(Builder& builder, Value tensor) {
  return builder.build(tensor::extract, {tensor}, builder.scalarType(DType::Bool));
}

}  // namespace mini::control_flow
