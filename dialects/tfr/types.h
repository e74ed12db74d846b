// The types of TFR: `!tfr.tensor<T>`, `!tfr.tensor_list<[N, T]>` and `!tfr.attr`.
#pragma once

#include "ir/operation.h"

namespace mini::tfr {

Type tensorType(Context& context);
Type listType(Context& context);
Type attrType(Context& context);

bool isTensor(Type type);
bool isList(Type type);
bool isAttr(Type type);

// The attributes that give the element types and the length, from between the angle brackets. They
// live as long as the context.
std::vector<std::string_view> attributeKeys(Type type);

// For Dialect::respell.
std::string respellType(std::string_view text);

// The ordinary tensor that a `!tfr.tensor` was cast from, or null.
Value castSource(Value value);

}  // namespace mini::tfr
