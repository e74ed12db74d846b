// RUN: mini-opt %s -tfl-fit-loops | mini-check %s

func.func @main(%x: tensor<1xf32>, %empty: tensor<0xf32>) -> tensor<?xf32> {
  %0:4 = "tf.While"(%x, %x, %x, %empty) {cond = @decide, body = @swap_and_append, is_stateless = true, shape_invariant} : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<0xf32>) -> (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<?xf32>)
  return %0#3 : tensor<?xf32>
}

func.func private @decide(tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<?xf32>) -> tensor<i1>

// CHECK-LABEL: private @swap_and_append
// CHECK: %[[B:.*]] = "tfl.cast"(%arg1)
// CHECK: %[[A:.*]] = "tfl.cast"(%arg0)
// CHECK: %[[GROWN:.*]] = "tfl.reshape"
// CHECK: return %[[B]], %[[A]], %arg2, %[[GROWN]]
func.func private @swap_and_append(%a: tensor<1xf32>, %b: tensor<1xf32>, %same: tensor<1xf32>, %all: tensor<?xf32>) -> (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<?xf32>) {
  %0 = "tfl.concatenation"(%all, %a) {axis = 0 : i32, fused_activation_function = "NONE"} : (tensor<?xf32>, tensor<1xf32>) -> tensor<?xf32>
  return %b, %a, %same, %0 : tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<?xf32>
}
