// The C++ interface of mini-ir: TensorFlow models to MLIR text and to .tflite, in memory.
//
// Every function may be called from several threads at once. None throws, prints or exits.
// A protobuf message may be given in binary or as text. Later versions only add to this header,
// so set options by name: {.passPipeline = "cse"}.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#pragma GCC visibility push(default)
namespace mini_ir {

// The numbers are those of TensorFlow's status codes.
enum class Status {
  Ok = 0,
  Cancelled = 1,
  InvalidArgument = 3,
  NotFound = 5,
  ResourceExhausted = 8,
  Internal = 13
};

// A tensor. It borrows its elements.
struct Array {
  std::string name;   // if the inputs of a call have none, they are in the model's order
  std::string dtype;  // as NumPy calls it: "float32", "int32", "bool"; or "string"
  std::vector<int64_t> shape;
  std::string_view bytes;                 // row-major
  std::vector<std::string_view> strings;  // instead of the bytes
  // Of a model's quantized integers: real = scale * (stored - zeroPoint). Otherwise 0.
  double scale = 0;
  int64_t zeroPoint = 0;
};

struct Result {
  bool ok() const { return status == Status::Ok; }

  Status status = Status::Ok;
  // After an error, "// error" where MLIR text was asked for, and nothing otherwise.
  std::string output;
  // The errors; after a success, any warnings.
  std::string message;
  // What a Model gives. Their elements last as long as this result, or a copy of it.
  std::vector<Array> arrays;
  std::shared_ptr<const void> storage;
};

// "0.1.0".
const char* version();

// Long calls on this thread then ask `isWanted`, up to 20 times a second, and end as Cancelled once
// it gives other than 0. Null turns that off.
void setInterruptionCheck(int (*isWanted)(void* context), void* context);

// ---- To MLIR text

// What is done with a module before it is returned.
struct ModuleOptions {
  // Such as "tf-standard-pipeline" or "func.func(canonicalize,cse)".
  std::string passPipeline;
  // Prints locations, which carry the names of nodes.
  bool showDebugInfo = false;
  // Paths of files that define ops in terms of others. They apply before the pipeline.
  std::vector<std::string> decompositions;
};

// The tensors that become the arguments and results of @main.
struct GraphInterface {
  std::string inputNames;      // "a,b:1"
  std::string inputDataTypes;  // "DT_FLOAT,DT_INT32", or empty for the nodes' own
  std::string inputShapes;     // "1,?,3:4", or empty for unknown ranks
  std::string outputNames;     // "c,d"
};

Result importGraphDef(std::string_view graphDef, const ModuleOptions& options = {});
Result importGraphDef(std::string_view graphDef, const GraphInterface& interface,
                      const ModuleOptions& options);

// Imports the function of the FunctionDefLibrary that has the FunctionDef's name.
Result importFunction(std::string_view functionDef, std::string_view library,
                      const ModuleOptions& options = {});

struct SavedModelOptions {
  // Python paths for convertSavedModel, and signature keys for the others. None means all.
  std::vector<std::string> exportedNames;

  // The rest is for the V1 forms. No tags mean the only meta graph, or else "serve".
  std::vector<std::string> tags;
  // Turns TensorFlow 1's Switch and Merge nodes into If and While.
  bool upgradeLegacy = true;
  // Variables become global tensors that hold their values.
  bool liftVariables = true;
  // Without liftVariables: a session initializer assigns each variable its value.
  bool includeVariablesInInitializers = false;
};

// By the object graph of a TensorFlow 2 model.
Result convertSavedModel(const std::string& path, const SavedModelOptions& model = {},
                         const ModuleOptions& options = {});
// By the signatures of any model, followed by tf-standard-pipeline.
Result convertSavedModelV1(const std::string& path, const SavedModelOptions& model = {},
                           const ModuleOptions& options = {});
// By the signatures, without reading the checkpoint or running a pass.
Result convertSavedModelV1Lite(const std::string& path, const SavedModelOptions& model = {},
                               const ModuleOptions& options = {});

Result tfliteToMlir(std::string_view tflite, const ModuleOptions& options = {});

Result runPassPipeline(std::string_view mlir, const ModuleOptions& options);

// ---- To a GraphDef

enum class ProtoFormat { Binary, Text };

Result exportGraphDef(std::string_view mlir, ProtoFormat format = ProtoFormat::Binary,
                      const ModuleOptions& options = {});

// ---- To the bytes of a .tflite file

// One call of the model.
struct Sample {
  std::string signatureKey;  // needed if there are several
  std::vector<Array> inputs;
  bool startsSequence = false;  // a stateful model is reset first
};

// Prescribes the scale of an input of integers: real = (stored - mean) / deviation.
struct InputStatistics {
  std::string name;
  double mean = 0;
  double deviation = 1;
};

// These mean what the flags of mini-convert do.
struct QuantizationOptions {
  // "float16", "dynamic", "int8" or "int16"; empty leaves the model in float. "auto" is int8 given
  // samples or trained ranges, and else dynamic.
  std::string scheme;
  // .npy files, .npz files and folders, each as PATH or SIGNATURE=PATH.
  std::vector<std::string> calibration;
  // Further samples, until it gives none. The bytes must last until the next call. An exception
  // that it throws fails the conversion.
  std::function<std::optional<Sample>()> nextSample;
  std::string calibrationMethod;  // "min-max" is the quick one
  // "int8", "uint8" or "int16"; empty keeps floats.
  std::string inputType;
  std::string outputType;
  bool integerOnly = false;
  bool perTensor = false;
  std::vector<std::string> keepFloat;
  double minSnr = 15;
  std::vector<InputStatistics> inputStatistics;
  std::optional<std::pair<double, double>> defaultRange;
};

struct TfliteOptions {
  // Node names, or a SavedModel's public names. Without them, a graph's placeholders and sinks.
  std::vector<std::string> inputArrays;
  std::vector<std::string> outputArrays;
  // None, or one for each input. A size of -1 is dynamic; an absent shape is the input's own.
  std::vector<std::optional<std::vector<int64_t>>> inputShapes;

