// The C interface, over the C++ one.
#include "tools/api/mini_ir_c.h"

#include "ir/float_text.h"
#include "ir/support/error.h"
#include "ir/support/mapping.h"
#include "ir/support/shape_text.h"
#include "ir/support/strings.h"
#include "tools/api/mini_ir.h"

struct MiniIrResult : mini_ir::Result {
  std::vector<MiniIrArray> views;
  std::vector<std::vector<MiniIrBytes>> strings;
};

struct MiniIrModel {
  mini_ir::Model model;
};

struct MiniIrOptions {
  mini_ir::ModuleOptions module;
  mini_ir::SavedModelOptions model;
  mini_ir::TfliteOptions tflite;
  bool textProto = false;
};

namespace {

std::string stringOf(const char* text) { return text ? text : ""; }

std::vector<std::string> stringsOf(const char* const* texts, size_t count) {
  std::vector<std::string> strings;
  for (size_t i = 0; i < count; ++i) strings.push_back(stringOf(texts[i]));
  return strings;
}

std::string_view viewOf(MiniIrBytes bytes) {
  return bytes.data ? std::string_view(static_cast<const char*>(bytes.data), bytes.size) : "";
}

MiniIrResult* resultOf(const MiniIrOptions* options,
                       mini::FunctionRef<mini_ir::Result(const MiniIrOptions&)> call) {
  try {
    auto result = std::make_unique<MiniIrResult>(
        MiniIrResult{options ? call(*options) : call(MiniIrOptions())});
    for (const mini_ir::Array& array : result->arrays) {
      std::vector<MiniIrBytes>& strings = result->strings.emplace_back();
      for (const std::string_view string : array.strings)
        strings.push_back({string.data(), string.size()});
      result->views.push_back({array.name.c_str(),
                               array.dtype.c_str(),
                               array.shape.data(),
                               array.shape.size(),
                               {array.bytes.data(), array.bytes.size()},
                               strings.data(),
                               strings.size(),
                               array.scale,
                               array.zeroPoint});
    }
    return result.release();
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

std::vector<mini_ir::Array> arraysOf(const MiniIrArray* given, size_t count) {
  std::vector<mini_ir::Array> arrays;
  for (const MiniIrArray& array : mini::Span<MiniIrArray>(given, count)) {
    arrays.push_back({stringOf(array.name), stringOf(array.dtype),
                      mini::Span<int64_t>(array.shape, array.rank).toVector(),
                      viewOf(array.bytes)});
    if (arrays.back().dtype != "string") continue;
    for (size_t i = 0; i < array.num_strings; ++i)
      arrays.back().strings.push_back(viewOf(array.strings[i]));
  }
  return arrays;
}

MiniIrResult* opened(
    MiniIrModel** model, const MiniIrOptions* options,
    mini::FunctionRef<mini_ir::Result(mini_ir::Model&, const mini_ir::TfliteOptions&)> open) {
  if (model) *model = nullptr;
  std::unique_ptr<MiniIrModel> made;
  MiniIrResult* result = resultOf(options, [&](const MiniIrOptions& set) {
    made = std::make_unique<MiniIrModel>();
    return open(made->model, set.tflite);
  });
  if (model && result && result->ok()) *model = made.release();
  return result;
}

// A null model answers as one that is not open.
MiniIrResult* askModel(const MiniIrModel* model,
                       mini::FunctionRef<mini_ir::Result(mini_ir::Model&)> ask) {
  return resultOf(nullptr, [&](const MiniIrOptions&) {
    mini_ir::Model none;
    return ask(model ? const_cast<MiniIrModel*>(model)->model : none);
  });
}

bool setFlag(bool& flag, std::string_view value) {
  if (value != "true" && value != "false") return false;
  flag = value == "true";
  return true;
}

bool addShape(mini_ir::TfliteOptions& options, std::string_view text) try {
  options.inputShapes.push_back(text == "*" ? std::nullopt : std::optional(mini::parseDims(text)));
  return true;
} catch (const mini::Error&) {
  return false;
}

bool setQuantizationOption(mini_ir::QuantizationOptions& options, int option,
                           const std::string& value) {
  const std::vector<std::string> parts = mini::splitAndTrim(value, ',');
  const auto number = [&](size_t index) {
    return index < parts.size() ? mini::parseNumber(parts[index]) : std::nullopt;
  };
  switch (option) {
    case MINI_IR_QUANTIZE:
      options.scheme = value;
      return true;
    case MINI_IR_CALIBRATION_METHOD:
      options.calibrationMethod = value;
      return true;
    case MINI_IR_INFERENCE_INPUT_TYPE:
      options.inputType = value;
      return true;
    case MINI_IR_INFERENCE_OUTPUT_TYPE:
      options.outputType = value;
      return true;
    case MINI_IR_MIN_SNR:
      if (parts.size() != 1 || !number(0)) return false;
      options.minSnr = *number(0);
      return true;
    case MINI_IR_DEFAULT_RANGE:
      if (parts.size() != 2 || !number(0) || !number(1)) return false;
      options.defaultRange = {*number(0), *number(1)};
      return true;
    case MINI_IR_INTEGER_ONLY:
      return setFlag(options.integerOnly, value);
    case MINI_IR_PER_TENSOR:
      return setFlag(options.perTensor, value);
    case MINI_IR_CALIBRATION:
      options.calibration.push_back(value);
      return true;
    case MINI_IR_KEEP_FLOAT:
      options.keepFloat.push_back(value);
      return true;
    case MINI_IR_INPUT_STATISTICS:
      if (parts.size() != 3 || !number(0) || !number(1)) return false;
      options.inputStatistics.push_back({parts[2], *number(0), *number(1)});
      return true;
    default:
      return false;
  }
}

std::optional<mini_ir::Sample> nextSample(MiniIrNextSample next, void* context) {
  MiniIrSample given = {};
  const int outcome = next(context, &given);
  if (outcome < 0) mini::fail("the source of the samples failed");
  if (outcome == 0) return std::nullopt;
  mini_ir::Sample sample = {.signatureKey = stringOf(given.signature_key),
                            .startsSequence = given.starts_sequence != 0};
  sample.inputs = arraysOf(given.inputs, given.num_inputs);
  return sample;
}

bool setOption(MiniIrOptions& options, int option, const std::string& value) {
  auto& [module, model, tflite, textProto] = options;
  switch (option) {
    case MINI_IR_PASS_PIPELINE:
      module.passPipeline = value;
      return true;
    case MINI_IR_TARGET_RUNTIME:
      tflite.targetRuntime = value;
      return true;
    case MINI_IR_OUTPUT_FORMAT:
      tflite.outputFormat = value;
      return true;
    case MINI_IR_VERIFY:
      return setFlag(tflite.verify, value);
    case MINI_IR_VERIFY_INPUTS:
      tflite.verifyInputs = value;
      return true;
    case MINI_IR_TOLERANCE:
      if (!(mini::parseNumber(value).value_or(-1) >= 0)) return false;
      tflite.tolerance = mini::parseNumber(value);
      return true;
    case MINI_IR_SHOW_DEBUG_INFO:
      return setFlag(module.showDebugInfo, value);
    case MINI_IR_UPGRADE_LEGACY:
      return setFlag(model.upgradeLegacy, value);
    case MINI_IR_LIFT_VARIABLES:
      return setFlag(model.liftVariables, value);
    case MINI_IR_INCLUDE_VARIABLES_IN_INITIALIZERS:
      return setFlag(model.includeVariablesInInitializers, value);
    case MINI_IR_ALLOW_CUSTOM_OPS:
      return setFlag(tflite.allowCustomOps, value);
    case MINI_IR_ENABLE_SELECT_TF_OPS:
      return setFlag(tflite.enableSelectTfOps, value);
    case MINI_IR_TEXT_PROTO:
      return setFlag(textProto, value);
    case MINI_IR_DECOMPOSITION:
      module.decompositions.push_back(value);
      tflite.decompositions.push_back(value);
      return true;
    case MINI_IR_EXPORTED_NAME:
      model.exportedNames.push_back(value);
      return true;
    case MINI_IR_TAG:
      model.tags.push_back(value);
      tflite.tags.push_back(value);
      return true;
    case MINI_IR_SIGNATURE_KEY:
      tflite.signatureKeys.push_back(value);
      return true;
    case MINI_IR_INPUT_ARRAY:
      tflite.inputArrays.push_back(value);
      return true;
    case MINI_IR_OUTPUT_ARRAY:
      tflite.outputArrays.push_back(value);
      return true;
    case MINI_IR_INPUT_SHAPE:
      return addShape(tflite, value);
    default:
      return setQuantizationOption(tflite.quantization, option, value);
  }
}

mini_ir::ConcreteFunction functionOf(const MiniIrFunction& given) {
  mini_ir::ConcreteFunction function = {
      .name = stringOf(given.name),
      .inputNames = stringsOf(given.input_names, given.num_input_names),
      .outputNames = stringsOf(given.output_names, given.num_output_names),
  };
  if (given.signature_key) function.signatureKey = given.signature_key;
  for (const MiniIrCapture& capture :
       mini::Span<MiniIrCapture>(given.captures, given.num_captures)) {
    function.captures.push_back({stringOf(capture.name), viewOf(capture.tensor_proto)});
  }
  return function;
}

}  // namespace

const char* mini_ir_version() { return mini_ir::version(); }

void mini_ir_set_interruption_check(int (*is_wanted)(void*), void* context) {
  mini_ir::setInterruptionCheck(is_wanted, context);
}

MiniIrStatus mini_ir_result_status(const MiniIrResult* result) {
  return result ? static_cast<MiniIrStatus>(result->status) : MINI_IR_RESOURCE_EXHAUSTED;
}

const char* mini_ir_result_output(const MiniIrResult* result) {
  return result ? result->output.c_str() : "";
}

size_t mini_ir_result_size(const MiniIrResult* result) {
  return result ? result->output.size() : 0;
}

void mini_ir_result_move_output(MiniIrResult* result, void* destination) {
  if (result) mini::moveBytes(std::exchange(result->output, {}), static_cast<char*>(destination));
}

const char* mini_ir_result_message(const MiniIrResult* result) {
  return result ? result->message.c_str() : "out of memory";
}

void mini_ir_result_free(MiniIrResult* result) { delete result; }

MiniIrOptions* mini_ir_options_new() { return new (std::nothrow) MiniIrOptions(); }

MiniIrStatus mini_ir_options_set(MiniIrOptions* options, int option, const char* value) {
  try {
    return options && setOption(*options, option, stringOf(value)) ? MINI_IR_OK
                                                                   : MINI_IR_INVALID_ARGUMENT;
  } catch (const std::bad_alloc&) {
    return MINI_IR_RESOURCE_EXHAUSTED;
  }
}

MiniIrStatus mini_ir_options_set_samples(MiniIrOptions* options, MiniIrNextSample next,
                                         void* context) {
  if (!options || !next) return MINI_IR_INVALID_ARGUMENT;
  options->tflite.quantization.nextSample = [=] { return nextSample(next, context); };
  return MINI_IR_OK;
}

void mini_ir_options_free(MiniIrOptions* options) { delete options; }

MiniIrResult* mini_ir_import_graph_def(MiniIrBytes graph_def, const MiniIrOptions* options) {
  return resultOf(options, [&](const MiniIrOptions& set) {
    return mini_ir::importGraphDef(viewOf(graph_def), set.module);
  });
}

MiniIrResult* mini_ir_import_graph_def_with_interface(
    MiniIrBytes graph_def, const char* input_names, const char* input_data_types,
    const char* input_shapes, const char* output_names, const MiniIrOptions* options) {
  return resultOf(options, [&](const MiniIrOptions& set) {
    const mini_ir::GraphInterface interface = {stringOf(input_names), stringOf(input_data_types),
                                               stringOf(input_shapes), stringOf(output_names)};
    return mini_ir::importGraphDef(viewOf(graph_def), interface, set.module);
  });
}

MiniIrResult* mini_ir_import_function(MiniIrBytes function_def, MiniIrBytes library,
                                      const MiniIrOptions* options) {
  return resultOf(options, [&](const MiniIrOptions& set) {
    return mini_ir::importFunction(viewOf(function_def), viewOf(library), set.module);
  });
}

MiniIrResult* mini_ir_convert_saved_model(const char* path, const MiniIrOptions* options) {
  return resultOf(options, [&](const MiniIrOptions& set) {
    return mini_ir::convertSavedModel(stringOf(path), set.model, set.module);
  });
}

MiniIrResult* mini_ir_convert_saved_model_v1(const char* path, const MiniIrOptions* options) {
  return resultOf(options, [&](const MiniIrOptions& set) {
    return mini_ir::convertSavedModelV1(stringOf(path), set.model, set.module);
  });
}

MiniIrResult* mini_ir_convert_saved_model_v1_lite(const char* path, const MiniIrOptions* options) {
  return resultOf(options, [&](const MiniIrOptions& set) {
    return mini_ir::convertSavedModelV1Lite(stringOf(path), set.model, set.module);
  });
}

MiniIrResult* mini_ir_tflite_to_mlir(MiniIrBytes tflite, const MiniIrOptions* options) {
  return resultOf(options, [&](const MiniIrOptions& set) {
    return mini_ir::tfliteToMlir(viewOf(tflite), set.module);
  });
}

MiniIrResult* mini_ir_run_pass_pipeline(MiniIrBytes mlir, const MiniIrOptions* options) {
  return resultOf(options, [&](const MiniIrOptions& set) {
    return mini_ir::runPassPipeline(viewOf(mlir), set.module);
  });
}

MiniIrResult* mini_ir_export_graph_def(MiniIrBytes mlir, const MiniIrOptions* options) {
  return resultOf(options, [&](const MiniIrOptions& set) {
    const auto format = set.textProto ? mini_ir::ProtoFormat::Text : mini_ir::ProtoFormat::Binary;
    return mini_ir::exportGraphDef(viewOf(mlir), format, set.module);
  });
}

MiniIrResult* mini_ir_saved_model_to_tflite(const char* path, const MiniIrOptions* options) {
  return resultOf(options, [&](const MiniIrOptions& set) {
    return mini_ir::savedModelToTflite(stringOf(path), set.tflite);
  });
}

MiniIrResult* mini_ir_keras_to_tflite(const char* path, const char* weights_path,
                                      const MiniIrOptions* options) {
  return resultOf(options, [&](const MiniIrOptions& set) {
    return mini_ir::kerasToTflite(stringOf(path), stringOf(weights_path), set.tflite);
  });
}

MiniIrResult* mini_ir_graph_def_to_tflite(MiniIrBytes graph_def, const MiniIrOptions* options) {
  return resultOf(options, [&](const MiniIrOptions& set) {
    return mini_ir::graphDefToTflite(viewOf(graph_def), set.tflite);
  });
}

MiniIrResult* mini_ir_functions_to_tflite(const MiniIrFunction* functions, size_t num_functions,
                                          MiniIrBytes library, const MiniIrOptions* options) {
  return resultOf(options, [&](const MiniIrOptions& set) {
    std::vector<mini_ir::ConcreteFunction> converted;
    for (size_t i = 0; i < num_functions; ++i) converted.push_back(functionOf(functions[i]));
    return mini_ir::functionsToTflite(converted, viewOf(library), set.tflite);
  });
}

MiniIrResult* mini_ir_tflite_to_tflite(MiniIrBytes tflite, const MiniIrOptions* options) {
  return resultOf(options, [&](const MiniIrOptions& set) {
    return mini_ir::tfliteToTflite(viewOf(tflite), set.tflite);
  });
}

MiniIrResult* mini_ir_mlir_to_tflite(MiniIrBytes mlir, const MiniIrOptions* options) {
  return resultOf(options, [&](const MiniIrOptions& set) {
    return mini_ir::mlirToTflite(viewOf(mlir), set.tflite);
  });
}

MiniIrResult* mini_ir_model_open(const char* path, MiniIrModel** model,
                                 const MiniIrOptions* options) {
  return opened(model, options, [&](mini_ir::Model& made, const mini_ir::TfliteOptions& set) {
    return made.open(stringOf(path), set);
  });
}

MiniIrResult* mini_ir_model_open_bytes(MiniIrBytes bytes, MiniIrModel** model,
                                       const MiniIrOptions* options) {
  return opened(model, options, [&](mini_ir::Model& made, const mini_ir::TfliteOptions& set) {
    return made.openBytes(viewOf(bytes), set);
  });
}

MiniIrResult* mini_ir_model_signatures(const MiniIrModel* model) {
  return askModel(model, [](mini_ir::Model& open) { return open.signatures(); });
}

MiniIrResult* mini_ir_model_inputs(const MiniIrModel* model, const char* signature) {
  return askModel(model, [&](mini_ir::Model& open) { return open.inputs(stringOf(signature)); });
}

MiniIrResult* mini_ir_model_outputs(const MiniIrModel* model, const char* signature) {
  return askModel(model, [&](mini_ir::Model& open) { return open.outputs(stringOf(signature)); });
}

MiniIrResult* mini_ir_model_run(MiniIrModel* model, const MiniIrArray* inputs, size_t num_inputs,
                                const char* signature) {
  return askModel(model, [&](mini_ir::Model& open) {
    return open.run(arraysOf(inputs, num_inputs), stringOf(signature));
  });
}

void mini_ir_model_reset(MiniIrModel* model) {
  if (model) model->model.reset();
}

void mini_ir_model_free(MiniIrModel* model) { delete model; }

const MiniIrArray* mini_ir_result_arrays(const MiniIrResult* result) {
  return result ? result->views.data() : nullptr;
}

size_t mini_ir_result_num_arrays(const MiniIrResult* result) {
  return result ? result->views.size() : 0;
}
