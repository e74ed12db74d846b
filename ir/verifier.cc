// The checks that hold for every op: structure, dominance and symbols.
#include "ir/verifier.h"

#include "ir/dominance.h"
#include "ir/support/timing.h"
#include "ir/symbol_table.h"

namespace mini {
namespace {

bool verifyRegistration(Operation& op) {
  const Dialect* dialect = op.def().dialect;
  if (dialect && !dialect->allowsUndeclaredOps) {
    return op.error(
        "unregistered operation '{}' found in dialect ('{}') that does not allow "
        "unknown operations",
        op.name(), dialect->name);
  }
  if (dialect || op.context().allowsUnregisteredDialects) return true;
  return op.opError(
      "created with unregistered dialect. If this is intended, pass -allow-unregistered-dialect");
}

bool verifyDialectAttributes(Operation& op) {
  for (const NamedAttribute& attribute : op.attributes()) {
    if (!attribute.name.namesDialect()) continue;
    const Dialect* dialect = op.context().dialectOf(attribute.name);
    if (dialect && dialect->verifyAttribute && !dialect->verifyAttribute(op, attribute)) {
      return false;
    }
  }
  return true;
}

using SignatureHook = bool (*Dialect::*)(Operation&, size_t, NamedAttribute);

bool verifySignatureAttributes(Operation& function, Identifier list, SignatureHook hook) {
  const Attribute dictionaries = function.attr(list);
  for (size_t i = 0; dictionaries && i < dictionaries.items().size(); ++i) {
    for (const NamedAttribute& attribute : dictionaries.items()[i].entries()) {
      const Dialect* dialect = function.context().dialectOf(attribute.name);
      if (dialect && dialect->*hook && !(dialect->*hook)(function, i, attribute)) return false;
    }
  }
  return true;
}

bool verifyTermination(Operation& owner, Block& block) {
  const bool mayLackTerminator =
      block.region()->hasOneBlock() && (!owner.def().declared || owner.has(Trait::NoTerminator));
  if (mayLackTerminator) return true;
  if (block.empty()) return owner.error("empty block: expect at least a terminator");
  const Operation& last = block.terminator();
  if (last.has(Trait::Terminator) || !last.def().declared) return true;
  return last.error("block with no terminator, has '{}'", last.name());
}

bool verifySuccessors(Operation& op) {
  if (op.next()) return op.error("operation with block successors must terminate its parent block");
  for (const Block* successor : op.successors()) {
    const Region* region = op.block() ? op.block()->region() : nullptr;
    if (!successor || !region || successor->region() != region) {
      return op.opError("branching to block of a different region");
    }
    if (successor == &region->front()) {
      return op.parent()->error("entry block of region may not have predecessors");
    }
  }
  return true;
}

bool verifyUniqueNames(const SymbolTable& symbols) {
  for (Block& block : symbols.module().region()) {
    for (Operation& op : block) {
      const Operation* first = symbols.lookup(symbolName(op));
      if (!first || first == &op) continue;
      return op.error("redefinition of symbol named '{}'", symbolName(op))
          .note(first->location(), "see existing symbol definition here");
    }
  }
  return true;
}

class Verifier {
 public:
  bool verify(Operation& op);

 private:
  bool verifyItself(Operation& op);
  bool verifyRegions(Operation& op);
  bool verifyOperandIsVisible(Operation& user, size_t index);

  Dominance dominance_;
  std::vector<Operation*> symbolUsers_;  // of the scopes that are being verified
};

bool Verifier::verifyOperandIsVisible(Operation& user, size_t index) {
  const Value value = user.operand(index);
  const Block* home = value.block();
  const Operation* producer = value.producer();
  if (home && home == user.block() && (!producer || producer->isBefore(user))) return true;
  // The op around the use that stands in the region of the definition.
  const Operation* ancestor = &user;
  while (home && ancestor && ancestor->block() && ancestor->block()->region() != home->region()) {
    ancestor = ancestor->parent();
    if (ancestor && ancestor->has(Trait::Isolated)) {
      return user.opError("using value defined outside the region")
          .note(ancestor->location(), "required by region isolation constraints");
    }
  }
  if (home && ancestor && ancestor->block()) {
    if (ancestor->block() != home) {
      if (dominance_.dominates(*home, *ancestor->block())) return true;
    } else if (!producer || producer->isBefore(*ancestor) || allowsUseBeforeDefinition(*home)) {
      return true;
    }
  }
  return user.error("operand #{} does not dominate this use", index)
      .note(producer ? producer->location() : Location(), "operand defined here");
}

bool Verifier::verifyItself(Operation& op) {
  for (const Value operand : op.operands()) {
    if (!operand) return op.error("null operand found");
  }
  if (!op.def().declared && !verifyRegistration(op)) return false;
  if (op.has(Trait::Terminator) && op.next()) {
    return op.opError("must be the last operation in the parent block");
  }
  if (!op.successors().empty() && !verifySuccessors(op)) return false;
  if (op.def().declared && !verifyDeclaration(op)) return false;
  if (op.def().verifySymbols) symbolUsers_.push_back(&op);
  return verifyDialectAttributes(op) &&
         (!op.has(Trait::Function) ||
          (verifySignatureAttributes(op, "arg_attrs", &Dialect::verifyArgumentAttribute) &&
           verifySignatureAttributes(op, "res_attrs", &Dialect::verifyResultAttribute)));
}

bool Verifier::verifyRegions(Operation& op) {
  bool ok = true;
  for (size_t i = 0; i < op.numRegions(); ++i) {
    for (Block& block : op.region(i)) {
      for (Operation& nested : block) {
        if (verify(nested)) continue;
        // Functions are independent, so each may report its own first error.
        if (!nested.has(Trait::Isolated)) return false;
        ok = false;
      }
      if (!verifyTermination(op, block)) return false;
    }
  }
  return ok;
}

bool Verifier::verify(Operation& op) {
  if (!verifyItself(op)) return false;
  for (size_t i = 0; i < op.numOperands(); ++i) {
    if (!verifyOperandIsVisible(op, i)) return false;
  }
  if (op.numRegions() == 0) return true;
  const size_t outerUsers = symbolUsers_.size();
  if (!verifyRegions(op)) return false;
  if (!op.has(Trait::SymbolScope)) return true;

  const SymbolTable symbols(op);
  if (!verifyUniqueNames(symbols)) return false;
  for (Operation* user : Span<Operation*>(symbolUsers_).dropFirst(outerUsers)) {
    if (!user->def().verifySymbols(*user, symbols)) return false;
  }
  symbolUsers_.resize(outerUsers);
  return true;
}

}  // namespace

bool verify(Operation& root) {
  const Timing::Stage stage(root.context().extension<Timing>(), "verify");
  return reportingErrors(root.context(), root.location(), [&] { return Verifier().verify(root); });
}

}  // namespace mini
