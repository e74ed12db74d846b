// Walks object graphs, and the nested structures that functions take and give.
#include "importers/saved_model/object_graph.h"

#include <tuple>

#include "ir/support/limits.h"

namespace mini::saved_model {
namespace {

// Field numbers, as in saved_model.proto. Both kinds of graph agree on those that they share.
enum GraphField : uint32_t { kNodes = 1, kConcreteFunctions };
constexpr uint32_t kTraceNames = 1;
enum ObjectField : uint32_t { kChildren = 1, kCheckpointAttributes = 2, kSlots = 3 };
enum ChildField : uint32_t { kChildId = 1, kChildName };
enum SlotField : uint32_t { kSlotVariable = 1, kSlotName, kSlotId };
enum CheckpointAttributeField : uint32_t { kAttributeName = 1, kCheckpointKey = 3 };
enum StructureField : uint32_t {
  kBool = 14,
  kTensorSpec = 33,
  kTypeSpec,
  kBoundedTensorSpec,
  kList = 51,
  kTuple,
  kDictionary,
  kNamedTuple,
};
constexpr uint32_t kItems = 1;
constexpr uint32_t kNamedTupleItems = 2;

constexpr size_t kUnmatched = SIZE_MAX;
// Paths multiply where objects are shared.
constexpr int64_t kPathBytes = int64_t{1} << 28;

std::vector<bool> leadsToNamed(Span<Object> objects, std::vector<bool> leads) {
  std::vector<std::vector<size_t>> parents(objects.size());
  std::vector<size_t> pending;
  for (size_t id = 0; id < objects.size(); ++id) {
    for (const Object::Child& child : objects[id].children) parents[child.id].push_back(id);
    if (leads[id]) pending.push_back(id);
  }
  while (!pending.empty()) {
    const size_t id = pending.back();
    pending.pop_back();
    for (const size_t parent : parents[id]) {
      if (!leads[parent]) pending.push_back(parent);
      leads[parent] = true;
    }
  }
  return leads;
}

bool isBetterName(const std::string& a, const std::string& b) {
  const auto rank = [](std::string_view name) {
    const bool endsInDigit = !name.empty() && name.back() >= '0' && name.back() <= '9';
    return std::tuple(endsInDigit, name.size(), name);
  };
  return rank(a) < rank(b);
}

// For each object, the checkpoint's object that the same names lead to.
std::vector<size_t> matchChildren(Span<Object> objects, Span<Object> checkpointed) {
  std::vector<size_t> matches(objects.size(), kUnmatched);
  matches[0] = 0;
  for (std::vector<size_t> pending = {0}; !pending.empty();) {
    const size_t id = pending.back();
    pending.pop_back();
    HashMap<std::string_view, size_t> byName;
    for (const Object::Child& child : checkpointed[matches[id]].children) {
      byName[child.name] = child.id;
    }
    for (const Object::Child& child : objects[id].children) {
      if (matches[child.id] != kUnmatched || !byName.contains(child.name)) continue;
      matches[child.id] = byName.lookup(child.name);
      pending.push_back(child.id);
    }
  }
  return matches;
}

void matchSlots(const Object& optimizer, const Object& checkpointed, std::vector<size_t>& matches) {
  HashMap<uint64_t, std::vector<Object::Slot>> byVariable;
  for (const Object::Slot& slot : checkpointed.slots) byVariable[slot.variable].push_back(slot);
  for (const Object::Slot& slot : optimizer.slots) {
    for (const Object::Slot& other : byVariable[matches[slot.variable]]) {
      if (other.name == slot.name) matches[slot.id] = other.id;
    }
  }
}

using VisitLeaf = FunctionRef<void(const wire::Field& leaf, const IndexPath& path)>;

void forEachLeaf(std::string_view value, IndexPath& path, VisitLeaf visit) {
  if (std::ssize(path) > limits::kNesting) fail("a function's signature is nested too deeply");
  const auto descend = [&](PathStep step, std::string_view item) {
    path.push_back(step);
    forEachLeaf(item, path, visit);
    path.pop_back();
  };
  for (const wire::Field& field : wire::Fields(value)) {
    if (field.number == kList || field.number == kTuple) {
      int64_t index = 0;
      for (const std::string_view item : wire::findAll(field.bytes, kItems)) {
        descend({.index = index++}, item);
      }
    } else if (field.number == kDictionary) {
      for (const auto& [key, item] : wire::readMap(field.bytes, kItems)) descend({key}, item);
    } else if (field.number == kNamedTuple) {
      for (const std::string_view pair : wire::findAll(field.bytes, kNamedTupleItems)) {
        const auto [key, item] = wire::readEntry(pair);
        descend({key}, item);
      }
    } else {
      visit(field, path);
    }
  }
}

std::vector<IndexPath> pathsOfTensors(std::string_view structuredValue, bool takesComposites) {
  std::vector<IndexPath> paths;
  IndexPath root;
  forEachLeaf(structuredValue, root, [&](const wire::Field& leaf, const IndexPath& path) {
    if (leaf.number == kTypeSpec && !takesComposites) {
      fail("it takes or gives a composite tensor, such as a sparse or ragged one");
    }
    if (leaf.number >= kTensorSpec && leaf.number <= kBoundedTensorSpec) paths.push_back(path);
  });
  return paths;
}

}  // namespace

const Object::Child* Object::findChild(std::string_view name) const {
  const auto found = std::find_if(children.begin(), children.end(),
                                  [&](const Child& child) { return child.name == name; });
  return found == children.end() ? nullptr : &*found;
}

std::vector<Object> readObjects(std::string_view graph) {
  const std::vector<std::string_view> messages = wire::findAll(graph, kNodes);
  if (messages.empty()) fail("the object graph is empty");
  const auto idIn = [&](std::string_view message, uint32_t field) {
    const uint64_t id = wire::find(message, field).bits;
    if (id >= messages.size()) fail("the object graph refers to node {}, which it lacks", id);
    return id;
  };
  std::vector<Object> objects;
  for (const std::string_view message : messages) {
    Object& object = objects.emplace_back();
    object.message = message;
    for (const std::string_view child : wire::findAll(message, kChildren)) {
      object.children.push_back({wire::find(child, kChildName).bytes, idIn(child, kChildId)});
    }
    for (const std::string_view slot : wire::findAll(message, kSlots)) {
      object.slots.push_back(
          {idIn(slot, kSlotVariable), wire::find(slot, kSlotName).bytes, idIn(slot, kSlotId)});
    }
  }
  return objects;
}

std::vector<std::vector<std::string>> pathsTo(Span<Object> objects,
                                              const std::vector<bool>& isNamed) {
  struct Frame {
    size_t id;
    size_t pathLength;
    size_t nextChild = 0;
  };
  std::vector<std::vector<std::string>> paths(objects.size());
  std::vector<bool> mayEnter = leadsToNamed(objects, isNamed);
  mayEnter[0] = false;
  std::string path;
  int64_t budget = kPathBytes;
  for (std::vector<Frame> stack = {{0, 0}}; !stack.empty();) {
    Frame& frame = stack.back();
    if (frame.nextChild == objects[frame.id].children.size()) {
      mayEnter[frame.id] = true;
      stack.pop_back();
      continue;
    }
    const Object::Child& child = objects[frame.id].children[frame.nextChild++];
    budget -= static_cast<int64_t>(frame.pathLength + child.name.size() + sizeof(std::string));
    if (budget < 0) fail("its objects have too many names; import the model by its signatures");
    if (!mayEnter[child.id]) continue;
    mayEnter[child.id] = false;
    path.resize(frame.pathLength);
    if (stack.size() > 1) path += '.';
    path += child.name;
    if (isNamed[child.id]) paths[child.id].push_back(path);
    stack.push_back({child.id, path.size()});
  }
  for (std::vector<std::string>& names : paths) std::sort(names.begin(), names.end(), isBetterName);
  return paths;
}

std::vector<std::string_view> checkpointKeys(Span<Object> objects, Span<Object> checkpointed) {
  std::vector<size_t> matches = matchChildren(objects, checkpointed);
  for (size_t id = 0; id < objects.size(); ++id) {
    if (matches[id] != kUnmatched) matchSlots(objects[id], checkpointed[matches[id]], matches);
  }
  std::vector<std::string_view> keys(objects.size());
  for (size_t id = 0; id < objects.size(); ++id) {
    if (matches[id] == kUnmatched) continue;
    for (const std::string_view attribute :
         wire::findAll(checkpointed[matches[id]].message, kCheckpointAttributes)) {
      const std::string_view name = wire::find(attribute, kAttributeName).bytes;
      const std::string_view key = wire::find(attribute, kCheckpointKey).bytes;
      if (name == "VARIABLE_VALUE" || name == "table") keys[id] = key;
      if (key.ends_with("-keys")) keys[id] = key.substr(0, key.rfind('-'));
    }
  }
  return keys;
}

Traces readTraces(std::string_view graph) {
  Traces traces;
  for (const auto& [name, trace] : wire::readMap(graph, kConcreteFunctions)) traces[name] = trace;
  return traces;
}

std::vector<size_t> capturesOf(std::string_view trace, size_t numObjects) {
  std::vector<size_t> captures;
  for (const wire::Field& field : wire::Fields(trace)) {
    if (field.number != kBoundInputs) continue;
    field.forEachNumber(wire::Kind::Varint, [&](uint64_t id) {
      if (id >= numObjects) fail("a function captures object {}, which the model lacks", id);
      captures.push_back(id);
    });
  }
  return captures;
}

std::vector<std::string_view> tracesOf(const Object& function) {
  return wire::findAll(function.as(Object::kFunction).bytes, kTraceNames);
}

bool isTracedWithTrue(std::string_view trace) {
  bool found = false;
  IndexPath root;
  forEachLeaf(wire::find(trace, kInputStructure).bytes, root,
              [&](const wire::Field& leaf, const IndexPath&) {
                found |= leaf.number == kBool && leaf.boolean();
              });
  return found;
}

std::vector<IndexPath> tensorPaths(std::string_view structuredValue) {
  return pathsOfTensors(structuredValue, /*takesComposites=*/false);
}

std::vector<IndexPath> outputPaths(std::string_view trace) {
  return pathsOfTensors(wire::find(trace, kOutputStructure).bytes, /*takesComposites=*/true);
}

}  // namespace mini::saved_model
