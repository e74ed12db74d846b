// Casts between tensor types that differ in what they know of a shape, and taking an element.
#include "dialects/tensor/ops.h"
#include "ir/common_syntax.h"
#include "ir/rewriter.h"

namespace mini::tensor {
namespace {

// cast(cast(x)) -> cast(x), if the type between them asserts nothing that the other two do not
bool mergeCasts(Operation& op, Rewriter& rewriter) {
  const Operation* inner = op.operand(0).producer(cast);
  if (!inner) return false;
  const Type known = mostRefined(inner->operand(0).type(), op.type());
  if (!known || mostRefined(known, inner->type()) != known) return false;
  return rewriter.replaceWith(op, cast, {inner->operand(0)});
}

void addCanonicalRewrites(RewriteSet& rewrites) {
  rewrites.add("tensor-merge-casts", {cast}, mergeCasts);
}

}  // namespace

void parseCast(OpParser& parser, OpState& state) { parseConversionForm(parser, state, "to"); }
void printCast(OpPrinter& printer, Operation& op) { printConversionForm(printer, op, "to"); }
std::string nameCast(Operation& /*op*/, size_t /*result*/) { return "cast"; }

bool verifyCast(Operation& op) {
  const Type from = op.operand(0).type();
  return (from.element() == op.type().element() && haveCompatibleShapes(from, op.type())) ||
         op.opError("operand type '{}' and result type '{}' are cast incompatible", from,
                    op.type());
}

Folded foldCast(Operation& op) {
  return op.operand(0).type() == op.type() ? op.operand(0) : Value();
}

void parseExtract(OpParser& parser, OpState& state) {
  const OperandName source = parser.operand();
  parser.expect("[");
  const std::vector<OperandName> indices = parser.operands();
  parser.expect("]");
  parser.optionalAttributes(state.attributes);
  parser.expect(":");
  const Type type = parser.type();
  parser.resolve({source}, {type}, state);
  parser.resolve(indices, Types(indices.size(), Type::scalar(type.context(), DType::Index)), state);
  state.resultTypes = {type.element()};
}

void printExtract(OpPrinter& printer, Operation& op) {
  printer << " " << op.operand(0) << "[" << op.operands().dropFirst() << "]";
  printer.attributes(op.attributes());
  printer << " : " << op.operand(0).type();
}

std::string nameExtract(Operation& /*op*/, size_t /*result*/) { return "extracted"; }

bool verifyExtract(Operation& op) {
  const Type type = op.operand(0).type();
  const OperandRange indices = op.operands().dropFirst();
  if (!type.hasRank(std::ssize(indices))) {
    return op.opError("incorrect number of indices for extract_element");
  }
  if (indices.types() != Types(indices.size(), Type::scalar(op.context(), DType::Index))) {
    return op.opError("expects indices of type 'index'");
  }
  return op.type() == type.element() ||
         op.opError("failed to verify that result type matches element type of tensor");
}

constinit const Dialect kDialect = {
    .name = "tensor", .ops = &kOps, .addCanonicalRewrites = addCanonicalRewrites};

}  // namespace mini::tensor
