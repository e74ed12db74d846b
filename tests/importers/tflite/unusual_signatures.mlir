// RUN: sed '/^\/\/ -----/,$d' %s | mini-translate --mlir-to-tflite-flatbuffer | mini-translate --tflite-flatbuffer-to-mlir | mini-check %s
// RUN: sed '1,/^\/\/ -----/d' %s | mini-translate --mlir-to-tflite-flatbuffer | mini-translate --tflite-flatbuffer-to-mlir -o %t
// RUN: mini-translate --mlir-to-tflite-flatbuffer %t | mini-translate --tflite-flatbuffer-to-mlir | mini-check %s --check-prefix=NUMBERS

// Two keys for one subgraph, paths of numbers, and names out of order.
// CHECK: @main(%arg0: tensor<f32> {tf_saved_model.index_path = ["input_0"]}, %arg1: tensor<f32> {tf_saved_model.index_path = ["input_1_x"]})
// CHECK-SAME: -> (tensor<f32> {tf_saved_model.index_path = ["output_0"]})
// CHECK-SAME: tf_saved_model.exported_names = ["first", "alias"], tfl.signature_order = {inputs = ["input_1_x", "input_0"]}
module attributes {tf_saved_model.semantics} {
  func.func @f(%x: tensor<f32> {tf_saved_model.index_path = [0]}, %y: tensor<f32> {tf_saved_model.index_path = [1, "x"]})
      -> (tensor<f32> {tf_saved_model.index_path = []})
      attributes {tf_saved_model.exported_names = ["first", "alias"], tfl.signature_order = {inputs = ["input_1_x"]}} {
    %0 = tfl.sub %x, %y {fused_activation_function = "NONE"} : tensor<f32>
    return %0 : tensor<f32>
  }
}

// -----

// One that leaves out an input, and names an inner tensor.
// NUMBERS: tfl.signatures = [{function = "main", inputs = [], key = "peek", outputs = {{\[\[}}"inner", 0]]}]
// NUMBERS: "tfl.sin"(%arg0) {tfl.tensors = [{index = 0 : i32}]}
module attributes {tfl.signatures = [{key = "peek", function = "main", inputs = [], outputs = [["inner", 7]]}]} {
  func.func @main(%x: tensor<f32>) -> tensor<f32> {
    %0 = "tfl.sin"(%x) {tfl.tensors = [{index = 7}]} : (tensor<f32>) -> tensor<f32>
    %1 = "tfl.cos"(%0) : (tensor<f32>) -> tensor<f32>
    return %1 : tensor<f32>
  }
}
