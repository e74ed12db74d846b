// Formulas become the activation functions that they spell.
// RUN: mini-opt %s -tfl-optimize | mini-check %s

// CHECK-LABEL: @hard_swish(
// CHECK: %0 = "tfl.hard_swish"(%arg0)
// CHECK-NEXT: return
func.func @hard_swish(%x: tensor<5xf32>) -> tensor<5xf32> {
  %three = arith.constant dense<3.0> : tensor<f32>
  %six = arith.constant dense<6.0> : tensor<f32>
  %a = "tfl.add"(%x, %three) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  %b = "tfl.relu6"(%a) : (tensor<5xf32>) -> tensor<5xf32>
  %c = "tfl.mul"(%b, %x) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<5xf32>) -> tensor<5xf32>
  %r = "tfl.div"(%c, %six) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @hard_swish_with_another_offset_stays(
// CHECK: %0 = tfl.add
// CHECK-NEXT: %1 = tfl.mul
// CHECK-NEXT: %2 = tfl.mul
// CHECK-NEXT: return
func.func @hard_swish_with_another_offset_stays(%x: tensor<5xf32>) -> tensor<5xf32> {
  %two = arith.constant dense<2.0> : tensor<f32>
  %six = arith.constant dense<6.0> : tensor<f32>
  %a = "tfl.add"(%x, %two) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  %b = "tfl.relu6"(%a) : (tensor<5xf32>) -> tensor<5xf32>
  %c = "tfl.mul"(%b, %x) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<5xf32>) -> tensor<5xf32>
  %r = "tfl.div"(%c, %six) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @exact_gelu(
// CHECK: %0 = "tfl.gelu"(%arg0) <{approximate = false}>
// CHECK-NEXT: return
func.func @exact_gelu(%x: tensor<5xf32>) -> tensor<5xf32> {
  %root = arith.constant dense<1.41421356> : tensor<f32>
  %one = arith.constant dense<1.0> : tensor<f32>
  %half = arith.constant dense<0.5> : tensor<f32>
  %a = "tfl.div"(%x, %root) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  %b = "tf.Erf"(%a) : (tensor<5xf32>) -> tensor<5xf32>
  %c = "tfl.add"(%one, %b) {fused_activation_function = "NONE"}
      : (tensor<f32>, tensor<5xf32>) -> tensor<5xf32>
  %d = "tfl.mul"(%c, %x) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<5xf32>) -> tensor<5xf32>
  %r = "tfl.mul"(%half, %d) {fused_activation_function = "NONE"}
      : (tensor<f32>, tensor<5xf32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @logistic(
// CHECK: %0 = "tfl.logistic"(%arg0)
// CHECK-NEXT: return
func.func @logistic(%x: tensor<5xf32>) -> tensor<5xf32> {
  %one = arith.constant dense<1.0> : tensor<f32>
  %a = "tfl.neg"(%x) : (tensor<5xf32>) -> tensor<5xf32>
  %b = "tfl.exp"(%a) : (tensor<5xf32>) -> tensor<5xf32>
  %c = "tfl.add"(%one, %b) {fused_activation_function = "NONE"}
      : (tensor<f32>, tensor<5xf32>) -> tensor<5xf32>
  %r = "tfl.div"(%one, %c) {fused_activation_function = "NONE"}
      : (tensor<f32>, tensor<5xf32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @leaky_maximum(
// CHECK: %0 = "tfl.leaky_relu"(%arg0) <{alpha = 2.5
// CHECK-NEXT: return
func.func @leaky_maximum(%x: tensor<5xf32>) -> tensor<5xf32> {
  %slope = arith.constant dense<0.25> : tensor<f32>
  %a = "tfl.mul"(%x, %slope) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  %r = "tfl.maximum"(%x, %a) : (tensor<5xf32>, tensor<5xf32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @steep_maximum_stays(
// CHECK: %0 = tfl.mul
// CHECK-NEXT: %1 = "tfl.maximum"
// CHECK-NEXT: return
func.func @steep_maximum_stays(%x: tensor<5xf32>) -> tensor<5xf32> {
  %slope = arith.constant dense<1.5> : tensor<f32>
  %a = "tfl.mul"(%x, %slope) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  %r = "tfl.maximum"(%x, %a) : (tensor<5xf32>, tensor<5xf32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @leaky_select(
// CHECK: %0 = "tfl.leaky_relu"(%arg0) <{alpha = 2.0
// CHECK-NEXT: return
func.func @leaky_select(%x: tensor<5xf32>) -> tensor<5xf32> {
  %zero = arith.constant dense<0.0> : tensor<f32>
  %slope = arith.constant dense<2.0> : tensor<f32>
  %c = "tfl.greater"(%x, %zero) : (tensor<5xf32>, tensor<f32>) -> tensor<5xi1>
  %a = "tfl.mul"(%x, %slope) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  %r = "tfl.select_v2"(%c, %x, %a) : (tensor<5xi1>, tensor<5xf32>, tensor<5xf32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @elu(
// CHECK: %0 = "tfl.elu"(%arg0)
// CHECK-NEXT: return
func.func @elu(%x: tensor<5xf32>) -> tensor<5xf32> {
  %zero = arith.constant dense<0.0> : tensor<f32>
  %one = arith.constant dense<1.0> : tensor<f32>
  %c = "tfl.greater"(%x, %zero) : (tensor<5xf32>, tensor<f32>) -> tensor<5xi1>
  %a = "tfl.exp"(%x) : (tensor<5xf32>) -> tensor<5xf32>
  %b = "tfl.sub"(%a, %one) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  %r = "tfl.select_v2"(%c, %x, %b) : (tensor<5xi1>, tensor<5xf32>, tensor<5xf32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @prelu(
// CHECK-DAG: dense<{{\[}}[5.000000e-01, 2.000000e+00]]>
// CHECK: %0 = "tfl.prelu"(%arg0
// CHECK-NEXT: return
func.func @prelu(%x: tensor<1x4x2xf32>) -> tensor<1x4x2xf32> {
  %slopes = arith.constant dense<[0.5, 2.0]> : tensor<2xf32>
  %a = "tfl.relu"(%x) : (tensor<1x4x2xf32>) -> tensor<1x4x2xf32>
  %b = "tfl.neg"(%x) : (tensor<1x4x2xf32>) -> tensor<1x4x2xf32>
  %c = "tfl.relu"(%b) : (tensor<1x4x2xf32>) -> tensor<1x4x2xf32>
  %d = "tfl.mul"(%slopes, %c) {fused_activation_function = "NONE"}
      : (tensor<2xf32>, tensor<1x4x2xf32>) -> tensor<1x4x2xf32>
  %r = "tfl.sub"(%a, %d) {fused_activation_function = "NONE"}
      : (tensor<1x4x2xf32>, tensor<1x4x2xf32>) -> tensor<1x4x2xf32>
  return %r : tensor<1x4x2xf32>
}
