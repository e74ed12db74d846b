// Casts between tensor types that differ in what they know of a shape.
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

constinit const Dialect kDialect = {
    .name = "tensor", .ops = &kOps, .addCanonicalRewrites = addCanonicalRewrites};

}  // namespace mini::tensor
