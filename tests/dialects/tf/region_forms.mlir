// RUN: mini-opt %s -canonicalize | mini-check %s

// CHECK-LABEL: @index_out_of_range_takes_the_last
// CHECK-NEXT: tf.Exp
// CHECK-NEXT: return
func.func @index_out_of_range_takes_the_last(%x: tensor<f32>) -> tensor<f32> {
  %index = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.CaseRegion"(%index) ({
    "tf.Yield"(%x) : (tensor<f32>) -> ()
  }, {
    %1 = "tf.Exp"(%x) : (tensor<f32>) -> tensor<f32>
    "tf.Yield"(%1) : (tensor<f32>) -> ()
  }) {is_stateless = true} : (tensor<i32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @common_yield
// CHECK: %[[IF:.*]] = "tf.IfRegion"
// CHECK: return %arg1, %[[IF]]
func.func @common_yield(%c: tensor<i1>, %x: tensor<f32>, %y: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %0:2 = "tf.IfRegion"(%c) ({
    "tf.Yield"(%x, %x) : (tensor<f32>, tensor<f32>) -> ()
  }, {
    "tf.Yield"(%x, %y) : (tensor<f32>, tensor<f32>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> (tensor<f32>, tensor<f32>)
  return %0#0, %0#1 : tensor<f32>, tensor<f32>
}

// The limit never changes and nobody reads the count, but the swapped pair must stay.
// CHECK-LABEL: @loop_values
// CHECK: %[[START:.*]] = "tf.Cast"(%arg0)
// CHECK: "tf.WhileRegion"(%[[START]], %arg2)
// CHECK: "tf.Less"(%{{.*}}, %arg1)
// CHECK-NOT: tf.Exp
// CHECK: return %{{.*}}#0, %arg1
func.func @loop_values(%x: tensor<*xf32>, %limit: tensor<f32>, %y: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %0:4 = "tf.WhileRegion"(%x, %limit, %y, %y) ({
  ^bb0(%a: tensor<f32>, %l: tensor<f32>, %b: tensor<f32>, %n: tensor<f32>):
    %1 = "tf.Less"(%a, %l) : (tensor<f32>, tensor<f32>) -> tensor<i1>
    "tf.Yield"(%1) : (tensor<i1>) -> ()
  }, {
  ^bb0(%a: tensor<f32>, %l: tensor<f32>, %b: tensor<f32>, %n: tensor<f32>):
    %1 = "tf.Exp"(%n) : (tensor<f32>) -> tensor<f32>
    "tf.Yield"(%b, %l, %a, %1) : (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> ()
  }) {is_stateless = true} : (tensor<*xf32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>)
  return %0#0, %0#1 : tensor<f32>, tensor<f32>
}
