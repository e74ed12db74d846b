// How a set adds to the converter: it defines `extern const ModelFormat kName = {...}` or
// `extern const ConvertStep kName = {...}` in a source file, and the build lists it.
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

// Generated, in the order of the paths of their sources.
Span<const ModelFormat*> everyModelFormat();
Span<const ConvertStep*> everyConvertStep();

}  // namespace mini
