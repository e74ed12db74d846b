// What recorded.mlir cannot hold: sparse constants, and uses at which a kernel gives up.

// RUN: mini-run %s --signature=sparse | mini-check %s --check-prefix=SPARSE
// SPARSE: 1234
func.func @sparse() -> tensor<f32> {
  %0 = "tfl.pseudo_sparse_const"() {value = dense<0.0> : tensor<2x4xf32>, compressed_data = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>, s_param = #tfl.sparsity_parameter<traversal_order = [0, 1, 2], block_map = [1], dim_metadata = <format = DENSE, dense_size = 2, segments = [], indices = []>, <format = SPARSE_CSR, dense_size = 0, segments = [0, 1, 2], indices = [1, 0]>, <format = DENSE, dense_size = 2, segments = [], indices = []>>} : () -> tensor<2x4xf32>
  %1 = "tfl.densify"(%0) : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %digits = arith.constant dense<[[0.0, 0.0, 1000.0, 100.0], [10.0, 1.0, 0.0, 0.0]]> : tensor<2x4xf32>
  %2 = "tfl.mul"(%1, %digits) {fused_activation_function = "NONE"} : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
  %axes = arith.constant dense<[0, 1]> : tensor<2xi32>
  %3 = "tfl.sum"(%2, %axes) {keep_dims = false} : (tensor<2x4xf32>, tensor<2xi32>) -> tensor<f32>
  return %3 : tensor<f32>
}

// RUN: not mini-run %s --signature=adjoint 2>&1 | mini-check %s --check-prefix=ADJOINT
// ADJOINT: cannot run 'tfl.batch_matmul': TFLite's kernel gives garbage for adj_x
func.func @adjoint(%x: tensor<3x4x5xf32>, %y: tensor<2x1x3x4xf32>) -> tensor<2x3x5x3xf32> {
  %0 = "tfl.batch_matmul"(%x, %y) {adj_x = true, adj_y = true} : (tensor<3x4x5xf32>, tensor<2x1x3x4xf32>) -> tensor<2x3x5x3xf32>
  return %0 : tensor<2x3x5x3xf32>
}

// RUN: not mini-run %s --signature=fine_sum 2>&1 | mini-check %s --check-prefix=FINE
// FINE: cannot run 'tfl.add': the result's scale is too small for TFLite's kernel
func.func @fine_sum(%x: tensor<4x!quant.uniform<i8:f32, 1.0>>) -> tensor<4x!quant.uniform<i8:f32, 1.0e-6>> {
  %0 = "tfl.add"(%x, %x) {fused_activation_function = "NONE"} : (tensor<4x!quant.uniform<i8:f32, 1.0>>, tensor<4x!quant.uniform<i8:f32, 1.0>>) -> tensor<4x!quant.uniform<i8:f32, 1.0e-6>>
  return %0 : tensor<4x!quant.uniform<i8:f32, 1.0e-6>>
}

// RUN: not mini-run %s --signature=odd_length 2>&1 | mini-check %s --check-prefix=LENGTH
// LENGTH: cannot run 'tfl.rfft2d': its kernel needs powers of two, not 6
func.func @odd_length(%x: tensor<1x6xf32>) -> tensor<1x4xcomplex<f32>> {
  %lengths = arith.constant dense<[1, 6]> : tensor<2xi32>
  %0 = "tfl.rfft2d"(%x, %lengths) : (tensor<1x6xf32>, tensor<2xi32>) -> tensor<1x4xcomplex<f32>>
  return %0 : tensor<1x4xcomplex<f32>>
}

// RUN: not mini-run %s --signature=damaged_options 2>&1 | mini-check %s --check-prefix=OPTIONS
// OPTIONS: cannot run 'tfl.custom': its options are damaged
func.func @damaged_options(%x: tensor<1xf32>) -> tensor<1xf32> {
  %0 = "tfl.custom"(%x) {custom_code = "TFLite_Detection_PostProcess", custom_option = #tfl<const_bytes : "0x092401">} : (tensor<1xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// Files keep calibrated ranges on the tensors that stayed float.
// RUN: mini-run %s --signature=ranges | mini-check %s --check-prefix=RANGES
// RANGES: 77
func.func @ranges() -> tensor<f32> {
  %0 = arith.constant dense<77.0> : tensor<f32>
  %1 = "quantfork.stats"(%0) {layerStats = dense<[0.0, 1.0]> : tensor<2xf32>} : (tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
}
