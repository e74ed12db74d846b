// RUN: mini-opt %s -tf-shape-inference | mini-check %s

// CHECK-LABEL: func @list_filled_in_a_loop(
func.func @list_filled_in_a_loop(%rows: tensor<7x2x3xf32>, %i: tensor<i32>) -> tensor<*xf32> {
  // CHECK-SAME: -> tensor<7x2x3xf32>
  %shape = "tf.Const"() {value = dense<[-1, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %count = "tf.Const"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>
  %input = "tf.TensorListFromTensor"(%rows, %shape) : (tensor<7x2x3xf32>, tensor<2xi32>) -> tensor<*x!tf_type.variant>
  %output = "tf.TensorListReserve"(%shape, %count) : (tensor<2xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
  %a, %b, %c = "tf.While"(%input, %output, %i) {cond = @copy_cond, body = @copy_body, is_stateless = true} : (tensor<*x!tf_type.variant>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*xi32>)
  %stacked = "tf.TensorListStack"(%b, %shape) {num_elements = 7} : (tensor<*x!tf_type.variant>, tensor<2xi32>) -> tensor<*xf32>
  func.return %stacked : tensor<*xf32>
}

// CHECK-LABEL: func private @copy_cond(
func.func private @copy_cond(%input: tensor<*x!tf_type.variant>, %output: tensor<*x!tf_type.variant>, %i: tensor<*xi32>) -> tensor<i1> {
  %c = "tf.Opaque"() : () -> tensor<i1>
  func.return %c : tensor<i1>
}

// CHECK-LABEL: func private @copy_body(
func.func private @copy_body(%input: tensor<*x!tf_type.variant>, %output: tensor<*x!tf_type.variant>, %i: tensor<*xi32>) -> (tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*xi32>) {
  %shape = "tf.Const"() {value = dense<[-1, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %item = "tf.TensorListGetItem"(%input, %i, %shape) : (tensor<*x!tf_type.variant>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
  %next = "tf.TensorListSetItem"(%output, %i, %item) : (tensor<*x!tf_type.variant>, tensor<*xi32>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
  func.return %input, %next, %i : tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*xi32>
}

// CHECK-LABEL: func @row_replaced_by_another_shape(
func.func @row_replaced_by_another_shape(%rows: tensor<7x2x3xf32>, %other: tensor<5x3xf32>, %i: tensor<i32>) -> tensor<*xf32> {
  // CHECK-SAME: -> tensor<?x3xf32>
  %shape = "tf.Const"() {value = dense<[-1, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %list = "tf.TensorListFromTensor"(%rows, %shape) : (tensor<7x2x3xf32>, tensor<2xi32>) -> tensor<*x!tf_type.variant>
  %next = "tf.TensorListSetItem"(%list, %i, %other) : (tensor<*x!tf_type.variant>, tensor<i32>, tensor<5x3xf32>) -> tensor<*x!tf_type.variant>
  %item = "tf.TensorListGetItem"(%next, %i, %shape) : (tensor<*x!tf_type.variant>, tensor<i32>, tensor<2xi32>) -> tensor<*xf32>
  func.return %item : tensor<*xf32>
}

// CHECK-LABEL: func @tensor_array(
func.func @tensor_array(%rows: tensor<4x6xf32>, %all: tensor<4xi32>, %i: tensor<i32>) -> tensor<*xf32> {
  // CHECK-SAME: -> tensor<6xf32>
  %array, %flow = "tf.TensorArrayV3"(%i) {dtype = f32} : (tensor<i32>) -> (tensor<*x!tf_type.resource>, tensor<*xf32>)
  %filled = "tf.TensorArrayScatterV3"(%array, %all, %rows, %flow) : (tensor<*x!tf_type.resource>, tensor<4xi32>, tensor<4x6xf32>, tensor<*xf32>) -> tensor<*xf32>
  %item = "tf.TensorArrayReadV3"(%array, %i, %filled) : (tensor<*x!tf_type.resource>, tensor<i32>, tensor<*xf32>) -> tensor<*xf32>
  func.return %item : tensor<*xf32>
}

// CHECK-LABEL: func @writer(
func.func @writer(%x: tensor<2x3xf32>) {
  %v = "tf.VarHandleOp"() {shared_name = "state"} : () -> tensor<!tf_type.resource<tensor<*xf32>>>
  "tf.AssignVariableOp"(%v, %x) : (tensor<!tf_type.resource<tensor<*xf32>>>, tensor<2x3xf32>) -> ()
  func.return
}

// CHECK-LABEL: func @other_writer(
func.func @other_writer(%x: tensor<2x8xf32>) -> tensor<*xf32> {
  // CHECK-SAME: -> tensor<2x?xf32>
  %v = "tf.VarHandleOp"() {shared_name = "state"} : () -> tensor<!tf_type.resource<tensor<*xf32>>>
  %old = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<*xf32>>>) -> tensor<*xf32>
  "tf.AssignVariableOp"(%v, %x) : (tensor<!tf_type.resource<tensor<*xf32>>>, tensor<2x8xf32>) -> ()
  func.return %old : tensor<*xf32>
}
