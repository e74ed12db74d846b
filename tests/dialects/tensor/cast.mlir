// RUN: mini-opt %s -canonicalize | mini-check %s

// CHECK-LABEL: @through_less
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<2x?xf32> to tensor<?x3xf32>
func.func @through_less(%x: tensor<2x?xf32>) -> tensor<?x3xf32> {
  %0 = tensor.cast %x : tensor<2x?xf32> to tensor<*xf32>
  %1 = tensor.cast %0 : tensor<*xf32> to tensor<?x3xf32>
  return %1 : tensor<?x3xf32>
}

// CHECK-LABEL: @through_more
// CHECK-COUNT-2: tensor.cast
func.func @through_more(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = tensor.cast %x : tensor<?xf32> to tensor<2xf32>
  %1 = tensor.cast %0 : tensor<2xf32> to tensor<?xf32>
  return %1 : tensor<?xf32>
}
