// RUN: mini-opt %s -tfl-drop-pass-through -tf-drop-unused-ops -symbol-dce | mini-check %s
// RUN: mini-convert %s -o %t --allow_custom_ops 2>&1 | mini-check %s --check-prefix=SUMMARY
// SUMMARY: dropped 1 assertion

// The guard of an assertion goes, and so does an op that only the registry knows. A write stays.
// CHECK-LABEL: func @main
// CHECK-NEXT: "tf.WriteFile"
// CHECK-NEXT: %[[KEPT:[0-9]+]] = "tf.If"{{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %[[KEPT]]
// CHECK-NOT: @guard
// CHECK-NOT: tf.Digamma
func.func @main(%x: tensor<2xf32>, %c: tensor<i1>, %s: tensor<!tf_type.string>) -> tensor<2xf32> {
  %0 = "tf.LogicalNot"(%c) : (tensor<i1>) -> tensor<i1>
  %1 = "tf.If"(%0, %c) {then_branch = @guard, else_branch = @guard, is_stateless = false} : (tensor<i1>, tensor<i1>) -> tensor<i1>
  %2 = "tf.StringLower"(%s) : (tensor<!tf_type.string>) -> tensor<!tf_type.string>
  "tf.WriteFile"(%s, %s) : (tensor<!tf_type.string>, tensor<!tf_type.string>) -> ()
  %3:2 = "tf.If"(%c, %x) {then_branch = @yes, else_branch = @no, is_stateless = false} : (tensor<i1>, tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  return %3#1 : tensor<2xf32>
}

func.func private @guard(%c: tensor<i1>) -> tensor<i1> {
  "tf.Assert"(%c, %c) {summarize = 3} : (tensor<i1>, tensor<i1>) -> ()
  return %c : tensor<i1>
}

func.func private @yes(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %0 = "tf.Digamma"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.Tanh"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %0, %1 : tensor<2xf32>, tensor<2xf32>
}

func.func private @no(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  return %x, %x : tensor<2xf32>, tensor<2xf32>
}
