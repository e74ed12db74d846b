// RUN: mini-opt %s -split-input-file -tfl-fit-to-runtime -tfl-runtime-verify \
// RUN:   --target-runtime=micro | mini-check %s

// CHECK-LABEL: @main
// CHECK: tfl.reduce_all
func.func @main(%a: tensor<7x3xi1>) -> tensor<7xi1> {
  %b = arith.constant dense<1> : tensor<1xi32>
  %0 = "tfl.reduce_any"(%a, %b) : (tensor<7x3xi1>, tensor<1xi32>) -> tensor<7xi1>
  return %0 : tensor<7xi1>
}

// -----

// CHECK-LABEL: @main
// CHECK: dense<-1.000000e+00>
// CHECK: tfl.maximum
// CHECK: tfl.minimum
func.func @main(%a: tensor<7xf32>) -> tensor<7xf32> {
  %0 = "tfl.relu_n1_to_1"(%a) : (tensor<7xf32>) -> tensor<7xf32>
  return %0 : tensor<7xf32>
}

// -----

// CHECK-LABEL: @main
// CHECK: tfl.select_v2
func.func @main(%a: tensor<i1>, %b: tensor<7xf32>, %c: tensor<7xf32>) -> tensor<7xf32> {
  %0 = "tfl.select"(%a, %b, %c) : (tensor<i1>, tensor<7xf32>, tensor<7xf32>) -> tensor<7xf32>
  return %0 : tensor<7xf32>
}

// -----

// CHECK-LABEL: @main
// CHECK: tfl.broadcast_to
func.func @main(%a: tensor<7x3xf32>) -> tensor<7x6xf32> {
  %b = arith.constant dense<[1, 2]> : tensor<2xi32>
  %0 = "tfl.tile"(%a, %b) : (tensor<7x3xf32>, tensor<2xi32>) -> tensor<7x6xf32>
  return %0 : tensor<7x6xf32>
}

// -----

// The broadcast has no kernel for six axes either.
// CHECK-LABEL: @main
// CHECK: tfl.broadcast_to{{.*}}tensor<2x1x1xf32>
func.func @main(%a: tensor<2x1x1x1x1x1xf32>) -> tensor<2x2x1x1x1x3xf32> {
  %b = arith.constant dense<[2, 2, 1, 1, 1, 3]> : tensor<6xi32>
  %0 = "tfl.broadcast_to"(%a, %b) : (tensor<2x1x1x1x1x1xf32>, tensor<6xi32>) -> tensor<2x2x1x1x1x3xf32>
  return %0 : tensor<2x2x1x1x1x3xf32>
}
