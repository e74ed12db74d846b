// RUN: mini-opt %s -tf-einsum | mini-check %s

// CHECK-LABEL: func @attention_scores(
func.func @attention_scores(%q: tensor<2x5x3x8xf32>, %k: tensor<2x7x3x8xf32>) -> tensor<2x3x5x7xf32> {
  // CHECK: %[[Q:.*]] = "tf.Transpose"(%arg0, {{.*}} -> tensor<2x3x5x8xf32>
  // CHECK: %[[K:.*]] = "tf.Transpose"(%arg1, {{.*}} -> tensor<2x3x8x7xf32>
  // CHECK: %[[P:.*]] = "tf.BatchMatMulV2"(%[[Q]], %[[K]])
  // CHECK: return %[[P]]
  %a = "tf.Einsum"(%q, %k) {equation = "bqhd,bkhd->bhqk"} : (tensor<2x5x3x8xf32>, tensor<2x7x3x8xf32>) -> tensor<2x3x5x7xf32>
  func.return %a : tensor<2x3x5x7xf32>
}

// CHECK-LABEL: func @label_of_one_operand_is_summed(
func.func @label_of_one_operand_is_summed(%x: tensor<4x6x3xf32>, %y: tensor<3x2xf32>) -> tensor<4x2xf32> {
  // CHECK: %[[SUM:.*]] = "tf.Sum"(%arg0, {{.*}} -> tensor<4x3xf32>
  // CHECK: "tf.BatchMatMulV2"(%[[SUM]], %arg1)
  %a = "tf.Einsum"(%x, %y) {equation = "asc,cd->ad"} : (tensor<4x6x3xf32>, tensor<3x2xf32>) -> tensor<4x2xf32>
  func.return %a : tensor<4x2xf32>
}

// CHECK-LABEL: func @trace(
func.func @trace(%x: tensor<3x3xf32>) -> tensor<f32> {
  // CHECK: dense<[0, 4, 8]>
  // CHECK: "tf.Reshape"{{.*}} -> tensor<9xf32>
  // CHECK: "tf.GatherV2"
  // CHECK: "tf.Sum"{{.*}} -> tensor<f32>
  %a = "tf.Einsum"(%x) {equation = "ii->"} : (tensor<3x3xf32>) -> tensor<f32>
  func.return %a : tensor<f32>
}

// Either operand may have a batch of one, so the result's sizes are taken from the product.
// CHECK-LABEL: func @broadcast_batches(
func.func @broadcast_batches(%x: tensor<?x?x4xf32>, %y: tensor<?x?x4x6xf32>) -> tensor<?x?x6xf32> {
  // CHECK: %[[P:.*]] = "tf.BatchMatMulV2"
  // CHECK: "tf.Shape"(%[[P]])
  // CHECK: "tf.Reshape"(%[[P]], {{.*}} -> tensor<?x?x6xf32>
  %a = "tf.Einsum"(%x, %y) {equation = "...i,...ij->...j"} : (tensor<?x?x4xf32>, tensor<?x?x4x6xf32>) -> tensor<?x?x6xf32>
  func.return %a : tensor<?x?x6xf32>
}

// CHECK-LABEL: func @unknown_rank(
func.func @unknown_rank(%x: tensor<*xf32>, %y: tensor<4x6xf32>) -> tensor<*xf32> {
  // CHECK: tf.Einsum
  %a = "tf.Einsum"(%x, %y) {equation = "...i,ij->...j"} : (tensor<*xf32>, tensor<4x6xf32>) -> tensor<*xf32>
  func.return %a : tensor<*xf32>
}
