// RUN: mini-opt %s | mini-opt | mini-check %s
// RUN: mini-opt %s -mlir-print-op-generic | mini-opt | mini-check %s

// CHECK-LABEL: @binary
// CHECK-NEXT: tfl.mul %arg0, %arg0 {fused_activation_function = "RELU"} : tensor<3xf32>
// CHECK-NEXT: tfl.div(%0, %arg1) <{fused_activation_function = "NONE"}> {note} : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
// CHECK-NEXT: tfl.less(%0, %1) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
func.func @binary(%x: tensor<3xf32>, %y: tensor<f32>) -> tensor<3xi1> {
  %0 = tfl.mul(%x, %x) {fused_activation_function = "RELU"} : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %1 = "tfl.div"(%0, %y) {fused_activation_function = "NONE", note} : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = "tfl.less"(%0, %1) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  return %2 : tensor<3xi1>
}

// CHECK-LABEL: @controls
// CHECK-NEXT: %outputs, %control = tfl.control_node controls "tfl.sin"(%arg0) : (tensor<f32>) -> tensor<f32>
// CHECK-NEXT: = tfl.control_node(%control) controls "tfl.cos"(%arg0)
func.func @controls(%x: tensor<f32>) -> tensor<f32> {
  %0, %first = tfl.control_node() controls "tfl.sin"(%x) : (tensor<f32>) -> tensor<f32>
  %1, %second = tfl.control_node(%first) controls "tfl.cos"(%x) : (tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
}
