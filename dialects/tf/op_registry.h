// The signatures of TensorFlow's ops, as its graphs use them: arguments, attributes and defaults.
// They cover far more ops than the dialect declares.
#pragma once

#include <vector>

#include "ir/context.h"

namespace mini::tf {

// An input or an output, which may stand for several tensors.
struct ArgumentSignature {
  std::string_view name;
  // One of these three gives the element types.
  Type type;
  std::string_view typeAttr;
  std::string_view typeListAttr;
  std::string_view numberAttr;  // the number of tensors, all of one type
  bool isRef = false;

  bool isList() const { return !numberAttr.empty() || !typeListAttr.empty(); }
};

struct AttributeSignature {
  Identifier name;
  std::string_view type;   // "int", "type", "list(shape)", ...
  Attribute defaultValue;  // null if the attribute is required
};

// Its strings must live as long as the context.
struct OpSignature {
  std::string_view name;  // "Conv2D"
  std::vector<ArgumentSignature> inputs;
  std::vector<ArgumentSignature> outputs;
  std::vector<AttributeSignature> attributes;
  bool isStateful = false;

  const AttributeSignature* findAttribute(std::string_view name) const;
};

// Null for an unknown op. A signature is decoded when it is first asked for.
const OpSignature* findSignature(Context& context, std::string_view name);

// Whether TensorFlow itself registers the op.
bool isBuiltIn(std::string_view name);

// Makes a further op known to this context, or replaces one.
void addSignature(Context& context, OpSignature signature);

// The names of the built-in ops, sorted.
std::vector<std::string_view> registeredOpNames();

}  // namespace mini::tf
