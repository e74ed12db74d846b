// RUN: mini-opt %s -tf-device-index-selector -tf-name-anonymous-iterators --rewrite-log=%t | mini-check %s
// RUN: grep -q '^tf-device-index-selector checked select' %t
// RUN: not mini-opt %s -tf-verify-for-export 2>&1 | grep 'first op in function is not a tf_executor.graph'
// RUN: mini-opt %s -tf-functional-to-executor-conversion -o %t.mlir
// RUN: not mini-opt %t.mlir -tf-verify-for-export 2>&1 | grep 'must perfectly wrap a single op'
// RUN: mini-opt %t.mlir -tf-executor-break-up-islands -tf-verify-for-export

// CHECK-LABEL: func @select
// CHECK-NEXT: %[[KEPT:.*]] = "tf.DeviceIndex"
// CHECK-NEXT: %[[ANY:.*]] = arith.constant dense<1>
// CHECK-NEXT: "tf.CaseRegion"(%[[ANY]])
// CHECK: return %[[KEPT]]
func.func @select(%x: tensor<f32>) -> (tensor<i32>, tensor<f32>) {
  %0 = "tf.DeviceIndex"() {device_names = ["CPU"]} : () -> tensor<i32>
  %1 = "tf.DeviceIndex"() {device_names = ["CPU"]} : () -> tensor<i32>
  %2 = "tf.CaseRegion"(%1) ({
    %3 = "tf.Square"(%x) : (tensor<f32>) -> tensor<f32>
    "tf.Yield"(%3) : (tensor<f32>) -> ()
  }, {
    %3 = "tf.Mul"(%x, %x) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "tf.Yield"(%3) : (tensor<f32>) -> ()
  }) {is_stateless = true} : (tensor<i32>) -> tensor<f32>
  return %0, %2 : tensor<i32>, tensor<f32>
}

// CHECK-LABEL: func @iterators
// CHECK-NEXT: "tf.Iterator"{{.*}}shared_name = "_iterator2"
// CHECK-NEXT: "tf.AnonymousIteratorV2"
func.func @iterators() -> tensor<!tf_type.variant> {
  %0 = "tf.AnonymousIterator"() {output_shapes = [#tf_type.shape<>], output_types = [f32]} : () -> tensor<!tf_type.resource>
  %1:2 = "tf.AnonymousIteratorV2"() {output_shapes = [#tf_type.shape<>], output_types = [f32]} : () -> (tensor<!tf_type.resource>, tensor<!tf_type.variant>)
  %2 = "tf.Iterator"() {container = "", shared_name = "_iterator1", output_shapes = [#tf_type.shape<>], output_types = [f32]} : () -> tensor<!tf_type.resource>
  return %1#1 : tensor<!tf_type.variant>
}
