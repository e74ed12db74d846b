// The model's graph has no node that calls such a function, so its captures are made from their
// objects, as tf.saved_model.load makes them.
#include "importers/saved_model/called_object.h"

#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_saved_model/exports.h"
#include "importers/saved_model/object_values.h"
#include "importers/saved_model/signature_overrides.h"

namespace mini::saved_model {
namespace {

constexpr std::string_view kAdvice =
    "export it with model.export(DIR), or with tf.saved_model.save(model, DIR, signatures=...)";

// "boxes", "boxes_0" or "output_1".
std::vector<std::string> outputNames(Span<IndexPath> paths, size_t count) {
  std::vector<std::string> names;
  for (size_t i = 0; i < count; ++i) {
    std::vector<std::string> steps;
    if (paths.size() == count && !paths[i].empty() && paths[i].front().key) {
      for (const PathStep& step : paths[i]) {
        steps.push_back(step.key ? std::string(*step.key) : std::to_string(step.index));
      }
    }
    names.push_back(steps.empty() ? fmt::format("output_{}", i) : join(steps, "_"));
  }
  return names;
}

class RootCaller {
 public:
  RootCaller(SignatureModule& imported, const MetaGraph& model)
      : importer_(imported.importer()),
        model_(model),
        objects_(readObjects(model.objectGraph())),
        traces_(readTraces(model.objectGraph())),
        initializer_(imported.module().context()) {}

  void add(const SignatureOverrides& overrides) {
    const std::string_view name = chooseTrace();
    const Function callee = importer_.importFunction(name);
    const std::vector<std::string> results =
        outputNames(outputPaths(traces_.lookup(name)), callee.type().results().size());
    std::vector<Signature> signatures = {signatureOf(callee, capturesOf(name).size(), results)};
    applyOverrides(signatures, overrides);
    const Signature& signature = signatures.front();

    Types inputs;
    for (const TensorInfo& input : signature.inputs) {
      const Type traced = callee.type().inputs()[inputs.size()];
      inputs.push_back(input.shape ? traced.withShape(*input.shape) : traced);
    }
    const Function restore = addFunction("restore", {}, initializer_);
    Builder builder(initializer_.context());
    const Function caller = addFunction(signature.key, inputs, builder);
    Operation& op = call(builder, name, caller.body().arguments().toVector());
    Values returned;
    for (const TensorInfo& output : signature.outputs) {
      const auto found = std::find(results.begin(), results.end(), output.publicName);
      if (found == results.end()) {
        fail("there is no output '{}'; the model has {}", output.publicName, join(results));
      }
      returned.push_back(op.result(found - results.begin()));
    }
    caller.body().terminator().setOperands(returned);
    caller.updateType();
    exportAs(caller, signature);
    nameTensorsPublicly(caller, signature);
    tf_saved_model::addInitializer(importer_.module(), restore, tf_saved_model::kRestoreOp);
  }

 private:
  std::vector<std::string_view> tracesOfChild(size_t id, std::string_view name) const {
    const Object::Child* child = objects_[id].findChild(name);
    return child ? tracesOf(objects_[child->id]) : std::vector<std::string_view>();
  }

  std::vector<size_t> capturesOf(std::string_view function) const {
    return saved_model::capturesOf(traces_.lookup(function), objects_.size());
  }

  // Keras traces a model both with and without `training=True`.
  std::string_view chooseTrace() const {
    std::vector<std::string_view> names = tracesOfChild(0, "__call__");
    if (names.empty()) fail("the model has no signature; {}", kAdvice);
    const size_t count = names.size();
    std::erase_if(names, [&](std::string_view name) {
      return count > 1 && isTracedWithTrue(traces_.lookup(name));
    });
    if (names.size() == 1) return names.front();
    fail("the model has no signature, and its __call__ has {}; {}", countOf(count, "trace"),
         kAdvice);
  }

