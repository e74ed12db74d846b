// The Python objects that a TensorFlow 2 model was saved from. Everything here throws an Error.
#pragma once

#include <string>
#include <vector>

#include "importers/protobuf/wire.h"
#include "ir/support/hash.h"

namespace mini::saved_model {

// Of a SavedConcreteFunction.
enum TraceField : uint32_t { kBoundInputs = 2, kInputStructure, kOutputStructure };

// A node of a SavedObjectGraph, or of a checkpoint's TrackableObjectGraph.
struct Object {
  struct Child {
    std::string_view name;
    size_t id;
  };
  // An optimizer's state for a variable.
  struct Slot {
    size_t variable;
    std::string_view name;
    size_t id;
  };

  // Field numbers, as in saved_model.proto.
  enum Kind : uint32_t { kAsset = 5, kFunction, kVariable, kBareFunction, kConstant, kResource };

  // Absent if the object is of another kind.
  wire::Field as(Kind kind) const { return wire::find(message, kind); }
  const Child* findChild(std::string_view name) const;

  std::string_view message;
  std::vector<Child> children;
  std::vector<Slot> slots;
};

// By id; the first is the root. Every id in them is valid.
std::vector<Object> readObjects(std::string_view graph);

// For each object that is to be named, its paths from the root that have no cycle, such as
// "layer.kernel". The best name is first: one that ends in no digit, then the shortest.
std::vector<std::vector<std::string>> pathsTo(Span<Object> objects,
                                              const std::vector<bool>& isNamed);

// For each object, the key under which the checkpoint has its value, or nothing. That of a table
// lacks its ending, "-keys" or "-values". `checkpointed` is the checkpoint's own graph, whose ids
// may differ.
std::vector<std::string_view> checkpointKeys(Span<Object> objects, Span<Object> checkpointed);

// The SavedConcreteFunction of each traced function, by its name in the library.
using Traces = HashMap<std::string_view, std::string_view>;
Traces readTraces(std::string_view graph);

// The library's names for the traces of a tf.function.
std::vector<std::string_view> tracesOf(const Object& function);

// Whether one of the Python arguments that it was traced with is True.
bool isTracedWithTrue(std::string_view trace);

// The objects that the function's last arguments stand for.
std::vector<size_t> capturesOf(std::string_view trace, size_t numObjects);

// A step of an index path: into a dictionary, or into a tuple or list.
struct PathStep {
  std::optional<std::string_view> key;
  int64_t index = 0;
};
using IndexPath = std::vector<PathStep>;

// Where each tensor of a StructuredValue lies in it, in the order in which a function takes them.
std::vector<IndexPath> tensorPaths(std::string_view structuredValue);
// The same for the results of a trace. A composite tensor, such as a ragged one, counts as one.
std::vector<IndexPath> outputPaths(std::string_view trace);

}  // namespace mini::saved_model
