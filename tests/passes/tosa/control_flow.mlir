// RUN: mini-opt %s -split-input-file -tf-tfl-to-tosa-pipeline | mini-check %s --implicit-check-not='"tf'

// A region gets what it uses as arguments, and has its own constants.
// CHECK-LABEL: @branches(
// CHECK: "tosa.cond_if"(%{{.*}}, %arg1)
// CHECK-NEXT: ^bb0(%[[X:.*]]: tensor<2xf32>):
// CHECK-NEXT: "tosa.const"
// CHECK-NEXT: "tosa.add"(%[[X]],
// CHECK: ^bb0(%[[Y:.*]]: tensor<2xf32>):
// CHECK-NEXT: "tosa.yield"(%[[Y]])
func.func @branches(%flag: tensor<i32>, %x: tensor<2xf32>) -> tensor<*xf32> {
  %0 = "tf.If"(%flag, %x) {then_branch = @shift, else_branch = @keep, is_stateless = true} : (tensor<i32>, tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
func.func private @shift(%x: tensor<*xf32>) -> tensor<*xf32> {
  %c = "tf.Const"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %0 = "tf.AddV2"(%x, %c) : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
func.func private @keep(%x: tensor<*xf32>) -> tensor<*xf32> {
  return %x : tensor<*xf32>
}

// -----

// TensorFlow's converter writes to a list by slicing and joining, which hides its length.
// CHECK-LABEL: @running_sums(
// CHECK-SAME: -> tensor<3x2xf32>
// CHECK: "tosa.while_loop"
// CHECK: "tosa.gather"
// CHECK: "tosa.scatter"
func.func @running_sums(%rows: tensor<3x2xf32>) -> tensor<?x2xf32> {
  %zero = arith.constant dense<0> : tensor<i32>
  %one = arith.constant dense<1> : tensor<i32>
  %three = arith.constant dense<3> : tensor<i32>
  %unit = arith.constant dense<1> : tensor<1xi32>
  %first = arith.constant dense<0> : tensor<1xi32>
  %all = arith.constant dense<-1> : tensor<1xi32>
  %origin = arith.constant dense<0> : tensor<2xi32>
  %rest = arith.constant dense<-1> : tensor<2xi32>
  %start = arith.constant dense<0.0> : tensor<2xf32>
  %blank = arith.constant dense<0.0> : tensor<3x2xf32>
  %0:3 = "tfl.while"(%zero, %start, %blank) ({
  ^bb0(%i: tensor<i32>, %sum: tensor<2xf32>, %list: tensor<?x2xf32>):
    %1 = "tfl.less"(%i, %three) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tfl.yield"(%1) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<i32>, %sum: tensor<2xf32>, %list: tensor<?x2xf32>):
    %row = "tfl.gather"(%rows, %i) {axis = 0 : i32} : (tensor<3x2xf32>, tensor<i32>) -> tensor<2xf32>
    %more = tfl.add %sum, %row {fused_activation_function = "NONE"} : tensor<2xf32>
    %next = tfl.add %i, %one {fused_activation_function = "NONE"} : tensor<i32>
    %1 = "tfl.reshape"(%i, %unit) : (tensor<i32>, tensor<1xi32>) -> tensor<1xi32>
    %2 = "tfl.concatenation"(%1, %all) {axis = 0 : i32, fused_activation_function = "NONE"} : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %head = "tfl.slice"(%list, %origin, %2) : (tensor<?x2xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x2xf32>
    %3 = "tfl.reshape"(%next, %unit) : (tensor<i32>, tensor<1xi32>) -> tensor<1xi32>
    %4 = "tfl.concatenation"(%3, %first) {axis = 0 : i32, fused_activation_function = "NONE"} : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %tail = "tfl.slice"(%list, %4, %rest) : (tensor<?x2xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x2xf32>
    %item = "tfl.expand_dims"(%more, %zero) : (tensor<2xf32>, tensor<i32>) -> tensor<1x2xf32>
    %5 = "tfl.concatenation"(%head, %item, %tail) {axis = 0 : i32, fused_activation_function = "NONE"} : (tensor<?x2xf32>, tensor<1x2xf32>, tensor<?x2xf32>) -> tensor<?x2xf32>
    "tfl.yield"(%next, %more, %5) : (tensor<i32>, tensor<2xf32>, tensor<?x2xf32>) -> ()
  }) : (tensor<i32>, tensor<2xf32>, tensor<3x2xf32>) -> (tensor<i32>, tensor<2xf32>, tensor<?x2xf32>)
  return %0#2 : tensor<?x2xf32>
}

// -----

// CHECK: "tosa.variable"() <{initial_value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>, sym_name = "total"
// CHECK-LABEL: @accumulate(
// CHECK: "tosa.variable_read"() <{name = "total"}>
// CHECK: "tosa.variable_write"
// CHECK-NOT: @start
func.func @accumulate(%x: tensor<2xf32>) -> tensor<*xf32> {
  "tfl.call_once"() {session_init_function = "start"} : () -> ()
  %v = "tfl.var_handle"() {shared_name = "total"} : () -> tensor<!tf_type.resource>
  %0 = "tfl.read_variable"(%v) : (tensor<!tf_type.resource>) -> tensor<2xf32>
  %1 = "tfl.add"(%0, %x) {fused_activation_function = "NONE"} : (tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
  "tfl.assign_variable"(%v, %1) : (tensor<!tf_type.resource>, tensor<*xf32>) -> ()
  return %1 : tensor<*xf32>
}
func.func private @start() {
  %v = "tfl.var_handle"() {shared_name = "total"} : () -> tensor<!tf_type.resource>
  %0 = "tfl.pseudo_const"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  "tfl.assign_variable"(%v, %0) : (tensor<!tf_type.resource>, tensor<2xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: @custom(
// CHECK: "tosa.custom"(%arg0) <{domain_name = "TFL", implementation_attrs = "\01\02", operator_name = "Mine"}>
func.func @custom(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tfl.custom"(%x) {custom_code = "Mine", custom_option = #tfl<const_bytes : "0x0102">} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// The body computes what the function has at hand, and must still not use that.
// CHECK-LABEL: @shared(
// CHECK: "tosa.while_loop"
// CHECK: }, {
// CHECK-NEXT: ^bb0(%[[Y:.*]]: tensor<f32>):
// CHECK-NEXT: %[[ONE:.*]] = "tosa.const"
// CHECK-NEXT: "tosa.add"(%[[Y]], %[[ONE]])
func.func @shared(%x: tensor<f32>) -> tensor<f32> {
  %one = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.composite"(%x, %one) {name = "my.sum", decomposition = @sum, composite_attributes = #tfl<const_bytes : "0x">, version = 1 : i32} : (tensor<f32>, tensor<f32>) -> tensor<f32>
  %1 = "tfl.while"(%0) ({
  ^bb0(%y: tensor<f32>):
    %2 = "tfl.less"(%y, %one) : (tensor<f32>, tensor<f32>) -> tensor<i1>
    "tfl.yield"(%2) : (tensor<i1>) -> ()
  }, {
  ^bb0(%y: tensor<f32>):
    %2 = tfl.add %y, %one {fused_activation_function = "NONE"} : tensor<f32>
    "tfl.yield"(%2) : (tensor<f32>) -> ()
  }) : (tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
}
func.func private @sum(%x: tensor<f32>, %y: tensor<f32>) -> tensor<f32> {
  %0 = tfl.add %x, %y {fused_activation_function = "NONE"} : tensor<f32>
  return %0 : tensor<f32>
}

// -----

// The list gets its batch at the first write, so the loop is written out.
// CHECK-LABEL: @open_batch(
// CHECK-NOT: while_loop
// CHECK-COUNT-2: "tosa.tanh"
func.func @open_batch(%x: tensor<?x3xf32>) -> tensor<2x?x3xf32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %two = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %shape = "tf.Const"() {value = dense<[-1, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %empty = "tf.TensorListReserve"(%shape, %two) : (tensor<2xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<?x3xf32>>>
  %0:3 = "tf.WhileRegion"(%zero, %x, %empty) ({
  ^bb0(%i: tensor<i32>, %y: tensor<?x3xf32>, %list: tensor<!tf_type.variant<tensor<?x3xf32>>>):
    %1 = "tf.Less"(%i, %two) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%1) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<i32>, %y: tensor<?x3xf32>, %list: tensor<!tf_type.variant<tensor<?x3xf32>>>):
    %1 = "tf.AddV2"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = "tf.Tanh"(%y) : (tensor<?x3xf32>) -> tensor<?x3xf32>
    %3 = "tf.TensorListSetItem"(%list, %i, %2) : (tensor<!tf_type.variant<tensor<?x3xf32>>>, tensor<i32>, tensor<?x3xf32>) -> tensor<!tf_type.variant<tensor<?x3xf32>>>
    "tf.Yield"(%1, %2, %3) : (tensor<i32>, tensor<?x3xf32>, tensor<!tf_type.variant<tensor<?x3xf32>>>) -> ()
  }) {is_stateless = true} : (tensor<i32>, tensor<?x3xf32>, tensor<!tf_type.variant<tensor<?x3xf32>>>) -> (tensor<i32>, tensor<?x3xf32>, tensor<!tf_type.variant<tensor<?x3xf32>>>)
  %all = "tf.TensorListStack"(%0#2, %shape) : (tensor<!tf_type.variant<tensor<?x3xf32>>>, tensor<2xi32>) -> tensor<2x?x3xf32>
  return %all : tensor<2x?x3xf32>
}
