// The attributes through which a module says what it exports, and what is bound to its functions.
#pragma once

#include "dialects/func/function.h"

namespace mini::tf_saved_model {

// On the module.
inline constexpr Identifier kSemantics = "tf_saved_model.semantics";
inline constexpr Identifier kUnderConstruction = "tf_saved_model.under_construction";
// On functions, and the first on global tensors too.
inline constexpr Identifier kExportedNames = "tf_saved_model.exported_names";
inline constexpr Identifier kInitializerType = "tf_saved_model.initializer_type";
// On arguments, and the first on results too.
inline constexpr Identifier kIndexPath = "tf_saved_model.index_path";
inline constexpr Identifier kBoundInput = "tf_saved_model.bound_input";

// The values of kInitializerType, in the order in which the initializers run.
inline constexpr std::string_view kRestoreOp = "restore_op";
inline constexpr std::string_view kInitOp = "init_op";

inline bool hasSemantics(const Operation& module) { return bool(module.attr(kSemantics)); }

// String attributes.
Span<Attribute> exportedNames(const Operation& symbol);
inline bool isExported(const Operation& symbol) { return !exportedNames(symbol).empty(); }

// The global tensor or asset that the argument is bound to, or null.
Operation* boundSymbol(Function function, size_t argument, const SymbolTable& symbols);
// The type of an argument that is bound to the symbol. Null if none can be.
Type boundInputType(const Operation& symbol);

// The functions that the session initializer runs, in its order.
std::vector<Function> initializers(Operation& module);
// Without functions, the module is left with no session initializer.
void setInitializers(Operation& module, Span<Function> functions);
// Exports the function as an initializer of that type, and lists it among the others.
void addInitializer(Operation& module, Function function, std::string_view type);

// In no module yet. A null value leaves the tensor uninitialized.
Operation& createGlobalTensor(Builder& builder, std::string_view name, Type type, Attribute value,
                              bool isMutable);

// Puts the session initializer first, then assets, global tensors, exported and private functions.
void sortSymbols(Operation& module);

}  // namespace mini::tf_saved_model
