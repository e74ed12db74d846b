// RUN: mini-opt %s -tf-device-decompose-resource-ops \
// RUN:   | mini-check %s --implicit-check-not=tf.Resource --implicit-check-not=tf.Rng
// RUN: mini-opt %s -tf-device-decompose-resource-ops --rewrite-log=%t -o /dev/null
// RUN: test $(grep -c '^tf-device-decompose-resource-ops checked' %t) = 4
// RUN: mini-opt %s -tf-device-decompose-resource-ops-in-cluster | mini-check %s --check-prefix=CLUSTER
!x = tensor<3x2xf32>
!v = tensor<!tf_type.resource<!x>>
!philox = tensor<!tf_type.resource<tensor<3xi64>>>
!threefry = tensor<!tf_type.resource<tensor<2xi64>>>

// A scalar update serves for every row, and a scalar index takes one.
// CHECK-LABEL: func @scatters
// CHECK: "tf.TensorScatterAdd"
// CHECK: "tf.TensorScatterUpdate"
// CHECK: "tf.TensorScatterSub"
// CHECK: "tf.GatherV2"
// CLUSTER-LABEL: func @scatters
// CLUSTER: "tf.ResourceScatterAdd"
func.func @scatters(%x: !x, %s: tensor<f32>, %row: tensor<2xf32>, %rows: tensor<2x2xf32>) -> (!x, tensor<2x2xf32>) {
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> !v
  %twice = "tf.Const"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %ends = "tf.Const"() {value = dense<[2, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  "tf.AssignVariableOp"(%v, %x) : (!v, !x) -> ()
  "tf.ResourceScatterAdd"(%v, %twice, %s) : (!v, tensor<2xi32>, tensor<f32>) -> ()
  "tf.ResourceScatterUpdate"(%v, %one, %row) : (!v, tensor<i32>, tensor<2xf32>) -> ()
  "tf.ResourceScatterSub"(%v, %ends, %rows) : (!v, tensor<2xi32>, tensor<2x2xf32>) -> ()
  %0 = "tf.ReadVariableOp"(%v) : (!v) -> !x
  %1 = "tf.ResourceGather"(%v, %ends) : (!v, tensor<2xi32>) -> tensor<2x2xf32>
  return %0, %1 : !x, tensor<2x2xf32>
}

// A negative word is about to overflow, and then carries into the next.
// CHECK-LABEL: func @philox
func.func @philox(%state: tensor<3xi64>, %delta: tensor<ui64>) -> (tensor<3xi64>, tensor<3xi64>) {
  %v = "tf.VarHandleOp"() {shared_name = "philox"} : () -> !philox
  %algorithm = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %low = "tf.Const"() {value = dense<[100, 0, 0]> : tensor<3xi64>} : () -> tensor<3xi64>
  %start = "tf.Sub"(%state, %low) : (tensor<3xi64>, tensor<3xi64>) -> tensor<3xi64>
  "tf.AssignVariableOp"(%v, %start) : (!philox, tensor<3xi64>) -> ()
  %0 = "tf.RngReadAndSkip"(%v, %algorithm, %delta) : (!philox, tensor<i32>, tensor<ui64>) -> tensor<3xi64>
  %1 = "tf.ReadVariableOp"(%v) : (!philox) -> tensor<3xi64>
  return %0, %1 : tensor<3xi64>, tensor<3xi64>
}

// CHECK-LABEL: func @threefry
func.func @threefry(%state: tensor<2xi64>, %delta: tensor<ui64>) -> (tensor<3xi64>, tensor<2xi64>) {
  %v = "tf.VarHandleOp"() {shared_name = "threefry"} : () -> !threefry
  %algorithm = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  "tf.AssignVariableOp"(%v, %state) : (!threefry, tensor<2xi64>) -> ()
  %0 = "tf.RngReadAndSkip"(%v, %algorithm, %delta) : (!threefry, tensor<i32>, tensor<ui64>) -> tensor<3xi64>
  %1 = "tf.ReadVariableOp"(%v) : (!threefry) -> tensor<2xi64>
  return %0, %1 : tensor<3xi64>, tensor<2xi64>
}

// CLUSTER-LABEL: func @clustered
// CLUSTER: "tf.AssignSubVariableOp"
// CLUSTER-NOT: "tf.Assign{{Add|Sub}}VariableOp"
func.func @clustered(%x: !x, %y: !x) -> !x {
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> !v
  "tf.AssignVariableOp"(%v, %x) : (!v, !x) -> ()
  "tf.AssignSubVariableOp"(%v, %y) : (!v, !x) -> ()
  "tf_device.cluster"() ({
    "tf.AssignAddVariableOp"(%v, %x) : (!v, !x) -> ()
    func.call @subtract(%v, %y) : (!v, !x) -> ()
    tf_device.return
  }) : () -> ()
  %0 = "tf.ReadVariableOp"(%v) : (!v) -> !x
  return %0 : !x
}

func.func private @subtract(%v: !v, %y: !x) {
  "tf.AssignSubVariableOp"(%v, %y) : (!v, !x) -> ()
  return
}
