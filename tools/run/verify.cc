#include "tools/run/verify.h"

#include <filesystem>

#include "dialects/func/function.h"
#include "dialects/tfl/ops.h"
#include "importers/numpy/npz.h"
#include "importers/tflite/reader.h"
#include "ir/verifier.h"
#include "parser/parser.h"
#include "tools/run/blame.h"
#include "tools/run/chance.h"
#include "tools/run/model.h"

namespace mini::run {
namespace {

using convert::OutputCheck;
using Tensors = std::vector<Tensor>;

constexpr double kTolerance = 1e-3;
constexpr int64_t kCalibrationSamples = 32;

// From the most telling to the most harmless. The first that the source runs on without a NaN is
// used.
constexpr Noise kNoises[] = {
    {.highestInteger = 4, .dynamicBatch = 2, .dynamicSize = 32},
    {.lowestFloat = 0.01,
     .lowestInteger = 1,
     .highestInteger = 2,
     .dynamicBatch = 2,
     .dynamicSize = 32},
    {.lowestFloat = 0.01, .dynamicBatch = 4, .dynamicSize = 4},
    {.lowestFloat = 0.01, .lowestInteger = 1, .dynamicSize = 256},
    {.lowestFloat = 0.01, .highestInteger = 0},
};

// Its numbers, or its weights, have fewer than 32 bits.
bool isQuantizedFile(Operation& module) {
  bool found = false;
  module.walk([&](Operation& op) {
    found =
        found || op.is(tfl::dequantize) || (op.numResults() > 0 && isQuantized(op.type().dtype()));
  });
  return found;
}

bool hasNan(const Tensor& x) {
  for (int64_t i = 0; isFloat(x.dtype()) && i < x.size(); ++i) {
    if (std::isnan(x.floatAt(i))) return true;
  }
  return false;
}

// Text may hold unsigned integers as signed ones with the same bits.
Tensor withSignOf(Type type, const Tensor& x) {
  const DType dtype = type.storageDType();
  const bool differs = dtype != x.dtype() && isInteger(dtype) && isInteger(x.dtype()) &&
                       bitWidth(dtype) == bitWidth(x.dtype());
  return differs ? Tensor(dtype, x.shape(), x.bytes()) : x;
}

// Text without complex numbers has their two parts along a last axis.
Tensor asPairsFor(Type type, const Tensor& x) {
  if (x.dtype() != DType::Complex64 || type.dtype() != DType::F32) return x;
  Dims shape = x.shape().toVector();
  shape.push_back(2);
  return {DType::F32, shape, x.expanded().bytes()};
}

// By name if all are there, and else by position.
std::vector<size_t> counterparts(Span<Port> ports, Span<Port> others) {
  if (ports.size() != others.size())
    fail("the file has {} where the model has {}", countOf(others.size(), "tensor"), ports.size());
  std::map<std::string_view, size_t> byName;
  for (size_t i = 0; i < others.size(); ++i) byName[others[i].name] = i;
  std::vector<size_t> indices;
  for (const Port& port : ports) {
    const auto found = byName.find(port.name);
    if (found != byName.end()) indices.push_back(byName.extract(found).mapped());
  }
  if (indices.size() == ports.size()) return indices;
  indices.resize(ports.size());
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

// One signature, in the source and in the file.
class Comparison {
 public:
  Comparison(const Model& source, const ModelSignature& original, const Model& file,
             const ModelSignature& converted, bool isQuantized,
             const convert::ConvertOptions& options)
      : source_(*source.module),
        file_(*file.module),
        original_(original),
        converted_(converted),
        inputs_(counterparts(original.inputs, converted.inputs)),
        outputs_(counterparts(original.outputs, converted.outputs)),
        isRandom_(dependsOnChance(*original.function)),
        isQuantized_(isQuantized),
        options_(options) {}

  // Two sets of inputs, so that state which one run leaves shows in the next.
  std::vector<Tensors> noise();
  // Adds a check for each output. False after reporting a mismatch.
  bool run(Span<Tensors> samples, std::vector<OutputCheck>& checks);

 private:
  Tensors noiseOf(const Noise& noise) const;
  std::pair<Tensors, Tensors> runBoth(Tensors inputs);
  bool isClose(const Difference& difference) const;
  bool reportMismatch(Span<Tensors> samples, size_t output, const Difference& difference);

  Evaluator source_;
  Evaluator file_;
  const ModelSignature& original_;
  const ModelSignature& converted_;
  std::vector<size_t> inputs_;  // for each of the source's, the file's
  std::vector<size_t> outputs_;
  std::vector<bool> isRandom_;
  bool isQuantized_;
  const convert::ConvertOptions& options_;
};

// In the file's shapes, which may be more exact, and within the ranges that it quantizes to.
Tensors Comparison::noiseOf(const Noise& noise) const {
  ModelSignature signature = original_;
  for (size_t i = 0; i < inputs_.size(); ++i) {
    Type& type = signature.inputs[i].type;
    const Value argument = converted_.function->body().argument(inputs_[i]);
    const Operation* user = argument.soleUser();
    const Type port = converted_.inputs[inputs_[i]].type;
    const Type stored =
        user && user->is(tfl::quantize) && !port.quantization() ? user->type() : port;
    if (stored.quantization() && isFloat(type.dtype())) type = type.withElement(stored.element());
    // A file gives an input of unknown rank as a scalar.
    if (type.hasRank() && argument.type().hasRank(type.rank()))
      type = type.withShape(argument.type().shape());
  }
  Tensors inputs = noiseInputs(signature, noise);
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (original_.inputs[i].type.quantization()) continue;
    inputs[i] = fitInput(original_.inputs[i], dequantized(inputs[i], signature.inputs[i].type));
  }
  return inputs;
}

std::vector<Tensors> Comparison::noise() {
  std::vector<Tensors> best;
  std::optional<LocatedError> failure;
  for (Noise noise : kNoises) {
    std::vector<Tensors> samples;
    for (noise.seed = 0; noise.seed < 2; ++noise.seed) samples.push_back(noiseOf(noise));
    bool sawNan = false;
    source_.observer = [&](Value, const Tensor& x) { sawNan = sawNan || hasNan(x); };
    try {
      for (const Tensors& inputs : samples) source_.run(*original_.function, inputs);
      if (best.empty() || !sawNan) best = samples;
    } catch (const LocatedError& error) {
      if (!failure) failure = error;
      sawNan = true;
    }
    source_.observer = nullptr;
    source_.reset();
    if (!sawNan) break;
  }
  if (!best.empty()) return best;
  const bool lacksKernel =
      std::string_view(failure->what()).find("there is no kernel") != std::string_view::npos;
  failAt(failure->location, "cannot verify{}: {}{}", lacksKernel ? "" : " on noise",
         failure->what(), lacksKernel ? "" : "; give real inputs with --verify=FILE.npz");
}

// The outputs as real numbers, both in the source's order.
std::pair<Tensors, Tensors> Comparison::runBoth(Tensors inputs) {
  Tensors fileInputs(inputs.size());
  for (size_t i = 0; i < inputs.size(); ++i) {
    const Port& port = converted_.inputs[inputs_[i]];
    const Type type = original_.inputs[i].type;
    Tensor& stored = fileInputs[inputs_[i]];
    stored =
        fitInput(port, quantized(dequantized(asPairsFor(port.type, inputs[i]), type), port.type));
    // Both get the same numbers.
    if (port.type.quantization() && isFloat(type.dtype())) {
      inputs[i] = fitInput(original_.inputs[i], dequantized(stored, port.type));
    }
    stored = withSignOf(converted_.function->body().argument(inputs_[i]).type(), stored);
  }
  Tensors expected = source_.run(*original_.function, inputs);
  const Tensors outputs = file_.run(*converted_.function, fileInputs);
  Tensors actual;
  for (size_t i = 0; i < expected.size(); ++i) {
    expected[i] = dequantized(expected[i], original_.outputs[i].type);
    const Type type = converted_.outputs[outputs_[i]].type;
    expected[i] = asPairsFor(type, expected[i]);
    actual.push_back(dequantized(withSignOf(type, outputs[outputs_[i]]), type));
  }
  return {expected, actual};
}

// Quantizing may change an index or a count, which is reported but cannot be judged.
bool Comparison::isClose(const Difference& difference) const {
  if (!isQuantized_ || options_.tolerance)
    return difference.isWithin(options_.tolerance.value_or(kTolerance));
  return difference.hasSameShape &&
         (!difference.isOfFloats || difference.decibels() >= options_.quantization.minSnr);
}

bool Comparison::run(Span<Tensors> samples, std::vector<OutputCheck>& checks) {
  std::vector<std::vector<Difference>> differences(outputs_.size());
  for (const Tensors& inputs : samples) {
    const auto [expected, actual] = runBoth(inputs);
    for (size_t i = 0; i < outputs_.size(); ++i)
      differences[i].emplace_back(expected[i], actual[i]);
  }
  for (size_t i = 0; i < outputs_.size(); ++i) {
    OutputCheck& check =
        checks.emplace_back(OutputCheck{original_.key, original_.outputs[i].name, isRandom_[i]});
    if (check.isRandom) continue;
    const auto worst = std::max_element(
        differences[i].begin(), differences[i].end(), [](const Difference& a, const Difference& b) {
          return std::pair(!a.hasSameShape, a.error) < std::pair(!b.hasSameShape, b.error);
        });
    // Signal and noise are those of all samples together.
    Difference all = *worst;
    all.signal = all.noise = 0;
    for (const Difference& one : differences[i]) {
      all.signal += one.signal;
      all.noise += one.noise;
      if (!one.isOfFloats) check.unequalIntegers += one.unequal;
    }
    if (!isClose(all))
      return reportMismatch(samples.first(worst - differences[i].begin() + 1), i, all);
    if (all.isOfFloats) check.error = all.error;
    if (all.isOfFloats && isQuantized_ && all.noise > 0) check.decibels = all.decibels();
  }
  return true;
}

bool Comparison::reportMismatch(Span<Tensors> samples, size_t output,
                                const Difference& difference) {
  source_.reset();
  file_.reset();
  for (const Tensors& inputs : samples.dropLast()) runBoth(inputs);
  const Trace source(source_, *original_.function);
  const Trace file(file_, *converted_.function);
  runBoth(samples.back());
  const Value result = original_.function->body().terminator().operand(output);
  const std::optional<Blame> blame = firstDifference(
      result, source, file, [&](const Difference& inner) { return isClose(inner); });

  std::string measure;
  if (difference.hasSameShape && difference.isOfFloats) {
    measure = isQuantized_ && !options_.tolerance
                  ? fmt::format(" (signal to noise is {:.1f} dB, under {} dB)",
                                difference.decibels(), options_.quantization.minSnr)
                  : fmt::format(" (off by {:.2g} of its largest value; --tolerance is {:g})",
                                difference.error, options_.tolerance.value_or(kTolerance));
  }
  Report report =
      emitError(original_.function->context(), {}, "the converted model gives another '{}': {}{}",
                original_.outputs[output].name, difference.worst, measure);
  const Operation* op = blame ? blame->op : result.producer();
  if (op) {
    report.note(op->location(), "this '{}' is the first node that differs{}{}", op->name(),
                blame ? ": " : "", blame ? blame->difference : "");
  }
  if (isQuantized_ && options_.verifyInputs.empty() && options_.quantization.calibration.empty()) {
    report.note({},
                "noise is unlike the data that it was calibrated on; give such data with "
                "--verify=FILE.npz");
  }
  return false;
}

// The first samples of a file of calibration data, whose arrays are stacks of inputs or data sets.
std::vector<Tensors> firstSamples(const ModelSignature& signature, const std::string& path) {
  std::vector<numpy::NamedReader> arrays = numpy::openArrays(path);
  std::vector<std::string> names;
  for (const numpy::NamedReader& array : arrays) names.push_back(array.name);
  const std::vector<size_t> indices = matchInputs(signature, names);
  std::vector<Tensors> samples;
  for (int64_t count = 1; count <= kCalibrationSamples; ++count) {
    Tensors inputs;
    for (const Port& port : signature.inputs) {
      numpy::ArrayReader& reader = arrays[indices[inputs.size()]].reader;
      const bool isStack = std::ssize(reader.shape()) == port.type.rank() + 1;
      const int64_t rows = isStack ? 1 : std::max<int64_t>(port.type.dim(0), 1);
      if (reader.shape().empty() || reader.shape()[0] / rows < count) return samples;
      const Tensor part = reader.readRows(rows);
      inputs.push_back(fitInput(port, isStack ? part.reshaped(part.shape().dropFirst()) : part));
    }
    samples.push_back(inputs);
  }
  return samples;
}

// None unless a file of them fits the signature.
std::vector<Tensors> calibrationSamples(const ModelSignature& signature,
                                        Span<std::string> sources) {
  namespace fs = std::filesystem;
  for (const std::string& source : sources) {
    const bool hasKey = source.starts_with(signature.key + '=');
    std::set<fs::path> paths = {source.substr(hasKey ? signature.key.size() + 1 : 0)};
    std::error_code notAFolder;
    for (const fs::directory_entry& entry : fs::directory_iterator(*paths.begin(), notAFolder))
      paths.insert(entry.path());
    for (const fs::path& path : paths) {
      try {
        if (fs::is_regular_file(path, notAFolder)) return firstSamples(signature, path);
      } catch (const Error&) {
        continue;  // it is for another signature, or no array
      }
    }
  }
  return {};
}

std::optional<Model> loadText(Context& context, const Buffer& text,
                              Span<ModelSignature> signatures) {
  Operation* module = parseModule(context, text, "<converted>").module;
  if (!module || !verify(*module)) return std::nullopt;
  Model model = {module, {signatures.begin(), signatures.end()}};
  const SymbolTable symbols(*module);
  for (ModelSignature& signature : model.signatures) {
    signature.function = symbols.lookup(symbolName(*signature.function));
  }
  return model;
}

const ModelSignature& counterpart(const Model& source, const ModelSignature& converted) {
  return chooseSignature(source.signatures, source.signatures.size() == 1 ? "" : converted.key);
}

}  // namespace

std::optional<std::vector<OutputCheck>> verifyFile(PassManager& passes, Operation& sourceModule,
                                                   const Buffer& bytes,
                                                   const convert::ConvertOptions& options,
                                                   Span<ModelSignature> signatures) {
  Context& context = passes.context();
  const std::optional<Model> source = loadModule(passes, sourceModule);
  if (!source) return std::nullopt;
  const std::optional<Model> file = signatures.empty()
                                        ? loadModule(passes, tflite::read(context, bytes))
                                        : loadText(context, bytes, signatures);
  if (!file) return std::nullopt;
  if (!source->decomposedOps.empty()) {
    emitWarning(
        context, {},
        "--verify has no second opinion on {}: the model ran with the converter's own formula",
        join(source->decomposedOps));
  }

  const std::vector<NamedTensor> arrays =
      options.verifyInputs.empty() ? std::vector<NamedTensor>() : readArrays(options.verifyInputs);
  // Of several signatures, those that the arrays do not fit get noise.
  std::vector<std::vector<Tensors>> samples(file->signatures.size());
  for (size_t i = 0, misfits = 0; i < samples.size() && !options.verifyInputs.empty(); ++i) {
    try {
      samples[i] = {bindInputs(counterpart(*source, file->signatures[i]), arrays)};
    } catch (const Error&) {
      if (++misfits == samples.size()) throw;
    }
  }
  const bool isQuantized =
      signatures.empty() ? isQuantizedFile(*file->module)
                         : isQuantizedFile(sourceModule) || !options.quantization.scheme.empty();
  std::vector<OutputCheck> checks;
  for (size_t i = 0; i < samples.size(); ++i) {
    const ModelSignature& converted = file->signatures[i];
    const ModelSignature& original = counterpart(*source, converted);
    if (samples[i].empty())
      samples[i] = calibrationSamples(original, options.quantization.calibration);
    Comparison comparison(*source, original, *file, converted, isQuantized, options);
    if (!comparison.run(samples[i].empty() ? comparison.noise() : samples[i], checks))
      return std::nullopt;
  }
  return checks;
}

}  // namespace mini::run
