// TFLite 2.4 has no BROADCAST_TO.
// RUN: mini-opt %s -tfl-fit-to-runtime --target-runtime=2.4 | mini-check %s

// CHECK-LABEL: @tiles(
// CHECK: dense<[2, 1]>
// CHECK: tfl.tile
func.func @tiles(%x: tensor<3xf32>) -> tensor<2x3xf32> {
  %s = arith.constant dense<[2, 3]> : tensor<2xi32>
  %a = "tfl.broadcast_to"(%x, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %a : tensor<2x3xf32>
}
