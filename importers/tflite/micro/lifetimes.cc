#include "importers/tflite/micro/lifetimes.h"

#include "importers/tflite/micro/kernel_memory.h"

namespace mini::tflite::micro {
namespace {

constexpr int kDeepestCall = 256;
// Subgraphs that call each other twice at every level would take for ever.
constexpr size_t kMostStepsPerOperator = 64;

// Each reads an element before it writes the one at that place, and none after.
constexpr std::string_view kElementwise =
    " ABS ADD ADD_N CAST CEIL COS DIV ELU EXP FLOOR FLOOR_DIV FLOOR_MOD HARD_SWISH L2_NORMALIZATION"
    " LEAKY_RELU LOG LOGICAL_AND LOGICAL_NOT LOGICAL_OR LOGISTIC LOG_SOFTMAX MAXIMUM MINIMUM MUL "
    "NEG"
    " PRELU QUANTIZE RELU RELU6 ROUND RSQRT SELECT_V2 SIN SOFTMAX SQRT SQUARE SQUARED_DIFFERENCE"
    " SUB TANH ";

class TimelineBuilder {
 public:
  explicit TimelineBuilder(const Model& model) : model_(model), visits_(model.subgraphs.size()) {
    for (const Subgraph& subgraph : model.subgraphs) {
      firstBuffers_.push_back(timeline_.buffers.size());
      stepBudget_ += kMostStepsPerOperator * subgraph.operators.size();
      for (const TensorEntry& tensor : subgraph.tensors) {
        const bool isPlanned = !tensor.isVariable && model.buffers[tensor.buffer].empty();
        timeline_.buffers.push_back(
            {.bytes = isPlanned ? aligned(bytesOf(tensor)) : 0, .tensor = &tensor});
      }
    }
    timeline_.tensorCount = timeline_.buffers.size();
  }

  Timeline build() {
    visit(0, 0);
    for (Step& step : timeline_.steps) {
      step.isRepeated = visits_[step.subgraph - model_.subgraphs.data()] > 1;
    }
    return std::move(timeline_);
  }

 private:
  void touch(size_t buffer) {
    Lifetime& lifetime = timeline_.buffers[buffer];
    if (lifetime.first < 0) lifetime.first = timeline_.end;
    lifetime.last = timeline_.end;
  }

  void touch(size_t subgraph, const TensorIndices& tensors) {
    for (const int32_t tensor : tensors) {
      if (tensor != kOmitted) touch(firstBuffers_[subgraph] + tensor);
    }
  }

  void visit(size_t index, int depth) {
    if (index >= model_.subgraphs.size() || depth > kDeepestCall ||
        timeline_.steps.size() > stepBudget_) {
      fail("TFLite Micro cannot plan memory for subgraphs that call each other without end");
    }
    const Subgraph& subgraph = model_.subgraphs[index];
    ++visits_[index];
    touch(index, subgraph.inputs);
    for (const OperatorEntry& op : subgraph.operators) visit(index, op, depth);
    touch(index, subgraph.outputs);
    for (const int32_t output : subgraph.outputs) {
      timeline_.buffers[firstBuffers_[index] + output].isOutput = true;
    }
  }

  void visit(size_t index, const OperatorEntry& op, int depth) {
    const int32_t start = ++timeline_.end;
    Step step = {&model_.subgraphs[index], &op,   model_.codes[op.code].builtin,
                 firstBuffers_[index],     start, start};
    touch(index, op.outputs);
    for (const Identifier option :
         {kThenSubgraph, kElseSubgraph, kCondSubgraph, kBodySubgraph, kInitSubgraph}) {
      const Attribute callee = findAttribute(op.options, option);
      if (!callee) continue;
      ++timeline_.end;
      visit(callee.integer(), depth + 1);
    }
    touch(index, op.inputs);
    touch(index, op.outputs);
    step.end = timeline_.end;
    timeline_.steps.push_back(step);
    if (step.builtin == "VAR_HANDLE") timeline_.buffers[step.output(0)].bytes = 0;

    const std::vector<int64_t> scratch = kernelMemory(model_, *step.subgraph, op).scratch;
    if (!scratch.empty() && firstScratch_.insert(&op, timeline_.buffers.size())) {
      for (const int64_t bytes : scratch) timeline_.buffers.push_back({.bytes = aligned(bytes)});
    }
    for (size_t i = 0; i < scratch.size(); ++i) touch(firstScratch_[&op] + i);
  }

  const Model& model_;
  Timeline timeline_;
  std::vector<size_t> firstBuffers_;
  std::vector<int> visits_;
  HashMap<const OperatorEntry*, size_t> firstScratch_;
  size_t stepBudget_ = 0;
};

}  // namespace

int64_t bytesOf(const TensorEntry& tensor) {
  if (tensor.type.dtype() == DType::Resource) return sizeof(int32_t);
  const int64_t count = tensor.type.numElements();
  const auto size = static_cast<int64_t>(byteSize(tensor.type.storageDType()));
  if (count < 0 || size == 0 || count > INT32_MAX / size) {
    fail("TFLite Micro cannot hold the tensor '{}', of type {}", tensor.name, tensor.type);
  }
  return count * size;
}

Timeline timelineOf(const Model& model) { return TimelineBuilder(model).build(); }

bool isView(const Step& step) { return step.builtin == "RESHAPE" || step.builtin == "EXPAND_DIMS"; }

bool mayOverwrite(const Step& step, size_t result, size_t operand) {
  if (step.isRepeated || step.op->inputs[operand] == kOmitted) return false;
  // It copies each operand to its result before anything else is written.
  if (step.builtin == "WHILE") return result == operand;
  if (step.builtin == "DYNAMIC_UPDATE_SLICE") return operand == 0;
  if (!isListed(kElementwise, step.builtin)) return false;
  const TensorEntry& from = step.subgraph->tensors[step.op->inputs[operand]];
  const TensorEntry& to = step.subgraph->tensors[step.op->outputs[result]];
  const bool narrows = step.builtin == "CAST" || step.builtin == "QUANTIZE";
  return from.type.numElements() == to.type.numElements() &&
         (narrows ? bytesOf(to) <= bytesOf(from) : bytesOf(to) == bytesOf(from));
}

std::pair<int32_t, int64_t> busiestTime(Span<Lifetime> buffers) {
  std::vector<int64_t> changes;
  for (const Lifetime& buffer : buffers) {
    if (buffer.first < 0) continue;
    changes.resize(std::max<size_t>(changes.size(), buffer.last + 2));
    changes[buffer.first] += buffer.bytes;
    changes[buffer.last + 1] -= buffer.bytes;
  }
  std::pair<int32_t, int64_t> busiest;
  int64_t total = 0;
  for (size_t time = 0; time < changes.size(); ++time) {
    total += changes[time];
    if (total >= busiest.second && total > 0) busiest = {static_cast<int32_t>(time), total};
  }
  return busiest;
}

}  // namespace mini::tflite::micro
