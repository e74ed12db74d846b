// Both pretty forms are read, and the generic one is written.
// RUN: mini-opt %s -split-input-file | mini-opt -split-input-file | mini-check %s

// CHECK-LABEL: @of_mlir_22
// CHECK: "tosa.const_shape"() <{values = dense<[4, 2, 4, 2]> : tensor<4xindex>}> : () -> !tosa.shape<4>
// CHECK: "tosa.resize"(%arg0, %0, %1, %1) <{mode = #tosa.resize_mode<BILINEAR>}>
// CHECK: <{max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32, nan_mode = #tosa.nan_mode<IGNORE>}> {note}
// CHECK: "tosa.transpose"(%3) <{perms = array<i32: 0, 2, 1, 3>}>
// CHECK: <{axis = 3 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>}>
func.func @of_mlir_22(%x: tensor<1x2x2x3xf32>) -> tensor<1x3x3xi32> {
  %scale = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %none = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %x, %scale, %none, %none {mode = BILINEAR} : (tensor<1x2x2x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x3xf32>
  %1 = tosa.clamp %0 {min_val = 0.0 : f32, max_val = 6.0 : f32, nan_mode = IGNORE, note} : (tensor<1x3x3x3xf32>) -> tensor<1x3x3x3xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x3x3x3xf32>) -> tensor<1x3x3x3xf32>
  %3 = tosa.argmax %2 {axis = 3 : i32, nan_mode = "PROPAGATE"} : (tensor<1x3x3x3xf32>) -> tensor<1x3x3xi32>
  return %3 : tensor<1x3x3xi32>
}

// -----
// CHECK-LABEL: @of_tosa_tools
// CHECK: "tosa.const"() <{values = dense<0> : tensor<1xi8>}>
// CHECK: <{acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 1, 1>}>
// CHECK: <{input_unsigned = false, output_unsigned = true, per_channel = false, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>, scale32 = true}>
// CHECK: <{perms = array<i32: 0, 2, 1, 3>}> {note}
// CHECK: <{axis = 3 : i32}>
func.func @of_tosa_tools(%x: tensor<1x2x2x3xi8>, %m: tensor<1xi32>, %s: tensor<1xi8>) -> tensor<1x2x2xi32> {
  %zero = tosa.const values(dense<0> : tensor<1xi8>) : () -> tensor<1xi8>
  %0 = tosa.avg_pool2d %x, %zero, %zero kernel([2, 2]) stride([1, 1]) pad([0, 1, 0, 1]) acc_type(i32) : (tensor<1x2x2x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x3xi8>
  %1 = tosa.rescale %0, %m, %s, %zero, %zero scale32(true) rounding_mode<DOUBLE_ROUND> per_channel(false) input_unsigned(false) output_unsigned(true) : (tensor<1x2x2x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x3xi8>
  %2 = tosa.transpose %1 perms([0, 2, 1, 3]) {note} : (tensor<1x2x2x3xi8>) -> tensor<1x2x2x3xi8>
  %3 = tosa.argmax %2 axis(3) : (tensor<1x2x2x3xi8>) -> tensor<1x2x2xi32>
  return %3 : tensor<1x2x2xi32>
}

// -----
// CHECK: "tosa.variable"() <{initial_value = dense<1> : tensor<2xi32>, sym_name = "count", type = i32, var_shape = dense<2> : tensor<1xindex>}>
// CHECK: "tosa.variable"() <{sym_name = "unset", type = f32, var_shape = dense<> : tensor<0xindex>}>
// CHECK: "tosa.variable_read"() <{name = "count"}>
// CHECK: "tosa.cond_if"(%arg0, %0) ({
// CHECK: "tosa.cond_if"(%arg0) ({
// CHECK: "tosa.while_loop"(%arg0, %2) ({
// CHECK: "tosa.variable_write"(%3#1) <{name = "count"}>
tosa.variable @count = dense<1> : tensor<2xi32>
tosa.variable @unset : tensor<f32>
func.func @control_flow(%c: tensor<i1>) {
  %0 = tosa.variable_read @count : tensor<2xi32>
  %1 = tosa.cond_if %c (%a = %0) : tensor<i1> (tensor<2xi32>) -> tensor<2xi32> {
  ^bb0(%a: tensor<2xi32>):
    tosa.yield %a : tensor<2xi32>
  } else {
  ^bb0(%a: tensor<2xi32>):
    tosa.yield %a : tensor<2xi32>
  }
  %2 = tosa.cond_if %c : tensor<i1> -> tensor<2xi32> {
    tosa.yield %0 : tensor<2xi32>
  } else {
    tosa.yield %1 : tensor<2xi32>
  }
  %3:2 = tosa.while_loop (%go = %c, %a = %2) : (tensor<i1>, tensor<2xi32>) -> (tensor<i1>, tensor<2xi32>) {
    tosa.yield %go : tensor<i1>
  } do {
  ^bb0(%go: tensor<i1>, %a: tensor<2xi32>):
    %stop = tosa.logical_not %go : (tensor<i1>) -> tensor<i1>
    tosa.yield %stop, %a : tensor<i1>, tensor<2xi32>
  }
  tosa.variable_write @count, %3#1 : tensor<2xi32>
  return
}

// -----
// MLIR gives an i48 six bytes.
// CHECK: dense<[-2, 1099511627777]> : tensor<2xi48>
%0 = "tosa.const"() <{values = dense<"0xFEFFFFFFFFFF010000000001"> : tensor<2xi48>}> : () -> tensor<2xi48>
