// RUN: mini-opt %s -split-input-file -verify-diagnostics -canonicalize | mini-check %s

// As in TensorFlow: no properties, no names for the results, and not erased though unused.
// CHECK: %0:2 = "tf.TopK"(%arg0) {T = f32, k = 2 : i64}
func.func @top_k(%x: tensor<5xf32>) {
  %v, %i = "tf.TopK"(%x) {T = f32, k = 2} : (tensor<5xf32>) -> (tensor<2xf32>, tensor<2xi32>)
  return
}

// -----

func.func @one_result(%x: tensor<5xf32>) {
  // expected-error @+1 {{expected 2 results, but found 1}}
  %v = "tf.TopK"(%x) {k = 2} : (tensor<5xf32>) -> tensor<2xf32>
  return
}
