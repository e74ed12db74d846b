// RUN: mini-opt %s -tf-functional-to-executor-conversion -tf-executor-break-up-islands --mlir-print-debuginfo | mini-translate --mlir-to-graphdef -o %t.pbtxt

// RUN: mini-convert %t.pbtxt --output_arrays=y,noisy -o %t.tflite --verify 2>&1 | mini-check %s
// CHECK: verified y error {{[0-9.e-]+$}}
// CHECK-NEXT: skipped noisy it depends on a random op
// RUN: mini-convert %t.pbtxt --output_arrays=y,noisy -o %t.plain.tflite -q && cmp %t.tflite %t.plain.tflite
// RUN: mini-convert %t.pbtxt --output_arrays=y -o %t.tflite --verify=%S/../../importers/numpy/doubles.npy --report=json | mini-check %s --check-prefix=JSON
// JSON: "verified": [{"signature": "main", "name": "y", "skipped": false, "error":

// With no tolerance at all, the formula for erf is found out, and the right nodes around it are not.
// RUN: echo old > %t.kept && not mini-convert %t.pbtxt --output_arrays=y -o %t.kept --verify --tolerance=0 2>&1 | mini-check %s --check-prefix=WRONG
// RUN: grep -x old %t.kept
// WRONG: error: the converted model gives another 'y': [{{[0-9, ]+}}] is {{.*}}, and should be
// WRONG-NEXT: note: node 'curve': this 'tf.Erf' is the first node that differs

// TFLite Micro gets a batch of 1, and so does the noise.
// RUN: mini-convert %t.pbtxt --output_arrays=y -o %t.tflite --verify --target-runtime=micro 2>&1 | grep 'verified  *y'

// RUN: not mini-convert %t.pbtxt --output_arrays=y -o %t.tflite --verify=%S/../../importers/numpy/unicode.npy 2>&1 | grep -F 'the model takes x: f32[?, 3], not string[3]'
// RUN: not mini-convert %t.pbtxt -o %t.tflite --tolerance=1 2>&1 | grep -e '--tolerance is for --verify'

func.func @main() -> (tensor<?x3xf32>, tensor<?x3xf32>) {
  %x = "tf.Placeholder"() {shape = #tf_type.shape<?x3>} : () -> tensor<?x3xf32> loc("x")
  %0 = "tf.Square"(%x) : (tensor<?x3xf32>) -> tensor<?x3xf32> loc("before")
  %1 = "tf.Erf"(%0) : (tensor<?x3xf32>) -> tensor<?x3xf32> loc("curve")
  %2 = "tf.Sub"(%1, %0) : (tensor<?x3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32> loc("y")
  %shape = "tf.Const"() {value = dense<3> : tensor<1xi32>} : () -> tensor<1xi32> loc("shape")
  %3 = "tf.RandomUniform"(%shape) : (tensor<1xi32>) -> tensor<3xf32> loc("chance")
  %4 = "tf.AddV2"(%2, %3) : (tensor<?x3xf32>, tensor<3xf32>) -> tensor<?x3xf32> loc("noisy")
  return %2, %4 : tensor<?x3xf32>, tensor<?x3xf32>
}
