// The object graph importer: variables and constants become global tensors, and each tf.function
// an exported function whose captures are bound to them.
#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_saved_model/exports.h"
#include "dialects/tf_saved_model/ops.h"
#include "importers/saved_model/import.h"
#include "importers/saved_model/object_values.h"
#include "importers/saved_model/signature_module.h"
#include "ir/support/strings.h"
#include "ir/verifier.h"
#include "passes/call_graph.h"
#include "passes/tf_saved_model/freeze_handles.h"

namespace mini::saved_model {
namespace {

using namespace tf_saved_model;

using enum Object::Kind;

// Field numbers, as in saved_model.proto.
// What tf.saved_model.save adds for its own use.
bool isBoilerplate(std::string_view function) {
  return function.starts_with("__inference__traced_save_") ||
         function.starts_with("__inference__traced_restore_") ||
         function.starts_with("__inference_signature_wrapper_");
}

Attribute pathAttribute(const Builder& builder, Span<PathStep> path) {
  std::vector<Attribute> steps;
  for (const PathStep& step : path) {
    steps.push_back(step.key ? builder.string(*step.key) : builder.i64(step.index));
  }
  return builder.array(steps);
}

Attribute withEntry(const Builder& builder, Attribute dictionary, NamedAttribute entry) {
  NamedAttributes entries = dictionary ? dictionary.entries().toVector() : NamedAttributes();
  std::erase_if(entries, [&](const NamedAttribute& other) { return other.name == entry.name; });
  entries.push_back(entry);
  return builder.dictionary(entries);
}

// Gives the argument the type of its binding. Its users get the handle, or for a constant the
// value, that they had.
void retypeBoundInput(Builder& builder, Value argument, const Operation& symbol) {
  const Type original = argument.type();
  if (original == boundInputType(symbol)) return;
  const bool isConstant = symbol.is(global_tensor) && !symbol.attr(attr::is_mutable);
  const Value restored = isConstant ? builder.build(tf::ReadVariableOp, {argument}, original)
                                    : builder.build(tf::Cast, {argument}, original,
                                                    {{attr::Truncate, builder.boolean(false)}});
  argument.replaceAllUsesWith(restored);
  restored.producer()->setOperand(0, argument);
  argument.setType(boundInputType(symbol));
}

class ObjectImporter {
 public:
  ObjectImporter(Context& context, const MetaGraph& model)
      : model_(model),
        builder_(context),
        importer_(context, model.graph()),
        objects_(readObjects(model.objectGraph())),
        traces_(readTraces(model.objectGraph())),
        symbolOf_(objects_.size()) {}

  Operation& run(Span<std::string> wanted) {
    chooseNames(wanted);
    for (const std::string_view message : model_.graph().functions) {
      const std::string_view name = graphdef::FunctionDef::nameOf(message);
      if (!isBoilerplate(name)) importer_.importFunction(name);
    }
    std::vector<std::pair<size_t, Function>> functions;
    HashMap<Operation*, size_t> claims;
    for (size_t id = 0; id < objects_.size(); ++id) {
      if (const std::optional<Function> creator = creatorOf(id)) ++claims[&creator->op()];
      if (exported_[id].empty() || tracesOf(id).empty()) continue;
      functions.emplace_back(id, importer_.importFunction(soleTraceOf(id)));
      ++claims[&functions.back().second.op()];
    }

    SymbolTable symbols(importer_.module());
    addData(symbols);
    const CallGraph calls = buildCallGraph(symbols.module());
    for (auto [id, function] : functions) {
      // Nothing may call an exported function.
      if (claims[&function.op()] > 1 || calls.references.lookup(function.name()) > 0) {
        function = wrap(function, symbols);
      }
      exportFunction(id, function);
    }
    symbols.module().setAttr(kSemantics, builder_.unit());
    sortSymbols(symbols.module());
    return symbols.module();
  }

 private:
  wire::Field as(Object::Kind kind, size_t id) const { return objects_[id].as(kind); }
  std::vector<std::string_view> tracesOf(size_t id) const {
    return saved_model::tracesOf(objects_[id]);
  }