  // For a SavedModel. No keys mean every signature.
  std::vector<std::string> tags;
  std::vector<std::string> signatureKeys;

  std::vector<std::string> decompositions;
  // The interpreter that must run the model, such as "2.4" or "micro". Empty means today's.
  std::string targetRuntime;
  bool allowCustomOps = false;
  bool enableSelectTfOps = false;

  QuantizationOptions quantization;

  // Runs the model and the file, and fails if they differ, as `mini-convert --verify` does.
  bool verify = false;
  std::string verifyInputs;  // a .npy or .npz file
  std::optional<double> tolerance;

  // "tosa", "stablehlo" or "mhlo" gives MLIR text in place of a .tflite file.
  std::string outputFormat;
};

// A value that a traced tf.function holds on to: a constant, or a variable's contents.
struct Capture {
  std::string name;  // captures of one name are one variable
  std::string_view tensorProto;
};

struct ConcreteFunction {
  std::string name;  // in the library
  std::string signatureKey = "serving_default";
  // Either list may be empty, which gives "input_0", "output_0", ...
  std::vector<std::string> inputNames;
  std::vector<std::string> outputNames;
  // One for each of the function's last arguments.
  std::vector<Capture> captures;
};

Result savedModelToTflite(const std::string& path, const TfliteOptions& options = {});
// A .keras or .h5 file; or a config in JSON, for which `weightsPath` is not empty.
Result kerasToTflite(const std::string& path, const std::string& weightsPath = "",
                     const TfliteOptions& options = {});
Result graphDefToTflite(std::string_view graphDef, const TfliteOptions& options = {});
// Each function of the FunctionDefLibrary that is listed becomes a signature.
Result functionsToTflite(const std::vector<ConcreteFunction>& functions, std::string_view library,
                         const TfliteOptions& options = {});
Result mlirToTflite(std::string_view mlir, const TfliteOptions& options = {});
// To quantize a float file, or to fit one to another runtime.
Result tfliteToTflite(std::string_view tflite, const TfliteOptions& options);

// ---- Running

// A SavedModel, a frozen graph, a Keras file, a .tflite file or IR text, ready to run. Variables
// and tables keep their contents from run to run. Threads take turns in it, once it is open.
class Model {
 public:
  Model();
  Model(Model&& other) noexcept;
  Model& operator=(Model&& other) noexcept;
  ~Model();

  // Of the options, those that choose inputs, outputs, signatures and decompositions count.
  Result open(const std::string& path, const TfliteOptions& options = {});
  Result openBytes(std::string_view bytes, const TfliteOptions& options = {});

  // Arrays without elements: the keys as their names; inputs and outputs with -1 for a dynamic
  // size. No signature means the only one, or "serving_default", or "main".
  Result signatures() const;
  Result inputs(const std::string& signature = "") const;
  Result outputs(const std::string& signature = "") const;

  // Floats of another width are converted, and so are integers that keep their values.
  Result run(const std::vector<Array>& inputs, const std::string& signature = "");
  // Puts variables and tables back as they were when it was opened.
  void reset();

 private:
  struct __attribute__((visibility("hidden"))) State;
  std::unique_ptr<State> state_;
};

}  // namespace mini_ir
#pragma GCC visibility pop
