#include "importers/tflite/metadata.h"

#include "dialects/tfl/ops.h"
#include "importers/tflite/control_edges.h"
#include "importers/tflite/file_attributes.h"
#include "importers/tflite/micro/plan.h"
#include "importers/tflite/tensor_numbers.h"
#include "ir/builder.h"

namespace mini::tflite {
namespace {

// An accelerator's code has the plan's addresses built in, and gets its memory as such an operand.
bool dependsOnPlan(Operation& module) {
  bool usesScratch = false;
  module.walk([&](Operation& op) { usesScratch |= op.is(tfl::scratch) && !op.isUnused(); });
  return usesScratch;
}

// Empty if TFLite Micro had better make a plan of its own.
Buffer planThatFits(const Model& model, Operation& module, std::string_view plan) {
  const Attribute planned = module.attr(kPlannedGraph);
  if (!planned || planned.integer() == fingerprintOf(model)) return Buffer::viewOf(plan);
  std::optional<std::string> renumbered = renumberedPlan(model, plan);
  std::optional<std::string> fault;
  try {
    fault = whyPlanFails(model, renumbered.value_or(""));
  } catch (const Error& error) {
    fault = fmt::format("cannot be checked: {}", error.what());
  }
  if (!fault) return Buffer::owning(std::move(*renumbered));
  if (dependsOnPlan(module)) {
    fail("a custom op relies on the memory plan, which no longer fits the graph: it {}", *fault);
  }
  emitWarning(module.context(), {},
              "the memory plan no longer fits the graph, so TFLite Micro will make its own: it {}",
              *fault);
  return {};
}

}  // namespace

bool hasMemoryPlan(const Model& model) {
  return std::any_of(model.metadata.begin(), model.metadata.end(),
                     [](const Metadata& entry) { return entry.name == kOfflinePlan; });
}

void takeControlEdges(Model& model) {
  std::erase_if(model.metadata, [&](const Metadata& entry) {
    return entry.name == kControlDependencies &&
           decodeControlEdges(entry.bytes.view(), model.subgraphs);
  });
}

void readMetadata(const Model& model, Operation& module) {
  const Builder builder(module.context());
  module.setAttr(tfl::kDescription, builder.string(model.description));
  NamedAttributes entries;
  std::vector<Attribute> others;
  HashSet<std::string_view> seen;
  for (const auto& [name, bytes] : model.metadata) {
    if (name.empty() || !seen.insert(name)) {
      others.push_back(builder.array({builder.string(name), builder.string(bytes.view())}));
    } else {
      entries.push_back({module.context().identifier(name), builder.string(bytes.view())});
    }
  }
  if (!entries.empty()) module.setAttr(tfl::kMetadata, builder.dictionary(entries));
  if (!others.empty()) module.setAttr(kMoreMetadata, builder.array(others));
}

void writeMetadata(Model& model, Operation& module) {
  const Attribute description = module.attr(tfl::kDescription);
  model.description = description ? description.string() : "MLIR Converted.";
  std::string edges = encodeControlEdges(model.subgraphs);
  const auto add = [&](std::string_view name, Attribute value) {
    if (!value.is(AttrKind::String)) fail("the metadata '{}' is no string", name);
    if (name == kMinRuntimeVersion || name == kBufferLocation) return;
    if (name == kControlDependencies && !edges.empty()) return;
    if (name != kOfflinePlan) {
      model.metadata.push_back({name, Buffer::viewOf(value.string())});
    } else if (const Buffer plan = planThatFits(model, module, value.string()); !plan.empty()) {
      model.metadata.push_back({name, plan});
    }
  };
  if (const Attribute metadata = module.attr(tfl::kMetadata)) {
    for (const auto& [name, value] : metadata.entries()) add(name.text(), value);
  }
  if (const Attribute others = module.attr(kMoreMetadata)) {
    for (const Attribute pair : others.items()) {
      if (pair.items().size() != 2) fail("each of '{}' must be a name and a string", kMoreMetadata);
      add(pair.items()[0].string(), pair.items()[1]);
    }
  }
  model.metadata.push_back({kMinRuntimeVersion});
  if (!edges.empty()) {
    model.metadata.push_back({kControlDependencies, Buffer::owning(std::move(edges))});
  }
}

void setOldestRuntime(Model& model, std::string version) {
  constexpr size_t kVersionBytes = 16;
  version.resize(kVersionBytes);
  for (Metadata& entry : model.metadata) {
    if (entry.name == kMinRuntimeVersion) entry.bytes = Buffer::owning(version);
  }
}

}  // namespace mini::tflite
