// RUN: mini-translate --mlir-to-tflite-flatbuffer %s -o %t
// RUN: mini-translate --tflite-flatbuffer-to-string %t | mini-check %s
// RUN: mini-translate --mlir-to-tflite-flatbuffer --use-buffer-offset %s | mini-translate --tflite-flatbuffer-to-string | mini-check %s --check-prefix=OFFSETS
// RUN: mini-translate --mlir-to-tflite-flatbuffer --strip-debug-info %s | mini-translate --tflite-flatbuffer-to-string | mini-check %s --check-prefix=STRIPPED
// RUN: mini-translate --tflite-flatbuffer-to-mlir --input-arrays=step --output-arrays=step1 %t | mini-check %s --check-prefix=CUT
// RUN: mini-translate --tflite-flatbuffer-to-mlir --use-external-constant %t | mini-check %s --check-prefix=EXTERNAL
// RUN: not mini-translate --tflite-flatbuffer-to-mlir --output-arrays=step11 %t 2>&1 | mini-check %s --check-prefix=TYPO
// RUN: head -c 300 %t | not mini-translate --tflite-flatbuffer-to-mlir 2>&1 | mini-check %s --check-prefix=TRUNCATED
// RUN: not mini-translate --tflite-flatbuffer-to-mlir %s 2>&1 | mini-check %s --check-prefix=FOREIGN

// A code has the highest version among its uses, and one over 127 has a stand-in for old runtimes.
// CHECK: operator_codes: [ {
// CHECK-NEXT: version: 4
// CHECK-NEXT: }, {
// CHECK: deprecated_builtin_code: 127,
// CHECK-NEXT: builtin_code: CUMSUM

// Equal constants share a buffer, and names are made unique.
// CHECK: name: "arg0"
// CHECK: buffer: 3,
// CHECK-NEXT: name: "arith.constant"
// CHECK: buffer: 3,
// CHECK-NEXT: name: "arith.constant1"
// CHECK: name: "step"
// CHECK: name: "step1"
// CHECK: data: [ 1, 0, 0, 0, 2, 0, 0, 0 ]
// CHECK-NOT: data: [ 1, 0, 0, 0, 2, 0, 0, 0 ]
// CHECK: data: [ 50, 46, 54, 46, 48, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 ]

// OFFSETS: offset: {{[0-9]+}},
// OFFSETS-NEXT: size: 8
// OFFSETS: name: "buffer_location"
// STRIPPED-NOT: "step"
// STRIPPED: name: "4"

// CUT: tf.entry_function = {inputs = "step", outputs = "step1"}
// CUT-NEXT: %0 = "tfl.pseudo_const"
// CUT-NEXT: %1 = tfl.add %arg0, %0
// CUT-NEXT: return %1
// EXTERNAL: "tfl.external_const"() <{buffer_index = 3 : i32}> : () -> tensor<2xi32>
// TYPO: the model has no tensor 'step11'; did you mean 'step1'?
// TRUNCATED: the .tflite file is truncated or damaged
// FOREIGN: not a .tflite file
func.func @main(%x: tensor<2xi32>, %wide: tensor<2xi64>) -> (tensor<2xi32>, tensor<2xi64>) {
  %a = arith.constant dense<[1, 2]> : tensor<2xi32> loc(unknown)
  %b = arith.constant dense<[1, 2]> : tensor<2xi32> loc(unknown)
  %0 = tfl.add %x, %a {fused_activation_function = "NONE"} : tensor<2xi32> loc("step")
  %1 = tfl.add %0, %b {fused_activation_function = "NONE"} : tensor<2xi32> loc("step")
  %2 = tfl.add %wide, %wide {fused_activation_function = "NONE"} : tensor<2xi64>
  %axis = arith.constant dense<0> : tensor<i32>
  %3 = "tfl.cumsum"(%2, %axis) : (tensor<2xi64>, tensor<i32>) -> tensor<2xi64>
  return %1, %3 : tensor<2xi32>, tensor<2xi64>
}