  static Signature signatureOf(Function callee, size_t captures, Span<std::string> results) {
    const Span<Type> taken = callee.type().inputs();
    if (captures > taken.size()) fail("'{}' has too many captures", callee.name());
    Signature signature{.key = "serving_default"};
    for (size_t i = 0; i < taken.size() - captures; ++i) {
      const Attribute given = callee.argumentAttributes(i).get("tf._user_specified_name");
      TensorInfo& input = signature.inputs.emplace_back();
      input.publicName = given ? std::string(given.string()) : fmt::format("input_{}", i);
      if (taken[i].hasRank()) input.shape = taken[i].shape().toVector();
    }
    for (const std::string& name : results) signature.outputs.push_back({name});
    makeNamesUnique(signature.inputs);
    sortByPublicName(signature.outputs);
    return signature;
  }

  // It returns nothing yet. The builder is left before its end.
  Function addFunction(std::string_view name, Span<Type> inputs, Builder& builder) {
    const Function function = Function::create(builder.context(), {}, name, inputs, {});
    SymbolTable(importer_.module()).insert(function.op());
    builder.insertAtEnd(function.body());
    builder.insertBefore(builder.create(func::return_, {}, {}));
    return function;
  }

  Operation& call(Builder& builder, std::string_view function, Values operands) {
    if (++depth_ > objects_.size()) fail("'{}' captures what it makes", function);
    for (const size_t id : capturesOf(function)) operands.push_back(supply(builder, id));
    --depth_;
    return createCall(builder, importer_.importFunction(function), operands);
  }

  Value supply(Builder& builder, size_t id) {
    const Object& object = objects_[id];
    if (object.as(Object::kVariable)) return supplyVariable(builder, id);
    if (object.as(Object::kResource)) return supplyResource(builder, id);
    if (object.as(Object::kAsset)) {
      return builder.constant(tf::Const, Tensor::ofStrings({}, {assetPathOf(object, model_)}));
    }
    if (!object.as(Object::kConstant)) {
      fail("the model has no signature, and its __call__ captures a value that was not saved; {}",
           kAdvice);
    }
    return builder.constant(tf::Const, constantOf(object, model_, importer_));
  }

  Value supplyVariable(Builder& builder, size_t id) {
    const VariableInfo variable = variableOf(builder.context(), objects_[id]);
    // Different variables may have one name.
    const std::string name = fmt::format("{}_{}", variable.name, id);
    const Type handle = Type::handle(builder.context(), DType::Resource, {variable.type});
    const auto makeHandle = [&](Builder& at) {
      return at.build(tf::VarHandleOp, {}, Type::tensor({}, handle),
                      {{attr::container, at.string("")}, {attr::shared_name, at.string(name)}});
    };
    if (const Attribute value = initialized_.insert(id) ? values().of(id) : Attribute()) {
      initializer_.create(tf::AssignVariableOp,
                          {makeHandle(initializer_), initializer_.constant(tf::Const, value)}, {});
    }
    return makeHandle(builder);
  }

  Value supplyResource(Builder& builder, size_t id) {
    const std::vector<std::string_view> creators = tracesOfChild(id, "_create_resource");
    if (creators.empty() || importer_.importFunction(creators[0]).type().results().size() != 1) {
      fail("the model has no signature, and a resource that cannot be made anew; {}", kAdvice);
    }
    if (initialized_.insert(id)) {
      const Value handle = call(initializer_, creators[0], {}).result();
      shareAnonymousTables(importer_.importFunction(creators[0]));
      for (const std::string_view name : tracesOfChild(id, "_initialize")) {
        call(initializer_, name, {});
      }
      values().restoreTable(initializer_, handle, id);
    }
    return call(builder, creators[0], {}).result();
  }

  const ObjectValues& values() {
    if (!values_) values_.emplace(initializer_.context(), model_, objects_);
    return *values_;
  }

  graphdef::Importer& importer_;
  const MetaGraph& model_;
  std::vector<Object> objects_;
  Traces traces_;
  std::optional<ObjectValues> values_;
  Builder initializer_;
  HashSet<uint64_t> initialized_;
  size_t depth_ = 0;
};

}  // namespace

void addCallOfRoot(SignatureModule& imported, const MetaGraph& model,
                   const SignatureOverrides& overrides) {
  if (model.objectGraph().empty()) fail("the model has no signature; {}", kAdvice);
  RootCaller(imported, model).add(overrides);
}

}  // namespace mini::saved_model
