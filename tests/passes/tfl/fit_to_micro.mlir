// RUN: mini-opt %s -tfl-fit-to-runtime -tfl-runtime-verify --target-runtime=micro | mini-check %s

// CHECK-LABEL: @any
// CHECK: tfl.reduce_all
func.func @any(%a: tensor<7x3xi1>) -> tensor<7xi1> {
  %b = arith.constant dense<1> : tensor<1xi32>
  %0 = "tfl.reduce_any"(%a, %b) : (tensor<7x3xi1>, tensor<1xi32>) -> tensor<7xi1>
  return %0 : tensor<7xi1>
}

// CHECK-LABEL: @clamp
// CHECK: dense<-1.000000e+00>
// CHECK: tfl.maximum
// CHECK: tfl.minimum
func.func @clamp(%a: tensor<7xf32>) -> tensor<7xf32> {
  %0 = "tfl.relu_n1_to_1"(%a) : (tensor<7xf32>) -> tensor<7xf32>
  return %0 : tensor<7xf32>
}

// CHECK-LABEL: @select
// CHECK: tfl.select_v2
func.func @select(%a: tensor<i1>, %b: tensor<7xf32>, %c: tensor<7xf32>) -> tensor<7xf32> {
  %0 = "tfl.select"(%a, %b, %c) : (tensor<i1>, tensor<7xf32>, tensor<7xf32>) -> tensor<7xf32>
  return %0 : tensor<7xf32>
}

// CHECK-LABEL: @tile
// CHECK-NEXT: "tfl.concatenation"(%arg0, %arg0) <{axis = 1 : i32
// CHECK-NEXT: return
func.func @tile(%a: tensor<7x3xf32>) -> tensor<7x6xf32> {
  %b = arith.constant dense<[1, 2]> : tensor<2xi32>
  %0 = "tfl.tile"(%a, %b) : (tensor<7x3xf32>, tensor<2xi32>) -> tensor<7x6xf32>
  return %0 : tensor<7x6xf32>
}
