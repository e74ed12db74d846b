#include "passes/device/resources/signatures.h"

#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"

namespace mini::resources {
namespace {

// They have an entry for each operand or result.
constexpr Identifier kPositionalAttributes[] = {"T",
                                                "Tin",
                                                "Tout",
                                                "_output_shapes",
                                                "_read_only_resource_inputs",
                                                "_xla_inferred_shapes",
                                                "arg_attrs",
                                                "output_shapes",
                                                "res_attrs"};

bool isDropped(const std::vector<bool>& dropped, size_t index) {
  return index < dropped.size() && dropped[index];
}

}  // namespace

Values withoutDropped(Span<Value> values, const std::vector<bool>& dropped) {
  Values kept;
  for (size_t i = 0; i < values.size(); ++i) {
    if (!isDropped(dropped, i)) kept.push_back(values[i]);
  }
  return kept;
}

void dropArguments(Region& region, const std::vector<bool>& dropped) {
  if (std::find(dropped.begin(), dropped.end(), true) == dropped.end()) return;
  // A new block, since each erased argument would move all those after it.
  Region old;
  old.takeBlocks(region);
  Block& entry = region.addBlock();
  for (const Value argument : withoutDropped(old.front().arguments(), dropped)) {
    const Location location = old.front().argumentLocation(argument.index());
    argument.replaceAllUsesWith(entry.addArgument(argument.type(), location));
  }
  for (Operation& op : old.front()) op.moveToEnd(entry);
  for (Block& block : old) {
    if (&block != &old.front()) region.append(block);
  }
}

void updateArguments(Function function, const std::vector<bool>& dropped) {
  std::vector<Attribute> dictionaries;
  for (size_t i = 0; i < function.body().numArguments(); ++i) {
    if (!isDropped(dropped, i)) dictionaries.push_back(function.argumentAttributes(i));
  }
  dropArguments(function.op().region(), dropped);
  const Type before = function.type();
  function.setType(typesOf(function.body().arguments()), before.results());
  function.setAllArgumentAttributes(dictionaries);
  if (function.type() != before) function.op().removeAttr(tf::kInputShapes);
}

void setResults(Function function, Span<Value> results, const std::vector<bool>& dropped) {
  std::vector<Attribute> dictionaries;
  for (size_t i = 0; i < results.size(); ++i) {
    if (!isDropped(dropped, i)) dictionaries.push_back(function.resultAttributes(i));
  }
  const Values kept = withoutDropped(results, dropped);
  function.body().terminator().setOperands(kept);
  function.setType(function.type().inputs(), typesOf(kept));
  function.setAllResultAttributes(dictionaries);
}

Operation& rebuild(Operation& op, Span<Value> operands, Span<Type> resultTypes) {
  NamedAttributes attributes = op.attributes().toVector();
  std::erase_if(attributes, [](const NamedAttribute& attribute) {
    return Span<Identifier>(kPositionalAttributes).contains(attribute.name);
  });
  Operation& rebuilt =
      Builder(op).create(op.def(), OpParts{operands, resultTypes, attributes, op.numRegions()});
  for (size_t i = 0; i < op.numRegions(); ++i) rebuilt.region(i).takeBlocks(op.region(i));
  return rebuilt;
}

void replaceCasting(Value old, Value value, const OpDef& cast) {
  if (old.type() == value.type()) return old.replaceAllUsesWith(value);
  const bool losesNothing = mostRefined(old.type(), value.type()) == value.type();
  Value converted;
  for (Use& use : old.uses()) {
    if (losesNothing && use.user().isIn(tf::kDialect) && !use.user().has(Trait::Terminator)) {
      use.set(value);
      continue;
    }
    if (!converted) converted = Builder(*old.producer()).build(cast, {value}, old.type());
    use.set(converted);
  }
}

Type variableType(Type held) {
  return Type::tensor({}, Type::handle(held.context(), DType::Resource, {held}));
}

}  // namespace mini::resources
