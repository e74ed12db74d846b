// RUN: mini-opt %s -tfl-guard-shared-memory | mini-check %s

// The sum lives in the sine's memory, whose one user hides the sum's two.
// CHECK-LABEL: @overwritten_through_a_reshape(
// CHECK: %[[VIEW:.*]] = "tfl.reshape"
// CHECK: %[[COPY:.*]] = "tfl.maximum"(%[[VIEW]], %[[VIEW]])
// CHECK: "tfl.softmax"(%[[COPY]])
func.func @overwritten_through_a_reshape(%x: tensor<2x4xf32>) -> (tensor<8xf32>, tensor<2x4xf32>) {
  %flat = arith.constant dense<8> : tensor<1xi32>
  %sine = "tfl.sin"(%x) : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %sum = tfl.add %sine, %x {fused_activation_function = "NONE"} : tensor<2x4xf32>
  %view = "tfl.reshape"(%sum, %flat) : (tensor<2x4xf32>, tensor<1xi32>) -> tensor<8xf32>
  %a = "tfl.softmax"(%view) {beta = 1.0 : f32} : (tensor<8xf32>) -> tensor<8xf32>
  %b = "tfl.cos"(%sum) : (tensor<2x4xf32>) -> tensor<2x4xf32>
  return %a, %b : tensor<8xf32>, tensor<2x4xf32>
}

// CHECK-LABEL: @read_before(
// CHECK-NOT: tfl.maximum
func.func @read_before(%x: tensor<2x4xf32>) -> (tensor<8xf32>, tensor<2x4xf32>) {
  %flat = arith.constant dense<8> : tensor<1xi32>
  %sine = "tfl.sin"(%x) : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %sum = tfl.add %sine, %x {fused_activation_function = "NONE"} : tensor<2x4xf32>
  %b = "tfl.cos"(%sum) : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %view = "tfl.reshape"(%sum, %flat) : (tensor<2x4xf32>, tensor<1xi32>) -> tensor<8xf32>
  %a = "tfl.softmax"(%view) {beta = 1.0 : f32} : (tensor<8xf32>) -> tensor<8xf32>
  return %a, %b : tensor<8xf32>, tensor<2x4xf32>
}

// CHECK-LABEL: @first_of_its_chain(
// CHECK-NOT: tfl.maximum
func.func @first_of_its_chain(%x: tensor<2x4xf32>) -> (tensor<8xf32>, tensor<2x4xf32>) {
  %flat = arith.constant dense<8> : tensor<1xi32>
  %sine = "tfl.sin"(%x) : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %view = "tfl.reshape"(%sine, %flat) : (tensor<2x4xf32>, tensor<1xi32>) -> tensor<8xf32>
  %a = "tfl.softmax"(%view) {beta = 1.0 : f32} : (tensor<8xf32>) -> tensor<8xf32>
  return %a, %sine : tensor<8xf32>, tensor<2x4xf32>
}
