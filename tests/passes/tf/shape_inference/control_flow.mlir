// RUN: mini-opt %s -tf-shape-inference | mini-check %s
// RUN: mini-opt %s -tf-shape-inference=tighten-loop-invariants | mini-check %s --check-prefix=TIGHT

// A variable that grows is not given its first shape.
// CHECK-LABEL: func @growing(
func.func @growing(%x: tensor<1x4xf32>, %y: tensor<3xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
  // CHECK: return {{.*}} : tensor<?x4xf32>, tensor<3xf32>
  %a, %b = "tf.While"(%x, %y) {cond = @growing_cond, body = @growing_body, is_stateless = true} : (tensor<1x4xf32>, tensor<3xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  func.return %a, %b : tensor<*xf32>, tensor<*xf32>
}

// CHECK-LABEL: func private @growing_cond(
func.func private @growing_cond(%x: tensor<*xf32>, %y: tensor<*xf32>) -> tensor<i1> {
  %c = "tf.Opaque"() : () -> tensor<i1>
  func.return %c : tensor<i1>
}

// CHECK-LABEL: func private @growing_body(
func.func private @growing_body(%x: tensor<*xf32>, %y: tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
  // CHECK-SAME: tensor<?x4xf32>, %arg1: tensor<3xf32>
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.ConcatV2"(%x, %x, %axis) : (tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
  %b = "tf.Tanh"(%y) : (tensor<*xf32>) -> tensor<*xf32>
  func.return %a, %b : tensor<*xf32>, tensor<*xf32>
}

// TIGHT-LABEL: func @invariant(
// TIGHT-SAME: -> tensor<2x4xf32>
// CHECK-LABEL: func @invariant(
func.func @invariant(%x: tensor<2x4xf32>) -> tensor<?x4xf32> {
  // CHECK-SAME: -> tensor<?x4xf32>
  %a = "tf.While"(%x) {cond = @invariant_cond, body = @invariant_body, is_stateless = true, shape_invariant} : (tensor<2x4xf32>) -> tensor<?x4xf32>
  func.return %a : tensor<?x4xf32>
}

// CHECK-LABEL: func private @invariant_cond(
func.func private @invariant_cond(%x: tensor<*xf32>) -> tensor<i1> {
  %c = "tf.Opaque"() : () -> tensor<i1>
  func.return %c : tensor<i1>
}

// CHECK-LABEL: func private @invariant_body(
func.func private @invariant_body(%x: tensor<*xf32>) -> tensor<*xf32> {
  %a = "tf.Tanh"(%x) : (tensor<*xf32>) -> tensor<*xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func @branches(
func.func @branches(%c: tensor<i1>, %x: tensor<2x3xf32>) -> tensor<*xf32> {
  // CHECK-SAME: -> tensor<?x3xf32>
  %a = "tf.If"(%c, %x) {then_branch = @doubled, else_branch = @same, is_stateless = true} : (tensor<i1>, tensor<2x3xf32>) -> tensor<*xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func private @doubled(
func.func private @doubled(%x: tensor<*xf32>) -> tensor<*xf32> {
  %counts = "tf.Const"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %a = "tf.Tile"(%x, %counts) : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func private @same(
func.func private @same(%x: tensor<*xf32>) -> tensor<*xf32> {
  func.return %x : tensor<*xf32>
}

// The branch that does not fit never runs.
// CHECK-LABEL: func @guarded_by_rank(
func.func @guarded_by_rank(%x: tensor<2x3xf32>) -> tensor<*xf32> {
  // CHECK-SAME: -> tensor<2x3xf32>
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %rank = "tf.Rank"(%x) : (tensor<2x3xf32>) -> tensor<*xi32>
  %c = "tf.Equal"(%rank, %three) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi1>
  %a = "tf.If"(%c, %x) {then_branch = @squeezed, else_branch = @kept, is_stateless = true} : (tensor<*xi1>, tensor<2x3xf32>) -> tensor<*xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func private @squeezed(
func.func private @squeezed(%x: tensor<*xf32>) -> tensor<*xf32> {
  // CHECK-SAME: %arg0: tensor<*xf32>
  %a = "tf.Squeeze"(%x) {squeeze_dims = [2]} : (tensor<*xf32>) -> tensor<*xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func private @kept(
func.func private @kept(%x: tensor<*xf32>) -> tensor<*xf32> {
  func.return %x : tensor<*xf32>
}

// CHECK-LABEL: func @shape_from_callee(
func.func @shape_from_callee(%x: tensor<12xf32>, %like: tensor<3x4xf32>) -> tensor<*xf32> {
  // CHECK-SAME: -> tensor<3x4xf32>
  %shape = "tf.PartitionedCall"(%like) {config = "", config_proto = "", executor_type = "", f = @shape_of} : (tensor<3x4xf32>) -> tensor<*xi32>
  %a = "tf.Reshape"(%x, %shape) : (tensor<12xf32>, tensor<*xi32>) -> tensor<*xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func private @shape_of(
func.func private @shape_of(%x: tensor<*xf32>) -> tensor<*xi32> {
  %a = "tf.Shape"(%x) : (tensor<*xf32>) -> tensor<*xi32>
  func.return %a : tensor<*xi32>
}

// CHECK-LABEL: func @two_callers(
func.func @two_callers(%x: tensor<2x5xf32>, %y: tensor<3x5xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
  // CHECK-SAME: -> (tensor<?x5xf32>, tensor<?x5xf32>)
  %a = "tf.PartitionedCall"(%x) {config = "", config_proto = "", executor_type = "", f = @shared} : (tensor<2x5xf32>) -> tensor<*xf32>
  %b = "tf.PartitionedCall"(%y) {config = "", config_proto = "", executor_type = "", f = @shared} : (tensor<3x5xf32>) -> tensor<*xf32>
  func.return %a, %b : tensor<*xf32>, tensor<*xf32>
}

// CHECK-LABEL: func private @shared(
func.func private @shared(%x: tensor<*xf32>) -> tensor<*xf32> {
  func.return %x : tensor<*xf32>
}
