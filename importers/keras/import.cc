#include "importers/keras/import.h"

#include "dialects/func/ops.h"
#include "dialects/tf/attribute_names.h"
#include "dialects/tf_saved_model/exports.h"
#include "importers/keras/graph.h"
#include "importers/keras/weights.h"
#include "ir/support/distinct_names.h"
#include "ir/support/limits.h"

namespace mini::keras {
namespace {

// Each name is one of the model's own, or else a layer's.
void choose(const Graph& graph, Span<std::string> names, std::vector<NamedPort>& ports) {
  if (names.empty()) return;
  std::vector<NamedPort> chosen;
  for (const std::string& name : names) {
    const auto own = std::ranges::find(ports, name, &NamedPort::name);
    chosen.push_back(own != ports.end() ? *own : graph.portOf(name));
  }
  ports = chosen;
}

// Where a Sequential model has no InputLayer, its first layer or its own config says what it takes.
const Json* describedInput(const Layer& layer) {
  if (!layer["batch_input_shape"].isNull() || !layer["batch_shape"].isNull()) return layer.config;
  return layer.parts.empty() ? nullptr : describedInput(layer.parts.front());
}

Type inputType(const Builder& builder, const Layer& model, const Layer* layer,
               const std::string& name, const std::optional<Dims>& given) {
  const bool isCut = layer && layer->className != "InputLayer";
  const Json* described = isCut ? nullptr : describedInput(layer ? *layer : model);
  const Json& config = described ? *described : Json::null();
  if (config["sparse"].flag() || config["ragged"].flag())
    fail("input '{}' is sparse or ragged", name);

  std::optional<Dims> own;
  const Json& built = layer ? Json::null() : (*model.description)["build_config"]["input_shape"];
  const Json& recorded = layer ? Json::null() : model["build_input_shape"];
  for (const Json* shape :
       {&built, &recorded, &config["batch_shape"], &config["batch_input_shape"]}) {
    if (shape->is(Json::Kind::List)) own = shape->integers();
  }
  if (!own && !given)
    fail("the file does not give the shape of input '{}'; use --input_shapes", name);
  const Dims& shape = given ? *given : *own;
  if (own && own->size() != shape.size()) {
    fail("input '{}' has rank {}, and --input_shapes gives it rank {}", name, own->size(),
         shape.size());
  }
  if (std::ssize(shape) > limits::kRank ||
      std::ranges::any_of(shape, [](auto size) { return size < kDynamic; })) {
    fail("input '{}' has the shape ({})", name, join(shape));
  }
  return builder.tensorType(shape, dtypeNamed(config["dtype"]));
}

// A repeated name gets a number, and none has a comma, since they are listed with commas between.
std::vector<std::string> publicNames(Span<NamedPort> ports, size_t count) {
  std::vector<std::string> names;
  DistinctNames taken;
  for (size_t i = 0; i < count; ++i) {
    std::string stem = ports[std::min(i, ports.size() - 1)].name;
    std::ranges::replace(stem, ',', '_');
    names.push_back(taken.take(stem));
  }
  return names;
}

void exportSignature(Function function, const Graph& graph) {
  const Builder builder(function.op().context());
  const auto inputs = publicNames(graph.inputs, graph.inputs.size());
  const auto outputs = publicNames(graph.outputs, function.type().results().size());
  for (size_t i = 0; i < inputs.size(); ++i) {
    function.setArgumentAttribute(i, tf_saved_model::kIndexPath, builder.stringArray({inputs[i]}));
  }
  for (size_t i = 0; i < outputs.size(); ++i) {
    function.setResultAttribute(i, tf_saved_model::kIndexPath, builder.stringArray({outputs[i]}));
  }
  function.op().setAttr(tf::kEntryFunction,
                        builder.dictionary({{"control_outputs", builder.string("")},
                                            {"inputs", builder.string(join(inputs, ","))},
                                            {"outputs", builder.string(join(outputs, ","))}}));
  function.op().setAttr(tf_saved_model::kExportedNames,
                        builder.stringArray({std::string(kSignature)}));
}

void addInitializers(Operation& module, Session& session) {
  if (session.initializers.empty()) return;
  const Function start = Function::create(module.context(), {}, "start", {}, {});
  start.op().moveToEnd(module.body());
  Builder& builder = session.builder;
  builder.insertAtEnd(start.body());
  for (const auto& initialize : session.initializers) initialize(builder);
  builder.create(func::return_, {}, {});
  tf_saved_model::addInitializer(module, start, tf_saved_model::kInitOp);
}

}  // namespace

Operation& importModel(Context& context, const ModelFile& file, const Interface& interface) {
  Layer model(file.config, file.isKeras3);
  if (!model.isModel()) {
    fail(
        "the model is of the class '{}', whose code is not in the file; write it with "
        "model.export() and convert that SavedModel, or call TFLiteConverter.from_keras_model()",
        model.className);
  }
  Graph graph(model);
  choose(graph, interface.inputNames, graph.inputs);
  choose(graph, interface.outputNames, graph.outputs);
  if (graph.inputs.empty() || graph.outputs.empty()) fail("the model has no inputs or no outputs");
  const std::vector<const Layer*> needed = graph.neededLayers();
  refuseUnknownLayers(needed);
  loadWeights(file, model, needed);

  const auto& shapes = interface.inputShapes;
  if (!shapes.empty() && shapes.size() != graph.inputs.size()) {
    fail("--input_shapes has {} for {}", countOf(shapes.size(), "shape"),
         countOf(graph.inputs.size(), "input"));
  }
  Session session = {.builder = Builder(context), .isOfTheano = file.isOfTheano};
  Builder& builder = session.builder;
  Operation& module = createModule(context);
  module.setAttr(tf_saved_model::kSemantics, builder.unit());
  const Function function = Function::create(context, {}, kSignature, {}, {});
  function.op().moveToEnd(module.body());
  Flows inputs;
  for (const NamedPort& input : graph.inputs) {
    const std::optional<Dims> given = shapes.empty() ? std::nullopt : shapes[inputs.size()];
    inputs.push_back({function.addArgument(
        inputType(builder, model, graph.layerOf(input.port), input.name, given))});
  }

  builder.insertAtEnd(function.body());
  Values results;
  for (const Flow& output : graph.build(session, inputs)) {
    const bool narrows = output.narrowed != DType::Other;
    results.push_back(narrows ? TensorBuilder::forTf(builder).cast(output.value, output.narrowed)
                              : output.value);
  }
  builder.create(func::return_, results, {});
  function.updateType();
  exportSignature(function, graph);
  addInitializers(module, session);
  return module;
}

}  // namespace mini::keras
