// The C interface of mini-ir. Each function does what its namesake in mini_ir.h does.
//
// Any function may be called from several threads at once, as long as no thread changes options
// that another is using. Inputs are not kept beyond the call. Null options are the defaults, and a
// null string is an empty one. Later versions keep this binary interface, and only add to it.
#ifndef MINI_IR_C_H
#define MINI_IR_C_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

const char* mini_ir_version(void);
void mini_ir_set_interruption_check(int (*is_wanted)(void* context), void* context);

// ---- Results

// The numbers are those of TensorFlow's status codes.
typedef enum {
  MINI_IR_OK = 0,
  MINI_IR_CANCELLED = 1,
  MINI_IR_INVALID_ARGUMENT = 3,
  MINI_IR_NOT_FOUND = 5,
  MINI_IR_RESOURCE_EXHAUSTED = 8,
  MINI_IR_INTERNAL = 13
} MiniIrStatus;

// It is null only when memory ran out, and the functions below take that as such an error.
typedef struct MiniIrResult MiniIrResult;

MiniIrStatus mini_ir_result_status(const MiniIrResult* result);
// Followed by a zero byte, which the size leaves out. Valid until the result is freed.
const char* mini_ir_result_output(const MiniIrResult* result);
size_t mini_ir_result_size(const MiniIrResult* result);
// Copies the output, and frees it meanwhile, so that it is never held twice. It is then empty.
void mini_ir_result_move_output(MiniIrResult* result, void* destination);
// The errors; after a success, any warnings.
const char* mini_ir_result_message(const MiniIrResult* result);
void mini_ir_result_free(MiniIrResult* result);

// ---- Options

// A function ignores the options that do not concern it.
typedef enum {
  // One string.
  MINI_IR_PASS_PIPELINE = 1,
  MINI_IR_TARGET_RUNTIME = 2,
  MINI_IR_OUTPUT_FORMAT = 3,   // "tflite", or for MLIR text "tosa", "stablehlo" or "mhlo"
  MINI_IR_VERIFY_INPUTS = 30,  // a .npy or .npz file
  MINI_IR_TOLERANCE = 31,      // "0.001"
  MINI_IR_QUANTIZE = 20,       // "float16", "dynamic", "int8", "int16" or "auto"
  MINI_IR_CALIBRATION_METHOD = 21,
  MINI_IR_INFERENCE_INPUT_TYPE = 22,
  MINI_IR_INFERENCE_OUTPUT_TYPE = 23,
  MINI_IR_MIN_SNR = 24,        // "15"
  MINI_IR_DEFAULT_RANGE = 25,  // "-6,6"

  // "true" or "false".
  MINI_IR_SHOW_DEBUG_INFO = 100,
  MINI_IR_UPGRADE_LEGACY = 101,
  MINI_IR_LIFT_VARIABLES = 102,
  MINI_IR_INCLUDE_VARIABLES_IN_INITIALIZERS = 103,
  MINI_IR_ALLOW_CUSTOM_OPS = 104,
  MINI_IR_ENABLE_SELECT_TF_OPS = 105,
  MINI_IR_TEXT_PROTO = 106,  // mini_ir_export_graph_def gives text
  MINI_IR_INTEGER_ONLY = 120,
  MINI_IR_PER_TENSOR = 121,
  MINI_IR_VERIFY = 130,

  // Lists: setting one appends to it.
  MINI_IR_DECOMPOSITION = 200,
  MINI_IR_EXPORTED_NAME = 201,
  MINI_IR_TAG = 202,
  MINI_IR_SIGNATURE_KEY = 203,
  MINI_IR_INPUT_ARRAY = 204,
  MINI_IR_OUTPUT_ARRAY = 205,
  MINI_IR_CALIBRATION = 220,  // "PATH" or "SIGNATURE=PATH"
  MINI_IR_KEEP_FLOAT = 221,
  MINI_IR_INPUT_STATISTICS = 222,  // "MEAN,DEVIATION,NAME"
  MINI_IR_INPUT_SHAPE = 206        // "1,-1,3"; "" for a scalar; "*" for the input's own
} MiniIrOption;

typedef struct MiniIrOptions MiniIrOptions;

MiniIrOptions* mini_ir_options_new(void);
// Changes nothing, and says so, if the option is unknown or the value is not one of its own.
MiniIrStatus mini_ir_options_set(MiniIrOptions* options, int option, const char* value);
void mini_ir_options_free(MiniIrOptions* options);

// ---- Conversions

typedef struct {
  const void* data;
  size_t size;
} MiniIrBytes;

