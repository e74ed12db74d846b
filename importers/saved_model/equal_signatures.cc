// Numbers the functions, callees first, so that equal ones get one number.
#include "importers/saved_model/equal_signatures.h"

#include "dialects/func/ops.h"
#include "dialects/tf_saved_model/exports.h"
#include "passes/call_graph.h"

namespace mini::saved_model {
namespace {

using namespace tf_saved_model;

class FunctionNumbers {
 public:
  explicit FunctionNumbers(Operation& module) {
    std::map<std::vector<uintptr_t>, uintptr_t> byContents;
    for (Operation* function : buildCallGraph(module).calleesFirst) {
      words_.clear();
      describe(*function);
      const uintptr_t number = byContents.emplace(words_, byContents.size()).first->second;
      numbers_[symbolName(*function)] = number;
    }
  }

  uintptr_t of(Operation& function) const { return numbers_.lookup(symbolName(function)); }

 private:
  void add(const void* pointer) { words_.push_back(reinterpret_cast<uintptr_t>(pointer)); }

  void describe(Operation& function) {
    if (!function.region().hasOneBlock() || function.attr("tf._implements")) return add(&function);
    HashMap<Value, uintptr_t> values;
    const auto define = [&](Value value) {
      values.insert(value, values.size());
      add(value.type().storage());
    };
    if (isExported(function)) {
      add(function.attr(attr::arg_attrs).storage());
      add(function.attr(attr::res_attrs).storage());
    }
    for (const Value argument : function.body().arguments()) define(argument);
    for (Operation& op : function.body()) {
      add(op.numRegions() > 0 ? static_cast<const void*>(&op) : &op.def());
      words_.insert(words_.end(), {op.numOperands(), op.numResults()});
      for (const Value operand : op.operands()) words_.push_back(values.lookup(operand));
      for (const Value result : op.results()) define(result);
      for (const auto& [name, value] : op.attributes()) {
        // These are notes of TensorFlow's own, such as the name of a call's gradient.
        if (name.text().starts_with('_')) continue;
        add(op.context().identifier(name.text()).text().data());
        describe(value);
      }
    }
  }

  void describe(Attribute value) {
    const uintptr_t* callee = value.is(AttrKind::Symbol) ? numbers_.find(value.string()) : nullptr;
    if (callee) return words_.push_back(*callee);
    if (value.is(AttrKind::Array)) {
      words_.push_back(value.items().size());
      for (const Attribute item : value.items()) describe(item);
      return;
    }
    if (value.storage()->isLarge && !largeTensors_.insert(valueHash(value), value)) {
      const Attribute earlier = largeTensors_.lookup(valueHash(value));
      if (haveSameValue(earlier, value)) value = earlier;
    }
    add(value.storage());
  }

  HashMap<std::string_view, uintptr_t> numbers_;
  HashMap<uint64_t, Attribute> largeTensors_;  // by hash
  std::vector<uintptr_t> words_;
};

}  // namespace

void mergeEqualSignatures(Operation& module, bool keepsServe) {
  std::vector<Function> signatures = Function::allIn(module);
  std::erase_if(signatures, [](Function function) {
    return !isExported(function.op()) || function.op().attr(kInitializerType);
  });
  if (signatures.size() < 2) return;
  const FunctionNumbers numbers(module);
  HashMap<uint64_t, std::vector<Attribute>> keys;
  for (const Function function : signatures) {
    std::vector<Attribute>& shared = keys[numbers.of(function.op())];
    const Attribute key = exportedNames(function.op()).front();
    if (!shared.empty()) function.op().erase();
    const bool isAlias = !keepsServe && key.string() == "serve" && !shared.empty() &&
                         shared.front().string() == "serving_default";
    if (!isAlias) shared.push_back(key);
  }
  for (const Function function : signatures) {
    if (function.op().isErased()) continue;
    function.op().setAttr(kExportedNames,
                          Attribute::array(module.context(), keys[numbers.of(function.op())]));
  }
}

}  // namespace mini::saved_model
