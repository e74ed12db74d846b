// The layers of a model as a tree, and the kinds of layer that we know.
#pragma once

#include "importers/keras/json.h"
#include "ir/support/tensor.h"

namespace mini::keras {

class Call;
struct Layer;

struct LayerKind {
  std::string_view classNames;  // with spaces between
  void (*build)(Call& call);
  // Keys of the config that change nothing at inference, or that the weights' shapes repeat.
  std::string_view ignoredKeys;
  // Adds the layer's weights in the order in which Keras makes them, and the layers within it.
  void (*declare)(Layer& layer) = nullptr;
  // The versions in which its output has the mask of its input. Others set masks themselves.
  enum class Mask : uint8_t { Dropped, Kept, KeptInKeras3 } mask = Mask::Dropped;
};

struct Weight {
  std::string_view path;  // "kernel"; or "cell/kernel", where the layer keeps it in a member
  bool isTrainable;
  Tensor value;
};

struct Layer {
  // From `{"class_name": ..., "config": ...}`, which must outlive the layer.
  Layer(const Json& description, bool isKeras3);

  const Json& operator[](std::string_view key) const { return (*config)[key]; }
  bool isModel() const;

  void addWeight(std::string_view path, bool isPresent = true, bool isTrainable = true);
  // `member` is the attribute under which Keras keeps it, or the list in which it does.
  void addPart(std::string_view member, const Json& description);
  void addToList(std::string_view list, const Json& description);

  const Json* description;
  const Json* config;
  std::string_view className;
  std::string_view name;
  bool isKeras3;
  // An op of TensorFlow or of keras.ops that was applied to a model's tensors.
  bool isOperation = false;
  // Null for Lambda, custom layers and others that cannot be converted.
  const LayerKind* kind = nullptr;

  std::string_view member;
  bool isInList = false;
  // Which weights it has, and in what order, is for the file to say.
  bool takesWeightsByName = false;
  std::vector<Weight> weights;
  // A lookup layer that has learnt its words has them in a file, one to a line.
  bool keepsVocabularyApart = false;
  Buffer vocabulary;
  std::vector<Layer> parts;
};

// Whether the words, which have spaces between them, include this one.
bool hasWord(std::string_view words, std::string_view word);

// Throws one Error that names each layer without a kind, within these too.
void refuseUnknownLayers(Span<const Layer*> layers);

// Each file of layers/ gives its own.
Span<LayerKind> activationLayers();
Span<LayerKind> attentionLayers();
Span<LayerKind> convolutionLayers();
Span<LayerKind> coreLayers();
Span<LayerKind> encodingLayers();
Span<LayerKind> imageLayers();
Span<LayerKind> mergingLayers();
Span<LayerKind> modelLayers();
Span<LayerKind> normalizationLayers();
Span<LayerKind> poolingLayers();
Span<LayerKind> quantizationLayers();
Span<LayerKind> recurrentLayers();
Span<LayerKind> reshapingLayers();
// Null unless the layer is an operation that we know.
const LayerKind* operationKind(const Layer& layer);
// What the user called it: "tf.math.add".
std::string operationName(const Layer& layer);

}  // namespace mini::keras
