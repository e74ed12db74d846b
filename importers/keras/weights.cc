#include "importers/keras/weights.h"

#include "ir/support/limits.h"

namespace mini::keras {
namespace {

using Objects = std::map<std::string, hdf5::Object, std::less<>>;
using LayerSet = std::set<const Layer*>;

// Everything under a group, by path. A file that was saved on Windows has backslashes in its names.
void indexObjects(const hdf5::Object& group, const std::string& prefix, int depth,
                  std::set<uint64_t>& seen, Objects& index) {
  if (depth > limits::kNesting) fail("the HDF5 file nests over {} groups", limits::kNesting);
  for (const auto& [name, member] : group.members()) {
    if (depth == 0 && name.starts_with("optimizer")) continue;
    std::string path = prefix + std::string(name);
    std::ranges::replace(path, '\\', '/');
    index.emplace(path, member);
    if (seen.insert(member.address()).second) {
      indexObjects(member, path + "/", depth + 1, seen, index);
    }
  }
}

bool hasWeights(const Layer& layer) {
  return !layer.weights.empty() || std::ranges::any_of(layer.parts, hasWeights);
}

// Keras gives this number to a layer that stands in several nested models, and saves it once.
int64_t sharedId(const Layer& layer) { return (*layer.description)["shared_object_id"].integer(0); }

void copyWeights(const Layer& from, Layer& to) {
  if (from.weights.size() != to.weights.size() || from.parts.size() != to.parts.size()) {
    fail("the layers '{}' and '{}' are said to be one, but differ", from.name, to.name);
  }
  to.weights = from.weights;
  to.vocabulary = from.vocabulary;
  for (size_t i = 0; i < to.parts.size(); ++i) copyWeights(from.parts[i], to.parts[i]);
}

// ---- .keras and .weights.h5: a folder for each object, with its variables as vars/0, vars/1, ...

// "Conv2DTranspose" gives "conv2d_transpose", and "ReLU" gives "re_lu".
std::string snakeCase(std::string_view name) {
  std::string result;
  for (size_t i = 0; i < name.size(); ++i) {
    const auto isLower = [&](size_t at) {
      return at < name.size() && std::islower(name[at] & 255);
    };
    const bool startsWord =
        std::isupper(name[i] & 255) && i > 0 && (isLower(i - 1) || isLower(i + 1));
    if (startsWord) result += '_';
    result += static_cast<char>(std::tolower(name[i] & 255));
  }
  return result;
}

class FolderReader {
 public:
  // Versions differ in whether the names of members start with an underscore.
  FolderReader(const ModelFile& file, const Objects& objects) : file_(file) {
    for (const auto& [path, object] : objects) {
      std::string plain;
      for (const std::string& name : splitAndTrim(path, '/')) {
        const bool isList = name == "_layer_checkpoint_dependencies";  // of Keras 2.13
        plain += "/" + (isList ? "layers" : name.substr(name.starts_with('_')));
        paths_.insert(plain);
        skipsNumbers_ |= isList;
      }
      objects_.emplace(plain, object);
    }
  }

  void load(Layer& layer, const std::string& folder, const LayerSet* needed = nullptr) {
    if (layer.keepsVocabularyApart && file_.readPart) {
      layer.vocabulary = file_.readPart(fmt::format("assets{}/vocabulary.txt", folder));
    }
    const auto [shared, isFirst] = shared_.try_emplace(sharedId(layer), &layer);
    if (shared->first != 0 && !isFirst) return copyWeights(*shared->second, layer);
    // This wrapper's own weights serve training, and in Keras 3 they repeat its layer's kernel.
    if (layer.className != "SpectralNormalization") loadOwn(layer, folder);
    std::map<std::string, int64_t> numbers;
    for (Layer& part : layer.parts) {
      if (part.isOperation) continue;
      std::string path = fmt::format("{}/{}", folder, part.member);
      if (part.isInList) {
        // One class is exported under another name than its own.
        const bool isRenamed = part.className == "GroupQueryAttention";
        path += "/" + snakeCase(isRenamed ? "GroupedQueryAttention" : part.className);
        path = numbered(path, numbers[path]);
      }
      if (!needed || needed->contains(&part)) load(part, path);
    }
  }

 private:
  // The layers of a class are dense, dense_1, dense_2; in Keras 2.13 they are dense, dense_2.
  std::string numbered(const std::string& stem, int64_t& next) const {
    const auto spelt = [&] { return next == 0 ? stem : fmt::format("{}_{}", stem, next); };
    if (skipsNumbers_ && !paths_.contains(spelt())) ++next;
    std::string path = spelt();
    ++next;
    return path;
  }

  void loadOwn(Layer& layer, const std::string& folder) {
    if (layer.takesWeightsByName)
      fail("layer '{}': a {} is read only from an .h5 file", layer.name, layer.className);
    std::map<std::string, int64_t> counts;
    for (Weight& weight : layer.weights) {
      const std::string_view member = weight.path.substr(0, weight.path.rfind('/') + 1);
      const std::string variables = fmt::format("{}/{}vars/", folder, member);
      const auto found = objects_.find(variables + std::to_string(counts[variables]++));
      if (found == objects_.end())
        fail("layer '{}': the file lacks its {}", layer.name, weight.path);
      weight.value = found->second.array();
    }
    for (const auto& [variables, count] : counts) {
      if (objects_.contains(variables + std::to_string(count))) {
        fail("layer '{}': the file has more weights than its config explains", layer.name);
      }
    }
  }

