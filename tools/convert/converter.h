// Converts a TensorFlow model to a .tflite file, or to the text of another dialect.
// Errors go to the context's diagnostic handler.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "importers/tflite/writer.h"
#include "passes/pass_manager.h"
#include "passes/quantization_job.h"

namespace mini::convert {

struct ConvertOptions {
  // Node names, or a SavedModel's public names. Without them, a graph's placeholders and sinks.
  std::vector<std::string> inputArrays;
  std::vector<std::string> outputArrays;
  // None, or one for each input. An empty entry keeps the input's own shape.
  std::vector<std::optional<Dims>> inputShapes;

  // A Keras file is known by its contents, unless it comes through a pipe.
  bool isKerasFile = false;
  // For a Keras config in JSON.
  std::string kerasWeightsPath;

  // For a SavedModel. No keys mean every signature.
  std::vector<std::string> tags;
  std::vector<std::string> signatureKeys;

  // Files that define ops in terms of others.
  std::vector<std::string> decompositions;
  // The signatures of further ops, each as graphdef::addOpDefs takes it.
  std::vector<std::string> extraOpDefs;
  // As tfl::TargetRuntime::set takes it.
  std::string targetRuntime;
  bool runtimeVerification = true;
  bool allowCustomOps = false;
  bool enableSelectTfOps = false;
  bool allowF64AsF32 = false;

  // Runs the model and the file, on the arrays of a .npy or .npz file or else on noise.
  bool verify = false;
  std::string verifyInputs;
  std::optional<double> tolerance;
  // "loop", "unroll" or "fused".
  std::string rnn = "loop";
  // These need the target "micro".
  tflite::MicroOptions micro;

  QuantizationOptions quantization;

  // "tosa", "stablehlo" or "mhlo". Empty or "tflite" means a .tflite file.
  std::string outputFormat;
};

struct TensorSummary {
  std::string name;
  std::string type;  // "tensor<1x?xf32>"; of a quantized tensor, with the stored integers
  double scale = 0;  // 0 unless it is quantized
  int64_t zeroPoint = 0;
};

TensorSummary summaryOf(const std::string& name, Type type);

struct EntryPoint {
  std::string name;
  std::vector<TensorSummary> inputs;
  std::vector<TensorSummary> outputs;
};

struct OutputCheck {
  std::string signature;
  std::string name;
  bool isRandom = false;  // and so not checked
  double error = 0;       // as a share of the largest value
  // Of a quantized file.
  std::optional<double> decibels;
  int64_t unequalIntegers = 0;
};

struct ConvertReport {
  std::vector<EntryPoint> entryPoints;
  tflite::WriteSummary file;
  std::optional<QuantizationReport> quantization;
  size_t droppedAssertions = 0;
  std::vector<OutputCheck> verified;
};

// The model as the conversion starts from it. Null after reporting an error, which it may also
// throw.
Operation* importPath(PassManager& passes, const std::string& path, const ConvertOptions& options);
Operation* importGraph(Context& context, const Buffer& file, const ConvertOptions& options);

bool isFromTfliteFile(const Operation& module);

// Whether a file is IR text, and no GraphDef.
bool isIrText(const Buffer& file);

// Each of these gives nothing once it has reported an error, throws nothing, and leaves the output
// uncommitted. The manager must have every dialect and pass.

// From a frozen graph's file, a SavedModel's directory, a .tflite file or a file of IR text.
std::optional<ConvertReport> convertPath(PassManager& passes, const std::string& path,
                                         const ConvertOptions& options, Output& output);

// From a binary or text GraphDef.
std::optional<ConvertReport> convertGraphDef(PassManager& passes, const Buffer& graphDef,
                                             const ConvertOptions& options, Output& output);

// From the bytes of a .tflite file, which must be aligned.
std::optional<ConvertReport> convertTflite(PassManager& passes, const Buffer& file,
                                           const ConvertOptions& options, Output& output);

// From a module in the tf or tf_executor dialect, which it changes.
std::optional<ConvertReport> convertModule(PassManager& passes, Operation& module,
                                           const ConvertOptions& options, Output& output);

// For a person to read, and for a program. Both end with a newline.
std::string summaryText(const ConvertReport& report, std::string_view outputPath);
std::string summaryJson(const ConvertReport& report, std::string_view outputPath);

}  // namespace mini::convert
