// Ops that look like ones with a builtin form, but would give other results. They stay.
// RUN: mini-opt %s -tfl-convert-pipeline | mini-check %s

// CHECK-LABEL: @bad_indices_are_ignored(
// CHECK-DAG: tf.GatherNd
// CHECK-DAG: tf.ScatterNd
// CHECK-DAG: tf.TensorScatterAdd
// CHECK-DAG: tf.TensorScatterUpdate
func.func @bad_indices_are_ignored(%x: tensor<2x3xf32>, %i: tensor<1x2xi32>, %u: tensor<1xf32>)
    -> (tensor<1xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>) {
  %shape = "tf.Const"() {value = dense<[2, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %a = "tf.GatherNd"(%x, %i) {bad_indices_policy = "IGNORE"}
    : (tensor<2x3xf32>, tensor<1x2xi32>) -> tensor<1xf32>
  %b = "tf.ScatterNd"(%i, %u, %shape) {bad_indices_policy = "IGNORE"}
    : (tensor<1x2xi32>, tensor<1xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %c = "tf.TensorScatterAdd"(%x, %i, %u) {bad_indices_policy = "IGNORE"}
    : (tensor<2x3xf32>, tensor<1x2xi32>, tensor<1xf32>) -> tensor<2x3xf32>
  %d = "tf.TensorScatterUpdate"(%x, %i, %u) {bad_indices_policy = "IGNORE"}
    : (tensor<2x3xf32>, tensor<1x2xi32>, tensor<1xf32>) -> tensor<2x3xf32>
  return %a, %b, %c, %d : tensor<1xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @bad_indices_are_errors(
// CHECK: tfl.gather_nd
func.func @bad_indices_are_errors(%x: tensor<2x3xf32>, %i: tensor<1x2xi32>) -> tensor<1xf32> {
  %a = "tf.GatherNd"(%x, %i) {bad_indices_policy = "ERROR"}
    : (tensor<2x3xf32>, tensor<1x2xi32>) -> tensor<1xf32>
  return %a : tensor<1xf32>
}

// CHECK-LABEL: @variable_without_a_name(
// CHECK: tf.VarHandleOp
func.func @variable_without_a_name(%x: tensor<f32>) {
  %v = "tf.VarHandleOp"() {container = "", shared_name = ""}
    : () -> tensor<!tf_type.resource<tensor<f32>>>
  "tf.AssignVariableOp"(%v, %x) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
  return
}

// CHECK-LABEL: @transposed_conv_3d_in_groups(
// CHECK: tf.Conv3DBackpropInputV2
func.func @transposed_conv_3d_in_groups(%f: tensor<1x1x1x2x6xf32>, %x: tensor<1x2x2x2x6xf32>)
    -> tensor<1x2x2x2x4xf32> {
  %shape = "tf.Const"() {value = dense<[1, 2, 2, 2, 4]> : tensor<5xi32>} : () -> tensor<5xi32>
  %a = "tf.Conv3DBackpropInputV2"(%shape, %f, %x) {padding = "SAME", strides = [1, 1, 1, 1, 1]}
    : (tensor<5xi32>, tensor<1x1x1x2x6xf32>, tensor<1x2x2x2x6xf32>) -> tensor<1x2x2x2x4xf32>
  return %a : tensor<1x2x2x2x4xf32>
}

// CHECK-LABEL: @truncating_cast(
// CHECK-DAG: "tf.Cast"(%arg0) <{Truncate = true}>
// CHECK-DAG: "tfl.cast"(%arg0)
func.func @truncating_cast(%x: tensor<3xf32>) -> (tensor<3xf16>, tensor<3xf16>) {
  %a = "tf.Cast"(%x) {Truncate = true} : (tensor<3xf32>) -> tensor<3xf16>
  %b = "tf.Cast"(%x) {Truncate = false} : (tensor<3xf32>) -> tensor<3xf16>
  return %a, %b : tensor<3xf16>, tensor<3xf16>
}
