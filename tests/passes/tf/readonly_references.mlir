// RUN: mini-opt %s -split-input-file -verify-diagnostics -tf-readonly-references-to-resources \
// RUN:   | mini-check %s

// CHECK: %[[V:.*]] = "tf.VarHandleOp"() <{container = "", shared_name = "bias"}>
// CHECK-SAME: tensor<!tf_type.resource<tensor<2xf32>>>
// CHECK-NEXT: %[[X:.*]] = "tf.ReadVariableOp"(%[[V]])
// CHECK-NEXT: return %[[X]]
func.func @read() -> tensor<2xf32> {
  %v = "tf.VariableV2"() {container = "", shape = #tf_type.shape<2>, shared_name = ""} : () -> tensor<2x!tf_type.f32ref>
  %x = "tf.Identity"(%v) {_class = ["loc:@bias"]} : (tensor<2x!tf_type.f32ref>) -> tensor<2xf32>
  return %x : tensor<2xf32>
}

// -----

func.func @written(%x: tensor<f32>) {
  // expected-error @+1 {{but got user tf.Assign}}
  %v = "tf.VariableV2"() {container = "", shape = #tf_type.shape<>, shared_name = "v"} : () -> tensor<!tf_type.f32ref>
  %w = "tf.Assign"(%v, %x) : (tensor<!tf_type.f32ref>, tensor<f32>) -> tensor<!tf_type.f32ref>
  return
}
