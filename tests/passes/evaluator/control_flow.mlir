!i = tensor<i32>
!b = tensor<i1>
!list = tensor<!tf_type.variant>
!handle = tensor<!tf_type.resource>

// A loop fills a list with squares. The list from before the loop stays as it was.
// RUN: mini-run %s --signature=list | mini-check %s --check-prefix=LIST
// LIST: [0, 1, 4, 9]
// LIST: [0, 0, 0, 0]
func.func @list() -> (tensor<?xi32>, tensor<?xi32>) {
  %zero = "tf.Const"() {value = dense<0> : !i} : () -> !i
  %one = "tf.Const"() {value = dense<1> : !i} : () -> !i
  %four = "tf.Const"() {value = dense<4> : !i} : () -> !i
  %scalar = "tf.Const"() {value = dense<> : tensor<0xi32>} : () -> tensor<0xi32>
  %empty = "tf.TensorListReserve"(%scalar, %four) : (tensor<0xi32>, !i) -> tensor<!tf_type.variant<!i>>
  %loop:2 = "tf.WhileRegion"(%zero, %empty) ({
  ^bb0(%n: !i, %l: !list):
    %more = "tf.Less"(%n, %four) : (!i, !i) -> !b
    "tf.Yield"(%more) : (!b) -> ()
  }, {
  ^bb0(%n: !i, %l: !list):
    %square = "tf.Square"(%n) : (!i) -> !i
    %set = "tf.TensorListSetItem"(%l, %n, %square) : (!list, !i, !i) -> !list
    %next = "tf.AddV2"(%n, %one) : (!i, !i) -> !i
    "tf.Yield"(%next, %set) : (!i, !list) -> ()
  }) {is_stateless = true} : (!i, tensor<!tf_type.variant<!i>>) -> (!i, !list)
  %full = "tf.TensorListStack"(%loop#1, %scalar) : (!list, tensor<0xi32>) -> tensor<?xi32>
  %old = "tf.TensorListStack"(%empty, %scalar) : (tensor<!tf_type.variant<!i>>, tensor<0xi32>) -> tensor<?xi32>
  return %full, %old : tensor<?xi32>, tensor<?xi32>
}

func.func private @negate(%x: !i) -> !i {
  %y = "tf.Neg"(%x) : (!i) -> !i
  return %y : !i
}
func.func private @square(%x: !i) -> !i {
  %y = "tf.Square"(%x) : (!i) -> !i
  return %y : !i
}

// An index out of range takes the last branch.
// RUN: mini-run %s --signature=branches | mini-check %s --check-prefix=BRANCHES
// BRANCHES: [-3]
// BRANCHES: [9]
func.func @branches() -> (!i, !i) {
  %x = "tf.Const"() {value = dense<3> : !i} : () -> !i
  %a = "tf.If"(%x, %x) {then_branch = @negate, else_branch = @square, is_stateless = true} : (!i, !i) -> !i
  %b = "tf.Case"(%a, %x) {branches = [@negate, @square], is_stateless = true} : (!i, !i) -> !i
  return %a, %b : !i, !i
}

// A value that was read keeps its numbers when the variable changes.
// RUN: mini-run %s --signature=variable | mini-check %s --check-prefix=VARIABLE
// VARIABLE: [1, 2]
// VARIABLE: [2, 1]
func.func @variable() -> (tensor<2xi32>, tensor<2xi32>) {
  %start = "tf.Const"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %one = "tf.Const"() {value = dense<1> : !i} : () -> !i
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> tensor<!tf_type.resource<tensor<2xi32>>>
  %h = "tf.Cast"(%v) : (tensor<!tf_type.resource<tensor<2xi32>>>) -> !handle
  "tf.AssignVariableOp"(%h, %start) : (!handle, tensor<2xi32>) -> ()
  %old = "tf.ReadVariableOp"(%h) : (!handle) -> tensor<2xi32>
  "tf.AssignAddVariableOp"(%h, %start) : (!handle, tensor<2xi32>) -> ()
  "tf.ResourceScatterUpdate"(%h, %one, %one) : (!handle, !i, !i) -> ()
  %new = "tf.ReadVariableOp"(%h) : (!handle) -> tensor<2xi32>
  return %old, %new : tensor<2xi32>, tensor<2xi32>
}

// RUN: mini-run %s --signature=table | grep -F '[7, -1, 5]'
func.func @table() -> tensor<3xi64> {
  %keys = "tf.Const"() {value = dense<["a", "b"]> : tensor<2x!tf_type.string>} : () -> tensor<2x!tf_type.string>
  %values = "tf.Const"() {value = dense<[5, 7]> : tensor<2xi64>} : () -> tensor<2xi64>
  %asked = "tf.Const"() {value = dense<["b", "c", "a"]> : tensor<3x!tf_type.string>} : () -> tensor<3x!tf_type.string>
  %none = "tf.Const"() {value = dense<-1> : tensor<i64>} : () -> tensor<i64>
  %t = "tf.HashTableV2"() {key_dtype = !tf_type.string, value_dtype = i64} : () -> !handle
  "tf.LookupTableImportV2"(%t, %keys, %values) : (!handle, tensor<2x!tf_type.string>, tensor<2xi64>) -> ()
  %found = "tf.LookupTableFindV2"(%t, %asked, %none) : (!handle, tensor<3x!tf_type.string>, tensor<i64>) -> tensor<3xi64>
  return %found : tensor<3xi64>
}

// RUN: not mini-run %s --signature=bad_index 2>&1 | mini-check %s --check-prefix=BAD
func.func @bad_index(%x: tensor<2xf32>) -> tensor<f32> {
  %five = "tf.Const"() {value = dense<5> : !i} : () -> !i
  // BAD: control_flow.mlir:{{[0-9:]+}} error: cannot run 'tf.Gather': the index 5 is not in [0, 2)
  %y = "tf.Gather"(%x, %five) : (tensor<2xf32>, !i) -> tensor<f32>
  return %y : tensor<f32>
}
