// The order of ops follows from the data flow and the effects alone.
// RUN: mini-opt %s -tfl-order-by-data-flow | mini-check %s

// CHECK-LABEL: @left_to_right(
// CHECK-NEXT: tfl.sin
// CHECK-NEXT: tfl.cos
// CHECK-NEXT: tfl.maximum
func.func @left_to_right(%x: tensor<3xf32>) -> tensor<3xf32> {
  %cos = "tfl.cos"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %sin = "tfl.sin"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %a = "tfl.maximum"(%sin, %cos) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %a : tensor<3xf32>
}

// CHECK-LABEL: @longest_branch_first(
// CHECK-NEXT: tfl.cos
// CHECK-NEXT: tfl.exp
// CHECK-NEXT: tfl.sin
// CHECK-NEXT: tfl.maximum
func.func @longest_branch_first(%x: tensor<3xf32>) -> tensor<3xf32> {
  %sin = "tfl.sin"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %cos = "tfl.cos"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %exp = "tfl.exp"(%cos) : (tensor<3xf32>) -> tensor<3xf32>
  %a = "tfl.maximum"(%sin, %exp) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %a : tensor<3xf32>
}

// CHECK-LABEL: @effects_keep_their_order(
// CHECK-NEXT: tfl.var_handle
// CHECK-NEXT: %[[OLD:.*]] = "tfl.read_variable"
// CHECK-NEXT: tfl.sin
// CHECK-NEXT: tfl.assign_variable
// CHECK-NEXT: %[[NEW:.*]] = "tfl.read_variable"
// CHECK-NEXT: return %[[NEW]], %[[OLD]]
func.func @effects_keep_their_order(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %sin = "tfl.sin"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %v = "tfl.var_handle"() {shared_name = "v"} : () -> tensor<!tf_type.resource>
  %old = "tfl.read_variable"(%v) : (tensor<!tf_type.resource>) -> tensor<3xf32>
  "tfl.assign_variable"(%v, %sin) : (tensor<!tf_type.resource>, tensor<3xf32>) -> ()
  %new = "tfl.read_variable"(%v) : (tensor<!tf_type.resource>) -> tensor<3xf32>
  return %new, %old : tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @captures_come_first(
// CHECK-NEXT: tfl.sin
// CHECK-NEXT: tfl.if
func.func @captures_come_first(%c: tensor<i1>, %x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %sin = "tfl.sin"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %a = "tfl.if"(%c) ({
    "tfl.yield"(%sin) : (tensor<3xf32>) -> ()
  }, {
    "tfl.yield"(%x) : (tensor<3xf32>) -> ()
  }) : (tensor<i1>) -> tensor<3xf32>
  return %a, %sin : tensor<3xf32>, tensor<3xf32>
}
