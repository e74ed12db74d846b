// RUN: rm -f %t; not mini-convert %s --output_format=stablehlo -o %t 2>&1 | mini-check %s
// RUN: test ! -e %t

// CHECK: error: 4 nodes have no StableHLO form
// CHECK-NEXT: AsString: HLO has no values of type !tf_type.string
// CHECK-NEXT: words
// CHECK-NEXT: Sum: its axes must be constant
// CHECK-NEXT: total
// CHECK-NEXT: Unique: HLO has no such op
// CHECK-NEXT: distinct
// CHECK-NEXT: a size depends on the data
// CHECK-NEXT: found
func.func @main(%x: tensor<4xf32>, %axis: tensor<i32>) -> (tensor<4x!tf_type.string>, tensor<f32>, tensor<?xf32>, tensor<?x1xi64>) {
  %0 = "tf.AsString"(%x) : (tensor<4xf32>) -> tensor<4x!tf_type.string> loc("words")
  %1 = "tf.Sum"(%x, %axis) : (tensor<4xf32>, tensor<i32>) -> tensor<f32> loc("total")
  %2:2 = "tf.Unique"(%x) : (tensor<4xf32>) -> (tensor<?xf32>, tensor<4xi32>) loc("distinct")
  %3 = "tf.Where"(%x) : (tensor<4xf32>) -> tensor<?x1xi64> loc("found")
  return %0, %1, %2#0, %3 : tensor<4x!tf_type.string>, tensor<f32>, tensor<?xf32>, tensor<?x1xi64>
}