typedef struct {
  const char* name;   // if the arrays of a sample have none, they are in the inputs' order
  const char* dtype;  // as NumPy calls it: "float32", "int32", "bool"
  const int64_t* shape;
  size_t rank;
  MiniIrBytes bytes;  // row-major
  // Instead of the bytes, if the dtype is "string".
  const MiniIrBytes* strings;
  size_t num_strings;
  // Of a model's quantized integers: real = scale * (stored - zero_point). Otherwise 0.
  double scale;
  int64_t zero_point;
} MiniIrArray;

typedef struct {
  const char* signature_key;  // needed if there are several
  const MiniIrArray* inputs;
  size_t num_inputs;
  int starts_sequence;  // a stateful model is reset first
} MiniIrSample;

// Returns 1 after filling in the sample, 0 at the end, or -1 to fail the conversion. What the
// sample points to must last until the next call.
typedef int (*MiniIrNextSample)(void* context, MiniIrSample* sample);

// The samples to calibrate on. A conversion goes through them once, on the thread that called it.
MiniIrStatus mini_ir_options_set_samples(MiniIrOptions* options, MiniIrNextSample next,
                                         void* context);

MiniIrResult* mini_ir_import_graph_def(MiniIrBytes graph_def, const MiniIrOptions* options);
MiniIrResult* mini_ir_import_graph_def_with_interface(
    MiniIrBytes graph_def, const char* input_names, const char* input_data_types,
    const char* input_shapes, const char* output_names, const MiniIrOptions* options);
MiniIrResult* mini_ir_import_function(MiniIrBytes function_def, MiniIrBytes library,
                                      const MiniIrOptions* options);
MiniIrResult* mini_ir_convert_saved_model(const char* path, const MiniIrOptions* options);
MiniIrResult* mini_ir_convert_saved_model_v1(const char* path, const MiniIrOptions* options);
MiniIrResult* mini_ir_convert_saved_model_v1_lite(const char* path, const MiniIrOptions* options);
MiniIrResult* mini_ir_tflite_to_mlir(MiniIrBytes tflite, const MiniIrOptions* options);
MiniIrResult* mini_ir_run_pass_pipeline(MiniIrBytes mlir, const MiniIrOptions* options);

MiniIrResult* mini_ir_export_graph_def(MiniIrBytes mlir, const MiniIrOptions* options);

typedef struct {
  const char* name;
  MiniIrBytes tensor_proto;
} MiniIrCapture;

typedef struct {
  const char* name;
  const char* signature_key;  // null for "serving_default"
  const char* const* input_names;
  size_t num_input_names;
  const char* const* output_names;
  size_t num_output_names;
  const MiniIrCapture* captures;
  size_t num_captures;
} MiniIrFunction;

MiniIrResult* mini_ir_saved_model_to_tflite(const char* path, const MiniIrOptions* options);
MiniIrResult* mini_ir_keras_to_tflite(const char* path, const char* weights_path,
                                      const MiniIrOptions* options);
MiniIrResult* mini_ir_graph_def_to_tflite(MiniIrBytes graph_def, const MiniIrOptions* options);
MiniIrResult* mini_ir_functions_to_tflite(const MiniIrFunction* functions, size_t num_functions,
                                          MiniIrBytes library, const MiniIrOptions* options);
MiniIrResult* mini_ir_mlir_to_tflite(MiniIrBytes mlir, const MiniIrOptions* options);
MiniIrResult* mini_ir_tflite_to_tflite(MiniIrBytes tflite, const MiniIrOptions* options);

// ---- Running

typedef struct MiniIrModel MiniIrModel;

// `*model` is null after an error.
MiniIrResult* mini_ir_model_open(const char* path, MiniIrModel** model,
                                 const MiniIrOptions* options);
MiniIrResult* mini_ir_model_open_bytes(MiniIrBytes bytes, MiniIrModel** model,
                                       const MiniIrOptions* options);
MiniIrResult* mini_ir_model_signatures(const MiniIrModel* model);
MiniIrResult* mini_ir_model_inputs(const MiniIrModel* model, const char* signature);
MiniIrResult* mini_ir_model_outputs(const MiniIrModel* model, const char* signature);
MiniIrResult* mini_ir_model_run(MiniIrModel* model, const MiniIrArray* inputs, size_t num_inputs,
                                const char* signature);
void mini_ir_model_reset(MiniIrModel* model);
void mini_ir_model_free(MiniIrModel* model);

// What those give. Valid until the result is freed.
const MiniIrArray* mini_ir_result_arrays(const MiniIrResult* result);
size_t mini_ir_result_num_arrays(const MiniIrResult* result);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