  const ModelFile& file_;
  Objects objects_;
  std::set<std::string> paths_;
  bool skipsNumbers_ = false;
  std::map<int64_t, const Layer*> shared_;
};

// ---- .h5: a group for each of the model's own layers, which lists its weights in order

// A long list is cut into `name0`, `name1`, ...
std::vector<std::string_view> listAttribute(const hdf5::Object& group, std::string_view name) {
  if (auto whole = group.strings(name)) return *whole;
  std::vector<std::string_view> list;
  for (int i = 0; const auto part = group.strings(fmt::format("{}{}", name, i)); ++i) {
    list.insert(list.end(), part->begin(), part->end());
  }
  return list;
}

// "block/dense/kernel_1:0" gives "kernel".
std::string_view roleOf(std::string_view name) {
  name = name.substr(name.rfind('/') + 1);
  name = name.substr(0, name.find(':'));
  const size_t last = name.find_last_not_of("0123456789");
  return last != std::string_view::npos && name[last] == '_' ? name.substr(0, last) : name;
}

struct Slot {
  Weight* weight;
  bool isTrainable;
};

struct Slots {
  void collect(Layer& layer) {
    const auto [first, isFirst] = shared.try_emplace(sharedId(layer), &layer);
    if (first->first != 0 && !isFirst) {
      repeats.emplace_back(first->second, &layer);
      return;
    }
    if (layer.takesWeightsByName)
      fail("layer '{}': a {} is not read within a nested model", layer.name, layer.className);
    const bool isTrainable = layer["trainable"].flag(true);
    for (Weight& weight : layer.weights)
      list.push_back({&weight, isTrainable && weight.isTrainable});
    for (Layer& part : layer.parts) collect(part);
  }

  std::vector<Slot> list;
  std::map<int64_t, Layer*> shared;
  std::vector<std::pair<Layer*, Layer*>> repeats;
};

struct Group {
  std::string path;
  std::vector<std::string_view> weightNames;
};

void loadGroup(const Objects& objects, const Group& group, Layer& layer) {
  const auto array = [&](std::string_view name) {
    const auto found = objects.find(fmt::format("{}/{}", group.path, name));
    if (found == objects.end()) fail("layer '{}': the file lacks '{}'", layer.name, name);
    return found->second.array();
  };
  const Span<std::string_view> names = group.weightNames;
  if (layer.takesWeightsByName) {
    layer.weights.clear();
    for (const std::string_view name : names)
      layer.weights.push_back({roleOf(name), true, array(name)});
    return;
  }

  Slots slots;
  slots.collect(layer);
  if (slots.list.size() != names.size()) {
    fail("layer '{}': the file has {} for it, and its config asks for {}", layer.name,
         countOf(names.size(), "weight"), slots.list.size());
  }
  const auto namesAgree = [&](const std::vector<Slot>& order) {
    return std::ranges::equal(order, names, [](const Slot& slot, std::string_view name) {
      return roleOf(slot.weight->path) == roleOf(name);
    });
  };
  // Trainable weights come first, except in some releases, which go layer by layer.
  std::vector<Slot> order = slots.list;
  std::ranges::stable_partition(order, &Slot::isTrainable);
  if (!namesAgree(order) && namesAgree(slots.list)) order = slots.list;
  for (size_t i = 0; i < names.size(); ++i) order[i].weight->value = array(names[i]);
  for (const auto& [first, repeat] : slots.repeats) copyWeights(*first, *repeat);
}

void loadGroups(const Objects& objects, const hdf5::Object& root, const std::string& prefix,
                Layer& model, const LayerSet& needed) {
  std::vector<Group> groups;
  std::map<std::string_view, size_t> byName;
  for (const std::string_view name : listAttribute(root, "layer_names")) {
    const auto found = objects.find(prefix + std::string(name));
    if (found == objects.end()) fail("the file lacks the weights of layer '{}'", name);
    Group group = {found->first, listAttribute(found->second, "weight_names")};
    if (group.weightNames.empty()) continue;
    byName[name] = groups.size();
    groups.push_back(std::move(group));
  }

  // Keras goes by position, as the names in a separate file of weights are those of another run.
  // Names serve where the layers cannot be counted, because some are not known to us.
  std::vector<Layer*> layers;
  for (Layer& layer : model.parts) {
    if (hasWeights(layer) || (!layer.kind && byName.contains(layer.name))) layers.push_back(&layer);
  }
  for (size_t i = 0; i < layers.size(); ++i) {
    if (!needed.contains(layers[i])) continue;
    if (layers.size() == groups.size()) {
      loadGroup(objects, groups[i], *layers[i]);
    } else if (needed.size() < model.parts.size() && byName.contains(layers[i]->name)) {
      loadGroup(objects, groups[byName[layers[i]->name]], *layers[i]);
    } else {
      fail("the file has weights for {}, and the config has {} with weights",
           countOf(groups.size(), "layer"), layers.size());
    }
  }
}

}  // namespace

void loadWeights(const ModelFile& file, Layer& model, Span<const Layer*> needed) {
  Objects objects;
  std::set<uint64_t> seen;
  indexObjects(file.weights, "", 0, seen, objects);
  const LayerSet wanted(needed.begin(), needed.end());
  if (const auto found = objects.find("model_weights"); found != objects.end()) {
    loadGroups(objects, found->second, "model_weights/", model, wanted);
  } else if (!listAttribute(file.weights, "layer_names").empty()) {
    loadGroups(objects, file.weights, "", model, wanted);
  } else {
    FolderReader(file, objects).load(model, "", &wanted);
  }
}

}  // namespace mini::keras