  std::string_view soleTraceOf(size_t id) const {
    const std::vector<std::string_view> traces = tracesOf(id);
    if (traces.size() == 1) return traces.front();
    fail(
        "the function '{}' has multiple concrete functions; give it an input_signature, or "
        "list exported names that leave it out",
        exported_[id].front());
  }

  // The function that makes the handle of a resource such as a table.
  std::optional<Function> creatorOf(size_t id) {
    if (!as(kResource, id)) return std::nullopt;
    for (const Object::Child& child : objects_[id].children) {
      if (child.name != "_create_resource" || tracesOf(child.id).empty()) continue;
      return importer_.importFunction(tracesOf(child.id).front());
    }
    return std::nullopt;
  }

  void chooseNames(Span<std::string> wanted) {
    std::vector<bool> isNamed;
    for (size_t id = 0; id < objects_.size(); ++id) {
      isNamed.push_back(as(kFunction, id) || as(kVariable, id) || as(kConstant, id));
    }
    exported_ = names_ = pathsTo(objects_, isNamed);
    if (wanted.empty()) return;
    HashSet<std::string_view> found;
    for (std::vector<std::string>& names : exported_) {
      std::erase_if(names, [&](const std::string& name) { return !wanted.contains(name); });
      for (const std::string& name : names) found.insert(name);
    }
    for (const std::string& name : wanted) {
      if (!found.contains(name)) fail("nothing is named '{}'; {}", name, describeFunctions());
    }
  }

  std::string describeFunctions() const {
    constexpr size_t kShown = 12;
    std::vector<std::string> names;
    for (size_t id = 0; id < objects_.size() && names.size() < kShown; ++id) {
      if (!tracesOf(id).empty() && !names_[id].empty()) names.push_back(names_[id].front());
    }
    if (names.empty()) return "the model has no functions but its signatures";
    return fmt::format("the model's functions include '{}'", join(names, "', '"));
  }

  std::string symbolNameOf(size_t id) const {
    const std::vector<std::string>& names = exported_[id].empty() ? names_[id] : exported_[id];
    return fmt::format("__sm_node{}{}", id, names.empty() ? "" : "__" + names.front());
  }

  void addData(SymbolTable& symbols) {
    for (size_t id = 0; id < objects_.size(); ++id) {
      if (as(kAsset, id)) {
        symbolOf_[id] = &addAsset(symbols, symbolNameOf(id), assetPathOf(objects_[id], model_));
      } else if (as(kVariable, id) || as(kConstant, id)) {
        symbolOf_[id] = as(kVariable, id) ? &createVariable(id) : &createConstant(id);
        symbolOf_[id]->setAttr(kExportedNames, builder_.stringArray(exported_[id]));
        symbols.insert(*symbolOf_[id]);
      }
    }
  }

  Operation& createVariable(size_t id) {
    if (!values_) values_.emplace(builder_.context(), model_, objects_);
    const Attribute value = values_->of(id);
    const VariableInfo variable = variableOf(builder_.context(), objects_[id]);
    if (!value) fail("the checkpoint has no value for the variable '{}'", variable.name);
    return createGlobalTensor(builder_, symbolNameOf(id), variable.type, value, /*isMutable=*/true);
  }

  Operation& createConstant(size_t id) {
    const Attribute value = constantOf(objects_[id], model_, importer_);
    return createGlobalTensor(builder_, symbolNameOf(id), value.type(), value, /*isMutable=*/false);
  }

  Function wrap(Function callee, SymbolTable& symbols) {
    const Function wrapper = Function::create(builder_.context(), callee.op().location(),
                                              fmt::format("__sm_exported_{}", callee.name()),
                                              callee.type().inputs(), callee.type().results());
    wrapper.op().setAttr(attr::arg_attrs, callee.op().attr(attr::arg_attrs));
    symbols.insert(wrapper.op());
    Builder builder(builder_.context(), callee.op().location());
    builder.insertAtEnd(wrapper.body());
    Operation& call = createCall(builder, callee, wrapper.body().arguments());
    builder.create(func::return_, call.results().toVector(), {});
    return wrapper;
  }

