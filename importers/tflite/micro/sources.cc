// Spells a model as a C array, its operators as calls to a resolver, and its interface as macros.
#include "importers/tflite/micro/sources.h"

#include <cctype>

#include "dialects/tfl/builtin.h"
#include "importers/tflite/micro/kernel_memory.h"
#include "ir/support/strings.h"

namespace mini::tflite {
namespace {

std::string asIdentifier(std::string_view text) {
  std::string name;
  for (const char c : text) name += std::isalnum(static_cast<unsigned char>(c)) ? c : '_';
  return name;
}

std::string stringLiteral(std::string_view text) {
  std::string literal = "\"";
  for (const unsigned char c : text) {
    const bool isPlain = std::isprint(c) && c != '"' && c != '\\' && c != '?';  // as in a trigraph
    literal += isPlain ? std::string(1, static_cast<char>(c)) : fmt::format("\\{:03o}", c);
  }
  return literal + '"';
}

std::string upperCase(std::string_view text) {
  std::string upper;
  for (const unsigned char c : text) upper += static_cast<char>(std::toupper(c));
  return upper;
}

// The resolver's method for a custom op that comes with TFLite Micro. Empty for any other.
std::string ownMethodFor(std::string_view code) {
  constexpr std::pair<std::string_view, std::string_view> kMethods[] = {
      {"TFLite_Detection_PostProcess", "AddDetectionPostprocess"},
      {"CIRCULAR_BUFFER", "AddCircularBuffer"},
      {"ethos-u", "AddEthosU"},
      {"TFLM_DECODE", "AddDecode"}};
  constexpr std::string_view kSignal = "Signal";
  constexpr std::string_view kSignalOps =
      " Delay Energy FftAutoScale FilterBank FilterBankLog FilterBankSpectralSubtraction"
      " FilterBankSquareRoot Framer Irfft OverlapAdd PCAN Rfft Stacker Window ";
  for (const auto& [own, method] : kMethods) {
    if (code == own) return std::string(method);
  }
  if (!code.starts_with(kSignal)) return "";
  const std::string rest = asIdentifier(code.substr(kSignal.size()));
  return micro::isListed(kSignalOps, rest) ? "Add" + rest : "";
}

std::string cTypeOf(const MicroTensor& tensor) {
  const DType dtype = tensor.type.storageDType();
  if (dtype == DType::Bool) return "bool";
  if (dtype == DType::F32) return "float";
  if (dtype == DType::F64) return "double";
  if (!isInteger(dtype) || bitWidth(dtype) < 8) {
    fail("C has no type for the elements of '{}', which is {}", tensor.name, tensor.type);
  }
  const Quantization* quantization = tensor.type.quantization();
  const bool isSigned = quantization ? quantization->isSigned : isSignedInteger(dtype);
  return fmt::format("{}int{}_t", isSigned ? "" : "u", bitWidth(dtype));
}

std::string floatLiteral(double value) {
  if (std::isnan(value)) return "NAN";
  if (std::isinf(value)) return value < 0 ? "-INFINITY" : "INFINITY";
  return fmt::format("{:.8e}f", static_cast<float>(value));  // nine digits give back any float
}

// `stem` is like "kws_input0".
std::string describeTensor(const MicroTensor& tensor, const std::string& stem) {
  const Type type = tensor.type;
  const Quantization* quantization = type.quantization();
  const bool hasScale = quantization && quantization->scales.size() == 1;
  return fmt::format(
      "\ntypedef {2} {0}_t;\n"
      "#define {1}_NAME {3}\n"
      "#define {1}_RANK {4}\n"
      "#define {1}_SHAPE {{{5}}}\n"
      "#define {1}_ELEMENTS {6}\n"
      "#define {1}_SCALE {7}\n"
      "#define {1}_ZERO_POINT ({8})\n",
      stem, upperCase(stem), cTypeOf(tensor), stringLiteral(tensor.name), type.rank(),
      type.rank() > 0 ? join(type.shape()) : "1", type.numElements(),
      floatLiteral(hasScale ? quantization->scales.front() : 1),
      hasScale ? quantization->zeroPoints.front() : 0);
}

void writeElements(const MicroTensor& declared, const Tensor& tensor, const std::string& symbol,
                   Output& output) {
  const std::string type = cTypeOf(declared);
  output.write(fmt::format("\nstatic const {} {}[{}] = {{", type, symbol, tensor.size()));
  const int64_t perLine = isFloat(tensor.dtype()) ? 5 : 16;
  for (int64_t i = 0; i < tensor.size(); ++i) {
    output.write(i % perLine == 0 ? "\n  " : " ");
    if (isFloat(tensor.dtype())) {
      output.write(floatLiteral(tensor.floatAt(i)));
    } else {
      // The stored numbers of a quantized tensor are signless.
      output.write(
          std::to_string(type == "uint8_t" ? tensor.intAt(i) & UINT8_MAX : tensor.intAt(i)));
    }
    output.write(',');
  }
  output.write("\n};\n");
}

}  // namespace

std::string identifierFor(std::string_view path) {
  const std::string_view file = path.substr(path.rfind('/') + 1);
  const std::string name = asIdentifier(file.substr(0, file.rfind('.')));
  if (name.find_first_not_of('_') == std::string::npos) return "model";
  return std::isalpha(static_cast<unsigned char>(name.front())) ? name : "model_" + name;
}

void writeCArray(std::string_view file, std::string_view name, Output& output) {
  constexpr size_t kBytesPerLine = 16;
  constexpr std::string_view kDigits = "0123456789abcdef";
  output.write(fmt::format(
      "// A TFLite model, generated by mini-ir. Other files declare it as the next two lines do.\n"
      "extern const unsigned char {0}_tflite[];\n"
      "extern const unsigned int {0}_tflite_len;\n\n"
      "#ifndef __cplusplus\n#include <stdalign.h>\n#endif\n\n"
      "alignas(16) const unsigned char {0}_tflite[] = {{",
      name));
  for (size_t i = 0; i < file.size(); ++i) {
    if (i % kBytesPerLine == 0) output.write("\n ");
    const auto byte = static_cast<uint8_t>(file[i]);
    const char item[] = {' ', '0', 'x', kDigits[byte >> 4], kDigits[byte & 0xf], ','};
    output.write({item, sizeof item});
  }
  output.write(fmt::format("\n}};\nconst unsigned int {}_tflite_len = {};\n", name, file.size()));
}

void writeOpResolver(const WriteSummary& model, std::string_view name, Output& output) {
  std::string declarations;
  std::string calls;
  std::vector<std::string> missing;
  for (const OperatorUse& op : model.operators) {
    std::string call;
    if (const std::string own = op.isCustom ? ownMethodFor(op.name) : ""; !own.empty()) {
      call = own + "()";
    } else if (op.isCustom) {
      const std::string kernel = "Register_" + asIdentifier(op.name);
      declarations += fmt::format("TFLMRegistration* {}();  // the program defines it\n", kernel);
      call = fmt::format("AddCustom({}, {}())", stringLiteral(op.name), kernel);
    } else {
      const std::string_view method = tfl::opWithCode(op.name)->runtime->microMethod;
      if (method.empty()) missing.push_back(op.name);
      call = fmt::format("{}()", method);
    }
    calls += fmt::format("  TF_LITE_ENSURE_STATUS(resolver.{});\n", call);
  }
  if (!missing.empty()) fail("TFLite Micro has no kernel for {}", join(missing));
  if (!declarations.empty()) declarations += '\n';

  output.write(
      fmt::format("// The TFLite Micro kernels that the model '{0}' needs, generated by mini-ir.\n"
                  "#pragma once\n\n"
                  "#include \"tensorflow/lite/micro/micro_mutable_op_resolver.h\"\n\n"
                  "{1}using {0}_op_resolver = tflite::MicroMutableOpResolver<{2}>;\n\n"
                  "inline TfLiteStatus {0}_register_ops({0}_op_resolver& resolver) {{\n"
                  "{3}  return kTfLiteOk;\n}}\n",
                  name, declarations, std::max<size_t>(model.operators.size(), 1), calls));
}

void writeHeader(const WriteSummary& model, std::string_view name, Output& output) {
  const MicroSummary& micro = *model.micro;
  output.write(fmt::format(
      "// What a TFLite Micro program needs to know of the model '{0}', generated by mini-ir.\n"
      "#pragma once\n\n"
      "#include <stdbool.h>\n#include <stdint.h>\n\n"
      "extern const unsigned char {0}_tflite[];\n"
      "extern const unsigned int {0}_tflite_len;\n\n"
      "// Enough for the reference kernels. Vendor kernels and custom ops may ask for more.\n"
      "#define {1}_ARENA_BYTES {2}\n"
      "// If not 0, give the interpreter a MicroResourceVariables with room for so many.\n"
      "#define {1}_RESOURCE_VARIABLES {3}\n"
      "// If 1, a recurrent op keeps its state: call Reset() before each new sequence.\n"
      "#define {1}_NEEDS_RESET {4:d}\n\n"
      "// An element stands for (element - ZERO_POINT) * SCALE. Invoke() overwrites the inputs.\n"
      "#define {1}_INPUTS {5}\n"
      "#define {1}_OUTPUTS {6}\n",
      name, upperCase(name), micro.arenaBytes, micro.resourceVariables, model.keepsRecurrentState,
      micro.inputs.size(), micro.outputs.size()));
  for (size_t i = 0; i < micro.inputs.size(); ++i) {
    output.write(describeTensor(micro.inputs[i], fmt::format("{}_input{}", name, i)));
  }
  for (size_t i = 0; i < micro.outputs.size(); ++i) {
    output.write(describeTensor(micro.outputs[i], fmt::format("{}_output{}", name, i)));
  }
}

void writeTestVectors(const MicroSummary& model, Span<Tensor> inputs, Span<Tensor> outputs,
                      std::string_view name, Output& output) {
  output.write(fmt::format(
      "// Inputs of the model '{}', and the outputs of its first Invoke(), generated by mini-ir.\n"
      "// Integers are exact under the reference kernels; floats may differ in their last digits.\n"
      "#pragma once\n\n"
      "#include <math.h>\n#include <stdbool.h>\n#include <stdint.h>\n",
      name));
  for (size_t i = 0; i < inputs.size(); ++i) {
    writeElements(model.inputs[i], inputs[i], fmt::format("{}_test_input{}", name, i), output);
  }
  for (size_t i = 0; i < outputs.size(); ++i) {
    writeElements(model.outputs[i], outputs[i], fmt::format("{}_test_output{}", name, i), output);
  }
}

}  // namespace mini::tflite
