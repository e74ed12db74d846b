// The numbers of these rewrites are tested in quantize_test.py.
// RUN: mini-opt %s -quantize-prepare | mini-check %s --check-prefixes=CHECK,INT8
// RUN: mini-opt %s -quantize-prepare=scheme=int16 | mini-check %s --check-prefixes=CHECK,INT16

// CHECK-LABEL: @float_only
// CHECK-COUNT-3: tfl.mul
// CHECK-COUNT-2: tfl.add
// CHECK-NEXT: return
func.func @float_only(%x: tensor<2xf32>) -> tensor<2xf32> {
  %three = arith.constant dense<3.0> : tensor<f32>
  %0 = "tfl.neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tfl.square"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %2 = "tfl.div"(%x, %three) {fused_activation_function = "NONE"} : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %3 = "tfl.add_n"(%0, %1, %2) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %3 : tensor<2xf32>
}

// CHECK-LABEL: @near_misses
// CHECK: tfl.neg
// CHECK: tfl.div
func.func @near_misses(%i: tensor<2xi32>, %x: tensor<2xf32>) -> (tensor<2xi32>, tensor<2xf32>) {
  %zero = arith.constant dense<0.0> : tensor<f32>
  %0 = "tfl.neg"(%i) : (tensor<2xi32>) -> tensor<2xi32>
  %1 = "tfl.div"(%x, %zero) {fused_activation_function = "NONE"} : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %0, %1 : tensor<2xi32>, tensor<2xf32>
}

// CHECK-LABEL: @computed_bias
// CHECK: "tfl.fully_connected"{{.*}}"NONE"{{.*}} none)
// CHECK: tfl.add{{.*}}"RELU"
func.func @computed_bias(%x: tensor<1x2xf32>, %w: tensor<3x2xf32>, %b: tensor<3xf32>) -> tensor<1x3xf32> {
  %0 = "tfl.fully_connected"(%x, %w, %b) {fused_activation_function = "RELU", keep_num_dims = false, weights_format = "DEFAULT"} : (tensor<1x2xf32>, tensor<3x2xf32>, tensor<3xf32>) -> tensor<1x3xf32>
  return %0 : tensor<1x3xf32>
}

// CHECK-LABEL: @only_of_8_bits
// INT8: tfl.squared_difference
// INT8: tfl.hard_swish
// INT16: tfl.sub
// INT16: tfl.add{{.*}}"RELU6"
func.func @only_of_8_bits(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tfl.squared_difference"(%x, %y) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %1 = "tfl.hard_swish"(%0) : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}
