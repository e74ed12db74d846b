// How an op, its definition and its signature correspond.
#pragma once

#include "dialects/func/function.h"
#include "dialects/tf/attribute_names.h"
#include "dialects/tf/op_registry.h"

namespace mini::tfr {

// On an argument that stands for an attribute.
inline constexpr Identifier kArgumentName = "tfr.name";
inline constexpr Identifier kArgumentDefault = "tfr.default";
inline constexpr Identifier kArgumentKind = "tfr.type";

// These go from a composite op to every op that it expands to.
inline constexpr Identifier kPropagatedAttributes[] = {"_tpu_replicate", tf::kDevice};

// Gives `to` each of those that `from` has, unless it has its own.
void propagateAttributes(const Operation& from, Operation& to);

// "tf.MyAddN" is defined by "tf__my_add_n".
std::string definitionName(std::string_view opName);
// The other way, for a definition or a signature; empty if the name is neither.
std::string definedOpName(std::string_view functionName);

// The `tfr.func` of that name that has a body, or null.
Operation* findDefinition(const SymbolTable& symbols, std::string_view name);
// The `tfr.func` whose name is that with an underscore more, or null.
Operation* findSignatureFunction(const SymbolTable& symbols, std::string_view name);

// The op's signature as a function states it. Its attributes are the function's other arguments, in
// their order. A tensor without attribute keys has no type attribute.
tf::OpSignature signatureOf(Function function);
// Of an op in TensorFlow's registry, with just the attributes that a call passes: those that do not
// follow from the inputs, first the required ones and then the others.
std::optional<tf::OpSignature> registeredSignature(Context& context, std::string_view opName);

// The text of a `tfr.func` that would define this `tf` op, with a body to be filled in.
std::string definitionSkeleton(const Operation& op);

}  // namespace mini::tfr
