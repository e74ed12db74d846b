// What the arith ops ask of their types: scalars, or tensors or vectors of them.
#include "dialects/arith/ops.h"
#include "dialects/arith/predicates.h"
#include "ir/operation.h"

namespace mini::arith {
namespace {

enum class Domain : uint8_t { Integer, Index, Float, Other };

Domain domainOf(Type type) {
  const DType dtype = type.dtype();
  if (type.isRef()) return Domain::Other;
  if (isFloat(dtype)) return Domain::Float;
  if (dtype == DType::Index) return Domain::Index;
  const bool isSignless =
      dtype == DType::Bool || isSignedInteger(dtype) ||
      (dtype == DType::OtherInteger && type.signedness() == Signedness::Signless);
  return isSignless ? Domain::Integer : Domain::Other;
}

bool verifyOperands(Operation& op, bool areFloats) {
  const Type type = op.operand(0).type();
  const Domain domain = domainOf(type);
  if (domain == Domain::Other || (domain == Domain::Float) != areFloats) {
    return op.opError("operand #0 must be {}, but got '{}'",
                      areFloats ? "floating-point-like" : "signless-integer-like", type);
  }
  return op.operands().back().type() == type ||
         op.opError("requires all operands to have the same type");
}

bool verifyResultIsLikeOperands(Operation& op) {
  return op.type() == op.operand(0).type() ||
         op.opError("requires the same type for all operands and results");
}

bool isValidCast(const Operation& op, Type from, Type to) {
  const auto goes = [&](Domain source, Domain target) {
    return domainOf(from) == source && domainOf(to) == target;
  };
  if (op.is(index_cast)) {
    return goes(Domain::Integer, Domain::Index) || goes(Domain::Index, Domain::Integer);
  }
  if (op.is(sitofp)) return goes(Domain::Integer, Domain::Float);
  if (op.is(fptosi)) return goes(Domain::Float, Domain::Integer);
  const Domain domain = op.isAnyOf({extf, truncf}) ? Domain::Float : Domain::Integer;
  return goes(domain, domain) && (op.isAnyOf({trunci, truncf}) ? from.bitWidth() > to.bitWidth()
                                                               : from.bitWidth() < to.bitWidth());
}

}  // namespace

// A unit of type `none` is how 2020 wrote an absent operand.
bool verifyConstant(Operation& op) {
  const Attribute value = op.attr(attr::value);
  if (value.is(AttrKind::Unit) && op.type().isNone()) return true;
  if (value.type() != op.type()) {
    return op.opError("failed to verify that all of {{value, result}} have same type");
  }
  if (value.is(AttrKind::Type) || value.is(AttrKind::String) || value.is(AttrKind::DenseArray)) {
    return op.opError("value must be an integer, float, or elements attribute");
  }
  if (value.is(AttrKind::Integer) && domainOf(op.type()) == Domain::Other) {
    return op.opError("integer return type must be signless");
  }
  return true;
}

bool verifyIntegerOp(Operation& op) {
  return verifyOperands(op, /*areFloats=*/false) && verifyResultIsLikeOperands(op);
}

bool verifyFloatOp(Operation& op) {
  return verifyOperands(op, /*areFloats=*/true) && verifyResultIsLikeOperands(op);
}

bool verifyComparison(Operation& op) {
  const size_t predicates =
      op.is(cmpi) ? std::size(kIntegerPredicates) : std::size(kFloatPredicates);
  if (static_cast<uint64_t>(op.intAttr(attr::predicate)) >= predicates) {
    return op.opError("attribute 'predicate' must be from 0 to {}", predicates - 1);
  }
  if (!verifyOperands(op, op.is(cmpf))) return false;
  return op.type() == op.operand(0).type().withElement(DType::Bool) ||
         op.opError(
             "failed to verify that result type has i1 element type and same shape as operands");
}

bool verifySelect(Operation& op) {
  if (op.operand(1).type() != op.type() || op.operand(2).type() != op.type()) {
    return op.opError(
        "failed to verify that all of {{true_value, false_value, result}} have same type");
  }
  const Type condition = op.operand(0).type();
  return condition == Type::scalar(op.context(), DType::Bool) ||
         condition == op.type().withElement(DType::Bool) ||
         op.opError("expected condition to be i1, or to have the result's shape, but got '{}'",
                    condition);
}

bool verifyCast(Operation& op) {
  const Type from = op.operand(0).type();
  return (isValidCast(op, from, op.type()) && from.withElement(op.type().element()) == op.type()) ||
         op.opError("operand type '{}' and result type '{}' are cast incompatible", from,
                    op.type());
}

}  // namespace mini::arith
