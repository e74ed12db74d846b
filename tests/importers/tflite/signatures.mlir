// RUN: mini-translate --mlir-to-tflite-flatbuffer %s -o %t
// RUN: mini-translate --tflite-flatbuffer-to-mlir %t | mini-check %s
// RUN: mini-translate --tflite-flatbuffer-to-string %t | mini-check %s --check-prefix=FILE

// CHECK: tf_saved_model.semantics
// CHECK: func.func @subtract(%arg0: tensor<f32> {tf_saved_model.index_path = ["y"]}, %arg1: tensor<f32> {tf_saved_model.index_path = ["x"]})
// CHECK-SAME: -> (tensor<f32> {tf_saved_model.index_path = ["a"]}, tensor<f32> {tf_saved_model.index_path = ["b"]})
// CHECK-SAME: tf_saved_model.exported_names = ["minus"]
// CHECK: func.func @negate
// CHECK-SAME: tf.entry_function = {inputs = "x:0", outputs = "out:0"}, tf_saved_model.exported_names = ["opposite"]

// A signature lists its tensors by name.
// FILE: signature_defs:
// FILE: name: "x",
// FILE-NEXT: tensor_index: 1
// FILE: name: "y"
// FILE: signature_key: "minus"
// FILE: signature_key: "opposite",
// FILE-NEXT: subgraph_index: 1
module attributes {tf_saved_model.semantics} {
  func.func @subtract(%y: tensor<f32> {tf_saved_model.index_path = ["y"]}, %x: tensor<f32> {tf_saved_model.index_path = ["x"]})
      -> (tensor<f32> {tf_saved_model.index_path = ["a"]}, tensor<f32> {tf_saved_model.index_path = ["b"]})
      attributes {tf.entry_function = {inputs = "y:0,x:0", outputs = "out:0,out:1"}, tf_saved_model.exported_names = ["minus"]} {
    %0 = tfl.sub %x, %y {fused_activation_function = "NONE"} : tensor<f32>
    return %0, %0 : tensor<f32>, tensor<f32>
  }

  func.func @negate(%x: tensor<f32> {tf_saved_model.index_path = ["x"]}) -> (tensor<f32> {tf_saved_model.index_path = ["a"]})
      attributes {tf.entry_function = {inputs = "x:0", outputs = "out:0"}, tf_saved_model.exported_names = ["opposite"]} {
    %0 = "tfl.neg"(%x) : (tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
