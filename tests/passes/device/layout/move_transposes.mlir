// RUN: mini-opt %s -tf-move-transposes=direction=end --rewrite-log=%t -o %t.end
// RUN: mini-check %s < %t.end
// RUN: test $(grep -c '^tf-move-transposes checked' %t) = 5
// RUN: mini-opt %t.end -tf-move-transposes --rewrite-log=%t.back | mini-check %s --check-prefix=BEGIN
// RUN: grep -q '^tf-move-transposes checked elementwise' %t.back
// RUN: mini-opt %s -tf-move-transposes='direction=end fold-transpose-in-ops=false' | grep 'tf.MaxPool.*(tensor<1x3x4x2xf32>)'
// RUN: not mini-opt %s -tf-move-transposes=direction=up 2>&1 | grep "is begin or end, not 'up'"

// CHECK-LABEL: func @elementwise
// CHECK: "tf.Sub"(%arg0, %arg1)
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: "tf.Cast"{{.*}}-> tensor<2x3x4xf64>
// CHECK-NEXT: "tf.Transpose"
// CHECK-NEXT: return
// BEGIN-LABEL: func @elementwise
// BEGIN: "tf.Transpose"(%arg0
// BEGIN-NEXT: "tf.Transpose"(%arg1
// BEGIN-NEXT: "tf.Sub"
// BEGIN-NOT: "tf.Transpose"
// BEGIN: return
func.func @elementwise(%x: tensor<2x3x4xf32>, %y: tensor<2x1x4xf32>, %s: tensor<f32>) -> tensor<4x2x3xf64> {
  %p = "tf.Const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %0 = "tf.Transpose"(%x, %p) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<4x2x3xf32>
  %1 = "tf.Transpose"(%y, %p) : (tensor<2x1x4xf32>, tensor<3xi32>) -> tensor<4x2x1xf32>
  %2 = "tf.Sub"(%0, %1) : (tensor<4x2x3xf32>, tensor<4x2x1xf32>) -> tensor<4x2x3xf32>
  %3 = "tf.Mul"(%s, %2) : (tensor<f32>, tensor<4x2x3xf32>) -> tensor<4x2x3xf32>
  %4 = "tf.Cast"(%3) : (tensor<4x2x3xf32>) -> tensor<4x2x3xf64>
  return %4 : tensor<4x2x3xf64>
}

// CHECK-LABEL: func @axes
// CHECK: "tf.MirrorPad"(%arg0
// CHECK: "tf.Max"{{.*}}-> tensor<1x5x4xf32>
// CHECK: "tf.Sum"{{.*}}(tensor<1x5x4xf32>, tensor<i32>) -> tensor<1x5xf32>
// CHECK-NEXT: return
func.func @axes(%x: tensor<2x3x4xf32>) -> tensor<1x5xf32> {
  %p = "tf.Const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %pads = "tf.Const"() {value = dense<[[0, 0], [1, 0], [0, 2]]> : tensor<3x2xi64>} : () -> tensor<3x2xi64>
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Transpose"(%x, %p) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<4x2x3xf32>
  %1 = "tf.MirrorPad"(%0, %pads) {mode = "REFLECT"} : (tensor<4x2x3xf32>, tensor<3x2xi64>) -> tensor<4x3x5xf32>
  %2 = "tf.Max"(%1, %one) {keep_dims = true} : (tensor<4x3x5xf32>, tensor<i32>) -> tensor<4x1x5xf32>
  %3 = "tf.Sum"(%2, %zero) : (tensor<4x1x5xf32>, tensor<i32>) -> tensor<1x5xf32>
  return %3 : tensor<1x5xf32>
}

// CHECK-LABEL: func @format
// CHECK-NEXT: "tf.MaxPool"(%arg0) <{data_format = "NCHW", ksize = [1, 1, 3, 2]
// CHECK-NEXT: return
func.func @format(%x: tensor<1x2x3x4xf32>) -> tensor<1x2x1x3xf32> {
  %p = "tf.Const"() {value = dense<[0, 2, 3, 1]> : tensor<4xi32>} : () -> tensor<4xi32>
  %q = "tf.Const"() {value = dense<[0, 3, 1, 2]> : tensor<4xi64>} : () -> tensor<4xi64>
  %0 = "tf.Transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x3x4x2xf32>
  %1 = "tf.MaxPool"(%0) {ksize = [1, 3, 2, 1], strides = [1, 1, 1, 1], padding = "VALID"} : (tensor<1x3x4x2xf32>) -> tensor<1x1x3x2xf32>
  %2 = "tf.Transpose"(%1, %q) : (tensor<1x1x3x2xf32>, tensor<4xi64>) -> tensor<1x2x1x3xf32>
  return %2 : tensor<1x2x1x3xf32>
}

// CHECK-LABEL: func @constants
// CHECK: "tf.Sub"(%{{.*}}, %arg0) : (tensor<1x3x1xf32>, tensor<2x3x2xf32>)
// CHECK: "tf.ConcatV2"{{.*}}-> tensor<2x6x2xf32>
// CHECK-NEXT: "tf.Transpose"
// CHECK-NEXT: return
func.func @constants(%x: tensor<2x3x2xf32>) -> tensor<2x2x6xf32> {
  %p = "tf.Const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %means = "tf.Const"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>
  %axis = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Transpose"(%x, %p) : (tensor<2x3x2xf32>, tensor<3xi32>) -> tensor<2x2x3xf32>
  %1 = "tf.Sub"(%means, %0) : (tensor<3xf32>, tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
  %2 = "tf.ConcatV2"(%0, %1, %axis) : (tensor<2x2x3xf32>, tensor<2x2x3xf32>, tensor<i32>) -> tensor<2x2x6xf32>
  return %2 : tensor<2x2x6xf32>
}

// CHECK-LABEL: func @twice
// CHECK: "tf.Tanh"(%arg0)
func.func @twice(%x: tensor<2x3x4xf32>) -> tensor<3x4x2xf32> {
  %p = "tf.Const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %0 = "tf.Transpose"(%x, %p) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<4x2x3xf32>
  %1 = "tf.Transpose"(%0, %p) : (tensor<4x2x3xf32>, tensor<3xi32>) -> tensor<3x4x2xf32>
  %2 = "tf.Tanh"(%1) : (tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
  return %2 : tensor<3x4x2xf32>
}

// The axes that a sum leaves would be out of order, and a vector broadcasts along the last axis.
// CHECK-LABEL: func @near_misses
// CHECK: "tf.Sum"(%0,
// CHECK: "tf.AddV2"(%0, %arg1)
// BEGIN-LABEL: func @near_misses
// BEGIN: "tf.AddV2"(%0, %arg1)
// BEGIN-NEXT: "tf.Transpose"
func.func @near_misses(%x: tensor<3x3x3xf32>, %v: tensor<3xf32>) -> (tensor<3x3xf32>, tensor<3x3x3xf32>) {
  %p = "tf.Const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Transpose"(%x, %p) : (tensor<3x3x3xf32>, tensor<3xi32>) -> tensor<3x3x3xf32>
  %1 = "tf.Sum"(%0, %one) : (tensor<3x3x3xf32>, tensor<i32>) -> tensor<3x3xf32>
  %2 = "tf.AddV2"(%0, %v) : (tensor<3x3x3xf32>, tensor<3xf32>) -> tensor<3x3x3xf32>
  %3 = "tf.Transpose"(%2, %p) : (tensor<3x3x3xf32>, tensor<3xi32>) -> tensor<3x3x3xf32>
  return %1, %3 : tensor<3x3xf32>, tensor<3x3x3xf32>
}
