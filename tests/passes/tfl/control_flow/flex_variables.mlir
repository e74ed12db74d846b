// RUN: mini-opt %s -tfl-legalize-variables-tf -tfl-fit-variables | mini-check %s
!v = tensor<!tf_type.resource<tensor<2xf32>>>

// A variable that a tf op takes stays with the Flex delegate in every function. Others do not.
// CHECK-LABEL: func @scale
// CHECK: "tf.VarHandleOp"() <{shared_name = "flex"}>
// CHECK: "tf.ResourceScatterMul"
// CHECK-LABEL: func @copy
// CHECK: "tf.VarHandleOp"() <{shared_name = "flex"}>
// CHECK: "tfl.var_handle"() <{container = "", shared_name = "builtin"}>
// CHECK: "tf.ReadVariableOp"
// CHECK: "tfl.assign_variable"
func.func @scale(%i: tensor<1xi32>, %x: tensor<1xf32>) {
  %v = "tf.VarHandleOp"() {shared_name = "flex"} : () -> !v
  "tf.ResourceScatterMul"(%v, %i, %x) : (!v, tensor<1xi32>, tensor<1xf32>) -> ()
  return
}

func.func @copy() {
  %v = "tf.VarHandleOp"() {shared_name = "flex"} : () -> !v
  %w = "tf.VarHandleOp"() {shared_name = "builtin"} : () -> !v
  %0 = "tf.ReadVariableOp"(%v) : (!v) -> tensor<2xf32>
  "tf.AssignVariableOp"(%w, %0) : (!v, tensor<2xf32>) -> ()
  return
}

// The kernel resizes only a result without dimensions. Halves are held as f32.
// CHECK-LABEL: func @dynamic
// CHECK: %[[X:.*]] = "tfl.read_variable"{{.*}} -> tensor<*xf32>
// CHECK-NEXT: %[[SHAPE:.*]] = "tfl.shape"(%[[X]])
// CHECK-NEXT: "tfl.reshape"(%[[X]], %[[SHAPE]]){{.*}} -> tensor<?x2xf32>
// CHECK-NEXT: "tf.Cast"{{.*}} -> tensor<?x2xf16>
func.func @dynamic() -> tensor<?x2xf16> {
  %v = "tf.VarHandleOp"() {shared_name = "history"} : () -> tensor<!tf_type.resource<tensor<?x2xf16>>>
  %0 = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<?x2xf16>>>) -> tensor<?x2xf16>
  return %0 : tensor<?x2xf16>
}

// CHECK-LABEL: func @step
// CHECK-NOT: "tf.Resource
// CHECK: "tf.TensorStridedSliceUpdate"
// CHECK: "tfl.assign_variable"
func.func @step(%g: tensor<2xf32>, %rate: tensor<f32>, %i: tensor<1xi32>) -> tensor<1xi32> {
  %v = "tf.VarHandleOp"() {shared_name = "weights"} : () -> !v
  "tf.ResourceApplyGradientDescent"(%v, %rate, %g) : (!v, tensor<f32>, tensor<2xf32>) -> ()
  "tf.ResourceStridedSliceAssign"(%v, %i, %i, %i, %rate) : (!v, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<f32>) -> ()
  %h = "tf.VarHandleOp"() {shared_name = "any"} : () -> tensor<!tf_type.resource<tensor<?xf32>>>
  %0 = "tf.VariableShape"(%h) : (tensor<!tf_type.resource<tensor<?xf32>>>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}
