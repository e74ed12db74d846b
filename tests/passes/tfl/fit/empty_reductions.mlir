// XNNPACK, and the kernels of old runtimes, write no result if there is nothing to reduce.
// RUN: mini-opt %s -tfl-fit-to-runtime -tfl-runtime-verify | mini-check %s --check-prefixes=CHECK,TODAY
// RUN: mini-opt %s -tfl-fit-to-runtime -tfl-runtime-verify --target-runtime=2.4 \
// RUN:   | mini-check %s --check-prefixes=CHECK,OLD

// CHECK-LABEL: @sum_of_some_rows(
// TODAY: "tfl.sum"(%arg0, {{.*}}tensor<1x2xi32>) -> tensor<f32>
// OLD: dense<{{.}}[0, 1], [0, 0]]>
// OLD: %[[PADDED:.*]] = "tfl.pad"(%arg0,
// OLD: "tfl.sum"(%[[PADDED]], {{.*}}tensor<1x2xi32>) -> tensor<f32>
func.func @sum_of_some_rows(%x: tensor<?x3xf32>) -> tensor<f32> {
  %axes = arith.constant dense<[-2, 1]> : tensor<2xi32>
  %0 = "tfl.sum"(%x, %axes) {keep_dims = false} : (tensor<?x3xf32>, tensor<2xi32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @mean_of_some_rows(
// CHECK: "tfl.mean"(%arg0, {{.*}}tensor<1x1xi32>)
func.func @mean_of_some_rows(%x: tensor<?x3xf32>) -> tensor<3xf32> {
  %axis = arith.constant dense<0> : tensor<i32>
  %0 = "tfl.mean"(%x, %axis) {keep_dims = false} : (tensor<?x3xf32>, tensor<i32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @product(
// TODAY: "tfl.reduce_prod"(%arg0, {{.*}}tensor<1xi32>)
// OLD: %[[ONE:.*]] = {{.*}}dense<1> : tensor<i32>
// OLD: "tfl.padv2"(%arg0, %{{.*}}, %[[ONE]])
func.func @product(%x: tensor<?xi32>) -> tensor<i32> {
  %axis = arith.constant dense<0> : tensor<1xi32>
  %0 = "tfl.reduce_prod"(%x, %axis) {keep_dims = false} : (tensor<?xi32>, tensor<1xi32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// The pad is itself rewritten, since no kernel pads bools.
// CHECK-LABEL: @any(
// TODAY-NOT: tfl.pad
// OLD: tfl.pad
// OLD-NOT: tfl.pad
// CHECK: tfl.reduce_any
func.func @any(%x: tensor<?xi1>) -> tensor<i1> {
  %axis = arith.constant dense<0> : tensor<1xi32>
  %0 = "tfl.reduce_any"(%x, %axis) : (tensor<?xi1>, tensor<1xi32>) -> tensor<i1>
  return %0 : tensor<i1>
}

// CHECK-LABEL: @rows_are_never_empty(
// CHECK: "tfl.sum"(%arg0, {{.*}}tensor<1xi32>)
func.func @rows_are_never_empty(%x: tensor<?x3xf32>) -> tensor<?xf32> {
  %axis = arith.constant dense<1> : tensor<1xi32>
  %0 = "tfl.sum"(%x, %axis) {keep_dims = false} : (tensor<?x3xf32>, tensor<1xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
