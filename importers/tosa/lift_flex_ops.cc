// tfl-lift-tflite-flex-ops: turns the Flex ops of a .tflite file back into tf ops.
#include <flatbuffers/flexbuffers.h>

#include "dialects/tf/attribute_names.h"
#include "dialects/tfl/attributes.h"
#include "dialects/tfl/ops.h"
#include "importers/graphdef/node_reader.h"
#include "ir/verifier.h"
#include "passes/pass.h"

namespace mini::tflite {
namespace {

// The options are a FlexBuffer of two strings: the op's name and its NodeDef.
std::string_view nodeInFlexOptions(std::string_view options) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(options.data());
  if (flexbuffers::VerifyBuffer(bytes, options.size())) {
    const flexbuffers::Reference node = flexbuffers::GetRoot(bytes, options.size()).AsVector()[1];
    if (node.IsString()) return {node.AsString().c_str(), node.AsString().size()};
  }
  fail("its options hold no NodeDef");
}

void lift(Operation& op, graphdef::NodeReader& reader) {
  // Attributes may stay views of the node.
  const Attribute options =
      Attribute::string(op.context(), tfl::bytesOf(op.attr(attr::custom_option)));
  reader.read(nodeInFlexOptions(options.string()), "");
  if (reader.type().isExecutorOp || reader.inputs().types.size() != op.numOperands() ||
      reader.outputs().types.size() != op.numResults()) {
    fail("its NodeDef of {} does not fit its operands and results", reader.node().op);
  }
  Operation& lifted = Builder(op).create(*reader.type().def, op.operands().toVector(),
                                         op.results().types(), reader.attributes());
  for (const Value result : op.results()) result.replaceAllUsesWith(lifted.result(result.index()));
  op.erase();
}

bool liftFlexOps(Operation& module, PassInstance& /*pass*/) {
  std::vector<Operation*> found;
  module.walk([&](Operation& op) {
    if (op.is(tfl::custom) && op.stringAttr(attr::custom_code).starts_with("Flex")) {
      found.push_back(&op);
    }
  });
  if (found.empty()) return true;
  graphdef::GraphDef graph;
  graph.producer = std::numeric_limits<int32_t>::max();
  const graphdef::ImportOptions options;
  graphdef::Library library(module.context(), graph, graphdef::Library::Order::BreadthFirst);
  graphdef::NodeReader reader(module.context(), graph, options, library);
  for (Operation* op : found) {
    try {
      lift(*op, reader);
    } catch (const Error& error) {
      return op->error("cannot lift '{}': {}", op->stringAttr(attr::custom_code), error.what());
    }
  }
  return verify(module);
}

}  // namespace

extern const Pass kLiftFlexOps = {
    .name = "tfl-lift-tflite-flex-ops",
    .summary = "Turn the Flex ops of a .tflite file back into tf ops",
    .scope = Pass::Scope::Module,
    .run = liftFlexOps,
};

}  // namespace mini::tflite
