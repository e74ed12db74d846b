// RUN: mini-opt %s -tf-broadcast-fold | mini-check %s

// CHECK-LABEL: func @elementwise(
func.func @elementwise(%x: tensor<4xf32>, %y: tensor<3x1xf32>) -> (tensor<3x4xf32>, tensor<3x4xf32>) {
  // CHECK: %[[WIDE:.*]] = "tf.BroadcastTo"
  // CHECK: "tf.Sub"(%arg0, %arg1)
  // CHECK: "tf.Sub"(%[[WIDE]], %arg0)
  %shape = "tf.Const"() {value = dense<[3, 4]> : tensor<2xi32>} : () -> tensor<2xi32>
  %wide = "tf.BroadcastTo"(%x, %shape) : (tensor<4xf32>, tensor<2xi32>) -> tensor<3x4xf32>
  %a = "tf.Sub"(%wide, %y) : (tensor<3x4xf32>, tensor<3x1xf32>) -> tensor<3x4xf32>
  %b = "tf.Sub"(%wide, %x) : (tensor<3x4xf32>, tensor<4xf32>) -> tensor<3x4xf32>
  func.return %a, %b : tensor<3x4xf32>, tensor<3x4xf32>
}

// CHECK-LABEL: func @only_batches_broadcast(
func.func @only_batches_broadcast(%x: tensor<5x2x2xf32>, %matrix: tensor<2x2xf32>, %row: tensor<1x2xf32>) -> (tensor<5x2x2xf32>, tensor<5x2x2xf32>) {
  // CHECK: "tf.BatchMatMulV2"(%arg0, %arg1)
  // CHECK: "tf.BatchMatMulV2"(%arg0, %{{[0-9]+}})
  %shape = "tf.Const"() {value = dense<[5, 2, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
  %matrices = "tf.BroadcastTo"(%matrix, %shape) : (tensor<2x2xf32>, tensor<3xi32>) -> tensor<5x2x2xf32>
  %rows = "tf.BroadcastTo"(%row, %shape) : (tensor<1x2xf32>, tensor<3xi32>) -> tensor<5x2x2xf32>
  %a = "tf.BatchMatMulV2"(%x, %matrices) : (tensor<5x2x2xf32>, tensor<5x2x2xf32>) -> tensor<5x2x2xf32>
  %b = "tf.BatchMatMulV2"(%x, %rows) : (tensor<5x2x2xf32>, tensor<5x2x2xf32>) -> tensor<5x2x2xf32>
  func.return %a, %b : tensor<5x2x2xf32>, tensor<5x2x2xf32>
}
