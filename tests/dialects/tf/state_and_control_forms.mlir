// RUN: mini-opt %s -canonicalize | mini-check %s

// CHECK-LABEL: func private @first(
func.func private @first(%x: tensor<f32>) -> tensor<f32> {
  func.return %x : tensor<f32>
}

// CHECK-LABEL: func private @second(
func.func private @second(%x: tensor<f32>) -> tensor<f32> {
  func.return %x : tensor<f32>
}

// CHECK-LABEL: func @constant_selectors(
func.func @constant_selectors(%x: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  // CHECK: "tf.PartitionedCall"(%arg0){{.*}}f = @second
  // CHECK: "tf.StatefulPartitionedCall"(%arg0){{.*}}f = @first
  %no = "tf.Const"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>
  %beyond = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.If"(%no, %x) {then_branch = @first, else_branch = @second, is_stateless = true} : (tensor<i1>, tensor<f32>) -> tensor<f32>
  %b = "tf.Case"(%beyond, %x) {branches = [@second, @first], is_stateless = false} : (tensor<i32>, tensor<f32>) -> tensor<f32>
  func.return %a, %b : tensor<f32>, tensor<f32>
}

// CHECK-LABEL: func @output_shapes(
func.func @output_shapes(%c: tensor<i1>, %x: tensor<f32>) -> tensor<f32> {
  // CHECK: "tf.If"
  // CHECK-NOT: output_shapes
  %a = "tf.If"(%c, %x) {then_branch = @first, else_branch = @second, is_stateless = true, output_shapes = [#tf_type.shape<>]} : (tensor<i1>, tensor<f32>) -> tensor<f32>
  func.return %a : tensor<f32>
}

// CHECK-LABEL: func @assertions(
func.func @assertions(%c: tensor<i1>, %x: tensor<f32>) {
  // CHECK: "tf.Assert"(%arg0,
  // CHECK-NOT: tf.Assert
  %yes = "tf.Const"() {value = dense<true> : tensor<i1>} : () -> tensor<i1>
  "tf.Assert"(%c, %x) : (tensor<i1>, tensor<f32>) -> ()
  "tf.Assert"(%yes, %x) : (tensor<i1>, tensor<f32>) -> ()
  func.return
}

// CHECK-LABEL: func @reads(
func.func @reads(%v: tensor<!tf_type.resource<tensor<2xf32>>>, %rows: tensor<4x2xf32>, %shape: tensor<1xi32>, %i: tensor<i32>) -> (tensor<2xf32>, tensor<2xf32>) {
  // CHECK: "tf.ReadVariableOp"(%arg0)
  // CHECK: "tf.GatherV2"(%arg1, %arg3,
  %loose = "tf.Cast"(%v) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<*x!tf_type.resource>
  %a = "tf.ReadVariableOp"(%loose) : (tensor<*x!tf_type.resource>) -> tensor<2xf32>
  %list = "tf.TensorListFromTensor"(%rows, %shape) : (tensor<4x2xf32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  %b = "tf.TensorListGetItem"(%list, %i, %shape) : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<i32>, tensor<1xi32>) -> tensor<2xf32>
  func.return %a, %b : tensor<2xf32>, tensor<2xf32>
}

// CHECK-LABEL: func @shapes(
func.func @shapes(%x: tensor<?xf32>, %y: tensor<7x2xf32>, %z: tensor<?x?xf32>) -> (tensor<1xi32>, tensor<2xi32>, tensor<2xi32>) {
  // CHECK: %[[KNOWN:.*]] = "tf.Const"() <{value = dense<[7, 2]>
  // CHECK: %[[REST:.*]]:2 = "tf.ShapeN"(%arg0, %arg2)
  // CHECK: return %[[REST]]#0, %[[KNOWN]], %[[REST]]#1
  %a, %b, %c = "tf.ShapeN"(%x, %y, %z) : (tensor<?xf32>, tensor<7x2xf32>, tensor<?x?xf32>) -> (tensor<1xi32>, tensor<2xi32>, tensor<2xi32>)
  func.return %a, %b, %c : tensor<1xi32>, tensor<2xi32>, tensor<2xi32>
}
