// RUN: mini-translate --mlir-to-tflite-flatbuffer --emit-select-tf-ops -lower-tensor-list-ops %s -o %t
// RUN: mini-translate --tflite-flatbuffer-to-mlir %t -o %t.mlir && grep -q FlexCumprod %t.mlir
// RUN: mini-opt %t.mlir -tfl-lift-tflite-flex-ops | mini-check %s --implicit-check-not=tfl.custom
// RUN: sed -E 's/"0x[0-9A-F]{20,}"/"0x0102"/' %t.mlir | not mini-opt -tfl-lift-tflite-flex-ops 2>&1 | mini-check %s --check-prefix=BROKEN
// BROKEN: error: cannot lift 'FlexCumprod': its options hold no NodeDef

// CHECK: "tf.Cumprod"(%arg0, %arg1) <{exclusive = true, reverse = false}>
// CHECK: "tf.ResizeBicubic"({{.*}}) {T = f32, align_corners = true
func.func @main(%x: tensor<1x2x2x1xf32>, %axis: tensor<i32>, %size: tensor<2xi32>) -> tensor<1x?x?x1xf32> {
  %0 = "tf.Cumprod"(%x, %axis) {exclusive = true} : (tensor<1x2x2x1xf32>, tensor<i32>) -> tensor<1x2x2x1xf32>
  %1 = "tf.ResizeBicubic"(%0, %size) {T = f32, align_corners = true}
    : (tensor<1x2x2x1xf32>, tensor<2xi32>) -> tensor<1x?x?x1xf32>
  return %1 : tensor<1x?x?x1xf32>
}
