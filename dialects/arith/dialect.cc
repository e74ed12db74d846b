// Arithmetic on scalars and tensors: its constants, their names, and canonical forms.
#include "dialects/arith/ops.h"
#include "ir/rewriter.h"

namespace mini::arith {
namespace {

Value materializeConstant(Builder& builder, Attribute value, Type type) {
  return value.type() == type && !value.is(AttrKind::Type) ? builder.constant(constant, value)
                                                           : Value();
}

// The scalar integer that an op has on its right.
std::optional<uint64_t> rightConstant(const Operation& op) {
  const Attribute value = constantAttribute(op.operand(1));
  if (!value.is(AttrKind::Integer) || value.type().bitWidth() > 64) return std::nullopt;
  return value.integer();
}

bool replaceWithConstantOperand(Operation& op, const OpDef& def, Value left, uint64_t right,
                                Rewriter& rewriter) {
  const Attribute value = Attribute::integer(op.type(), static_cast<int64_t>(right));
  return rewriter.replaceWith(op, def, {left, rewriter.constant(constant, value)});
}

// (x ± a) ± b -> x + (±a ± b)
bool mergeOffsets(Operation& op, Rewriter& rewriter) {
  const Operation* inner = op.operand(0).producer();
  if (!inner || !inner->isAnyOf({addi, subi})) return false;
  const std::optional<uint64_t> b = rightConstant(op);
  const std::optional<uint64_t> a = b ? rightConstant(*inner) : std::nullopt;
  if (!a) return false;
  const uint64_t offset = (inner->is(addi) ? *a : -*a) + (op.is(addi) ? *b : -*b);
  return replaceWithConstantOperand(op, addi, inner->operand(0), offset, rewriter);
}

// (x * a) * b -> x * (a * b)
bool mergeFactors(Operation& op, Rewriter& rewriter) {
  const Operation* inner = op.operand(0).producer(muli);
  const std::optional<uint64_t> b = inner ? rightConstant(op) : std::nullopt;
  const std::optional<uint64_t> a = b ? rightConstant(*inner) : std::nullopt;
  return a && replaceWithConstantOperand(op, muli, inner->operand(0), *a * *b, rewriter);
}

void addCanonicalRewrites(RewriteSet& rewrites) {
  rewrites.add("arith-merge-offsets", {addi, subi}, mergeOffsets);
  rewrites.add("arith-merge-factors", {muli}, mergeFactors);
}

}  // namespace

std::string nameConstant(Operation& op, size_t /*result*/) {
  const Attribute value = op.attr(attr::value);
  if (value.isBool()) return value.boolean() ? "true" : "false";
  if (!value.is(AttrKind::Integer)) return "cst";
  if (value.type().dtype() == DType::Index) return fmt::format("c{}", value.integer());
  return fmt::format("c{}_{}", value.integer(), value.type());
}

constinit const Dialect kDialect = {
    .name = "arith",
    .ops = &kOps,
    .materializeConstant = materializeConstant,
    .addCanonicalRewrites = addCanonicalRewrites,
};

}  // namespace mini::arith
