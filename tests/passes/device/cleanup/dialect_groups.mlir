// RUN: mini-opt %s -tf-order-by-dialect -tf-group-by-dialect -tf-group-by-dialect --rewrite-log=%t | mini-check %s
// RUN: grep -q '^tf-order-by-dialect checked main' %t
// RUN: grep -q '^tf-group-by-dialect checked main' %t
// RUN: mini-opt %s -tf-print -o %t 2>&1 | grep 'func @main'

// The second read cannot pass the store, which waits for a tfl op.
// CHECK-LABEL: func @main
// CHECK-NEXT: %[[TF:.*]]:3 = call @tf0(%arg0)
// CHECK-NEXT: %[[TFL:.*]] = call @tfl1(%arg0, %[[TF]]#2)
// CHECK-NEXT: call @tf2(%[[TF]]#0, %[[TFL]], %[[TF]]#1)
// CHECK: func private @tf0({{.*}} attributes {dialect = "tf"}
// CHECK: "tf.Cos"
// CHECK: func private @tf2
// CHECK-NEXT: "tf.AssignVariableOp"
// CHECK-NEXT: "tf.ReadVariableOp"
// CHECK-NOT: func
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %v = "tf.VarHandleOp"() {container = "", shared_name = "v"} : () -> tensor<!tf_type.resource<tensor<2xf32>>>
  "tf.AssignVariableOp"(%v, %x) : (tensor<!tf_type.resource<tensor<2xf32>>>, tensor<2xf32>) -> ()
  %0 = "tfl.abs"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<2xf32>
  %2 = "tf.Cos"(%1) : (tensor<2xf32>) -> tensor<2xf32>
  %3 = "tfl.maximum"(%0, %2) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  "tf.AssignVariableOp"(%v, %3) : (tensor<!tf_type.resource<tensor<2xf32>>>, tensor<2xf32>) -> ()
  %4 = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<2xf32>
  %5 = "tf.Sub"(%4, %1) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %5 : tensor<2xf32>
}
