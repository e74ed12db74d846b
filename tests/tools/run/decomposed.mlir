// An op without a kernel runs as its decomposition, and --verify says that it has no second opinion.
// RUN: mini-run %s | mini-check %s
// CHECK: [1.5, 5.5]
// RUN: mini-opt %s -tf-functional-to-executor-conversion -tf-executor-break-up-islands --mlir-print-debuginfo | mini-translate --mlir-to-graphdef -o %t.pbtxt
// RUN: mini-convert %t.pbtxt --output_arrays=means -o %t.tflite --verify 2>&1 | grep 'no second opinion on tf.ResizeArea'
func.func @main() -> tensor<1x1x2x1xf32> {
  %x = "tf.Const"() {value = dense<[[[[1.0], [2.0], [4.0], [7.0]]]]> : tensor<1x1x4x1xf32>} : () -> tensor<1x1x4x1xf32> loc("x")
  %size = "tf.Const"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32> loc("size")
  %y = "tf.ResizeArea"(%x, %size) {T = f32, align_corners = false} : (tensor<1x1x4x1xf32>, tensor<2xi32>) -> tensor<1x1x2x1xf32> loc("means")
  return %y : tensor<1x1x2x1xf32>
}
