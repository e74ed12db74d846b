// RUN: mini-opt %s --decompositions=%S/library.txt | mini-check %s

// CHECK-NOT: tfr.
// CHECK-LABEL: @registered_ops
// CHECK-NEXT: %0 = "tf.Neg"(%arg0)
// CHECK-NEXT: %1 = "tf.Relu"(%arg0)
// CHECK-NEXT: %2 = "tf.Log"(%1) {device = "cpu"} : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT: return %2
func.func @registered_ops(%x: tensor<2xf32>) -> tensor<2xf32> {
  %unused = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %0 = "tf.Relu"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.Digamma"(%0) {device = "cpu", _output_shapes = [#tf_type.shape<2>]} : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: @list_result
// CHECK: %0:3 = "tf.Split"(%cst, %arg0) : (tensor<i32>, tensor<6xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>)
// CHECK-NEXT: return %0#1
func.func @list_result(%x: tensor<6xf32>) -> tensor<2xf32> {
  %0 = "tf.SecondPiece"(%x) {T = f32, parts = 3} : (tensor<6xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @shape_is_inferred
// CHECK: dense<5> : tensor<i32>
// CHECK: "tf.RealDiv"
// CHECK-NOT: tfr.
func.func @shape_is_inferred(%x: tensor<5x?xf32>) -> tensor<5x?xf32> {
  %0 = "tf.Neg"(%x) : (tensor<5x?xf32>) -> tensor<*xf32>
  %1 = "tf.PerRow"(%0) : (tensor<*xf32>) -> tensor<5x?xf32>
  return %1 : tensor<5x?xf32>
}
