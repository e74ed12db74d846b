// RUN: mini-opt %s -tfl-runtime-verify -verify-diagnostics -split-input-file --target-runtime=2.4

func.func @newer_op(%a: tensor<7xf32>) {
  // expected-error @+1 {{needs TFLite 2.11 (version 1 of SIGN), but the target is TFLite 2.4}}
  %0 = "tfl.sign"(%a) : (tensor<7xf32>) -> tensor<7xf32>
  return
}

// -----

func.func @newer_type(%a: tensor<7xi64>, %b: tensor<7xi64>) {
  // expected-error @+1 {{needs TFLite 2.6 (version 5 of MUL)}}
  %0 = "tfl.mul"(%a, %b) {fused_activation_function = "NONE"} : (tensor<7xi64>, tensor<7xi64>) -> tensor<7xi64>
  return
}

// -----

func.func @old_enough_type(%a: tensor<7xi64>, %b: tensor<7xi64>) {
  %0 = "tfl.sub"(%a, %b) {fused_activation_function = "NONE"} : (tensor<7xi64>, tensor<7xi64>) -> tensor<7xi64>
  return
}

// -----

func.func @newer_result_type(%a: tensor<7xf32>) {
  // expected-error @+1 {{version 3 of CAST}}
  %0 = "tfl.cast"(%a) : (tensor<7xf32>) -> tensor<7xi8>
  return
}

// -----

func.func @newer_attribute(%a: tensor<7x3xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{version 5 of GATHER}}
  %0 = "tfl.gather"(%a, %b) {axis = 1 : i32, batch_dims = 1 : i32} : (tensor<7x3xf32>, tensor<7x2xi32>) -> tensor<7x2xf32>
  return
}

// -----

func.func @groups(%a: tensor<1x7x7x6xf32>, %b: tensor<2x1x1x3xf32>, %c: tensor<2xf32>) {
  // expected-error @+1 {{version 6 of CONV_2D}}
  %0 = "tfl.conv_2d"(%a, %b, %c) {dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32} : (tensor<1x7x7x6xf32>, tensor<2x1x1x3xf32>, tensor<2xf32>) -> tensor<1x7x7x2xf32>
  return
}

// -----

func.func @unknown_channels_are_no_groups(%a: tensor<1x7x7x?xf32>, %b: tensor<2x1x1x3xf32>, %c: tensor<2xf32>) {
  %0 = "tfl.conv_2d"(%a, %b, %c) {dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32} : (tensor<1x7x7x?xf32>, tensor<2x1x1x3xf32>, tensor<2xf32>) -> tensor<1x7x7x2xf32>
  return
}

// -----

func.func @kernel_broadcast(%a: tensor<2x1x2x1x2xf32>, %b: tensor<2x1x2x1xf32>) {
  // expected-error @+1 {{broadcasts at rank 5, but its kernel in TFLite 2.4 does so up to rank 4}}
  %0 = "tfl.add"(%a, %b) {fused_activation_function = "NONE"} : (tensor<2x1x2x1x2xf32>, tensor<2x1x2x1xf32>) -> tensor<2x2x2x2x2xf32>
  return
}

// -----

func.func @kernel_rank(%a: tensor<2x2x2x2x2xf32>, %b: tensor<2x2x2x2x2xf32>) {
  // expected-error @+1 {{has rank 5, but its kernel in TFLite 2.4 takes at most 4}}
  %0 = "tfl.batch_matmul"(%a, %b) : (tensor<2x2x2x2x2xf32>, tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
  return
}

// -----

func.func @kernel_type(%b: tensor<8xi64>) {
  %a = arith.constant dense<0> : tensor<i32>
  // expected-error @+1 {{has no kernel for i64}}
  %0:2 = "tfl.split"(%a, %b) {num_splits = 2 : i32} : (tensor<i32>, tensor<8xi64>) -> (tensor<4xi64>, tensor<4xi64>)
  return
}

// -----

func.func @wide_paddings(%a: tensor<7xf32>, %b: tensor<1x2xi64>) {
  // expected-error @+1 {{its paddings are of 32 bits}}
  %0 = "tfl.pad"(%a, %b) : (tensor<7xf32>, tensor<1x2xi64>) -> tensor<?xf32>
  return
}

// -----

func.func @several_axes(%a: tensor<7x3xf32>) {
  %b = arith.constant dense<[0, 1]> : tensor<2xi32>
  // expected-error @+1 {{it reverses one axis}}
  %0 = "tfl.reverse_v2"(%a, %b) : (tensor<7x3xf32>, tensor<2xi32>) -> tensor<7x3xf32>
  return
}

// -----

func.func @ignored_activation(%a: tensor<7xf32>, %b: tensor<7xf32>) {
  // expected-error @+1 {{its fused activation is NONE or a RELU}}
  %0 = "tfl.mul"(%a, %b) {fused_activation_function = "TANH"} : (tensor<7xf32>, tensor<7xf32>) -> tensor<7xf32>
  return
}