  void exportFunction(size_t id, Function function) {
    try {
      const std::string_view trace = traces_.lookup(soleTraceOf(id));
      describeInputs(function, trace);
      describeResults(function, tensorPaths(wire::find(trace, kOutputStructure).bytes));
    } catch (const Error& error) {
      fail("cannot export the function '{}': {}", exported_[id].front(), error.what());
    }
    function.op().setAttr(kExportedNames, builder_.stringArray(exported_[id]));
    setPublic(function.op(), true);
  }

  // Its arguments are the tensors of the pair (positional, keyword), and then the captures.
  void describeInputs(Function function, std::string_view trace) {
    const std::vector<IndexPath> paths = tensorPaths(wire::find(trace, kInputStructure).bytes);
    const std::vector<size_t> captures = capturesOf(trace, objects_.size());
    Block& body = function.body();
    if (paths.size() + captures.size() != body.numArguments()) {
      fail("its signature does not match its {}", countOf(body.numArguments(), "argument"));
    }
    Builder builder(builder_.context(), function.op().location());
    builder.insertAtStart(body);
    std::vector<Attribute> attributes;
    for (const IndexPath& path : paths) {
      const Attribute steps = pathAttribute(builder, Span<PathStep>(path).dropFirst(!path.empty()));
      attributes.push_back(
          withEntry(builder, function.argumentAttributes(attributes.size()), {kIndexPath, steps}));
    }
    std::vector<bool> isReplaced(body.numArguments());
    for (const size_t capture : captures) {
      const Value argument = body.argument(attributes.size());
      attributes.push_back(function.argumentAttributes(argument.index()));
      if (const Operation* symbol = symbolOf_[capture]) {
        retypeBoundInput(builder, argument, *symbol);
        attributes.back() = withEntry(builder, attributes.back(),
                                      {kBoundInput, builder.symbol(symbolName(*symbol))});
      } else {
        argument.replaceAllUsesWith(createResource(builder, capture));
        isReplaced[argument.index()] = true;
      }
    }
    function.updateType();
    function.setAllArgumentAttributes(attributes);
    eraseArgumentsAndShapes(function, [&](size_t i) { return isReplaced[i]; });
  }

  // No symbol can stand for a table, so a function that captures one asks for its handle anew.
  Value createResource(Builder& builder, size_t id) {
    const std::optional<Function> creator = creatorOf(id);
    if (!creator || !creator->type().inputs().empty() || creator->type().results().size() != 1) {
      fail("it captures object {}, which is no variable, constant, asset or plain resource", id);
    }
    return createCall(builder, *creator, {}).result();
  }

  void describeResults(Function function, Span<IndexPath> paths) {
    const size_t count = function.type().results().size();
    if (paths.size() != count) {
      fail("its signature does not match its {}", countOf(count, "result"));
    }
    for (size_t i = 0; i < count; ++i) {
      function.setResultAttribute(i, kIndexPath, pathAttribute(builder_, paths[i]));
    }
  }

  const MetaGraph& model_;
  Builder builder_;
  graphdef::Importer importer_;
  std::vector<Object> objects_;
  Traces traces_;
  std::optional<ObjectValues> values_;
  // By object.
  std::vector<std::vector<std::string>> names_;
  std::vector<std::vector<std::string>> exported_;
  std::vector<Operation*> symbolOf_;
};

}  // namespace

Operation* importObjectGraph(Context& context, const std::string& path,
                             Span<std::string> exportedNames) {
  return reportingImportErrors(context, path, [&]() -> Operation* {
    const MetaGraph model(path, {});
    if (model.objectGraph().empty()) {
      fail(
          "the model has no object graph, as those of TensorFlow 1 do not; import it by its "
          "signatures");
    }
    Operation& module = ObjectImporter(context, model).run(exportedNames);
    return verify(module) ? &module : nullptr;
  });
}

}  // namespace mini::saved_model
