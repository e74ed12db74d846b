// RUN: mini-opt %s -tfl-runtime-verify -verify-diagnostics -split-input-file

func.func @element_type(%a: tensor<7xi64>, %b: tensor<7xi64>) {
  // expected-error @+1 {{operand #0 must be tensor of 32-bit float or 32-bit signless integer or}}
  %0 = "tfl.div"(%a, %b) {fused_activation_function = "NONE"} : (tensor<7xi64>, tensor<7xi64>) -> tensor<7xi64>
  return
}

// -----

func.func @types_come_before_shapes(%a: tensor<2x2x2x2x2x2xf64>, %b: tensor<2xf64>) {
  // expected-error @+1 {{operand #0 must be}}
  %0 = "tfl.add"(%a, %b) {fused_activation_function = "NONE"} : (tensor<2x2x2x2x2x2xf64>, tensor<2xf64>) -> tensor<2x2x2x2x2x2xf64>
  return
}

// -----

func.func @add_at_rank_6(%a: tensor<2x2x2x2x2x2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{broadcastable shapes within the rank 5}}
  %0 = "tfl.add"(%a, %b) {fused_activation_function = "NONE"} : (tensor<2x2x2x2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2x2x2x2xf32>
  return
}

// -----

func.func @add_ignores_dynamic_shapes(%a: tensor<?x2x2x2x2x2xf32>, %b: tensor<2xf32>) {
  %0 = "tfl.add"(%a, %b) {fused_activation_function = "NONE"} : (tensor<?x2x2x2x2x2xf32>, tensor<2xf32>) -> tensor<?x2x2x2x2x2xf32>
  return
}

// -----

func.func @others_go_by_rank(%a: tensor<?x2x2x2x2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{within the rank 4}}
  %0 = "tfl.pow"(%a, %b) : (tensor<?x2x2x2x2xf32>, tensor<2xf32>) -> tensor<?x2x2x2x2xf32>
  return
}

// -----

func.func @equal_shapes_have_no_limit(%a: tensor<2x2x2x2x2xf32>, %b: tensor<2x2x2x2x2xf32>) {
  %0 = "tfl.pow"(%a, %b) : (tensor<2x2x2x2x2xf32>, tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
  return
}

// -----

func.func @new_axes_count(%a: tensor<2x2x2x2x2xf32>, %b: tensor<1xi32>, %c: tensor<1xi32>, %d: tensor<1xi32>) {
  // expected-error @+1 {{(with new_axis) must have rank at most 5}}
  %0 = "tfl.strided_slice"(%a, %b, %c, %d) {begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 1 : i32, offset = false, shrink_axis_mask = 0 : i32} : (tensor<2x2x2x2x2xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @bias_is_a_vector(%a: tensor<1x7x7x3xf32>, %b: tensor<2x1x1x3xf32>, %c: tensor<1x2xf32>) {
  // expected-error @+1 {{operand #2 must be 1D tensor}}
  %0 = "tfl.conv_2d"(%a, %b, %c) {dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32} : (tensor<1x7x7x3xf32>, tensor<2x1x1x3xf32>, tensor<1x2xf32>) -> tensor<1x7x7x2xf32>
  return
}
