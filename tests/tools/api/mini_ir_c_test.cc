// Each entry point of the C interface, and how it fails.
#include "tools/api/mini_ir_c.h"

#include <doctest/doctest.h>

#include "tests/tools/api/samples.h"

namespace {

using namespace mini::samples;

MiniIrBytes bytes(std::string_view text) { return {text.data(), text.size()}; }

// Frees the result, and gives its output or, after an error, its message.
std::string take(MiniIrResult* result, MiniIrStatus expected = MINI_IR_OK) {
  const std::string message = mini_ir_result_message(result);
  const std::string output(mini_ir_result_output(result), mini_ir_result_size(result));
  CHECK_MESSAGE(mini_ir_result_status(result) == expected, message);
  mini_ir_result_free(result);
  return expected == MINI_IR_OK ? output : message;
}

std::string refusal(MiniIrResult* result) { return take(result, MINI_IR_INVALID_ARGUMENT); }

std::string textOf(MiniIrResult* tflite) {
  return take(mini_ir_tflite_to_mlir(bytes(take(tflite)), nullptr));
}

struct WithOptions {
  ~WithOptions() { mini_ir_options_free(options); }
  void set(MiniIrOption option, const char* value) const {
    REQUIRE(mini_ir_options_set(options, option, value) == MINI_IR_OK);
  }

  MiniIrOptions* options = mini_ir_options_new();
  std::string module = mini::testModel("module");
  std::string graph = mini::testModel("graph");
};

TEST_CASE_FIXTURE(WithOptions, "C: options refuse what is not theirs") {
  CHECK(mini_ir_options_set(options, 9999, "x") == MINI_IR_INVALID_ARGUMENT);
  CHECK(mini_ir_options_set(options, MINI_IR_SHOW_DEBUG_INFO, "yes") == MINI_IR_INVALID_ARGUMENT);
  CHECK(mini_ir_options_set(options, MINI_IR_INPUT_SHAPE, "1,x") == MINI_IR_INVALID_ARGUMENT);
  CHECK(mini_ir_options_set(nullptr, MINI_IR_TAG, "serve") == MINI_IR_INVALID_ARGUMENT);
  CHECK(mini_ir_result_status(nullptr) == MINI_IR_RESOURCE_EXHAUSTED);
}

TEST_CASE_FIXTURE(WithOptions, "C: graphs and functions") {
  CHECK(has(take(mini_ir_import_graph_def(bytes(kGraph), nullptr)), "tf.Neg"));
  CHECK(has(
      take(mini_ir_import_graph_def_with_interface(bytes(kGraph), "x", nullptr, "2", "y", options)),
      "@main(%arg0: tensor<2xf32>)"));
  CHECK(has(take(mini_ir_import_function(bytes(kFunctionName), bytes(kLibrary), options)),
            "@scaled"));
  CHECK(has(refusal(mini_ir_import_graph_def(bytes("nodes {}"), options)), "nodes"));
  CHECK(has(refusal(mini_ir_import_graph_def_with_interface(bytes(kGraph), "x", "DT_WHAT", "", "",
                                                            options)),
            "DT_WHAT"));
  CHECK(take(mini_ir_import_function(bytes(kFunctionName), {}, options), MINI_IR_NOT_FOUND) ==
        "Cannot find function scaled");
}

TEST_CASE_FIXTURE(WithOptions, "C: SavedModels") {
  set(MINI_IR_EXPORTED_NAME, "lookup");
  CHECK(has(take(mini_ir_convert_saved_model(module.c_str(), options)), "[\"lookup\"]"));
  CHECK(has(take(mini_ir_convert_saved_model_v1(graph.c_str(), options)), "@lookup"));
  CHECK(has(take(mini_ir_convert_saved_model_v1_lite(graph.c_str(), options)), "restore_op"));
  CHECK(
      has(take(mini_ir_convert_saved_model(nullptr, options), MINI_IR_NOT_FOUND), "no SavedModel"));
  set(MINI_IR_TAG, "gpu");
  CHECK(has(refusal(mini_ir_convert_saved_model_v1(graph.c_str(), options)), "{gpu}"));
  CHECK(has(refusal(mini_ir_convert_saved_model_v1_lite(graph.c_str(), options)), "{gpu}"));
}

TEST_CASE_FIXTURE(WithOptions, "C: passes and export") {
  set(MINI_IR_PASS_PIPELINE, "canonicalize");
  set(MINI_IR_TEXT_PROTO, "true");
  CHECK_FALSE(has(take(mini_ir_run_pass_pipeline(bytes(kModule), options)), "tf.Sin"));
  CHECK(has(take(mini_ir_export_graph_def(bytes(kModule), options)), "op: \"Abs\""));
  set(MINI_IR_PASS_PIPELINE, "no-such-pass");
  CHECK(refusal(mini_ir_run_pass_pipeline(bytes(kModule), options))
            .starts_with("Invalid pass_pipeline: "));
  CHECK(has(refusal(mini_ir_export_graph_def(bytes(kModule), options)), "no-such-pass"));
}

TEST_CASE_FIXTURE(WithOptions, "C: conversions to .tflite") {
  const MiniIrCapture capture = {"v", bytes(kFactor)};
  const MiniIrFunction function = {.name = "scaled", .captures = &capture, .num_captures = 1};
  CHECK(
      has(textOf(mini_ir_functions_to_tflite(&function, 1, bytes(kLibrary), options)), "tfl.mul"));
  CHECK(has(textOf(mini_ir_graph_def_to_tflite(bytes(kGraph), options)), "tfl.neg"));
  CHECK(has(textOf(mini_ir_mlir_to_tflite(bytes(kModule), options)), "tfl.abs"));
  set(MINI_IR_INPUT_ARRAY, "x2");
  set(MINI_IR_INPUT_SHAPE, "6,2");
  CHECK(has(textOf(mini_ir_saved_model_to_tflite(graph.c_str(), options)), "tensor<6x2xf32>"));

  CHECK(has(refusal(mini_ir_saved_model_to_tflite(module.c_str(), options)), "no input 'x2'"));
  CHECK(has(refusal(mini_ir_graph_def_to_tflite(bytes(kGraph), options)), "x2"));
  CHECK(has(refusal(mini_ir_functions_to_tflite(nullptr, 0, {}, nullptr)), "no function"));
  CHECK(has(refusal(mini_ir_mlir_to_tflite(bytes("%"), nullptr)), "error"));
  CHECK(has(refusal(mini_ir_tflite_to_mlir({}, nullptr)), "error"));
}

}  // namespace
