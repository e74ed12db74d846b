// The types of the `tf_executor` dialect, and the making of its graphs and islands.
#pragma once

#include "dialects/tf_executor/ops.h"
#include "ir/builder.h"

namespace mini::tf_executor {

Type controlType(Context& context);
Type tokenType(Context& context);
bool isControl(Type type);
bool isToken(Type type);

// The operands before the control inputs.
OperandRange dataOperands(const Operation& op);
// The last result of any node but a NextIteration.Sink.
inline Value controlOf(const Operation& node) { return node.results().back(); }

// Whether the island holds one op, and yields just that op's results.
bool wrapsOneOp(const Operation& island);

// An island with an empty block. It gets a control result after those of `outputs`.
Operation& createIsland(Builder& builder, Span<Value> controlInputs, Span<Type> outputs);

// Moves the island's ops before `position`, and gives its users the values that it yielded.
void inlineIsland(Operation& island, Operation& position);

// The op of the graph's block that is or holds `op`, or null.
Operation* nodeAround(Operation& op, const Operation& graph);

// Each use, by the node or by an op in it, of a result of a node of the same graph.
void forEachInput(Operation& node, FunctionRef<void(Value)> visit);

// Throws a LocatedError unless the function is one graph, whose islands each wrap one op.
void requireExportableForm(Operation& function);

}  // namespace mini::tf_executor
