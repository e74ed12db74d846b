// Branches between blocks, and assertions.
#include "dialects/cf/ops.h"
#include "ir/common_syntax.h"
#include "ir/rewriter.h"

namespace mini::cf {
namespace {

void parseCondition(OpParser& parser, OpState& state) {
  parser.resolve({parser.operand()}, {Type::scalar(parser.context(), DType::Bool)}, state);
  parser.expect(",");
}

// `^block(%a : t)`. Gives the number of operands.
int64_t parseTarget(OpParser& parser, OpState& state) {
  const size_t before = state.operands.size();
  state.successors.push_back(parser.successor());
  if (parser.consume("(")) {
    parseTypedOperands(parser, state);
    parser.expect(")");
  }
  return static_cast<int64_t>(state.operands.size() - before);
}

void printTarget(OpPrinter& printer, Block& block, OperandRange operands) {
  printer << " ";
  printer.successor(block);
  if (operands.empty()) return;
  printer << "(";
  printTypedOperands(printer, operands);
  printer << ")";
}

bool verifyTarget(Operation& op, size_t successor, OperandRange operands) {
  const Span<Value> arguments = op.successors()[successor]->arguments();
  if (arguments.size() != operands.size()) {
    return op.error("branch has {} operands for successor #{}, but target block has {}",
                    operands.size(), successor, arguments.size());
  }
  for (size_t i = 0; i < operands.size(); ++i) {
    if (operands[i].type() == arguments[i].type()) continue;
    return op.error("type mismatch for bb argument #{} of successor #{}", i, successor);
  }
  return true;
}

// assert(true) -> nothing
bool eraseTrueAssertion(Operation& op, Rewriter& rewriter) {
  const Attribute condition = constantAttribute(op.operand(0));
  if (!condition || !condition.boolean()) return false;
  rewriter.erase(op);
  return true;
}

void addCanonicalRewrites(RewriteSet& rewrites) {
  rewrites.add("cf-erase-true-assertion", {assert_}, eraseTrueAssertion);
}

}  // namespace

bool isCondition(Type type) { return type == Type::scalar(type.context(), DType::Bool); }

void parseAssert(OpParser& parser, OpState& state) {
  parseCondition(parser, state);
  state.attributes.push_back({attr::msg, Attribute::string(parser.context(), parser.string())});
  parser.optionalAttributes(state.attributes);
}

void printAssert(OpPrinter& printer, Operation& op) {
  printer << " " << op.operand(0) << ", " << op.attr(attr::msg);
  printer.attributes(op.attributes(), {attr::msg});
}

void parseBr(OpParser& parser, OpState& state) {
  parseTarget(parser, state);
  parser.optionalAttributes(state.attributes);
}

void printBr(OpPrinter& printer, Operation& op) {
  printTarget(printer, *op.successors()[0], op.operands());
  printer.attributes(op.attributes());
}

bool verifyBr(Operation& op) { return verifyTarget(op, 0, op.operands()); }

void parseCondBr(OpParser& parser, OpState& state) {
  parseCondition(parser, state);
  const int64_t ifTrue = parseTarget(parser, state);
  parser.expect(",");
  const Tensor sizes = Tensor::vector(DType::I32, {1, ifTrue, parseTarget(parser, state)});
  state.attributes.push_back(
      {attr::operandSegmentSizes, Attribute::denseArray(parser.context(), sizes)});
  parser.optionalAttributes(state.attributes);
}

void printCondBr(OpPrinter& printer, Operation& op) {
  printer << " " << op.operand(0);
  for (size_t i = 0; i < 2; ++i) {
    printer << ",";
    printTarget(printer, *op.successors()[i], op.operandGroup(i + 1));
  }
  printer.attributes(op.attributes(), {attr::operandSegmentSizes});
}

bool verifyCondBr(Operation& op) {
  return verifyTarget(op, 0, op.operandGroup(1)) && verifyTarget(op, 1, op.operandGroup(2));
}

constinit const Dialect kDialect = {
    .name = "cf", .ops = &kOps, .addCanonicalRewrites = addCanonicalRewrites};

}  // namespace mini::cf
