// One op as a NodeDef. Everything here throws an Error.
#pragma once

#include "dialects/tf/op_registry.h"
#include "importers/graphdef/export.h"
#include "importers/graphdef/export_attributes.h"

namespace mini::graphdef {

// The op type in TensorFlow: "StatelessIf", "RefEnter", or the name of a function that is called.
std::string opTypeOf(const Operation& op, const ExportOptions& options);

// The op's own attributes, and those that follow from its types. `signature` may be null.
AttrMap attributesOf(Operation& op, const tf::OpSignature* signature);

// The tensors among the results, without the control token of an executor op.
Types outputTypesOf(const Operation& op);

// How many of the op's `count` inputs or outputs each argument of its signature stands for.
std::vector<size_t> groupSizesOf(const Operation& op, Span<tf::ArgumentSignature> arguments,
                                 size_t count, bool ofResults);

wire::Writer writeNode(std::string_view name, std::string_view opType, Span<std::string> inputs,
                       std::string_view device, const AttrMap& attributes);

// A NodeDef.ExperimentalDebugInfo, with the names of the nodes that this one came from.
wire::Writer debugInfoOf(Location location);

}  // namespace mini::graphdef
