func.func @main(%x: tensor<2x5x4x3xf32>, %y: tensor<2x1x4x2xf32>) -> tensor<2x5x3x2xf32> {
  %0 = "tfl.batch_matmul"(%x, %y) {adj_x = true, adj_y = false}
    : (tensor<2x5x4x3xf32>, tensor<2x1x4x2xf32>) -> tensor<2x5x3x2xf32>
  return %0 : tensor<2x5x3x2xf32>
}
