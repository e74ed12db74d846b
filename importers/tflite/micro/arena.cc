// The arena has a head, for planned buffers, and a tail, for what persists. Before there is a plan,
// the interpreter prepares the ops and works out the plan where the head will be.
#include "importers/tflite/micro/arena.h"

#include "dialects/tfl/ops.h"
#include "importers/tflite/micro/kernel_memory.h"
#include "importers/tflite/micro/placement.h"
#include "importers/tflite/micro/plan.h"

namespace mini::tflite {
namespace micro {
namespace {

// Of the tail, in bytes.
constexpr int64_t kAllocators = 560;  // with room to align both ends of the arena
constexpr int64_t kPerSubgraph = 32;
constexpr int64_t kPerTensor = 24;
constexpr int64_t kPerOperator = 64;
constexpr int64_t kPerScratch = 8;
constexpr int64_t kPerVariable = 96;
constexpr int64_t kFullTensor = 72;  // of each input and output, and of operands while preparing
constexpr int64_t kQuantization = 32;

// While it plans.
constexpr int64_t kScratchRequest = 16;
constexpr int64_t kSpareRequests = 12;
constexpr int64_t kPlanningPerTensor = 32;
constexpr int64_t kPlanningPerBuffer = 40;

int64_t fullTensorBytes(const Subgraph& subgraph, const TensorIndices& tensors) {
  int64_t bytes = 0;
  for (const int32_t index : tensors) {
    if (index == kOmitted) continue;
    bytes += kFullTensor;
    if (const Quantization* quantization = subgraph.tensors[index].type.quantization()) {
      bytes += kQuantization + 4 * (std::ssize(quantization->scales) - 1);
    }
  }
  return bytes;
}

// The size of each resource variable, by container and name.
std::map<std::pair<std::string_view, std::string_view>, int64_t> variablesOf(const Model& model) {
  std::map<std::pair<std::string_view, std::string_view>, int64_t> variables;
  for (const Subgraph& subgraph : model.subgraphs) {
    HashMap<int32_t, int64_t*> byHandle;
    for (const OperatorEntry& op : subgraph.operators) {
      const std::string_view builtin = model.codes[op.code].builtin;
      const auto text = [&](Identifier name) {
        const Attribute option = findAttribute(op.options, name);
        return option ? option.string() : "";
      };
      if (builtin == "VAR_HANDLE") {
        byHandle[op.outputs[0]] = &variables[{text(attr::container), text(attr::shared_name)}];
      }
      int64_t* size = builtin == "ASSIGN_VARIABLE" ? byHandle.lookup(op.inputs[0]) : nullptr;
      if (size) *size = std::max(*size, bytesOf(subgraph.tensors[op.inputs[1]]));
    }
  }
  return variables;
}

struct Overheads {
  int64_t tail = kAllocators;
  int64_t inputsAndOutputs = 0;  // join the tail once there is a plan
  int64_t beforePlan = 0;

