// Makes the ops that stand in for another.
#include "dialects/tf/replacement.h"

namespace mini::tf {

Operation& createFor(Operation& original, Builder& builder, const OpDef& def, Span<Value> operands,
                     Span<Type> resultTypes, Span<NamedAttribute> attributes) {
  NamedAttributes all = attributes.toVector();
  const auto add = [&](Identifier name, Attribute value) {
    if (value && !findAttribute(all, name)) all.push_back({name, value});
  };
  for (const AttrDef& declared : def.attributes) {
    if (original.def().findAttribute(declared.name)) {
      add(declared.name, original.attr(declared.name));
    }
    add(declared.name, defaultValue(builder.context(), declared));
  }
  for (const auto& [name, value] : original.attributes()) {
    if (name == kDevice || name.text().starts_with('_')) add(name, value);
  }
  return builder.create(def, operands, resultTypes, all);
}

bool replaceAs(Operation& op, Rewriter& rewriter, const OpDef& def, Span<Value> operands,
               Span<NamedAttribute> attributes) {
  if (op.numResults() > 0 && !canYield(def, op.type())) return false;
  return rewriter.replace(op,
                          createFor(op, rewriter, def, operands, op.results().types(), attributes));
}

bool canYield(const OpDef& def, Type type) {
  return !def.results[0].type || def.results[0].type->accepts(type);
}

Value scalarConstant(Builder& builder, DType dtype, double value) {
  return builder.constant(Const, Tensor::scalar(dtype, value));
}

}  // namespace mini::tf
