// What a conversion for TFLite Micro does before and after the passes: it runs one function, on
// sizes that are known.
#pragma once

#include "tools/convert/converter.h"

namespace mini::convert {

inline bool isForMicro(const ConvertOptions& options) { return options.targetRuntime == "micro"; }

// Keeps one entry function, and gives its inputs a batch of 1 where that is dynamic. Throws an
// Error for options that Micro cannot honour, and for any other size of an input that is not known.
void prepareForMicro(Operation& module, const ConvertOptions& options);

// For a module from a .tflite file, whose reader does not: keeps one entry function, and gives its
// inputs the shapes of the options.
void setInputShapes(Operation& module, const ConvertOptions& options);

// False after reporting the ops at which sizes stop being known.
bool checkStaticSizes(Operation& module);

// Runs the file on fixed noise as Micro's kernels would, and writes its inputs and outputs as C.
void writeTestVectors(Context& context, std::string_view file, const tflite::MicroSummary& summary,
                      std::string_view name, Output& output);

// The lines of the summary on the arena, and on what the program must do.
std::string microLines(const tflite::WriteSummary& file);

}  // namespace mini::convert