  int64_t arenaFor(int64_t head) const {
    return aligned(tail + std::max(head + inputsAndOutputs, beforePlan));
  }
};

Overheads overheadsOf(const Model& model, const Timeline& timeline) {
  Overheads overheads;
  int64_t preparing = 0;
  for (const Subgraph& subgraph : model.subgraphs) {
    overheads.tail += kPerSubgraph + kPerTensor * std::ssize(subgraph.tensors);
    for (const TensorEntry& tensor : subgraph.tensors) {
      if (tensor.isVariable) overheads.tail += aligned(bytesOf(tensor));
    }
    for (const OperatorEntry& op : subgraph.operators) {
      overheads.tail += kPerOperator + kernelMemory(model, subgraph, op).persistent;
      // A convolution asks for each tensor twice.
      const int64_t times = model.codes[op.code].builtin.find("CONV") == std::string::npos ? 1 : 2;
      preparing = std::max(preparing, times * (fullTensorBytes(subgraph, op.inputs) +
                                               fullTensorBytes(subgraph, op.outputs)));
    }
  }
  const Subgraph& main = model.subgraphs.front();
  overheads.inputsAndOutputs =
      fullTensorBytes(main, main.inputs) + fullTensorBytes(main, main.outputs);
  for (const auto& [name, bytes] : variablesOf(model))
    overheads.tail += kPerVariable + aligned(bytes);

  const auto scratchCount = static_cast<int64_t>(timeline.buffers.size() - timeline.tensorCount);
  int64_t planning = kPerSubgraph * std::ssize(model.subgraphs);
  for (const Lifetime& buffer : timeline.buffers) {
    planning += kPlanningPerTensor + (buffer.bytes > 0 ? kPlanningPerBuffer : 0);
  }
  overheads.tail += kPerScratch * scratchCount;
  overheads.beforePlan =
      kScratchRequest * (scratchCount + kSpareRequests) + std::max(preparing, planning);
  return overheads;
}

std::vector<MicroTensor> describe(const Subgraph& subgraph, const TensorIndices& indices) {
  std::vector<MicroTensor> tensors;
  for (const int32_t index : indices) {
    tensors.push_back({std::string(subgraph.tensors[index].name), subgraph.tensors[index].type});
  }
  return tensors;
}

// The largest of the tensors that are live when most are, a line for each.
std::string peakLines(const Timeline& timeline) {
  constexpr size_t kMostLines = 12;
  const int32_t time = busiestTime(timeline.buffers).first;
  std::vector<std::pair<int64_t, size_t>> live;
  for (size_t i = 0; i < timeline.buffers.size(); ++i) {
    const Lifetime& buffer = timeline.buffers[i];
    if (buffer.bytes > 0 && buffer.first <= time && time <= buffer.last) {
      live.emplace_back(-buffer.bytes, i);
    }
  }
  std::sort(live.begin(), live.end());
  std::string lines = "live at the peak";
  for (const Step& step : timeline.steps) {
    if (step.start == time) lines += fmt::format(", in {}", step.builtin);
  }
  lines += ':';
  for (size_t i = 0; i < std::min(live.size(), kMostLines); ++i) {
    const Lifetime& buffer = timeline.buffers[live[i].second];
    lines += fmt::format("\n  {:>9}  ", buffer.bytes);
    lines += buffer.tensor ? fmt::format("{}  {}", buffer.tensor->name, buffer.tensor->type)
                           : "the kernel's scratch";
  }
  if (live.size() > kMostLines) lines += fmt::format("\n  and {} more", live.size() - kMostLines);
  return lines;
}

}  // namespace
}  // namespace micro

MicroSummary fitToArena(Model& model, const MicroOptions& options) {
  using namespace micro;
  const Timeline timeline = timelineOf(model);
  const Overheads overheads = overheadsOf(model, timeline);
  const std::vector<int32_t> plan = makePlan(timeline);
  const Subgraph& main = model.subgraphs.front();
  MicroSummary summary = {.plannedArenaBytes = overheads.arenaFor(heightInMicro(timeline, plan)),
                          .unplannedArenaBytes = overheads.arenaFor(heightInMicro(timeline, {})),
                          .resourceVariables = variablesOf(model).size(),
                          .inputs = describe(main, main.inputs),
                          .outputs = describe(main, main.outputs)};

  const auto isPlan = [](const Metadata& entry) { return entry.name == kOfflinePlan; };
  const auto isCustom = [](const OperatorCode& code) { return code.builtin == kCustomCode; };
  // A compiler for an accelerator puts offsets into the code of its custom op.
  const bool mustKeepPlan = std::any_of(model.metadata.begin(), model.metadata.end(), isPlan) &&
                            std::any_of(model.codes.begin(), model.codes.end(), isCustom);
  if (options.memoryPlan && !mustKeepPlan) {
    std::string bytes = encodePlan(plan, model.subgraphs.size());
    if (const auto fault = whyPlanFails(model, bytes)) fail("the memory plan {}", *fault);
    std::erase_if(model.metadata, isPlan);
    model.metadata.push_back({kOfflinePlan, Buffer::owning(std::move(bytes))});
  }
  summary.arenaBytes = summary.unplannedArenaBytes;
  for (const Metadata& entry : model.metadata) {
    if (!isPlan(entry)) continue;
    const std::optional<std::vector<int32_t>> offsets = decodePlan(entry.bytes.view());
    if (!offsets || offsets->size() != timeline.tensorCount) {
      fail("the file's memory plan does not have an offset for each tensor");
    }
    summary.arenaBytes = overheads.arenaFor(heightInMicro(timeline, *offsets));
    summary.hasPlan = true;
  }
  if (mustKeepPlan) summary.plannedArenaBytes = summary.arenaBytes;
  if (options.maxArena > 0 && summary.arenaBytes > options.maxArena) {
    const bool planHelps = summary.plannedArenaBytes < summary.arenaBytes;
    fail(
        "the model needs an arena of {} bytes, but --max-arena allows {}{}\nthe interpreter and "
        "the kernels keep {} bytes; {}",
        summary.arenaBytes, options.maxArena,
        planHelps ? fmt::format("; with --memory-plan it needs {}", summary.plannedArenaBytes) : "",
        overheads.tail + overheads.inputsAndOutputs, peakLines(timeline));
  }
  return summary;
}

}  // namespace mini::tflite
