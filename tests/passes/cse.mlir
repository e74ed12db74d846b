// RUN: mini-opt %s -cse | mini-check %s

// CHECK-LABEL: @swapped_operands
// CHECK-NEXT: %[[SUM:.*]] = arith.addi
// CHECK-NEXT: %[[A:.*]] = arith.subi %arg0, %arg1
// CHECK-NEXT: %[[B:.*]] = arith.subi %arg1, %arg0
// CHECK-NEXT: return %[[SUM]], %[[SUM]], %[[A]], %[[B]]
func.func @swapped_operands(%x: i32, %y: i32) -> (i32, i32, i32, i32) {
  %0 = arith.addi %x, %y : i32
  %1 = arith.addi %y, %x : i32
  %2 = arith.subi %x, %y : i32
  %3 = arith.subi %y, %x : i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

// CHECK-LABEL: @reads_merge_until_a_write
// CHECK-NEXT: %[[OLD:.*]] = "tf.ReadVariableOp"
// CHECK-NEXT: "tf.AssignVariableOp"(%arg0, %arg1)
// CHECK-NEXT: %[[NEW:.*]] = "tf.ReadVariableOp"
// CHECK-NEXT: return %[[OLD]], %[[OLD]], %[[NEW]]
func.func @reads_merge_until_a_write(%v: tensor<!tf_type.resource>, %x: tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource>) -> tensor<f32>
  %1 = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource>) -> tensor<f32>
  "tf.AssignVariableOp"(%v, %x) : (tensor<!tf_type.resource>, tensor<f32>) -> ()
  %2 = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource>) -> tensor<f32>
  return %0, %1, %2 : tensor<f32>, tensor<f32>, tensor<f32>
}

// CHECK-LABEL: @random_numbers_differ
// CHECK-COUNT-2: tf.RandomUniform
func.func @random_numbers_differ(%shape: tensor<1xi32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %0 = "tf.RandomUniform"(%shape) : (tensor<1xi32>) -> tensor<?xf32>
  %1 = "tf.RandomUniform"(%shape) : (tensor<1xi32>) -> tensor<?xf32>
  return %0, %1 : tensor<?xf32>, tensor<?xf32>
}

// CHECK-LABEL: @branches_share_only_what_came_before
// CHECK: tf.Neg
// CHECK-NOT: tf.Neg
// CHECK-COUNT-2: tf.Abs
func.func @branches_share_only_what_came_before(%c: tensor<i1>, %x: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %0 = "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
  %1 = "tf.IfRegion"(%c) ({
    %2 = "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
    %3 = "tf.Abs"(%2) : (tensor<f32>) -> tensor<f32>
    "tf.Yield"(%3) : (tensor<f32>) -> ()
  }, {
    %2 = "tf.Abs"(%0) : (tensor<f32>) -> tensor<f32>
    "tf.Yield"(%2) : (tensor<f32>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> tensor<f32>
  return %0, %1 : tensor<f32>, tensor<f32>
}
