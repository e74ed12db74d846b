// RUN: mini-opt %s -tf-unroll-batch-matmul --rewrite-log=%t | mini-check %s
// RUN: test $(grep -c '^tf-unroll-batch-matmul checked' %t) = 3
// RUN: mini-opt %s -tf-batch-matmul-to-tf-einsum --rewrite-log=%t | mini-check %s --check-prefix=EINSUM
// RUN: test $(grep -c '^tf-batch-matmul-to-tf-einsum checked' %t) = 4

// CHECK-LABEL: func @broadcast
// CHECK-COUNT-6: "tf.MatMul"{{.*}}transpose_a = true, transpose_b = false}> {device = "/CPU:0"}
// CHECK-NEXT: "tf.Pack"
// CHECK-NEXT: "tf.Reshape"{{.*}}-> tensor<*xf32>
// EINSUM: equation = "...km,...kn->...mn"
func.func @broadcast(%x: tensor<2x1x4x2xf32>, %y: tensor<3x4x5xf32>) -> tensor<*xf32> {
  %0 = "tf.BatchMatMulV2"(%x, %y) {adj_x = true, device = "/CPU:0"} : (tensor<2x1x4x2xf32>, tensor<3x4x5xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func @adjoint
// CHECK: "tf.Conj"(%arg1)
// EINSUM: "tf.Conj"(%arg1)
// EINSUM-NEXT: equation = "...mk,...nk->...mn"
func.func @adjoint(%x: tensor<2x2x3xcomplex<f32>>, %y: tensor<2x4x3xcomplex<f32>>) -> tensor<2x2x4xcomplex<f32>> {
  %0 = "tf.BatchMatMul"(%x, %y) {adj_y = true} : (tensor<2x2x3xcomplex<f32>>, tensor<2x4x3xcomplex<f32>>) -> tensor<2x2x4xcomplex<f32>>
  return %0 : tensor<2x2x4xcomplex<f32>>
}

// CHECK-LABEL: func @matrices
// CHECK-NEXT: "tf.MatMul"(%arg0, %arg1)
func.func @matrices(%x: tensor<?x3xi32>, %y: tensor<3x?xi32>) -> tensor<?x?xi32> {
  %0 = "tf.BatchMatMulV3"(%x, %y) : (tensor<?x3xi32>, tensor<3x?xi32>) -> tensor<?x?xi32>
  return %0 : tensor<?x?xi32>
}

// CHECK-LABEL: func @dynamic_batch
// CHECK-NEXT: "tf.BatchMatMulV2"
func.func @dynamic_batch(%x: tensor<?x2x3xf32>, %y: tensor<3x2xf32>) -> tensor<?x2x2xf32> {
  %0 = "tf.BatchMatMulV2"(%x, %y) : (tensor<?x2x3xf32>, tensor<3x2xf32>) -> tensor<?x2x2xf32>
  return %0 : tensor<?x2x2xf32>
}

// CHECK-LABEL: func @near_misses
// CHECK-COUNT-3: "tf.BatchMatMulV3"
// EINSUM-LABEL: func @near_misses
// EINSUM-NEXT: "tf.BatchMatMulV3"
func.func @near_misses(%narrow: tensor<2x2xi8>, %empty: tensor<0x2x2xf32>, %huge: tensor<1000000000x2x2xf32>) -> (tensor<2x2xi32>, tensor<*xf32>, tensor<*xf32>) {
  %0 = "tf.BatchMatMulV3"(%narrow, %narrow) : (tensor<2x2xi8>, tensor<2x2xi8>) -> tensor<2x2xi32>
  %1 = "tf.BatchMatMulV3"(%empty, %empty) : (tensor<0x2x2xf32>, tensor<0x2x2xf32>) -> tensor<*xf32>
  %2 = "tf.BatchMatMulV3"(%huge, %huge) : (tensor<1000000000x2x2xf32>, tensor<1000000000x2x2xf32>) -> tensor<*xf32>
  return %0, %1, %2 : tensor<2x2xi32>, tensor<*xf32>, tensor<*xf32>
}
