// RUN: mini-opt %s -tfl-fit-loops | mini-check %s
// RUN: mini-opt %s -tfl-fit-loops --target-runtime=micro | mini-check %s --check-prefix=MICRO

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

!x = tensor<?xf32>
!size = tensor<1xi32>

func.func @branching(%p: tensor<i1>, %x: !x) -> !x {
  %0:4 = "tf.If"(%p, %x) {then_branch = @mishandled, else_branch = @handled, is_stateless = true} : (tensor<i1>, !x) -> (!x, !x, !size, !size)
  return %0#0 : !x
}

// A repeated result, a shape, and what follows from shapes alone.
// CHECK-LABEL: private @mishandled
// CHECK: %[[SINE:.*]] = "tfl.sin"
// CHECK: %[[SHAPE:.*]] = "tfl.shape"
// CHECK: %[[TWICE:.*]] = tfl.mul
// CHECK: %[[SINE_COPY:.*]] = "tfl.cast"(%[[SINE]])
// CHECK: %[[SHAPE_COPY:.*]] = "tfl.cast"(%[[SHAPE]])
// CHECK: %[[TWICE_COPY:.*]] = "tfl.cast"(%[[TWICE]])
// CHECK: return %[[SINE]], %[[SINE_COPY]], %[[SHAPE_COPY]], %[[TWICE_COPY]]
// MICRO-LABEL: private @mishandled
// MICRO-NOT: tfl.cast
func.func private @mishandled(%x: !x) -> (!x, !x, !size, !size) {
  %sine = "tfl.sin"(%x) : (!x) -> !x
  %shape = "tfl.shape"(%x) : (!x) -> !size
  %two = arith.constant dense<2> : !size
  %twice = tfl.mul %shape, %two {fused_activation_function = "NONE"} : !size
  return %sine, %sine, %shape, %twice : !x, !x, !size, !size
}

// CHECK-LABEL: private @handled
// CHECK-NOT: tfl.cast
func.func private @handled(%x: !x) -> (!x, !x, !size, !size) {
  %two = arith.constant dense<2> : !size
  return %x, %x, %two, %two : !x, !x, !size, !size
}
