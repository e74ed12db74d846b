// How a set adds to the converter: it defines `extern const ModelFormat kName = {...}`, or
// a ConvertStep or an OutputFormat likewise, in a source file, and the build lists it.
#pragma once

#include "tools/convert/converter.h"

namespace mini {

// A kind of model file. These are asked before a path is taken for a SavedModel or a graph.
struct ModelFormat {
  bool (*recognizes)(const std::string& path, const convert::ConvertOptions& options);
  // Null after reporting an error. It may also throw an Error.
  Operation* (*import)(PassManager& passes, const std::string& path,
                       const convert::ConvertOptions& options);
};

// Work on the module of tfl ops, once that is fit to be written, which it must be again afterwards.
struct ConvertStep {
  bool (*isWanted)(const convert::ConvertOptions& options);
  // False after reporting an error. It may also throw an Error.
  bool (*run)(PassManager& passes, Operation& module, const convert::ConvertOptions& options,
              convert::ConvertReport& report);
};

// A dialect that --output_format writes as text. The converter imports the model, applies the
// user's decompositions, and afterwards refuses what is left, names the entry @main, prints and
// verifies. The hooks give false after reporting an error. They may also throw an Error.
struct OutputFormat {
  std::string_view name;   // as the option takes it
  std::string_view title;  // "3 nodes have no TOSA form"
  // For a format that is lowered from tfl: brings a model of tf ops there, for the ConvertSteps to
  // work on. Without it, .tflite files and --quantize are refused.
  bool (*toTfl)(PassManager& passes, Operation& module);
  // Leaves the ops that it cannot lower.
  bool (*lower)(PassManager& passes, Operation& module);
  // Why the text cannot hold this op, or nothing if it can. A further line that starts with "note:
  // " is advice.
  std::optional<std::string> (*whyRefused)(Operation& op);
};

// Generated, in the order of the paths of their sources.
Span<const ModelFormat*> everyModelFormat();
Span<const ConvertStep*> everyConvertStep();
Span<const OutputFormat*> everyOutputFormat();

}  // namespace mini
