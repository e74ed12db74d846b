// What only files and older tools give.
// RUN: mini-opt %s -tfl-to-tosa-pipeline | mini-check %s --implicit-check-not='"tf' --implicit-check-not=quantfork

// CHECK-LABEL: @sparse(
// CHECK: dense<{{\[\[}}0.000000e+00, 1.000000e+00], [2.000000e+00, 0.000000e+00]]>
func.func @sparse(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = "tfl.pseudo_sparse_const"() {compressed_data = dense<[1.0, 2.0]> : tensor<2xf32>, s_param = #tfl.sparsity_parameter<traversal_order = [0, 1], block_map = [], dim_metadata = <format = DENSE, dense_size = 2, segments = [], indices = []>, <format = SPARSE_CSR, dense_size = 0, segments = [0, 1, 2], indices = [1, 0]>>, value = dense<0.0> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %1 = "tfl.densify"(%0) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %2 = tfl.add %x, %1 {fused_activation_function = "NONE"} : tensor<2x2xf32>
  %3 = "quantfork.stats"(%2) {layerStats = dense<[0.0, 1.0]> : tensor<2xf32>} : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return %3 : tensor<2x2xf32>
}

// CHECK-LABEL: @truths(
// CHECK: "tosa.cast"(%arg0) : (tensor<i32>) -> tensor<i1>
func.func @truths(%number: tensor<i32>, %vector: tensor<2xf32>) -> (tensor<i1>, tensor<i1>) {
  %0 = "tf.ToBool"(%number) : (tensor<i32>) -> tensor<i1>
  %1 = "tf.ToBool"(%vector) : (tensor<2xf32>) -> tensor<i1>
  return %0, %1 : tensor<i1>, tensor<i1>
}
