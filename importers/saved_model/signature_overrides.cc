// Finds the inputs and outputs that the user names, by public name or else by node.
#include "importers/saved_model/signature_overrides.h"

#include "importers/saved_model/signature_module.h"
#include "ir/support/strings.h"

namespace mini::saved_model {
namespace {

void overrideShape(TensorInfo& input, const std::optional<Dims>& shape) {
  if (!shape) return;
  if (input.shape && !areCompatible(*input.shape, *shape)) {
    fail("the shape [{}] does not fit the input '{}', whose shape is [{}]", join(*shape),
         input.publicName, join(*input.shape));
  }
  const Dims own = input.shape.value_or(*shape);
  input.shape = shape;
  for (size_t axis = 0; axis < own.size(); ++axis) {
    if (own[axis] != kDynamic) (*input.shape)[axis] = own[axis];
  }
}

void overrideShapesByPosition(Signature& signature, Span<std::optional<Dims>> shapes) {
  if (signature.inputs.size() != shapes.size()) {
    fail("{} given, but the signature '{}' has {}: {}", countOf(shapes.size(), "input shape"),
         signature.key, countOf(signature.inputs.size(), "input"),
         publicNames(signature.inputs, ", "));
  }
  for (size_t i = 0; i < shapes.size(); ++i) overrideShape(signature.inputs[i], shapes[i]);
}

// The name is a public one, or else that of the graph's node.
void overrideShapeByName(std::vector<Signature>& signatures, std::string_view name,
                         const std::optional<Dims>& shape) {
  std::vector<TensorInfo*> byPublicName;
  std::vector<TensorInfo*> byNode;
  std::vector<std::string> present;
  for (Signature& signature : signatures) {
    present.push_back(publicNames(signature.inputs, ", "));
    for (TensorInfo& input : signature.inputs) {
      if (input.publicName == name) byPublicName.push_back(&input);
      if (input.tensorName == name || graphdef::TensorName(input.tensorName).node == name) {
        byNode.push_back(&input);
      }
    }
  }
  const std::vector<TensorInfo*>& inputs = byPublicName.empty() ? byNode : byPublicName;
  if (inputs.empty()) fail("there is no input '{}'; the model has {}", name, join(present));
  for (TensorInfo* input : inputs) overrideShape(*input, shape);
}

void overrideShapes(std::vector<Signature>& signatures, const SignatureOverrides& given) {
  if (given.inputNames.empty()) {
    if (given.inputShapes.empty()) return;
    for (Signature& signature : signatures) overrideShapesByPosition(signature, given.inputShapes);
    return;
  }
  if (!given.inputShapes.empty() && given.inputShapes.size() != given.inputNames.size()) {
    fail("{} given for {}", countOf(given.inputShapes.size(), "input shape"),
         countOf(given.inputNames.size(), "input"));
  }
  for (size_t i = 0; i < given.inputNames.size(); ++i) {
    overrideShapeByName(signatures, given.inputNames[i],
                        given.inputShapes.empty() ? std::nullopt : given.inputShapes[i]);
  }
}

// A name that is no signature's is that of a tensor in the graph. Only with a single signature is
// it clear which inputs that is computed from.
void chooseOutputs(std::vector<Signature>& signatures, Span<std::string> names) {
  std::vector<std::vector<TensorInfo>> chosen(signatures.size());
  for (const std::string& name : names) {
    bool isPublic = false;
    for (size_t i = 0; i < signatures.size(); ++i) {
      for (const TensorInfo& output : signatures[i].outputs) {
        // The name of a sparse or ragged tensor brings all its components.
        const bool isPart = output.composite == name && !names.contains(output.publicName);
        if (output.publicName != name && !isPart) continue;
        chosen[i].push_back(output);
        isPublic = true;
      }
    }
    if (isPublic) continue;
    if (signatures.size() > 1) {
      fail("no signature has the output '{}'; to end at a node of the graph, choose one signature",
           name);
    }
    chosen.front().push_back({.publicName = name, .tensorName = name});
  }
  for (size_t i = 0; i < signatures.size(); ++i) signatures[i].outputs = chosen[i];
  std::erase_if(signatures, [](const Signature& signature) { return signature.outputs.empty(); });
}

}  // namespace

void applyOverrides(std::vector<Signature>& signatures, const SignatureOverrides& overrides) {
  if (!overrides.outputNames.empty()) chooseOutputs(signatures, overrides.outputNames);
  overrideShapes(signatures, overrides);
}

}  // namespace mini::saved_model
