// Makes the ops that stand in for another. They keep its device and its `_` attributes.
#pragma once

#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "ir/rewriter.h"

namespace mini::tf {

// Each declared attribute is the given one, else the original's of that name, else the default.
Operation& createFor(Operation& original, Builder& builder, const OpDef& def, Span<Value> operands,
                     Span<Type> resultTypes, Span<NamedAttribute> attributes = {});

inline Value buildFor(Operation& original, Builder& builder, const OpDef& def, Span<Value> operands,
                      Type type) {
  return createFor(original, builder, def, operands, {type}).result();
}

// With an op that has the same result types. False if it cannot have their elements.
bool replaceAs(Operation& op, Rewriter& rewriter, const OpDef& def, Span<Value> operands,
               Span<NamedAttribute> attributes = {});

// Whether the op's first result may have this type.
bool canYield(const OpDef& def, Type type);

Value scalarConstant(Builder& builder, DType dtype, double value);

}  // namespace mini::tf
