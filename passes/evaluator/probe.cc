#include "passes/evaluator/probe.h"

#include <random>

#include "dialects/func/function.h"
#include "passes/evaluator/evaluator.h"

namespace mini {
namespace {

// On a function whose inputs must meet a condition, such as being sorted.
constexpr Identifier kSkipsNumberCheck = "skips_number_check";

constexpr size_t kMostFunctions = 100;
constexpr size_t kMostOps = 400;
constexpr int64_t kMostElements = int64_t{1} << 16;  // of one value
constexpr int64_t kMostValues = 20'000;              // of one run, whose loops might not end

constexpr double kFloatTolerance = 1e-4;
constexpr double kHalfTolerance = 2e-2;
constexpr double kQuantizedTolerance = 1e-1;

struct Draw {
  double least, most;
  double step;  // if not zero, floats are multiples of it: ties, zeros and the ends of clamps
  int64_t leastInteger, mostInteger;
  int64_t size;  // of a dynamic axis
  size_t rank;   // of a value without one
};

constexpr Draw kDraws[] = {
    {-3, 3, 0, 0, 1, 2, 2},   {-8, 8, 0.5, -9, 9, 3, 1}, {-0.99, 0.99, 0, 0, 0, 1, 3},
    {1.01, 7, 0, 1, 3, 4, 4}, {0.01, 1, 0, 2, 2, 6, 2},
};

Types argumentTypes(const Operation& function) {
  Types types;
  for (const Value argument : function.body().arguments()) types.push_back(argument.type());
  return types;
}

bool canDraw(Type type) {
  return type.isTensor() && !type.isRef() && type.storageDType() <= DType::String;
}

Tensor draw(Type type, const Draw& range, std::mt19937& random) {
  Dims shape = type.hasRank() ? type.shape().toVector() : Dims(range.rank, kDynamic);
  std::replace(shape.begin(), shape.end(), kDynamic, range.size);
  if (numElements(shape) == kDynamic || numElements(shape) > kMostElements) fail("too large");
  const DType dtype = type.storageDType();
  const auto between = [&](int64_t least, int64_t most) {
    return least + static_cast<int64_t>(random() % (most - least + 1));
  };
  if (dtype == DType::String) {
    constexpr std::string_view kWords[] = {"a", "b", "one", ""};
    std::vector<std::string_view> words(numElements(shape));
    for (std::string_view& word : words) word = kWords[between(0, std::size(kWords) - 1)];
    return Tensor::ofStrings(shape, words);
  }
  const int64_t parts = isComplex(dtype) ? 2 : 1;
  std::vector<double> values(numElements(shape) * parts);
  for (double& value : values) {
    if (const Quantization* stored = type.quantization()) {
      value = between(std::max<int64_t>(stored->storageMin, -9999),
                      std::min<int64_t>(stored->storageMax, 9999));
    } else if (dtype == DType::Bool) {
      value = between(0, 1);
    } else if (isInteger(dtype)) {
      value = between(range.leastInteger, range.mostInteger);
      if (isUnsignedInteger(dtype)) value = std::abs(value);
    } else {
      value = range.least + (range.most - range.least) * random() / random.max();
      if (range.step != 0) value = std::round(value / range.step) * range.step + 0.0;
    }
  }
  if (parts == 1) return Tensor::ofFloats(dtype, shape, values);
  const DType part = dtype == DType::Complex64 ? DType::F32 : DType::F64;
  return {dtype, shape, Tensor::ofFloats(part, {std::ssize(values)}, values).bytes()};
}

bool fits(const Tensor& tensor, Type type) {
  return tensor.dtype() == type.storageDType() &&
         (!type.hasRank() || areCompatible(type.shape(), tensor.shape()));
}

bool isRandom(const Operation& op) {
  constexpr std::string_view kWords[] = {"Random", "random", "ultinomial", "TruncatedNormal",
                                         "hlo.rng"};
  return std::any_of(std::begin(kWords), std::end(kWords),
                     [&](std::string_view word) { return op.name().find(word) != word.npos; });
}

// Each run indexes the module, and may call deep into it.
bool isInLargeModule(const Operation& function) {
  size_t count = 0;
  for (const Operation* op = function.block() ? function.block()->first() : nullptr; op;
       op = op->next()) {
    if (++count > kMostFunctions) return true;
  }
  return false;
}

bool isNaN(std::complex<double> x) { return std::isnan(x.real()) || std::isnan(x.imag()); }

// TFLite's arithmetic kernels give the largest float for an infinity.
bool isClamped(double a, double b) {
  constexpr double kLargest = std::numeric_limits<float>::max();
  return std::abs(a) >= kLargest && std::abs(b) >= kLargest && std::signbit(a) == std::signbit(b);
}

bool isFinite(const Tensor& tensor) {
  for (int64_t i = 0; i < tensor.size() && isFloat(tensor.dtype()); ++i) {
    if (!std::isfinite(tensor.floatAt(i))) return false;
  }
  return true;
}

std::string elementText(const Tensor& tensor, int64_t index) {
  if (tensor.dtype() == DType::String) return fmt::format("'{}'", tensor.stringAt(index));
  if (isFloat(tensor.dtype())) return fmt::format("{}", tensor.floatAt(index));
  if (!isComplex(tensor.dtype())) return fmt::format("{}", tensor.intAt(index));
  return fmt::format("({}, {})", tensor.complexAt(index).real(), tensor.complexAt(index).imag());
}

// Gives how many elements were compared. Sums cancel, so a tenth of the tolerance also goes by the
// tensor's largest value.
int64_t compare(const Tensor& was, const Tensor& is, double tolerance, bool isQuantized) {
  // For some targets, a complex number becomes two floats, and a model's integers are narrowed.
  if (was.dtype() == DType::Complex64 && is.dtype() == DType::F32 && is.rank() > was.rank()) {
    return compare(Tensor(DType::F32, is.shape(), was.expanded().bytes()), is, tolerance, false);
  }
  const bool areIntegers = isInteger(was.dtype()) && isInteger(is.dtype());
  if ((was.dtype() != is.dtype() && !areIntegers) || was.shape() != is.shape()) {
    fail("it was {} and is {}", describe(was), describe(is));
  }
  if (areIntegers && was.dtype() != is.dtype() && bitWidth(was.dtype()) == bitWidth(is.dtype())) {
    return compare(was, Tensor(was.dtype(), is.shape(), is.bytes()), tolerance, isQuantized);
  }
  const bool isExact = !isFloat(was.dtype()) && !isComplex(was.dtype()) && !isQuantized;
  double largest = 0;
  for (int64_t i = 0; i < was.size() && !isExact; ++i) {
    const double size = std::abs(was.complexAt(i));
    if (std::isfinite(size)) largest = std::max(largest, size);
  }
  int64_t count = 0;
  for (int64_t i = 0; i < was.size(); ++i) {
    bool agrees = false;
    if (was.dtype() == DType::String) {
      agrees = was.stringAt(i) == is.stringAt(i);
    } else if (isExact) {
      agrees = was.intAt(i) == is.intAt(i);
    } else {
      const std::complex<double> x = was.complexAt(i);
      if (isNaN(x)) continue;
      const double slack = isQuantized ? 2 : tolerance * (std::abs(x) + largest / 10) + 1e-6;
      const std::complex<double> y = is.complexAt(i);
      agrees = x == y || isClamped(x.real(), y.real()) ||
               (std::isfinite(slack) && std::abs(x - y) <= slack);
    }
    if (!agrees) fail("element {} was {} and is {}", i, elementText(was, i), elementText(is, i));
    ++count;
  }
  return was.size() == 0 ? 1 : count;
}

}  // namespace

Probe::Probe(Operation& function) : function_(&function) {
  // Blocks may loop without computing a value, which nothing would stop.
  isRunnable_ = function.region().hasOneBlock();
  if (isRunnable_) survey();
  if (!isRunnable_) return;
  const Types types = argumentTypes(function);
  if (!std::all_of(types.begin(), types.end(), canDraw)) return;
  std::mt19937 random;  // NOLINT(bugprone-random-generator-seed): a failure must be repeatable
  for (const Draw& range : Span<Draw>(kDraws).first(types.empty() ? 1 : std::size(kDraws))) {
    std::vector<Tensor> inputs;
    try {
      for (const Type type : types) inputs.push_back(draw(type, range, random));
    } catch (const Error&) {
      continue;
    }
    if (Run tried = run(std::move(inputs)); tried.results) runs_.push_back(std::move(tried));
  }
}

Probe::Probe(Operation& function, const Probe& earlier) : function_(&function) {
  if (earlier.runs_.empty()) return;
  survey();
  for (const Run& old : earlier.runs_) runs_.push_back(run(old.inputs));
}

void Probe::survey() {
  size_t ops = 0;
  isRunnable_ = !function_->region().empty() && !function_->attr(kSkipsNumberCheck) &&
                !isInLargeModule(*function_);
  if (!isRunnable_) return;
  tolerance_ = kFloatTolerance;
  const auto look = [&](Value value) {
    const DType dtype = value.type().dtype();
    if (value.type().numElements() > kMostElements) isRunnable_ = false;
    if (isFloat(dtype) && dtype < DType::F32) tolerance_ = std::max(tolerance_, kHalfTolerance);
    if (isQuantized(dtype)) tolerance_ = kQuantizedTolerance;
  };
  function_->walk([&](Operation& op) {
    if (++ops > kMostOps || isRandom(op)) isRunnable_ = false;
    for (const Value value : op.operands()) look(value);
    for (const Value value : op.results()) look(value);
  });
}

Probe::Run Probe::run(std::vector<Tensor> inputs) const {
  Run run = {std::move(inputs)};
  if (!isRunnable_) return run;
  const Types types = argumentTypes(*function_);
  if (!std::equal(run.inputs.begin(), run.inputs.end(), types.begin(), types.end(), fits))
    return run;

  Operation* module = function_->parent();
  Evaluator evaluator(module ? *module : createModule(function_->context()));
  int64_t values = 0;
  bool isTooMuch = false;
  // Rewrites rely on types, so a value that breaks its type's promise ends the run.
  evaluator.observer = [&](Value value, const Tensor& tensor) {
    isTooMuch = ++values > kMostValues || tensor.size() > kMostElements;
    if (isTooMuch) fail("too much work");
    if (!fits(tensor, value.type())) fail("a {} turns out {}", value.type(), describe(tensor));
  };
  try {
    run.results = evaluator.run(*function_, run.inputs);
  } catch (const Error& error) {
    const std::string_view failure = error.what();
    // A function outside any module is a trial, on whose way ops may be unfit to run.
    if (module && !isTooMuch && failure.find("no kernel") == failure.npos) run.failure = failure;
  }
  return run;
}

bool Probe::hasResults() const {
  return std::any_of(runs_.begin(), runs_.end(),
                     [](const Run& run) { return run.results.has_value(); });
}

bool Probe::agreesWith(const Probe& earlier, std::string_view change) const {
  const double tolerance = std::max(tolerance_, earlier.tolerance_);
  int64_t compared = 0;
  for (size_t i = 0; i < runs_.size(); ++i) {
    const Run& run = runs_[i];
    const auto& was = earlier.runs_[i].results;
    if (!was) continue;
    // Some kernels stop at a division by zero.
    if (!run.failure.empty() && std::all_of(was->begin(), was->end(), isFinite)) {
      failAt(function_->location(), "after {}, '{}' no longer runs: {}", change,
             symbolName(*function_), run.failure);
    }
    if (!run.results || run.results->size() != was->size()) continue;
    for (size_t result = 0; result < was->size(); ++result) {
      const Type type = function_->region().hasOneBlock()
                            ? function_->body().terminator().operand(result).type()
                            : Function(*function_).type().results()[result];
      try {
        compared +=
            compare((*was)[result], (*run.results)[result], tolerance, isQuantized(type.dtype()));
      } catch (const Error& error) {
        failAt(function_->location(), "{} changes result {} of '{}': {}", change, result,
               symbolName(*function_), error.what());
      }
    }
  }
  return compared > 0;
}

}  // namespace mini
