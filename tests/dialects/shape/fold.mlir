// RUN: mini-opt %s | mini-opt -canonicalize | mini-check %s

// CHECK-LABEL: @static
// CHECK-DAG: %[[SHAPE:.*]] = shape.const_shape [2, 3] : tensor<2xindex>
// CHECK: return %[[SHAPE]], %c6
func.func @static(%x: tensor<2x3xf32>) -> (tensor<2xindex>, index) {
  %0 = shape.shape_of %x : tensor<2x3xf32> -> !shape.shape
  %1 = shape.to_extent_tensor %0 : !shape.shape -> tensor<2xindex>
  %2 = shape.num_elements %0 : !shape.shape -> !shape.size
  %3 = shape.size_to_index %2 : !shape.size
  return %1, %3 : tensor<2xindex>, index
}

// CHECK-LABEL: @partly_known
// CHECK: %[[BATCH:.*]] = shape.get_extent
// CHECK: return %[[BATCH]], %c3, %c2
func.func @partly_known(%x: tensor<?x3xf32>) -> (!shape.size, !shape.size, !shape.size) {
  %first = shape.const_size 0
  %second = shape.const_size 1
  %0 = shape.shape_of %x : tensor<?x3xf32> -> !shape.shape
  %1 = shape.get_extent %0, %first : !shape.shape, !shape.size -> !shape.size
  %2 = shape.get_extent %0, %second : !shape.shape, !shape.size -> !shape.size
  %3 = shape.rank %0 : !shape.shape -> !shape.size
  return %1, %2, %3 : !shape.size, !shape.size, !shape.size
}
