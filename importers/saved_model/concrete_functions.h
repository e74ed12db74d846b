// Imports traced tf.functions with the values that they capture: what a SavedModel would hold, but
// in memory.
#pragma once

#include "importers/graphdef/messages.h"
#include "passes/pass_manager.h"

namespace mini::saved_model {

struct Capture {
  std::string name;  // captures of one name are one variable
  Buffer tensor;     // a TensorProto, in binary
};

struct ConcreteFunction {
  std::string name;  // in the library
  std::string signatureKey;
  // Either list may be empty, which gives "input_0", "output_0", ...
  std::vector<std::string> inputNames;
  std::vector<std::string> outputNames;
  // For the last arguments. One that is a resource becomes a variable, any other a constant.
  std::vector<Capture> captures;
};

// The same form as importForConversion gives. Null once it has reported an error.
Operation* importConcreteFunctions(PassManager& passes, const graphdef::GraphDef& library,
                                   Span<ConcreteFunction> functions);

}  // namespace mini::saved_model
