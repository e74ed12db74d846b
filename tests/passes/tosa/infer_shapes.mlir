// RUN: mini-opt %s -split-input-file -tosa-infer-shapes -tosa-make-broadcastable | mini-check %s

// CHECK-LABEL: @ranks(%arg0: tensor<?x3xf32>, %arg1: tensor<3xf32>) -> tensor<?x1xf32>
// CHECK: %[[ROW:.*]] = "tosa.reshape"(%arg1, {{.*}} -> tensor<1x3xf32>
// CHECK: "tosa.add"(%arg0, %[[ROW]]) {{.*}} -> tensor<?x3xf32>
func.func @ranks(%x: tensor<?x3xf32>, %y: tensor<3xf32>) -> tensor<*xf32> {
  %0 = tosa.add %x, %y : (tensor<?x3xf32>, tensor<3xf32>) -> tensor<*xf32>
  %1 = tosa.reduce_sum %0 axis(1) : (tensor<*xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// -----
// A function that is called keeps its type, and so do the operands of other dialects' ops.
// CHECK-LABEL: @called(%arg0: tensor<2xf32>) -> tensor<?xf32>
// CHECK: "tosa.abs"(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
// CHECK: tensor.cast %0 : tensor<2xf32> to tensor<?xf32>
func.func private @called(%x: tensor<2xf32>) -> tensor<?xf32> {
  %0 = tosa.abs %x : (tensor<2xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
func.func @caller(%x: tensor<2xf32>) -> tensor<?xf32> {
  %0 = call @called(%x) : (tensor<2xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----
// One value of the loop keeps its shape, and the other grows.
// CHECK-LABEL: @control_flow({{.*}}) -> (tensor<i1>, tensor<?x3xf32>, tensor<?x3xf32>)
// CHECK: "tosa.concat"{{.*}} (tensor<?x3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
// CHECK: "tosa.tile"{{.*}} -> tensor<4x3xf32>
func.func @control_flow(%c: tensor<i1>, %x: tensor<2x3xf32>) -> (tensor<*xi1>, tensor<*xf32>, tensor<*xf32>) {
  %0:2 = "tosa.while_loop"(%c, %x) ({
  ^bb0(%go: tensor<*xi1>, %a: tensor<*xf32>):
    tosa.yield %go : tensor<*xi1>
  }, {
  ^bb0(%go: tensor<*xi1>, %a: tensor<*xf32>):
    %stop = tosa.logical_not %go : (tensor<*xi1>) -> tensor<*xi1>
    %twice = tosa.concat %a, %a axis(0) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
    tosa.yield %stop, %twice : tensor<*xi1>, tensor<*xf32>
  }) : (tensor<i1>, tensor<2x3xf32>) -> (tensor<*xi1>, tensor<*xf32>)
  %1 = "tosa.cond_if"(%c, %x) ({
  ^bb0(%a: tensor<*xf32>):
    %multiples = tosa.const_shape values(dense<[2, 1]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %twice = tosa.tile %a, %multiples : (tensor<*xf32>, !tosa.shape<2>) -> tensor<*xf32>
    tosa.yield %twice : tensor<*xf32>
  }, {
  ^bb0(%a: tensor<*xf32>):
    tosa.yield %a : tensor<*xf32>
  }) : (tensor<i1>, tensor<2x3xf32>) -> tensor<*xf32>
  return %0#0, %0#1, %1 : tensor<*xi1>, tensor<*xf32>, tensor<*xf32>
}
