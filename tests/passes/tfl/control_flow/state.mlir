// RUN: mini-opt %s -tfl-legalize-variables-tf -tfl-legalize-hashtables-tf -tfl-insert-call-once-op | mini-check %s

!variable = tensor<!tf_type.resource<tensor<4x2xf32>>>
!table = tensor<!tf_type.resource>

module attributes {tf_saved_model.semantics} {
  "tf_saved_model.session_initializer"() {initializers = [@start]} : () -> ()

  // CHECK-LABEL: func.func @start
  // CHECK-NOT: call_once
  // CHECK: "tfl.hashtable"() {{.*}}table_id = 1000000000 :
  // CHECK-NEXT: tfl.hashtable_import
  func.func @start() attributes {tf_saved_model.exported_names = ["start"]} {
    %keys = arith.constant dense<[4, 7]> : tensor<2xi64>
    %words = arith.constant dense<["four", "seven"]> : tensor<2x!tf_type.string>
    %0 = "tf.HashTableV2"() {shared_name = "words", key_dtype = i64, value_dtype = !tf_type.string} : () -> !table
    "tf.LookupTableImportV2"(%0, %keys, %words) : (!table, tensor<2xi64>, tensor<2x!tf_type.string>) -> ()
    return
  }

  // CHECK-LABEL: func.func @step
  // CHECK: "tfl.call_once"() <{session_init_function = "start"}>
  // CHECK: %[[V:.*]] = "tfl.var_handle"() <{container = "", shared_name = "sum"}>
  // CHECK-NEXT: %[[OLD:.*]] = "tfl.read_variable"(%[[V]])
  // CHECK-NEXT: %[[NEW:.*]] = "tf.Sub"(%[[OLD]], %arg0)
  // CHECK-NEXT: "tfl.assign_variable"(%[[V]], %[[NEW]])
  // CHECK-NEXT: tfl.read_variable
  // CHECK-NEXT: tf.GatherV2
  // CHECK-NEXT: tfl.read_variable
  // CHECK-NEXT: tf.TensorScatterAdd
  // CHECK-NEXT: tfl.assign_variable
  // CHECK-NEXT: "tfl.hashtable"() {{.*}}table_id = 1000000000 :
  // CHECK-NEXT: tfl.hashtable_size
  // TFLite has no table of floats.
  // CHECK-NEXT: tf.HashTableV2
  func.func @step(%x: tensor<4x2xf32> {tf_saved_model.index_path = ["x"]}) -> (tensor<i64> {tf_saved_model.index_path = ["a"]}, tensor<i64> {tf_saved_model.index_path = ["b"]})
      attributes {tf.entry_function = {inputs = "x", outputs = "a,b"}, tf_saved_model.exported_names = ["step"]} {
    %rows = arith.constant dense<[3]> : tensor<1xi32>
    %v = "tf.VarHandleOp"() {container = "", shared_name = "sum"} : () -> !variable
    "tf.AssignSubVariableOp"(%v, %x) : (!variable, tensor<4x2xf32>) -> ()
    %0 = "tf.ResourceGather"(%v, %rows) : (!variable, tensor<1xi32>) -> tensor<1x2xf32>
    "tf.ResourceScatterAdd"(%v, %rows, %0) : (!variable, tensor<1xi32>, tensor<1x2xf32>) -> ()
    %1 = "tf.HashTableV2"() {shared_name = "words", key_dtype = i64, value_dtype = !tf_type.string} : () -> !table
    %2 = "tf.LookupTableSizeV2"(%1) : (!table) -> tensor<i64>
    %3 = "tf.HashTableV2"() {shared_name = "scores", key_dtype = i64, value_dtype = f32} : () -> !table
    %4 = "tf.LookupTableSizeV2"(%3) : (!table) -> tensor<i64>
    return %2, %4 : tensor<i64>, tensor<i64>
  }
}
