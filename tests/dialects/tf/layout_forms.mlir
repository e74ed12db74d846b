// RUN: mini-opt %s -canonicalize | mini-check %s

// CHECK-LABEL: func @reshapes(
func.func @reshapes(%x: tensor<2x6xf32>, %s: tensor<2xi32>) -> (tensor<?x?xf32>, tensor<2x6x1xf32>) {
  // CHECK: "tf.Reshape"(%arg0, %arg1)
  // CHECK: "tf.Reshape"(%arg0, %{{.*}}) : (tensor<2x6xf32>, tensor<3xi32>) -> tensor<2x6x1xf32>
  %flat = "tf.Const"() {value = dense<12> : tensor<1xi32>} : () -> tensor<1xi32>
  %f = "tf.Reshape"(%x, %flat) : (tensor<2x6xf32>, tensor<1xi32>) -> tensor<12xf32>
  %a = "tf.Reshape"(%f, %s) : (tensor<12xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %b = "tf.Pack"(%x) {axis = -1} : (tensor<2x6xf32>) -> tensor<2x6x1xf32>
  func.return %a, %b : tensor<?x?xf32>, tensor<2x6x1xf32>
}

// CHECK-LABEL: func @no_elements(
func.func @no_elements(%x: tensor<0x3xf32>) -> tensor<0x3xf32> {
  // CHECK: dense<> : tensor<0x3xf32>
  // CHECK-NOT: tf.Exp
  %a = "tf.Exp"(%x) : (tensor<0x3xf32>) -> tensor<0x3xf32>
  func.return %a : tensor<0x3xf32>
}

// CHECK-LABEL: func @unary_around_concat_and_unpack(
func.func @unary_around_concat_and_unpack(%x: tensor<2xf32>, %y: tensor<2xf32>, %z: tensor<2x5xf32>) -> (tensor<4xf32>, tensor<5xf32>, tensor<5xf32>) {
  // CHECK: %[[JOINED:.*]] = "tf.ConcatV2"(%arg0, %arg1,
  // CHECK: "tf.Neg"(%[[JOINED]])
  // CHECK: %[[LOG:.*]] = "tf.Log1p"(%arg2)
  // CHECK: "tf.Unpack"(%[[LOG]])
  // CHECK-NOT: tf.Log1p
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %m = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %n = "tf.Neg"(%y) : (tensor<2xf32>) -> tensor<2xf32>
  %a = "tf.ConcatV2"(%m, %n, %axis) : (tensor<2xf32>, tensor<2xf32>, tensor<i32>) -> tensor<4xf32>
  %p, %q = "tf.Unpack"(%z) : (tensor<2x5xf32>) -> (tensor<5xf32>, tensor<5xf32>)
  %b = "tf.Log1p"(%p) : (tensor<5xf32>) -> tensor<5xf32>
  %c = "tf.Log1p"(%q) : (tensor<5xf32>) -> tensor<5xf32>
  func.return %a, %b, %c : tensor<4xf32>, tensor<5xf32>, tensor<5xf32>
}

// CHECK-LABEL: func @scaled_columns(
func.func @scaled_columns(%x: tensor<4x1xf32>, %y: tensor<4x1xf32>, %z: tensor<4x1xf32>) -> tensor<4x3xf32> {
  // CHECK: %[[SCALES:.*]] = "tf.Const"() <{value = dense<[5.000000e+00, 1.000000e+00, 7.000000e+00]>
  // CHECK: %[[JOINED:.*]] = "tf.ConcatV2"(%arg0, %arg1, %arg2,
  // CHECK: "tf.Mul"(%[[JOINED]], %[[SCALES]])
  %axis = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %five = "tf.Const"() {value = dense<5.0> : tensor<f32>} : () -> tensor<f32>
  %seven = "tf.Const"() {value = dense<7.0> : tensor<f32>} : () -> tensor<f32>
  %m = "tf.Mul"(%x, %five) : (tensor<4x1xf32>, tensor<f32>) -> tensor<4x1xf32>
  %n = "tf.Mul"(%z, %seven) : (tensor<4x1xf32>, tensor<f32>) -> tensor<4x1xf32>
  %a = "tf.ConcatV2"(%m, %y, %n, %axis) : (tensor<4x1xf32>, tensor<4x1xf32>, tensor<4x1xf32>, tensor<i32>) -> tensor<4x3xf32>
  func.return %a : tensor<4x3xf32>
}

// CHECK-LABEL: func @bare_column_has_no_neutral_minuend(
func.func @bare_column_has_no_neutral_minuend(%x: tensor<4x1xf32>, %y: tensor<4x1xf32>, %s: tensor<f32>) -> tensor<4x3xf32> {
  // CHECK-NOT: tf.Pack
  %axis = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %m = "tf.Sub"(%s, %x) : (tensor<f32>, tensor<4x1xf32>) -> tensor<4x1xf32>
  %n = "tf.Sub"(%s, %y) : (tensor<f32>, tensor<4x1xf32>) -> tensor<4x1xf32>
  %a = "tf.ConcatV2"(%m, %n, %y, %axis) : (tensor<4x1xf32>, tensor<4x1xf32>, tensor<4x1xf32>, tensor<i32>) -> tensor<4x3xf32>
  func.return %a : tensor<4x3xf32>
}

// CHECK-LABEL: func @tiles(
func.func @tiles(%x: tensor<3x1xf32>, %y: tensor<3x4xf32>, %z: tensor<3x1xf32>) -> (tensor<3x4xf32>, tensor<3x4xf32>) {
  // CHECK: %[[TILED:.*]] = "tf.Tile"(%arg0
  // CHECK: "tf.Mul"(%arg0, %arg1)
  // CHECK: "tf.Mul"(%[[TILED]], %arg2)
  %counts = "tf.Const"() {value = dense<[1, 4]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %counts) : (tensor<3x1xf32>, tensor<2xi32>) -> tensor<3x4xf32>
  %a = "tf.Mul"(%t, %y) : (tensor<3x4xf32>, tensor<3x4xf32>) -> tensor<3x4xf32>
  %b = "tf.Mul"(%t, %z) : (tensor<3x4xf32>, tensor<3x1xf32>) -> tensor<3x4xf32>
  func.return %a, %b : tensor<3x4xf32>, tensor<3x4xf32>
}
