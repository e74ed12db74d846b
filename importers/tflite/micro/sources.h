// The C and C++ sources that put a model into a TFLite Micro program. All that they define starts
// with `name`, so that two models link into one program.
#pragma once

#include "importers/tflite/writer.h"

namespace mini::tflite {

// A C identifier from a path: "out/hello-world.tflite" gives "hello_world".
std::string identifierFor(std::string_view path);

// Defines `<name>_tflite`, the file's bytes, aligned for the interpreter, and `<name>_tflite_len`.
void writeCArray(std::string_view file, std::string_view name, Output& output);

// A header with a resolver type of the right size, and a function that adds exactly the model's
// ops to it. Throws an Error that names the builtin ops that TFLite Micro lacks.
void writeOpResolver(const WriteSummary& model, std::string_view name, Output& output);

// Declares the array, and describes the arena, the inputs and the outputs.
void writeHeader(const WriteSummary& model, std::string_view name, Output& output);

// Defines an array for each input, and for each output that those inputs give.
void writeTestVectors(const MicroSummary& model, Span<Tensor> inputs, Span<Tensor> outputs,
                      std::string_view name, Output& output);

}  // namespace mini::tflite
