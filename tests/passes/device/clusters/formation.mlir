// RUN: mini-opt %s -tf-device-cluster-formation | mini-check %s
// RUN: mini-opt %s -tf-device-cluster-formation -tf-device-cluster-formation | mini-check %s

!v = tensor<!tf_type.resource<tensor<f32>>>

// The cosine needs the first op of the launch, so it moves after the launch.
// CHECK-LABEL: func @interleaved
// CHECK-NEXT: %[[GPU:.*]]:2 = "tf_device.launch"() <{device = "gpu"}>
// CHECK-NEXT: "tf.Sin"(%arg0) :
// CHECK-NEXT: tf.Neg
// CHECK: %[[COS:.*]] = "tf.Cos"(%[[GPU]]#0)
// CHECK-NEXT: "tf_device.launch"() <{device = "gpu"}>
// CHECK-NEXT: "tf.Sub"(%[[COS]], %[[GPU]]#1)
func.func @interleaved(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.Sin"(%x) {device = "gpu"} : (tensor<f32>) -> tensor<f32>
  %1 = "tf.Cos"(%0) {device = ""} : (tensor<f32>) -> tensor<f32>
  %2 = "tf.Neg"(%0) {device = "gpu"} : (tensor<f32>) -> tensor<f32>
  %3 = "tf.Sub"(%1, %2) {device = "gpu"} : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %3 : tensor<f32>
}

// The read follows the write that went into the launch.
// CHECK-LABEL: func @effects
// CHECK: tf_device.launch
// CHECK-NEXT: tf.AssignVariableOp
// CHECK-NEXT: tf.Neg
// CHECK: tf.ReadVariableOp
// CHECK-NEXT: tf_device.launch
// CHECK-NEXT: tf.AssignVariableOp
func.func @effects(%x: tensor<f32>, %y: tensor<f32>) -> tensor<f32> {
  %v = "tf.VarHandleOp"() {container = "", shared_name = "v"} : () -> !v
  "tf.AssignVariableOp"(%v, %x) : (!v, tensor<f32>) -> ()
  "tf.AssignVariableOp"(%v, %y) {device = "gpu"} : (!v, tensor<f32>) -> ()
  %0 = "tf.ReadVariableOp"(%v) : (!v) -> tensor<f32>
  %1 = "tf.Neg"(%x) {device = "gpu"} : (tensor<f32>) -> tensor<f32>
  "tf.AssignVariableOp"(%v, %1) {device = "gpu"} : (!v, tensor<f32>) -> ()
  return %0 : tensor<f32>
}

// One launch for each device would make each wait for the other, through a region.
// CHECK-LABEL: func @crossing
// CHECK-COUNT-3: tf_device.launch
// CHECK-NOT: tf_device.launch
func.func @crossing(%c: tensor<i1>, %x: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %0 = "tf.Sin"(%x) {device = "a"} : (tensor<f32>) -> tensor<f32>
  %1 = "tf.Cos"(%x) {device = "b"} : (tensor<f32>) -> tensor<f32>
  %2 = "tf.Neg"(%0) {device = "b"} : (tensor<f32>) -> tensor<f32>
  %3 = "tf.IfRegion"(%c) ({
    "tf.Yield"(%1) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%x) : (tensor<f32>) -> ()
  }) {device = "a", is_stateless = true} : (tensor<i1>) -> tensor<f32>
  return %2, %3 : tensor<f32>, tensor<f32>
}
