// Replaces the reads of variables that never change by their values.
#pragma once

#include "dialects/func/function.h"

namespace mini::tf_saved_model {

struct FrozenHandle {
  Value handle;     // for which ResourceWriters finds no writer
  Attribute value;  // null if the variable has none, which makes any read of it an error
  std::string_view name;
};

// Leaves the handles unused. Calls, branches and loops no longer pass them on; a function that
// something else also calls is copied first.
void freezeHandles(SymbolTable& symbols, Span<FrozenHandle> handles);

// Erases unused arguments, with their entries in `tf._input_shapes`.
void eraseArgumentsAndShapes(Function function, FunctionRef<bool(size_t)> shouldErase);

}  // namespace mini::tf_saved_model
