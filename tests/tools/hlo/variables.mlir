// RUN: mini-convert %s --output_format=stablehlo --verify | mini-check %s --implicit-check-not=tf_saved_model
// RUN: mini-opt %s -tf-lower-to-mlprogram-and-hlo | mini-check %s --check-prefix=IREE --implicit-check-not=tf

// Only the variable that is assigned stays one. The default signature is @main, wherever it stands.
// CHECK: ml_program.global private mutable @{{.*}}(dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>)
// CHECK-NOT: ml_program.global private
// CHECK: func.func @add(
// CHECK: ml_program.global_store
// CHECK: func.func @main(%arg0: tensor<2xf32>) -> tensor<2xf32> attributes {tf.entry_function = {inputs = "x", outputs = "y"}}
// CHECK: ml_program.global_load

// IREE-COUNT-2: ml_program.global private
// IREE-DAG: func.func @add(%arg0: tensor<2xf32>) -> tensor<2xf32> {
// IREE-DAG: func.func @serving_default(%arg0: tensor<2xf32>) -> tensor<2xf32> {
module attributes {tf_saved_model.semantics} {
  "tf_saved_model.global_tensor"() {is_mutable, sym_name = "total", type = tensor<2xf32>, value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> ()
  "tf_saved_model.global_tensor"() {is_mutable, sym_name = "gain", type = tensor<f32>, value = dense<3.0> : tensor<f32>} : () -> ()
  func.func @main(%x: tensor<2xf32> {tf_saved_model.index_path = ["x"]},
                  %total: tensor<!tf_type.resource<tensor<2xf32>>> {tf_saved_model.bound_input = @total})
      -> (tensor<2xf32> {tf_saved_model.index_path = ["total"]}) attributes {tf_saved_model.exported_names = ["add"]} {
    "tf.AssignAddVariableOp"(%total, %x) : (tensor<!tf_type.resource<tensor<2xf32>>>, tensor<2xf32>) -> ()
    %0 = "tf.ReadVariableOp"(%total) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  func.func @scale(%x: tensor<2xf32> {tf_saved_model.index_path = ["x"]},
                   %total: tensor<!tf_type.resource<tensor<2xf32>>> {tf_saved_model.bound_input = @total},
                   %gain: tensor<!tf_type.resource<tensor<f32>>> {tf_saved_model.bound_input = @gain})
      -> (tensor<2xf32> {tf_saved_model.index_path = ["y"]}) attributes {tf_saved_model.exported_names = ["serving_default"]} {
    %0 = "tf.ReadVariableOp"(%total) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<2xf32>
    %1 = "tf.ReadVariableOp"(%gain) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
    %2 = "tf.Mul"(%0, %1) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %3 = "tf.Sub"(%2, %x) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return %3 : tensor<2xf32>
  }
}
