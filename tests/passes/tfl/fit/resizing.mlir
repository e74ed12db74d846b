// RUN: mini-opt %s -tfl-guard-resizing | mini-check %s

func.func @main(%x: tensor<?x4xf32>, %flag: tensor<i1>) -> (tensor<4xf32>, tensor<4xf32>) {
  %shape = "tfl.shape"(%x) : (tensor<?x4xf32>) -> tensor<2xi32>
  %zero = arith.constant dense<0> : tensor<i32>
  %one = arith.constant dense<1> : tensor<i32>
  %rows = "tfl.gather"(%shape, %zero) {axis = 0 : i32} : (tensor<2xi32>, tensor<i32>) -> tensor<i32>
  %single = "tfl.equal"(%rows, %one) : (tensor<i32>, tensor<i32>) -> tensor<i1>
  %0 = "tf.If"(%single, %x) {then_branch = @only_row, else_branch = @first_row, is_stateless = true}
      : (tensor<i1>, tensor<?x4xf32>) -> tensor<4xf32>
  %1 = "tf.If"(%flag, %x) {then_branch = @by_flag, else_branch = @by_flag, is_stateless = true}
      : (tensor<i1>, tensor<?x4xf32>) -> tensor<4xf32>
  return %0, %1 : tensor<4xf32>, tensor<4xf32>
}

// The branch is prepared only once it runs, and XNNPACK does not get its reshape.
// CHECK-LABEL: @only_row(
// CHECK: %[[HIDDEN:.*]] = "tfl.cast"
// CHECK: %[[COPY:.*]] = "tfl.reshape"(%arg0, %[[HIDDEN]])
// CHECK: %[[SHAPE:.*]] = "tfl.reshape"({{.*}}) -> tensor<1xi32>
// CHECK: "tfl.reshape"(%[[COPY]], %[[SHAPE]])
func.func private @only_row(%x: tensor<?x4xf32>) -> tensor<4xf32> {
  %shape = arith.constant dense<4> : tensor<1xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<?x4xf32>, tensor<1xi32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

func.func private @first_row(%x: tensor<?x4xf32>) -> tensor<4xf32> {
  %zero = arith.constant dense<0> : tensor<i32>
  %0 = "tfl.gather"(%x, %zero) {axis = 0 : i32} : (tensor<?x4xf32>, tensor<i32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// Its condition says nothing of the shapes.
// CHECK-LABEL: @by_flag(
// CHECK: "tfl.gather"(%arg0,
func.func private @by_flag(%x: tensor<?x4xf32>) -> tensor<4xf32> {
  %zero = arith.constant dense<0> : tensor<i32>
  %0 = "tfl.gather"(%x, %zero) {axis = 0 : i32} : (tensor<?x4xf32>, tensor<i32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
