#include "ir/evaluation.h"

#include "ir/support/allocator.h"
#include "ir/support/float_mode.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"

namespace mini {
namespace {

// What the folds of one context have added to its constants.
struct FoldGrowth {
  int64_t bytes = 0;
};

// Shapes and axes still fold when the total is spent.
constexpr int64_t kFreeGrowthBytes = 4096;

int64_t storedElements(const Tensor& tensor) { return tensor.isSplat() ? 1 : tensor.size(); }

bool isSameBuffer(const Tensor& a, const Tensor& b) {
  return a.bytes().data() == b.bytes().data() && a.bytes().size() == b.bytes().size() &&
         a.shape() == b.shape() && a.dtype() == b.dtype();
}

// By how many bytes the results outgrow the operands. A cast or a transpose adds no element.
int64_t growthOf(const Data& results, int64_t operandElements) {
  int64_t elements = 0;
  int64_t bytes = 0;
  for (const Datum& result : results) {
    elements += storedElements(result.tensor);
    bytes += static_cast<int64_t>(result.tensor.bytes().size());
  }
  return elements <= operandElements ? 0 : bytes / elements * (elements - operandElements);
}

}  // namespace

Tensor& VariableCell::read() {
  if (!value) fail("the variable '{}' is read before it has a value", name);
  return *value;
}

std::string describe(const Tensor& tensor) {
  const std::string_view name =
      tensor.dtype() == DType::String ? "string" : spelling(tensor.dtype());
  return fmt::format("{}[{}]", name, join(tensor.shape()));
}

Machine& Evaluation::machine() const {
  if (!machine_) fail("it needs a running model");
  return *machine_;
}

Tensor& Evaluation::storedInput(size_t index) const {
  if (index >= numInputs()) reject();
  Datum& datum = *inputs_[index].datum;
  return datum.object ? object<VariableCell>(index).read() : datum.tensor;
}

std::vector<Tensor> Evaluation::inputs(size_t first, size_t count) const {
  std::vector<Tensor> tensors;
  for (size_t i = first; i < numInputs() && i - first < count; ++i) tensors.push_back(input(i));
  return tensors;
}

// In place, so that a constant is expanded or aligned only once.
const Tensor& Evaluation::dense(size_t index) const {
  Tensor& tensor = storedInput(index);
  // A copy, unlike a move, leaves the shape where it is, and hooks may hold a view of that.
  const auto replaceBy = [&](const Tensor& other) { tensor = other; };
  if (tensor.isSplat() && tensor.size() > 1) replaceBy(tensor.expanded());
  const size_t width = byteSize(tensor.dtype());
  if (width > 1 && reinterpret_cast<uintptr_t>(tensor.bytes().data()) % width != 0) {
    replaceBy({tensor.dtype(), tensor.shape(), Buffer::copyOf(tensor.bytes().view())});
  }
  return tensor;
}

Dims Evaluation::ints(size_t index) const { return dense(index).ints(); }

int64_t Evaluation::integer(size_t index) const {
  require(input(index).size() == 1);
  return input(index).intAt(0);
}

double Evaluation::number(size_t index) const {
  require(input(index).size() == 1);
  return input(index).floatAt(0);
}

Datum Evaluation::take(size_t index) const {
  if (op.operand(index).type().isRef()) return {input(index)};
  Datum& datum = *inputs_[index].datum;
  return inputs_[index].isLastUse ? std::move(datum) : datum;
}

Data Evaluation::takeAll(size_t first) const {
  Data data;
  for (size_t i = first; i < numInputs(); ++i) data.push_back(take(i));
  return data;
}

void Evaluation::set(std::optional<Tensor> tensor, size_t result) {
  set(require(std::move(tensor)), result);
}

void Evaluation::setAll(const std::vector<Tensor>& tensors) {
  require(tensors.size() == op.numResults());
  for (size_t i = 0; i < tensors.size(); ++i) set(tensors[i], i);
}

void Evaluation::setAll(Data data) {
  if (data.size() != op.numResults()) {
    fail("it has {}, but {} came", countOf(op.numResults(), "result"), data.size());
  }
  std::move(data.begin(), data.end(), results_);
}

char* Evaluation::allocateBytes(DType dtype, DimsRef shape, size_t result) {
  char* memory = nullptr;
  Buffer bytes = Buffer::filled(storageSize(dtype, shape), [&](char* out) { memory = out; });
  set(Tensor(dtype, shape, std::move(bytes)), result);
  return memory;
}

// The buffers are kept alive, so an equal address is the same buffer.
bool Evaluation::isPreparedFrom(Span<size_t> inputs) const {
  if (!memory_.prepared || inputs.size() != memory_.preparedFrom.size()) return false;
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (has(inputs[i]) && !isSameBuffer(dense(inputs[i]), memory_.preparedFrom[i])) return false;
  }
  return true;
}

