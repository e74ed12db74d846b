// A pipeline leaves what has no TOSA form, and the check after it says why.
// RUN: mini-opt %s -split-input-file -tf-tfl-to-tosa-pipeline | mini-check %s
// RUN: not mini-opt %s -split-input-file -tf-tfl-to-tosa-pipeline -tosa-narrow-types \
// RUN:   -tosa-tflite-verify-fully-converted 2>&1 | mini-check %s --check-prefix=WHY

// CHECK-LABEL: @unique(
// CHECK: "tosa.abs"
// CHECK: "tf.Unique"
// WHY: 'tf.Unique' op
// WHY: TOSA has no such op
// WHY: tf.Unique (count: 1)
func.func @unique(%x: tensor<4xf32>) -> tensor<?xf32> {
  %0 = "tf.Abs"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %1:2 = "tf.Unique"(%0) : (tensor<4xf32>) -> (tensor<?xf32>, tensor<4xi32>)
  return %1#0 : tensor<?xf32>
}

// -----

// The tail starts at the same index as the item, so this inserts.
// CHECK-LABEL: @insertion(
// CHECK: "tfl.slice"
// CHECK-NOT: tosa.scatter
// WHY: TOSA needs the size of axis 0 to be known
func.func @insertion(%list: tensor<3xf32>, %item: tensor<1xf32>, %i: tensor<1xi32>) -> tensor<?xf32> {
  %origin = arith.constant dense<0> : tensor<1xi32>
  %rest = arith.constant dense<-1> : tensor<1xi32>
  %head = "tfl.slice"(%list, %origin, %i) : (tensor<3xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  %tail = "tfl.slice"(%list, %i, %rest) : (tensor<3xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  %0 = "tfl.concatenation"(%head, %item, %tail) {axis = 0 : i32, fused_activation_function = "NONE"} : (tensor<?xf32>, tensor<1xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// CHECK-LABEL: @growing(
// CHECK: "tfl.while"
// WHY: its values are not known to keep their shapes from step to step
func.func @growing(%x: tensor<1xf32>) -> tensor<?xf32> {
  %zero = arith.constant dense<0> : tensor<i32>
  %one = arith.constant dense<1> : tensor<i32>
  %0:2 = "tfl.while"(%zero, %x) ({
  ^bb0(%i: tensor<i32>, %y: tensor<?xf32>):
    %1 = "tfl.less"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tfl.yield"(%1) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<i32>, %y: tensor<?xf32>):
    %1 = tfl.add %i, %one {fused_activation_function = "NONE"} : tensor<i32>
    %2 = "tfl.concatenation"(%y, %y) {axis = 0 : i32, fused_activation_function = "NONE"} : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    "tfl.yield"(%1, %2) : (tensor<i32>, tensor<?xf32>) -> ()
  }) : (tensor<i32>, tensor<1xf32>) -> (tensor<i32>, tensor<?xf32>)
  return %0#1 : tensor<?xf32>
}

// -----

// CHECK-LABEL: @reshaped_variable(
// CHECK: "tfl.assign_variable"
// WHY: TOSA needs each variable to keep one shape
func.func @reshaped_variable(%x: tensor<2xf32>, %y: tensor<3xf32>) {
  %v = "tfl.var_handle"() {shared_name = "v"} : () -> tensor<!tf_type.resource>
  "tfl.assign_variable"(%v, %x) : (tensor<!tf_type.resource>, tensor<2xf32>) -> ()
  "tfl.assign_variable"(%v, %y) : (tensor<!tf_type.resource>, tensor<3xf32>) -> ()
  return
}
