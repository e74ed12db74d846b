// The flags for quantization, those of tflite_convert among them.
#include <cmath>

#include "ir/float_text.h"
#include "ir/support/strings.h"
#include "tools/convert/convert_flags.h"

namespace mini::convert {
namespace {

double numberOf(std::string_view flag, std::string_view text) {
  const std::optional<double> number = parseNumber(text);
  if (!number) fail("--{} takes a number, not '{}'", flag, text);
  return *number;
}

// tflite_convert takes the types in either case.
std::string typeNamed(std::string_view text) {
  std::string name(text);
  for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return name == "float" ? "float32" : name == "quantized_uint8" ? "uint8" : name;
}

void addOldFlags(Flags& flags, QuantizationOptions& options) {
  flags.startSection("Quantization, as tflite_convert asks for it");
  const auto addScheme = [&](std::string_view name, std::string_view help, const char* scheme) {
    flags.add(name, "", help, [&options, scheme](std::string_view text) {
      const std::optional<bool> isOn = parseSwitch(text);
      if (!isOn) fail("a switch is true or false, not '{}'", text);
      if (*isOn && (options.scheme.empty() || options.scheme == "auto")) options.scheme = scheme;
    });
  };
  addScheme("post_training_quantize|quantize_weights", "dynamic, or int8 given ranges", "auto");
  addScheme("quantize_to_float16", "The same as --quantize=float16", "float16");
  flags.add("inference_type", "FLOAT|INT8|UINT8", "int8, with inputs and outputs of that type",
            [&options](std::string_view text) {
              const std::string type = typeNamed(text);
              if (type == "float32") return;
              if (type != "int8" && type != "uint8")
                fail("--inference_type is FLOAT, INT8 or UINT8");
              options.scheme = "int8";
              if (options.inputType.empty()) options.inputType = type;
              if (options.outputType.empty()) options.outputType = type;
            });
  const auto addStatistic = [&](std::string_view name, std::string_view help,
                                double InputStatistics::*field) {
    flags.add(name, "NUMBERS", help, [&options, name, field](std::string_view list) {
      const std::vector<std::string> numbers = splitAndTrim(list, ',');
      std::vector<InputStatistics>& inputs = options.inputStatistics;
      if (inputs.empty()) inputs.resize(numbers.size());
      if (inputs.size() != numbers.size())
        fail("--mean_values and --std_dev_values differ in length");
      for (size_t i = 0; i < numbers.size(); ++i) inputs[i].*field = numberOf(name, numbers[i]);
    });
  };
  addStatistic("mean_values", "For each input of integers, what stands for 0",
               &InputStatistics::mean);
  addStatistic("std_dev_values", "For each, the steps to a unit", &InputStatistics::deviation);
  for (const bool isLow : {true, false}) {
    const std::string_view name = isLow ? "default_ranges_min" : "default_ranges_max";
    flags.add(name, "NUMBER", "An end of the range for tensors that have no other",
              [&options, name, isLow](std::string_view text) {
                if (!options.defaultRange) options.defaultRange = {NAN, NAN};
                (isLow ? options.defaultRange->first : options.defaultRange->second) =
                    numberOf(name, text);
              });
  }
}

}  // namespace

void addQuantizationFlags(Flags& flags, QuantizationOptions& options) {
  flags.startSection("Quantization");
  flags.add("quantize", "float16|dynamic|int8|int16",
            "int16 is activations of 16 bits, with int8 weights",
            [&options](std::string_view scheme) {
              if (scheme.empty()) fail("--quantize is float16, dynamic, int8 or int16");
              options.scheme = scheme;
            });
  flags.addPaths("calibration", "Sample inputs: a .npy, an .npz or a folder; or SIGNATURE=PATH",
                 options.calibration);
  flags.addString("calibration-method", "accurate|min-max", "min-max is quicker", options.method);
  flags.add("inference_input_type", "int8|uint8|int16", "The type of the float inputs",
            [&options](std::string_view text) { options.inputType = typeNamed(text); });
  flags.add("inference_output_type", "int8|uint8|int16", "The type of the float outputs",
            [&options](std::string_view text) { options.outputType = typeNamed(text); });
  flags.addSwitch("integer-only", "Refuse ops that would stay float", options.integerOnly);
  flags.addSwitch("per-tensor", "One scale for all channels of a weight", options.perTensor);
  flags.addList("keep-float", "NODES", "Nodes or scopes to leave in float", options.keepFloat);
  flags.add("min-snr", "DB", "The least signal-to-noise ratio of an output: 15, or 0 for none",
            [&options](std::string_view text) { options.minSnr = numberOf("min-snr", text); });
  addOldFlags(flags, options);
}

}  // namespace mini::convert
