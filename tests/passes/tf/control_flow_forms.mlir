// RUN: mini-opt %s -tf-functional-control-flow-to-regions | mini-check %s --check-prefix=REGIONS
// RUN: mini-opt %s -tf-functional-control-flow-to-regions -tf-region-control-flow-to-functional | mini-check %s --check-prefix=BACK
// RUN: mini-opt %s --mlir-print-debuginfo=false -tf-functional-control-flow-to-regions -inline -tf-region-control-flow-to-functional | mini-check %s --check-prefix=OUTLINED

// REGIONS-LABEL: @main
// REGIONS: "tf.WhileRegion"(%arg0, %arg1)
// REGIONS: %[[LEFT:.*]] = func.call @remaining
// REGIONS: "tf.ToBool"(%[[LEFT]])
// REGIONS: func.call @step
// REGIONS: "tf.IfRegion"
// REGIONS-COUNT-2: func.call @remaining

// BACK: module
// BACK-NEXT: func.func @main
// BACK: "tf.While"(%arg0, %arg1) <{body = @step, cond = @remaining
// BACK: "tf.If"(%arg1, {{.*}}else_branch = @remaining

// The step is captured, and comes back as a loop value that the body hands on.
// OUTLINED: func.func private @loop_body(%arg0: tensor<i32>, %arg1: tensor<i32>)
// OUTLINED-NEXT: %[[NEXT:.*]] = "tf.Sub"(%arg0, %arg1)
// OUTLINED-NEXT: return %[[NEXT]], %arg1
// OUTLINED: "tf.While"(%arg0, %arg1) <{body = @loop_body, cond = @loop_cond
func.func @main(%n: tensor<i32>, %step: tensor<i32>) -> tensor<i32> {
  %0:2 = "tf.While"(%n, %step) {cond = @remaining, body = @step, is_stateless = true} : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>) loc("loop")
  %1 = "tf.If"(%step, %0#0, %n) {then_branch = @remaining, else_branch = @remaining, is_stateless = true} : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
  return %1 : tensor<i32>
}

func.func private @remaining(%n: tensor<i32>, %step: tensor<i32>) -> tensor<i32> {
  return %n : tensor<i32>
}

func.func private @step(%n: tensor<i32>, %step: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %0 = "tf.Sub"(%n, %step) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  return %0, %step : tensor<i32>, tensor<i32>
}
