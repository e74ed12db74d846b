// RUN: mini-opt %s -tf-remove-unused-arguments --rewrite-log=%t | mini-check %s
// RUN: grep -q '^tf-remove-unused-arguments checked main' %t

// CHECK-LABEL: func @main
// CHECK-NEXT: %[[CAST:.*]] = "tf.Cast"(%arg1)
// CHECK-NEXT: %[[CALL:.*]] = "tf.PartitionedCall"(%arg2)
// CHECK-NEXT: %[[IF:.*]] = "tf.If"(%arg3, %arg0, %arg1)
// CHECK-NEXT: return %[[CAST]], %[[CALL]], %[[IF]]
func.func @main(%a: tensor<2xf32>, %b: tensor<2xf32>, %c: tensor<2xf32>, %p: tensor<i1>) -> (tensor<?xf32>, tensor<2xf32>, tensor<2xf32>) {
  %0:2 = "tf.PartitionedCall"(%a, %b, %c) {f = @outer} : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<?xf32>, tensor<2xf32>)
  %1 = "tf.If"(%p, %a, %b) {then_branch = @branch, else_branch = @branch, is_stateless = true} : (tensor<i1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %0#0, %0#1, %1 : tensor<?xf32>, tensor<2xf32>, tensor<2xf32>
}

// CHECK: func private @outer(%arg0: tensor<2xf32> {my.name = "c"}) -> (tensor<2xf32> {my.name = "sine"})
func.func private @outer(%a: tensor<2xf32> {my.name = "a"}, %b: tensor<2xf32>, %c: tensor<2xf32> {my.name = "c"}) -> (tensor<2xf32>, tensor<2xf32> {my.name = "sine"}) {
  %0:2 = call @inner(%a, %b, %c) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  return %0#1, %0#0 : tensor<2xf32>, tensor<2xf32>
}

// CHECK: func private @inner(%arg0: tensor<2xf32>) -> tensor<2xf32>
func.func private @inner(%a: tensor<2xf32>, %b: tensor<2xf32>, %c: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %0 = "tf.Sin"(%c) : (tensor<2xf32>) -> tensor<2xf32>
  return %0, %b : tensor<2xf32>, tensor<2xf32>
}

// CHECK: func private @branch(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32>
func.func private @branch(%a: tensor<2xf32>, %b: tensor<2xf32>) -> tensor<2xf32> {
  return %b : tensor<2xf32>
}
