#include "tools/convert/convert_flags.h"

#include "importers/saved_model/import.h"
#include "importers/tflite/micro/sources.h"
#include "ir/float_text.h"
#include "ir/support/sets.h"
#include "ir/support/shape_text.h"
#include "ir/support/strings.h"
#include "passes/tfl/recurrent/rnn_form.h"

namespace mini::convert {
namespace {

// A flag of tflite_convert that is accepted only with values that ask for what we do anyway.
struct FixedFlag {
  std::string_view name;
  bool takesValue;
  std::string_view accepted;  // with commas between; "*" is any. A switch may always be off.
  std::string_view reason;
};

constexpr std::string_view kNoDumps = "use --mlir-print-ir-after-all to see the conversion";

constexpr FixedFlag kFixedFlags[] = {
    {"enable_v1_converter", false, "*", ""},
    {"experimental_new_converter", false, "*", ""},
    {"experimental_new_quantizer", false, "*", ""},
    {"lower_tensor_list_ops", false, "*", ""},
    {"drop_control_dependency", false, "*", ""},
    {"reorder_across_fake_quant", false, "", "no op is moved past a FakeQuant"},
    {"change_concat_input_ranges", true, "FALSE", "the converter chooses which ranges are joined"},
    {"experimental_select_user_tf_ops", true, "", "--enable_select_tf_ops covers every op"},
    {"dump_graphviz_dir", true, "", kNoDumps},
    {"dump_graphviz_video", false, "", kNoDumps},
    {"conversion_summary_dir", true, "", "use --report=json"},
};

std::string upperCase(std::string_view text) {
  std::string upper(text);
  for (char& c : upper) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return upper;
}

void checkFixedFlag(const FixedFlag& flag, std::string_view value) {
  if (flag.accepted == "*" || (!flag.takesValue && parseSwitch(value) == false)) return;
  if (Span<std::string>(splitAndTrim(flag.accepted, ',')).contains(upperCase(value))) return;
  fail("--{} cannot be honoured: {}", flag.name.substr(0, flag.name.find('|')), flag.reason);
}

void readTargetOps(std::string_view list, ConvertOptions& options) {
  const std::vector<std::string> sets = splitAndTrim(upperCase(list), ',');
  const bool hasFloats = Span<std::string>(sets).contains("TFLITE_BUILTINS");
  bool hasIntegers = false;
  for (const std::string& set : sets) {
    const bool isWide = set == "EXPERIMENTAL_TFLITE_BUILTINS_ACTIVATIONS_INT16_WEIGHTS_INT8";
    if (set == "SELECT_TF_OPS") {
      options.enableSelectTfOps = true;
    } else if (set == "TFLITE_BUILTINS_INT8" || isWide) {
      hasIntegers = true;
      options.quantization.scheme = isWide ? "int16" : "int8";
      options.quantization.integerOnly |= sets.size() == 1;
    } else if (set != "TFLITE_BUILTINS") {
      fail("--target_ops takes TFLITE_BUILTINS, TFLITE_BUILTINS_INT8 and SELECT_TF_OPS, not '{}'",
           set);
    }
  }
  if (!hasFloats && !hasIntegers) {
    fail("--target_ops must include TFLITE_BUILTINS: an op that has a builtin form always gets it");
  }
}

// "1,4:2" gives [1, 4] and [2]. A dynamic size is "?", "None" or -1; an empty entry is left open.
std::vector<std::optional<Dims>> parseInputShapes(std::string_view text) {
  std::vector<std::optional<Dims>> shapes;
  for (const std::string& entry : splitAndTrim(text, ':')) {
    shapes.push_back(entry.empty() ? std::nullopt : std::optional(parseDims(entry)));
  }
  return shapes;
}

void addRuntimeFlags(Flags& flags, ConvertOptions& options) {
  flags.startSection("The runtime");
  flags.addString("output_format", "tflite|tosa|stablehlo|mhlo",
                  "What to write; all but the first are MLIR text", options.outputFormat);
  flags.addString("target-runtime", "VERSION|micro", "The interpreter that must run the model",
                  options.targetRuntime);
  flags.add("rnn", "loop|unroll|fused", "How recurrent layers are written; by default, as loops",
            [&options](std::string_view form) {
              tfl::parseRnnForm(form);
              options.rnn = form;
            });
  flags.addSwitch("runtime-verification", "With =false, write ops that the runtime cannot run",
                  options.runtimeVerification);
  flags.addSwitch("enable_select_tf_ops", "Leave ops without a builtin form to the Flex delegate",
                  options.enableSelectTfOps);
  flags.addSwitch("allow_custom_ops", "Write ops without a builtin form as custom ops",
                  options.allowCustomOps);
  flags.addSwitch("allow-f64-as-f32", "Compute in f32 what the model computes in f64",
                  options.allowF64AsF32);
  flags.add("target_ops", "SETS", "TFLITE_BUILTINS, and SELECT_TF_OPS for the Flex delegate",
            [&options](std::string_view list) { readTargetOps(list, options); });
}

// "4096", "4k" or "1M", in multiples of 1024 as a chip's memory is.
int64_t parseByteCount(std::string_view text) {
  const int shift = text.ends_with('M') ? 20 : text.ends_with('k') || text.ends_with('K') ? 10 : 0;
  const int64_t count = parseInteger(text.substr(0, text.size() - (shift > 0))).value_or(0);
  if (count < 1 || count > (INT64_MAX >> shift)) {
    fail("--max-arena takes a number of bytes, such as 65536 or 64k, not '{}'", text);
  }
  return count << shift;
}

void addMicroFlags(Flags& flags, CommandOptions& options) {
  tflite::MicroOptions& micro = options.conversion.micro;
  flags.startSection("TFLite Micro; all but the first two imply --target-runtime=micro");
  flags.addString("emit-c-array", "FILE", "Also write the model as C++ source", options.cArrayPath);
  flags.add("c-symbol", "NAME", "The prefix of names in the sources; by default, the model's",
            [&options](std::string_view name) {
              if (tflite::identifierFor(name) != name) {
                fail("--c-symbol takes a letter, then letters, digits and _, not '{}'", name);
              }
              options.cSymbol = name;
            });
  flags.addString("emit-header", "FILE", "Also write a header on its arena, inputs and outputs",
                  options.headerPath);
  flags.addString("emit-op-resolver", "FILE", "Also write a header that registers its kernels",
                  options.opResolverPath);
  flags.addString("emit-test-vectors", "FILE", "Also write an input and its output as C",
                  options.testVectorsPath);
  flags.addSwitch("memory-plan", "Place the tensors offline, for a smaller arena",
                  micro.memoryPlan);
  flags.add("max-arena", "BYTES", "Fail if the model needs a larger arena",
            [&micro](std::string_view text) { micro.maxArena = parseByteCount(text); });
}

void addVerifyFlags(Flags& flags, ConvertOptions& options) {
  flags.startSection("Checking the result");
  flags.add("verify", "", "Run the model and the file, on noise or on =INPUTS.npz, and compare",
            [&options](std::string_view inputs) {
              const std::optional<bool> isOn = parseSwitch(inputs);
              options.verify = isOn.value_or(true);
              options.verifyInputs = isOn ? "" : inputs;
            });
  flags.add("tolerance", "SHARE", "For --verify, of an output's largest value; by default, 0.001",
            [&options](std::string_view text) {
              options.tolerance = parseNumber(text).value_or(-1);
              if (!(*options.tolerance >= 0))
                fail("--tolerance takes a number that is not negative, not '{}'", text);
            });
}

void addOutputFlags(Flags& flags, CommandOptions& options) {
  flags.startSection("Further output");
  flags.addSwitch("quiet|q", "Print nothing but errors and warnings", options.quiet);
  flags.add("report", "text|json|FILE.html",
            "JSON goes to standard output; the page plots the errors of quantization",
            [&options](std::string_view form) {
              if (form.ends_with(".html")) {
                options.pagePath = form;
                options.conversion.quantization.makesPage = true;
                return;
              }
              if (form != "text" && form != "json") {
                fail("--report takes text, json or FILE.html, not '{}'", form);
              }
              options.reportsJson = form == "json";
            });
}

}  // namespace

void implyMicroTarget(CommandOptions& options) {
  ConvertOptions& conversion = options.conversion;
  const std::pair<bool, std::string_view> flags[] = {
      {!options.headerPath.empty(), "emit-header"},
      {!options.opResolverPath.empty(), "emit-op-resolver"},
      {!options.testVectorsPath.empty(), "emit-test-vectors"},
      {conversion.micro.memoryPlan, "memory-plan"},
      {conversion.micro.maxArena > 0, "max-arena"}};
  for (const auto& [isGiven, name] : flags) {
    if (!isGiven) continue;
    if (conversion.targetRuntime.empty()) conversion.targetRuntime = "micro";
    if (conversion.targetRuntime != "micro") {
      fail("--{} is for TFLite Micro, but the target is {}", name, conversion.targetRuntime);
    }
  }
}

void addModelFlags(Command& command, ConvertOptions& options) {
  Flags& flags = command.flags;
  flags.startSection("The model");
  flags.addString("saved_model_dir|graph_def_file", "PATH", "The input, if no argument gives it",
                  command.inputPath);
  flags.add("keras_model_file", "PATH", "The same, for a Keras file",
            [&command, &options](std::string_view path) {
              requireSet("keras", "--keras_model_file");
              command.inputPath = path;
              options.isKerasFile = true;
            });
  flags.add("keras_weights_file", "FILE", "The weights for a Keras config in JSON",
            [&options](std::string_view path) {
              requireSet("keras", "--keras_weights_file");
              options.kerasWeightsPath = path;
            });
  flags.addList("input_arrays", "NAMES", "The inputs; by default, a graph's placeholders",
                options.inputArrays);
  flags.addList("output_arrays", "NAMES", "The outputs; by default, what no other node uses",
                options.outputArrays);
  flags.add("input_shapes", "1,4:?,2", "A shape for each input, with colons between",
            [&options](std::string_view text) { options.inputShapes = parseInputShapes(text); });
  flags.add("saved_model_tag_set", "TAGS", "The meta graph; by default, `serve`",
            [&options](std::string_view list) { saved_model::appendTags(list, options.tags); });
  flags.addList("saved_model_signature_key", "KEYS", "The signatures; by default, all",
                options.signatureKeys);
  flags.addPaths("decompositions", "A library that defines ops in terms of others",
                 options.decompositions);
  flags.add("tf-extra-opdefs|custom_opdefs", "TEXT", "OpDefs as text, or @FILE; may be repeated",
            [&options](std::string_view text) { options.extraOpDefs.emplace_back(text); });
}

void addConvertFlags(Command& command, CommandOptions& options) {
  addModelFlags(command, options.conversion);
  addRuntimeFlags(command.flags, options.conversion);
  addMicroFlags(command.flags, options);
  addVerifyFlags(command.flags, options.conversion);
  addOutputFlags(command.flags, options);
  addQuantizationFlags(command.flags, options.conversion.quantization);
  command.flags.startSection(
      "Other flags of tflite_convert, refused if they ask for more than is done");
  for (const FixedFlag& flag : kFixedFlags) {
    command.flags.add(flag.name, flag.takesValue ? "VALUE" : "",
                      flag.reason.empty() ? "Changes nothing" : flag.reason,
                      [&flag](std::string_view value) { checkFixedFlag(flag, value); });
  }
}

}  // namespace mini::convert
