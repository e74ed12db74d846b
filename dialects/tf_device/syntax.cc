// The custom forms of the `tf_device` ops.
#include "dialects/tf_device/device.h"
#include "ir/common_syntax.h"

namespace mini::tf_device {
namespace {

// `[%a, %b] as %x: type` if it is replicated, else `%a as %x: type`.
struct ReplicaInput {
  std::vector<OperandName> operands;
  RegionArgument argument;
};

struct ReplicaInputs {
  std::vector<ReplicaInput> replicated;
  std::vector<ReplicaInput> packed;
};

ReplicaInputs parseReplicaInputs(OpParser& parser) {
  ReplicaInputs inputs;
  if (!parser.consume("(") || parser.consume(")")) return inputs;
  do {
    const bool isReplicated = parser.consume("[");
    ReplicaInput& input = (isReplicated ? inputs.replicated : inputs.packed).emplace_back();
    input.operands = isReplicated ? parser.operands() : std::vector{parser.operand()};
    if (isReplicated) parser.expect("]");
    parser.expect("as");
    input.argument = parser.regionArgument();
  } while (parser.consume(","));
  parser.expect(")");
  return inputs;
}

// Returns how many operands they are.
int64_t resolveInputs(OpParser& parser, OpState& state, Span<ReplicaInput> inputs,
                      std::vector<RegionArgument>& arguments) {
  const size_t before = state.operands.size();
  for (const ReplicaInput& input : inputs) {
    parser.resolve(input.operands, Types(input.operands.size(), input.argument.type), state);
    arguments.push_back(input.argument);
  }
  return static_cast<int64_t>(state.operands.size() - before);
}

void parseName(OpParser& parser, OpState& state, Identifier name) {
  state.attributes.push_back({name, Attribute::string(parser.context(), parser.string())});
}

}  // namespace

void parseReplicate(OpParser& parser, OpState& state) {
  const ReplicaInputs inputs = parseReplicaInputs(parser);
  parser.optionalAttributes(state.attributes);
  const auto isCount = [](const NamedAttribute& entry) { return entry.name == attr::n; };
  const auto given = std::find_if(state.attributes.begin(), state.attributes.end(), isCount);
  if (given == state.attributes.end()) fail("expects the attribute 'n'");
  const int64_t count = given->value.integer();
  if (count < 2) fail("expects 'n' to be at least 2, got {}", count);
  for (size_t i = 0; i < inputs.replicated.size(); ++i) {
    const size_t size = inputs.replicated[i].operands.size();
    if (size == static_cast<size_t>(count)) continue;
    fail("expects number of operands for replicated input {} to be 'n' ({}), got {}", i, count,
         size);
  }

  std::vector<RegionArgument> arguments;
  const int64_t replicated = resolveInputs(parser, state, inputs.replicated, arguments);
  const int64_t packed = resolveInputs(parser, state, inputs.packed, arguments);
  std::erase_if(state.attributes,
                [](const NamedAttribute& entry) { return entry.name == kOperandSegmentSizes; });
  const Tensor sizes = Tensor::ofInts(DType::I32, {2}, {replicated, packed});
  state.attributes.push_back(
      {kOperandSegmentSizes, Attribute::denseArray(parser.context(), sizes)});

  Region& body = parser.region(state, arguments);
  ensureTerminator(parser.context(), body, return_, state.location);
  if (!body.hasOneBlock()) fail("expects a single block region");
  const Operation& returned = body.front().terminator();
  if (!returned.is(return_)) fail("expects a tf_device.return terminator");
  // Results that have no name take no text, so nothing else bounds their number.
  constexpr size_t kMostResults = 1 << 20;
  if (returned.numOperands() > kMostResults / count) {
    fail("expects at most {} results", kMostResults);
  }
  for (const Value value : returned.operands()) {
    state.resultTypes.insert(state.resultTypes.end(), count, value.type());
  }
}

void printReplicate(OpPrinter& printer, Operation& op) {
  const size_t count = numReplicas(op);
  for (const Value argument : op.body().arguments()) {
    printer << (argument.index() == 0 ? "(" : ", ");
    const size_t first = replicaOperandIndex(op, argument.index(), 0);
    if (argument.index() < numReplicatedArguments(op)) {
      printer << "[" << op.operands().slice(first, count) << "]";
    } else {
      printer << op.operand(first);
    }
    printer << " as " << argument << ": " << argument.type();
  }
  if (op.numOperands() > 0) printer << ")";
  printer.attributes(op.attributes(), {kOperandSegmentSizes});
  printer << " ";
  printer.region(op.region(), {.entryArguments = false});
}

void parseReturn(OpParser& parser, OpState& state) { parseReturnForm(parser, state); }
void printReturn(OpPrinter& printer, Operation& op) { printReturnForm(printer, op); }

void parseRemoteRun(OpParser& parser, OpState& state) {
  parseName(parser, state, attr::host);
  parseCallForm(parser, state);
}

void printRemoteRun(OpPrinter& printer, Operation& op) {
  printer << " " << op.attr(attr::host) << " " << op.attr(attr::callee);
  printer << "(" << op.operands() << ")";
  printer.attributes(op.attributes(), {attr::host, attr::callee});
  printer << " : ";
  printer.signature(op);
}

void parseSend(OpParser& parser, OpState& state) {
  const OperandName value = parser.operand();
  parseName(parser, state, attr::key);
  parseName(parser, state, attr::dst_host);
  parser.optionalAttributes(state.attributes);
  parser.expect(":");
  parser.resolve({value}, {parser.type()}, state);
}

void printSend(OpPrinter& printer, Operation& op) {
  printer << " " << op.operand(0) << " " << op.attr(attr::key) << " " << op.attr(attr::dst_host);
  printer.attributes(op.attributes(), {attr::key, attr::dst_host});
  printer << " : " << op.operand(0).type();
}

void parseReceive(OpParser& parser, OpState& state) {
  parseName(parser, state, attr::key);
  parseName(parser, state, attr::src_host);
  parser.optionalAttributes(state.attributes);
  parser.expect(":");
  state.resultTypes = {parser.type()};
}

void printReceive(OpPrinter& printer, Operation& op) {
  printer << " " << op.attr(attr::key) << " " << op.attr(attr::src_host);
  printer.attributes(op.attributes(), {attr::key, attr::src_host});
  printer << " : " << op.type();
}

}  // namespace mini::tf_device
