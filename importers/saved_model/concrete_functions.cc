// Each function gets an exported caller that supplies its captures.
#include "importers/saved_model/concrete_functions.h"

#include <numeric>

#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_saved_model/exports.h"
#include "importers/graphdef/tensor_proto.h"
#include "importers/saved_model/signature_module.h"
#include "ir/support/strings.h"
#include "ir/verifier.h"

namespace mini::saved_model {
namespace {

using namespace tf_saved_model;

constexpr std::string_view kFreeze[] = {
    "tf-executor-to-functional-conversion", "tf-replace-stub-functions",
    "inline{force default-pipeline=}",      "symbol-dce",
    "tf-saved-model-freeze-variables",      "tf-saved-model-prune-initializers",
};

std::vector<std::string> namesFor(Span<std::string> given, size_t count, std::string_view noun) {
  if (!given.empty() && given.size() != count) {
    fail("the function has {}, but {} given", countOf(count, noun), countOf(given.size(), "name"));
  }
  std::vector<std::string> names = given.toVector();
  while (names.size() < count) names.push_back(fmt::format("{}_{}", noun, names.size()));
  return names;
}

class CallerBuilder {
 public:
  explicit CallerBuilder(Operation& module) : symbols_(module), initializer_(module.context()) {
    const Function restore = Function::create(module.context(), {}, "restore", {}, {});
    symbols_.insert(restore.op());
    addInitializer(module, restore, kRestoreOp);
    initializer_.insertAtEnd(restore.body());
    initializer_.insertBefore(initializer_.create(func::return_, {}, {}));
  }

  void addCaller(const ConcreteFunction& traced, Function callee) {
    const Span<Type> taken = callee.type().inputs();
    if (traced.captures.size() > taken.size()) fail("'{}' has too many captures", traced.name);
    const Span<Type> inputs = taken.dropLast(traced.captures.size());
    Builder builder(initializer_.context(), callee.op().location());
    const Function caller =
        Function::create(builder.context(), builder.location(), traced.signatureKey, inputs, {});
    symbols_.insert(caller.op());
    builder.insertAtEnd(caller.body());
    Values operands = caller.body().arguments().toVector();
    for (const Capture& capture : traced.captures) {
      operands.push_back(supply(builder, capture, taken[operands.size()]));
    }
    Operation& call = createCall(builder, callee, operands);

    const std::vector<std::string> inputNames = namesFor(traced.inputNames, inputs.size(), "input");
    const std::vector<std::string> outputNames =
        namesFor(traced.outputNames, call.numResults(), "output");
    Signature signature{.key = traced.signatureKey};
    for (const std::string& name : inputNames) signature.inputs.push_back({name});
    std::vector<size_t> order(outputNames.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](size_t a, size_t b) {
      return isNaturallyBefore(outputNames[a], outputNames[b]);
    });
    Values results;
    for (const size_t index : order) {
      signature.outputs.push_back({outputNames[index]});
      results.push_back(call.result(index));
    }
    builder.create(func::return_, results, {});
    caller.updateType();
    exportAs(caller, signature);
    nameTensorsPublicly(caller, signature);
  }

 private:
  Value supply(Builder& builder, const Capture& capture, Type type) {
    const Attribute value =
        graphdef::readTensor(builder.context(), capture.tensor, capture.tensor.view());
    if (!value.type()) fail("the capture '{}' has a type that cannot be converted", capture.name);
    if (type.dtype() != DType::Resource) return builder.constant(tf::Const, value);
    if (capture.name.empty()) fail("a captured variable needs a name");
    const auto makeHandle = [&](Builder& at) {
      const Type handle = Type::handle(at.context(), DType::Resource, {value.type()});
      return at.build(
          tf::VarHandleOp, {}, Type::tensor({}, handle),
          {{attr::container, at.string("")}, {attr::shared_name, at.string(capture.name)}});
    };
    if (initialized_.insert(capture.name)) {
      initializer_.create(tf::AssignVariableOp,
                          {makeHandle(initializer_), initializer_.constant(tf::Const, value)}, {});
    }
    return makeHandle(builder);
  }

  SymbolTable symbols_;
  Builder initializer_;
  HashSet<std::string_view> initialized_;
};

}  // namespace

Operation* importConcreteFunctions(PassManager& passes, const graphdef::GraphDef& library,
                                   Span<ConcreteFunction> functions) {
  return reportingImportErrors(passes.context(), "<function>", [&]() -> Operation* {
    if (functions.empty()) fail("there is no function to convert");
    graphdef::Importer importer(passes.context(), library,
                                {.upgradeLegacy = true,
                                 .withoutIslands = true,
                                 .defersErrors = true,
                                 .quantizedAsDense = true,
                                 .keepOriginalFunctionNames = true});
    std::vector<Function> callees;
    for (const ConcreteFunction& function : functions) {
      callees.push_back(importer.importFunction(function.name));
    }
    Operation& module = importer.module();
    module.setAttr(kSemantics, Attribute::unit(passes.context()));
    nameResourcesAfterNodes(module);
    CallerBuilder callers(module);
    for (size_t i = 0; i < functions.size(); ++i) callers.addCaller(functions[i], callees[i]);
    return verify(module) && passes.run(module, kFreeze) ? &module : nullptr;
  });
}

}  // namespace mini::saved_model
