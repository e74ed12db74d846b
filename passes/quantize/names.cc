// The names of a model's entry points, inputs, outputs and ops.
#include "dialects/tf/attribute_names.h"
#include "dialects/tf_saved_model/exports.h"
#include "dialects/tfl/builtin.h"
#include "dialects/tfl/ops.h"
#include "ir/support/strings.h"
#include "passes/quantize/graph.h"

namespace mini::quantize {
namespace {

std::vector<std::string> interfaceNames(Function entry, bool ofResults) {
  const Attribute list = entry.op()
                             .attr(tf::kEntryFunction)
                             .get(ofResults ? Identifier("outputs") : Identifier("inputs"));
  std::vector<std::string> names = splitAndTrim(list ? list.string() : "", ',');
  names.resize((ofResults ? entry.type().results() : entry.type().inputs()).size());
  for (size_t i = 0; i < names.size(); ++i) {
    const Attribute path = (ofResults ? entry.resultAttributes(i) : entry.argumentAttributes(i))
                               .get(tf_saved_model::kIndexPath);
    if (path && path.items().size() == 1 && !path.items().front().string().empty()) {
      names[i] = path.items().front().string();
    }
    if (names[i].empty()) names[i] = fmt::format("{}{}", ofResults ? "result" : "arg", i);
  }
  return names;
}

}  // namespace

std::vector<Function> entryPoints(Operation& module) {
  std::vector<Function> entries = Function::allIn(module);
  std::erase_if(entries, [](Function function) {
    return function.isDeclaration() ||
           (!function.op().attr(tf::kEntryFunction) && function.name() != "main");
  });
  return entries;
}

std::vector<std::string> signatureKeys(Function entry) {
  std::vector<std::string> keys;
  if (const Attribute names = entry.op().attr(tf_saved_model::kExportedNames)) {
    for (const Attribute name : names.items()) keys.emplace_back(name.string());
  }
  if (keys.empty()) keys.emplace_back(entry.name());
  return keys;
}

bool isSameName(std::string_view a, std::string_view b) {
  const auto stem = [](std::string_view name) {
    return name.ends_with(":0") ? name.substr(0, name.size() - 2) : name;
  };
  return stem(a) == stem(b);
}

std::vector<std::string> inputNames(Function entry) { return interfaceNames(entry, false); }
std::vector<std::string> outputNames(Function entry) { return interfaceNames(entry, true); }

NamedOp nameOf(const Operation& op) {
  const RuntimeDef* builtin = tfl::builtinOf(op.def());
  const std::string names = op.location().nodeName();
  return {std::string(builtin ? builtin->builtin : op.name()), names.substr(0, names.find(';'))};
}

NamedOp nameOf(const Node& node) {
  if (node.role != Node::Role::Interface) return nameOf(*node.op);
  const Function entry(*node.op);
  if (node.inputs.empty()) return {"input", inputNames(entry)[node.outputs.front().index()]};
  return {"output", outputNames(entry)[node.inputs.front()->operandIndex()]};
}

bool comesFrom(const Operation& op, std::string_view name) {
  const std::string scope = fmt::format("/{}/", name);
  for (const std::string& node : splitAndTrim(op.location().nodeName(), ';')) {
    if (fmt::format("/{}/", node).find(scope) != std::string::npos) return true;
  }
  return false;
}

void checkNamesExist(Operation& module, Span<std::string> names) {
  for (const std::string& name : names) {
    bool exists = false;
    std::vector<std::string> known;
    module.walk([&](Operation& op) {
      if (exists || !op.isIn(tfl::kDialect) || isConstantOp(op)) return;
      exists = comesFrom(op, name);
      known.push_back(nameOf(op).name);
    });
    if (exists) continue;
    const std::vector<std::string_view> candidates(known.begin(), known.end());
    fail("--keep-float: no op of the converted model comes from a node '{}'{}", name,
         suggestion(name, candidates));
  }
}

}  // namespace mini::quantize