void Evaluation::setPrepared(Span<size_t> inputs, std::shared_ptr<void> prepared) {
  memory_.prepared = std::move(prepared);
  memory_.preparedFrom.clear();
  for (const size_t i : inputs) memory_.preparedFrom.push_back(has(i) ? dense(i) : Tensor());
}

void Evaluation::countMultiplications(int64_t count) {
  if (count < 0 || __builtin_add_overflow(multiplications_, count, &multiplications_) ||
      (isFolding() && multiplications_ > limits::kFoldMultiplications)) {
    fail("it would take too long");
  }
}

void Evaluation::reject() const {
  constexpr int64_t kMostShown = 8;
  std::string text;
  for (size_t i = 0; i < numInputs(); ++i) {
    const Datum& datum = *inputs_[i].datum;
    const Tensor& tensor = datum.tensor;
    text += i > 0 ? ", " : "";
    if (datum.object || !has(i)) {
      text += datum.object ? "a handle" : "none";
      continue;
    }
    text += describe(tensor);
    if (isInteger(tensor.dtype()) && tensor.size() > 0 && tensor.size() <= kMostShown) {
      text += fmt::format(" = {}", join(tensor.ints(), " "));
    }
  }
  fail("it has no result for these operands: {}", text);
}

void Evaluation::failOnHandle(size_t index) const {
  fail("operand {} is not the kind of handle or tensor that it takes", index);
}

std::optional<Tensor> withinFoldBudget(Span<Tensor> operands,
                                       FunctionRef<std::optional<Tensor>()> compute) {
  size_t mostBytes = limits::kFoldGrowthBytes;
  for (const Tensor& operand : operands) mostBytes += operand.bytes().size();
  try {
    const StandardFloatMode mode;
    const AllocationLimit limit(mostBytes);
    const std::optional<Tensor> result = compute();
    return result && result->bytes().size() <= mostBytes ? result : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

Folded foldByEvaluating(Operation& op, Span<Tensor> operands) {
  if (!op.def().evaluate || operands.size() != op.numOperands()) return {};
  Data arguments;
  arguments.reserve(operands.size());
  std::vector<Evaluation::Input> inputs;
  HashSet<Value> seen;
  int64_t elements = 0;
  int64_t mostBytes = limits::kFoldGrowthBytes;
  for (size_t i = 0; i < operands.size(); ++i) {
    inputs.push_back({&arguments.emplace_back(Datum{operands[i]})});
    if (!seen.insert(op.operand(i))) continue;
    elements += storedElements(operands[i]);
    mostBytes += static_cast<int64_t>(operands[i].bytes().size());
  }

  // What the total no longer allows is given up before it is computed, since it is asked for again
  // at every sweep.
  constexpr int64_t kWidestElement = 16;
  int64_t& total = op.context().extension<FoldGrowth>().bytes;
  const int64_t affordable =
      std::max<int64_t>(limits::kTotalFoldGrowthBytes - total, kFreeGrowthBytes) + mostBytes -
      limits::kFoldGrowthBytes + kWidestElement * elements;

  Data results(op.numResults());
  try {
    const StandardFloatMode mode;
    const AllocationLimit limit(std::min(mostBytes, affordable));
    OpMemory memory;
    Evaluation evaluation(op, inputs, results.data(), memory, nullptr);
    op.def().evaluate(evaluation);
  } catch (const Error&) {
    return {};  // for shape inference or a run to report
  }

  std::vector<Tensor> tensors;
  for (const Datum& result : results) {
    mostBytes -= static_cast<int64_t>(result.tensor.bytes().size());
    if (result.object || mostBytes < 0) return {};
    tensors.push_back(result.tensor);
  }
  const int64_t growth = growthOf(results, elements);
  if (growth > kFreeGrowthBytes) {
    if (total + growth > limits::kTotalFoldGrowthBytes) return {};
    total += growth;
  }
  return tensors;
}

}  // namespace mini
