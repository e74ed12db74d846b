// Converts a SavedModel through the C interface, and writes the .tflite file to standard output.
// `make examples` builds it as build/bin/example-convert.
#include <stdio.h>

#include "mini_ir_c.h"

int main(int argc, char** argv) {
  if (argc < 2) {
    fputs("usage: example-convert SAVED_MODEL [SIGNATURE...] > model.tflite\n", stderr);
    return 1;
  }
  MiniIrOptions* options = mini_ir_options_new();
  for (int i = 2; i < argc; ++i) mini_ir_options_set(options, MINI_IR_SIGNATURE_KEY, argv[i]);
  MiniIrResult* result = mini_ir_saved_model_to_tflite(argv[1], options);
  mini_ir_options_free(options);

  fputs(mini_ir_result_message(result), stderr);
  const size_t size = mini_ir_result_size(result);
  const int succeeded = mini_ir_result_status(result) == MINI_IR_OK &&
                        fwrite(mini_ir_result_output(result), 1, size, stdout) == size;
  mini_ir_result_free(result);
  return succeeded ? 0 : 1;
}
