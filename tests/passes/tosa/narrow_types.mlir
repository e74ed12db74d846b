// RUN: mini-opt %s -split-input-file -tosa-legalize-tfl -tosa-narrow-types -tosa-fit-to-level | mini-check %s

// CHECK: @fits(%arg0: tensor<2x5xf32>, %arg1: tensor<2xi32>) -> tensor<2xi32>
// CHECK-NOT: tosa.cast
// CHECK: return
func.func @fits(%x: tensor<2x5xf32>, %least: tensor<2xi64>) -> tensor<2xi64> {
  %axis = arith.constant dense<1> : tensor<i32>
  %factor = arith.constant dense<500000000> : tensor<2xi64>
  %0 = "tfl.arg_max"(%x, %axis) : (tensor<2x5xf32>, tensor<i32>) -> tensor<2xi64>
  %1 = tfl.mul %0, %factor {fused_activation_function = "NONE"} : tensor<2xi64>
  %2 = "tfl.maximum"(%1, %least) : (tensor<2xi64>, tensor<2xi64>) -> tensor<2xi64>
  return %2 : tensor<2xi64>
}

// -----

// CHECK: @one_class_more({{.*}}) -> tensor<2xi64>
func.func @one_class_more(%x: tensor<2x6xf32>) -> tensor<2xi64> {
  %axis = arith.constant dense<1> : tensor<i32>
  %factor = arith.constant dense<500000000> : tensor<2xi64>
  %0 = "tfl.arg_max"(%x, %axis) : (tensor<2x6xf32>, tensor<i32>) -> tensor<2xi64>
  %1 = tfl.mul %0, %factor {fused_activation_function = "NONE"} : tensor<2xi64>
  return %1 : tensor<2xi64>
}

// -----

// CHECK: @compares_a_product(%arg0: tensor<2xi64>)
func.func @compares_a_product(%x: tensor<2xi64>) -> tensor<2xi1> {
  %0 = tfl.mul %x, %x {fused_activation_function = "NONE"} : tensor<2xi64>
  %1 = "tfl.less"(%0, %x) : (tensor<2xi64>, tensor<2xi64>) -> tensor<2xi1>
  return %1 : tensor<2xi1>
}
