// RUN: not mini-opt %s --decompositions=%S/library.txt -split-input-file 2>&1 | mini-check %s

// CHECK: library.txt:{{.*}} error: cannot decompose 'tf.Mistyped': @tf__sigmod has no definition and no signature{{.*}} did you mean 'Sigmoid'?
// CHECK: unresolved.mlir:{{.*}} note: the op is used here
func.func @main(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.Mistyped"(%x) : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

// CHECK: error: cannot decompose 'tf.SecondPiece': the index is not a constant within the list
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.SecondPiece"(%x) {parts = 1} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// CHECK: error: cannot decompose 'tf.SecondPiece': assertion failed: parts must be positive
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.SecondPiece"(%x) {parts = 0} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// CHECK: error: cannot decompose 'tf.PerRow': the shape is not static
func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = "tf.PerRow"(%x) : (tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
