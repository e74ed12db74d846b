// Tables of every pairing, and the steps of optimizers, by their numbers.
// RUN: mini-convert %s -q -o %t.tflite && mini-run %t.tflite | mini-check %s
!t = tensor<!tf_type.resource>
!v = tensor<!tf_type.resource<tensor<f32>>>
!s = tensor<2x!tf_type.string>

func.func @main() -> (tensor<3xi32>, tensor<3xf32>, tensor<i64>, tensor<4xf32>) {
  %keys = "tf.Const"() {value = dense<[7, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %asked = "tf.Const"() {value = dense<[-1, 3, 7]> : tensor<3xi32>} : () -> tensor<3xi32>
  %ints = "tf.Const"() {value = dense<[70, 10]> : tensor<2xi32>} : () -> tensor<2xi32>
  %int = "tf.Const"() {value = dense<5> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.HashTableV2"() {shared_name = "a", key_dtype = i32, value_dtype = i32} : () -> !t
  "tf.InitializeTableV2"(%a, %keys, %ints) : (!t, tensor<2xi32>, tensor<2xi32>) -> ()
  %0 = "tf.LookupTableFindV2"(%a, %asked, %int) : (!t, tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  %size = "tf.LookupTableSizeV2"(%a) : (!t) -> tensor<i64>

  %words = "tf.Const"() {value = dense<["ash", "elm"]> : !s} : () -> !s
  %word = "tf.Const"() {value = dense<"oak"> : tensor<!tf_type.string>} : () -> tensor<!tf_type.string>
  %b = "tf.HashTableV2"() {shared_name = "b", key_dtype = i32, value_dtype = !tf_type.string} : () -> !t
  "tf.LookupTableImportV2"(%b, %keys, %words) : (!t, tensor<2xi32>, !s) -> ()
  %named = "tf.LookupTableFindV2"(%b, %asked, %word) : (!t, tensor<3xi32>, tensor<!tf_type.string>) -> tensor<3x!tf_type.string>
  %floats = "tf.Const"() {value = dense<[1.5, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>
  %half = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %c = "tf.HashTableV2"() {shared_name = "c", key_dtype = !tf_type.string, value_dtype = f32} : () -> !t
  "tf.LookupTableImportV2"(%c, %words, %floats) : (!t, !s, tensor<2xf32>) -> ()
  %1 = "tf.LookupTableFindV2"(%c, %named, %half) : (!t, tensor<3x!tf_type.string>, tensor<f32>) -> tensor<3xf32>

  // Each step starts from what the last left: (w, m, n) = (4, 4, 4), with a gradient of 2.
  %four = "tf.Const"() {value = dense<4.0> : tensor<f32>} : () -> tensor<f32>
  %g = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %w = "tf.VarHandleOp"() {shared_name = "w"} : () -> !v
  %m = "tf.VarHandleOp"() {shared_name = "m"} : () -> !v
  %n = "tf.VarHandleOp"() {shared_name = "n"} : () -> !v
  "tf.AssignVariableOp"(%w, %four) : (!v, tensor<f32>) -> ()
  "tf.AssignVariableOp"(%m, %four) : (!v, tensor<f32>) -> ()
  "tf.AssignVariableOp"(%n, %four) : (!v, tensor<f32>) -> ()
  "tf.ResourceApplyGradientDescent"(%w, %half, %g) : (!v, tensor<f32>, tensor<f32>) -> ()
  %w0 = "tf.ReadVariableOp"(%w) : (!v) -> tensor<f32>
  "tf.ResourceApplyMomentum"(%w, %m, %half, %g, %half) : (!v, !v, tensor<f32>, tensor<f32>, tensor<f32>) -> ()
  %w1 = "tf.ReadVariableOp"(%w) : (!v) -> tensor<f32>
  "tf.ResourceApplyKerasMomentum"(%w, %m, %half, %g, %half) : (!v, !v, tensor<f32>, tensor<f32>, tensor<f32>) -> ()
  %w2 = "tf.ReadVariableOp"(%w) : (!v) -> tensor<f32>
  %zero = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  "tf.ResourceApplyAdam"(%w, %m, %n, %half, %zero, %half, %half, %half, %g, %g) : (!v, !v, !v, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> ()
  %w3 = "tf.ReadVariableOp"(%w) : (!v) -> tensor<f32>
  %steps = "tf.Pack"(%w0, %w1, %w2, %w3) : (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
  return %0, %1, %size, %steps : tensor<3xi32>, tensor<3xf32>, tensor<i64>, tensor<4xf32>
}
// CHECK: 10, 5, 70
// CHECK: 2.5, 0.5, 1.5
// CHECK: 2
// CHECK: 3, 1, 2, 1.625
