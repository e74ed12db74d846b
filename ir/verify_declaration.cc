// Checks an op against its declaration, in MLIR's order and with its wording.
#include "ir/op_constraints.h"
#include "ir/support/strings.h"
#include "ir/verifier.h"

namespace mini {
namespace {

constexpr OpConstraints kNoConstraints;

size_t countFixed(Span<ValueDef> groups) {
  return std::count_if(groups.begin(), groups.end(),
                       [](const ValueDef& group) { return group.arity == Arity::One; });
}

bool verifyCount(Operation& op, std::string_view noun, Span<ValueDef> groups, size_t count) {
  const size_t fixed = countFixed(groups);
  if (fixed < groups.size()) {
    if (count >= fixed) return true;
    return op.opError("expected {} or more {}s, but found {}", fixed, noun, count);
  }
  if (count == fixed) return true;
  if (fixed == 0) return op.opError("requires zero {}s", noun);
  if (fixed == 1) return op.opError("requires {} {}", noun == "result" ? "one" : "a single", noun);
  return op.opError("expected {} {}s, but found {}", fixed, noun, count);
}

bool verifyRegionCount(Operation& op) {
  const Span<RegionDef> regions = op.def().regions;
  if (!regions.empty() && regions.back().isVariadic) {
    if (op.numRegions() + 1 >= regions.size()) return true;
    return op.opError("expected {} or more regions", regions.size() - 1);
  }
  if (op.numRegions() == regions.size()) return true;
  if (regions.size() > 1) return op.opError("expected {} regions", regions.size());
  return op.opError("requires {}", regions.empty() ? "zero regions" : "one region");
}

// Whether each group is one value of the right type, as with most ops.
template <typename Range>
bool fitsOneToOne(Span<ValueDef> groups, Range values) {
  if (groups.size() != values.size()) return false;
  for (size_t i = 0; i < groups.size(); ++i) {
    const ValueDef& group = groups[i];
    if (group.arity != Arity::One || (group.type && !group.type->accepts(values[i].type()))) {
      return false;
    }
  }
  return true;
}

bool verifyCounts(Operation& op, const OpConstraints& constraints) {
  if (!verifyRegionCount(op) || !verifyCount(op, "result", op.def().results, op.numResults())) {
    return false;
  }
  if (op.successors().size() != constraints.numSuccessors) {
    return op.opError("requires {} but found {}", countOf(constraints.numSuccessors, "successor"),
                      op.successors().size());
  }
  return verifyCount(op, "operand", op.def().operands, op.numOperands());
}

bool verifyParent(Operation& op, Span<const OpDef*> parents) {
  if (parents.empty() || (op.parent() && parents.contains(&op.parent()->def()))) return true;
  std::vector<std::string> names;
  for (const OpDef* parent : parents) names.emplace_back(parent->name);
  return op.opError("expects parent op {}'{}'", names.size() > 1 ? "to be one of " : "",
                    join(names));
}

bool verifySegments(Operation& op, Identifier name, std::string_view noun, Span<ValueDef> groups,
                    size_t count) {
  const Attribute attribute = op.attr(name);
  if (!attribute && count == 0) return true;  // absent sizes are zeros
  if (!attribute.is(AttrKind::DenseArray) && !attribute.is(AttrKind::Dense)) {
    return op.opError("requires dense i32 array attribute '{}'", name);
  }
  const Tensor& sizes = attribute.tensor();
  if (sizes.dtype() != DType::I32 || static_cast<size_t>(sizes.size()) != groups.size()) {
    return op.opError("'{}' attribute for specifying {} segments must have {} elements, but got {}",
                      name, noun, groups.size(), sizes.size());
  }
  size_t total = 0;
  for (size_t i = 0; i < groups.size(); ++i) {
    const int64_t size = sizes.intAt(static_cast<int64_t>(i));
    if (size < 0) return op.opError("'{}' attribute cannot have negative elements", name);
    if (groups[i].arity == Arity::One && size != 1) {
      return op.opError("{} group starting at #{} requires 1 element, but found {}", noun, total,
                        size);
    }
    total += size;
  }
  if (total == count) return true;
  return op.opError(
      "{} count ({}) does not match with the total size ({}) specified in attribute '{}'", noun,
      count, total, name);
}

bool verifyEvenGroups(Operation& op, std::string_view noun, Span<ValueDef> groups, size_t count) {
  const size_t fixed = countFixed(groups);
  const size_t variable = groups.size() - fixed;
  if (variable < 2 || (count - fixed) % variable == 0) return true;
  return op.opError("requires the same number of values in each variadic {} group", noun);
}

bool verifyGroupSizes(Operation& op) {
  const OpDef& def = op.def();
  const bool operandsFit =
      def.has(Trait::OperandSegments)
          ? verifySegments(op, kOperandSegmentSizes, "operand", def.operands, op.numOperands())
          : verifyEvenGroups(op, "operand", def.operands, op.numOperands());
  if (!operandsFit) return false;
  return def.has(Trait::ResultSegments)
             ? verifySegments(op, kResultSegmentSizes, "result", def.results, op.numResults())
             : verifyEvenGroups(op, "result", def.results, op.numResults());
}

bool verifyAttributes(Operation& op) {
  const AttrDef* broken = nullptr;
  for (const AttrDef& def : op.def().attributes) {
    const Attribute value = op.attr(def.name);
    if (!value && !def.optional) return op.opError("requires attribute '{}'", def.name);
    if (value && !broken && !def.constraint->accepts(value)) broken = &def;
  }
  if (!broken) return true;
  return op.opError("attribute '{}' failed to satisfy constraint: {}", broken->name,
                    broken->constraint->wording);
}

// Whether all of one side's types are right; if not, says why in `problem`.
bool checkTypes(Operation& op, bool ofResults, const TypeConstraint* ValueDef::*which,
                std::string& problem) {
  const Span<ValueDef> groups = ofResults ? op.def().results : op.def().operands;
  const char* noun = ofResults ? "result" : "operand";
  size_t index = 0;
  for (size_t i = 0; i < groups.size(); ++i) {
    const ValueDef& group = groups[i];
    size_t size = 1;
    if (group.arity != Arity::One) {
      size = ofResults ? op.resultGroup(i).size() : op.operandGroup(i).size();
    }
    if (group.arity == Arity::Optional && size > 1) {
      problem = fmt::format("{} group starting at #{} requires 0 or 1 element, but found {}", noun,
                            index, size);
      return false;
    }
    const TypeConstraint* constraint = group.*which;
    for (const size_t end = index + size; index < end; ++index) {
      const Type type = (ofResults ? op.result(index) : op.operand(index)).type();
      if (!constraint || constraint->accepts(type)) continue;
      problem = fmt::format("{} #{} must be {}{}, but got '{}'", noun, index,
                            group.arity == Arity::Variadic ? "variadic of " : "",
                            constraint->wording, type);
      return false;
    }
  }
  return true;
}

bool verifyTypes(Operation& op) {
  const std::string problem = brokenTypeConstraint(op, &ValueDef::type);
  return problem.empty() || op.opError("{}", problem);
}

bool verifyPredicates(Operation& op, Span<OpPredicate> predicates) {
  for (const OpPredicate& predicate : predicates) {
    if (!predicate.holdsFor(op)) return op.opError("failed to verify that {}", predicate.wording);
  }
  return true;
}

// A quick way to know that the counts, the groups and the types are all right.
bool hasPlainSignature(Operation& op, const OpConstraints& constraints) {
  const OpDef& def = op.def();
  return op.numRegions() == 0 && def.regions.empty() &&
         op.successors().size() == constraints.numSuccessors && !def.has(Trait::OperandSegments) &&
         !def.has(Trait::ResultSegments) && fitsOneToOne(def.operands, op.operands()) &&
         fitsOneToOne(def.results, op.results());
}

bool verifyRegion(Operation& op, size_t index, const OpDef* terminator) {
  const Region& region = op.region(index);
  const Span<RegionDef> regions = op.def().regions;
  const RegionDef& def = index < regions.size() ? regions[index] : regions.back();
  if (op.has(Trait::SingleBlock) && !region.empty()) {
    if (!region.hasOneBlock()) return op.opError("expects region #{} to have 0 or 1 blocks", index);
    if (region.front().empty() && !op.has(Trait::NoTerminator)) {
      return op.opError("expects a non-empty block");
    }
  }
  if (def.hasOneBlock && !region.hasOneBlock()) {
    return op.opError("region #{} ('{}') failed to verify constraint: region with 1 blocks", index,
                      def.name);
  }
  if (region.empty()) return true;
  if (op.has(Trait::NoRegionArguments) && region.front().numArguments() > 0) {
    if (op.numRegions() == 1) return op.opError("region should have no arguments");
    return op.opError("region #{} should have no arguments", index);
  }
  if (!terminator || region.front().terminator().is(*terminator)) return true;
  return op
      .opError("expects regions to end with '{}', found '{}'", terminator->name,
               region.front().terminator().name())
      .note(op.location(), "in custom textual format, the absence of terminator implies '{}'",
            terminator->name);
}

std::string shapeText(DimsRef shape) {
  std::vector<std::string> sizes;
  for (const int64_t size : shape) sizes.push_back(size == kDynamic ? "?" : std::to_string(size));
  return join(sizes, "x");
}

// Whether the first operand's type is related to each other operand's and, if asked, result's.
bool allRelated(Operation& op, bool (*related)(Type, Type), bool withResults = true) {
  if (op.numOperands() == 0) return true;
  const Type first = op.operand(0).type();
  const auto differs = [&](Value value) {
    return value.type() != first && !related(first, value.type());
  };
  for (const Value operand : op.operands()) {
    if (differs(operand)) return false;
  }
  for (const Value result : op.results()) {
    if (withResults && differs(result)) return false;
  }
  return true;
}

bool haveCompatibleElements(Type a, Type b) { return areCastCompatible(a.element(), b.element()); }

bool verifyTypeRelations(Operation& op) {
  if (op.has(Trait::Broadcasts) && !verifyBroadcast(op)) return false;
  if (op.has(Trait::SameShape) && !allRelated(op, haveCompatibleShapes)) {
    return op.opError("requires the same shape for all operands and results");
  }
  if (op.has(Trait::SameOperandShape) && !allRelated(op, haveCompatibleShapes, false)) {
    return op.opError("requires the same shape for all operands");
  }
  if (op.has(Trait::SameElementType) && !allRelated(op, haveCompatibleElements)) {
    return op.opError("requires the same element type for all operands and results");
  }
  if (op.has(Trait::SameType) && !allRelated(op, areCastCompatible)) {
    return op.opError("requires the same type for all operands and results");
  }
  return true;
}

}  // namespace

bool verifyBroadcast(Operation& op) {
  DimsRef shape;
  std::optional<Dims> widened;  // only if the operands' shapes differ
  bool hasRank = false;
  for (const Value operand : op.operands()) {
    const Type type = operand.type();
    if (!type.hasRank()) continue;
    hasRank = true;
    if (shape.empty()) shape = type.shape();
    if (type.shape().empty() || type.shape() == shape) continue;
    widened = broadcastShapes(shape, type.shape());
    if (!widened) return op.opError("operands don't have broadcast-compatible shapes");
    shape = *widened;
  }
  for (const Value result : op.results()) {
    if (!hasRank || !result.type().hasRank()) continue;
    const DimsRef actual = result.type().shape();
    if (actual.size() >= shape.size() && areCompatible(actual.last(shape.size()), shape)) continue;
    return op.opError(
        "result type '{}' not broadcast compatible with broadcasted operands's shapes '{}'",
        shapeText(actual), shapeText(shape));
  }
  return true;
}

std::string brokenTypeConstraint(Operation& op, const TypeConstraint* ValueDef::*which) {
  std::string problem;
  if (checkTypes(op, false, which, problem)) checkTypes(op, true, which, problem);
  return problem;
}

bool verifyDeclaration(Operation& op) {
  const OpDef& def = op.def();
  const OpConstraints& constraints = def.constraints ? *def.constraints : kNoConstraints;
  const bool isPlain = hasPlainSignature(op, constraints);
  if (!isPlain && !verifyCounts(op, constraints)) return false;
  if (!verifyParent(op, constraints.parents)) return false;
  if (!isPlain && !verifyGroupSizes(op)) return false;
  if (!verifyAttributes(op)) return false;
  if (!isPlain && !verifyTypes(op)) return false;
  if (!verifyPredicates(op, constraints.predicates)) return false;
  for (size_t i = 0; i < op.numRegions(); ++i) {
    if (!verifyRegion(op, i, constraints.terminator)) return false;
  }
  return verifyTypeRelations(op) && (!def.verify || def.verify(op));
}

}  // namespace mini
