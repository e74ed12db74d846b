// Changes to what functions, calls, branches and loops take and give, each in linear time.
#pragma once

#include "dialects/func/function.h"

namespace mini::resources {

// Those that are not dropped. `dropped` may be the shorter.
Values withoutDropped(Span<Value> values, const std::vector<bool>& dropped);

// Removes unused arguments of the region's first block. The others become new values.
void dropArguments(Region& region, const std::vector<bool>& dropped);
// After arguments of its block were retyped or appended: drops some, and brings the function's type
// and attributes in step.
void updateArguments(Function function, const std::vector<bool>& dropped = {});
// The function, which has one block, returns these but for the dropped. Added ones come last.
void setResults(Function function, Span<Value> results, const std::vector<bool>& dropped = {});

// Makes an op like this one before it, and moves the regions there.
Operation& rebuild(Operation& op, Span<Value> operands, Span<Type> resultTypes);

// Gives the users of `old` the value. A `tf` op takes it as it is if its type says no less; other
// users get it through `cast`, which is tf.Cast or tensor.cast, made before the producer of `old`.
void replaceCasting(Value old, Value value, const OpDef& cast);

// The type of a scalar handle to a variable that holds this.
Type variableType(Type held);

}  // namespace mini::resources
