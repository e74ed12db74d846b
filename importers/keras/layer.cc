#include "importers/keras/layer.h"

#include "ir/support/error.h"

namespace mini::keras {
namespace {

const LayerKind* findKind(std::string_view className) {
  for (const auto family :
       {convolutionLayers, coreLayers, activationLayers, normalizationLayers, mergingLayers,
        poolingLayers, reshapingLayers, modelLayers, recurrentLayers, attentionLayers, imageLayers,
        encodingLayers, quantizationLayers}) {
    for (const LayerKind& kind : family()) {
      if (hasWord(kind.classNames, className)) return &kind;
    }
  }
  return nullptr;
}

// A user's class may have the name of a built-in one.
bool isUsersOwn(const Json& description) {
  const std::string_view module = description["module"].string("");
  const bool isKeras = module == "keras" || module.starts_with("keras.") ||
                       module.starts_with("tf_keras") || module.starts_with("tensorflow");
  return !isKeras && !description["registered_name"].isNull();
}

void collectUnknown(const Layer& layer, std::map<std::string, std::vector<std::string>>& names) {
  if (!layer.kind) {
    names[layer.isOperation ? operationName(layer) : std::string(layer.className)].emplace_back(
        layer.name);
  }
  for (const Layer& part : layer.parts) collectUnknown(part, names);
}

}  // namespace

bool hasWord(std::string_view words, std::string_view word) {
  if (word.empty() || word.find(' ') != std::string_view::npos) return false;
  for (size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
    const size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
      return true;
  }
  return false;
}

Layer::Layer(const Json& description, bool isKeras3)
    : description(&description),
      config(&description["config"]),
      className(description["class_name"].string()),
      name(description["name"].string((*config)["name"].string(className))),
      isKeras3(isKeras3) {
  isOperation = description["module"].string("").starts_with("keras.src.ops") ||
                hasWord("TFOpLambda SlicingOpLambda TensorFlowOpLayer", className);
  // The .h5 files of Keras 3 name no modules. Where an op and a layer share a name, as Add does,
  // the layer's config has `trainable`.
  if (isKeras3 && description["module"].isNull() && (*config)["trainable"].isNull()) {
    isOperation |= operationKind(*this) != nullptr;
  }
  if (isOperation) {
    kind = operationKind(*this);
  } else if (!isUsersOwn(description)) {
    kind = findKind(className);
  }
  if (kind && kind->declare) kind->declare(*this);
}

bool Layer::isModel() const { return kind == &modelLayers().front(); }

void Layer::addWeight(std::string_view path, bool isPresent, bool isTrainable) {
  if (isPresent) weights.push_back({path, isTrainable, {}});
}

void Layer::addPart(std::string_view member, const Json& description) {
  parts.emplace_back(description, isKeras3).member = member;
}

void Layer::addToList(std::string_view list, const Json& description) {
  addPart(list, description);
  parts.back().isInList = true;
}

void refuseUnknownLayers(Span<const Layer*> layers) {
  std::map<std::string, std::vector<std::string>> names;
  for (const Layer* layer : layers) collectUnknown(*layer, names);
  if (names.empty()) return;

  constexpr size_t kNamesShown = 8;
  size_t total = 0;
  std::string lines;
  for (const auto& [className, list] : names) {
    total += list.size();
    const size_t shown = std::min(list.size(), kNamesShown);
    lines += fmt::format("\n  {}  {}", className, join(Span<std::string>(list).first(shown)));
    if (shown < list.size()) lines += fmt::format(" and {} more", list.size() - shown);
  }
  fail(
      "{} cannot be converted from a Keras file, since nothing in one is executed{}\n"
      "note: where the model's code can be imported, write it with model.export() and convert that "
      "SavedModel, or call TFLiteConverter.from_keras_model(); --input_arrays and --output_arrays "
      "leave out layers at either end",
      countOf(total, "layer"), lines);
}

}  // namespace mini::keras
