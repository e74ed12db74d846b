// Ops that ask for shapes, make tensors or rearrange them.
// RUN: mini-opt %s -tfl-decompose-tf | mini-check %s

// CHECK-LABEL: @sizes(
// CHECK: tf.Prod
// CHECK-NOT: ShapeN
func.func @sizes(%x: tensor<?x3xf32>, %y: tensor<?xf32>)
    -> (tensor<i32>, tensor<2xi32>, tensor<1xi32>) {
  %a = "tf.Size"(%x) : (tensor<?x3xf32>) -> tensor<i32>
  %b, %c = "tf.ShapeN"(%x, %y)
    : (tensor<?x3xf32>, tensor<?xf32>) -> (tensor<2xi32>, tensor<1xi32>)
  return %a, %b, %c : tensor<i32>, tensor<2xi32>, tensor<1xi32>
}

// CHECK-LABEL: @fills(
// CHECK: tf.Fill
// CHECK: tf.Fill
func.func @fills(%x: tensor<?xf32>, %s: tensor<2xi32>) -> (tensor<?xf32>, tensor<?x?xf32>) {
  %a = "tf.OnesLike"(%x) : (tensor<?xf32>) -> tensor<?xf32>
  %b = "tf.Empty"(%s) : (tensor<2xi32>) -> tensor<?x?xf32>
  return %a, %b : tensor<?xf32>, tensor<?x?xf32>
}

// CHECK-LABEL: @lin_space(
// CHECK: tf.Range
func.func @lin_space(%a: tensor<f32>, %b: tensor<f32>, %n: tensor<i32>) -> tensor<?xf32> {
  %c = "tf.LinSpace"(%a, %b, %n) : (tensor<f32>, tensor<f32>, tensor<i32>) -> tensor<?xf32>
  return %c : tensor<?xf32>
}

// CHECK-LABEL: @random_integers(
// CHECK: "tf.RandomUniform"
// CHECK: tf.Cast
func.func @random_integers(%s: tensor<1xi32>) -> tensor<?xi32> {
  %low = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %high = "tf.Const"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.RandomUniformInt"(%s, %low, %high)
    : (tensor<1xi32>, tensor<i32>, tensor<i32>) -> tensor<?xi32>
  return %a : tensor<?xi32>
}

// CHECK-LABEL: @old_forms(
// CHECK: tf.ConcatV2
// CHECK: tf.ReverseV2
// CHECK: tf.SpaceToBatchND
func.func @old_forms(%x: tensor<1x4x4x1xf32>, %p: tensor<2x2xi32>) -> tensor<4x?x?x2xf32> {
  %axis = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %flags = "tf.Const"() {value = dense<[false, true, false, false]> : tensor<4xi1>} : () -> tensor<4xi1>
  %a = "tf.Concat"(%axis, %x, %x)
    : (tensor<i32>, tensor<1x4x4x1xf32>, tensor<1x4x4x1xf32>) -> tensor<1x4x4x2xf32>
  %b = "tf.Reverse"(%a, %flags) : (tensor<1x4x4x2xf32>, tensor<4xi1>) -> tensor<1x4x4x2xf32>
  %c = "tf.SpaceToBatch"(%b, %p) {block_size = 2 : i64}
    : (tensor<1x4x4x2xf32>, tensor<2x2xi32>) -> tensor<4x?x?x2xf32>
  return %c : tensor<4x?x?x2xf32>
}

// CHECK-LABEL: @blocks_without_channels(
// CHECK: tf.Transpose
// CHECK-SAME: tensor<3x1x2xf32>
// CHECK: tf.Tanh
// CHECK: tf.Transpose
// CHECK-SAME: tensor<1x2x3xf32>
func.func @blocks_without_channels(%x: tensor<1x6xf32>) -> tensor<1x6xf32> {
  %block = "tf.Const"() {value = dense<3> : tensor<1xi32>} : () -> tensor<1xi32>
  %none = "tf.Const"() {value = dense<0> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %a = "tf.SpaceToBatchND"(%x, %block, %none)
    : (tensor<1x6xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<3x2xf32>
  %b = "tf.Tanh"(%a) : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %c = "tf.BatchToSpaceND"(%b, %block, %none)
    : (tensor<3x2xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<1x6xf32>
  return %c : tensor<1x6xf32>
}

// CHECK-LABEL: @roll(
// CHECK: dense<[3, 0, 1, 2]>
// CHECK: tf.GatherV2
func.func @roll(%x: tensor<4xf32>) -> tensor<4xf32> {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.Roll"(%x, %one, %zero) : (tensor<4xf32>, tensor<i32>, tensor<i32>) -> tensor<4xf32>
  return %a : tensor<4xf32>
}

// CHECK-LABEL: @lower_triangle(
// CHECK: [true, false], [true, true]
// CHECK: tf.SelectV2
func.func @lower_triangle(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %all = "tf.Const"() {value = dense<-1> : tensor<i64>} : () -> tensor<i64>
  %none = "tf.Const"() {value = dense<0> : tensor<i64>} : () -> tensor<i64>
  %a = "tf.MatrixBandPart"(%x, %all, %none)
    : (tensor<2x2xf32>, tensor<i64>, tensor<i64>) -> tensor<2x2xf32>
  return %a : tensor<2x2xf32>
}

// CHECK-LABEL: @upper_diagonal(
// CHECK: dense<[1, 5]>
// CHECK: tf.GatherV2
func.func @upper_diagonal(%x: tensor<3x3xf32>, %p: tensor<f32>) -> tensor<2xf32> {
  %k = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.MatrixDiagPartV3"(%x, %k, %p)
    : (tensor<3x3xf32>, tensor<i32>, tensor<f32>) -> tensor<2xf32>
  return %a : tensor<2xf32>
}

// CHECK-LABEL: @diagonals(
// CHECK: dense<[0, 4, 8]>
// CHECK: tf.MatrixDiag
func.func @diagonals(%x: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %a = "tf.DiagPart"(%x) : (tensor<3x3xf32>) -> tensor<3xf32>
  %b = "tf.Diag"(%a) : (tensor<3xf32>) -> tensor<3x3xf32>
  return %b : tensor<3x3xf32>
}

// CHECK-LABEL: @cross(
// CHECK: tf.GatherV2
// CHECK: tf.Sub
func.func @cross(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tf.Cross"(%x, %y) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %a : tensor<3xf32>
}
