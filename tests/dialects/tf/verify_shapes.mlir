// The verifiers of ops that rearrange or pick elements.
// RUN: mini-opt %s -split-input-file -verify-diagnostics

func.func @shape(%a0: tensor<2x5xf32>) {
  // expected-error @below {{to match rank of operand}}
  %0 = "tf.Shape"(%a0) : (tensor<2x5xf32>) -> tensor<3xi32>
  return
}

// -----

func.func @size(%a0: tensor<2xf32>) {
  // expected-error @below {{requires scalar output}}
  %0 = "tf.Size"(%a0) : (tensor<2xf32>) -> tensor<1xi32>
  return
}

// -----

func.func @reshape(%a0: tensor<7xf32>) {
  %c1 = "tf.Const"() {value = dense<[2, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  // expected-error @below {{be a multiple of 2, but got 7}}
  %0 = "tf.Reshape"(%a0, %c1) : (tensor<7xf32>, tensor<2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @reshape(%a0: tensor<6xf32>) {
  %c1 = "tf.Const"() {value = dense<[2, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  // expected-error @below {{expected type 'tensor<2x3xf32>'}}
  %0 = "tf.Reshape"(%a0, %c1) : (tensor<6xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  return
}

// -----

func.func @squeeze(%a0: tensor<1x2xf32>) {
  // expected-error @below {{squeeze dimension 2 not in [-2, 2)}}
  %0 = "tf.Squeeze"(%a0) {squeeze_dims = [2]} : (tensor<1x2xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @concatv2(%a0: tensor<1x2xf32>, %a1: tensor<3x4xf32>, %a2: tensor<i32>) {
  // expected-error @below {{expected dimension at index 1: 2}}
  %0 = "tf.ConcatV2"(%a0, %a1, %a2) : (tensor<1x2xf32>, tensor<3x4xf32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @pack(%a0: tensor<2xf32>, %a1: tensor<2xf32>) {
  // expected-error @below {{within range [-2, 2)}}
  %0 = "tf.Pack"(%a0, %a1) {axis = -3} : (tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @unpack(%a0: tensor<3xf32>) {
  // expected-error @below {{result count must be equal to 3}}
  %0:2 = "tf.Unpack"(%a0) : (tensor<3xf32>) -> (tensor<f32>, tensor<f32>)
  return
}

// -----

func.func @split(%a1: tensor<5xf32>) {
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{dimension #0 not divisible}}
  %0:2 = "tf.Split"(%c0, %a1) : (tensor<i32>, tensor<5xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @splitv(%a0: tensor<5xf32>) {
  %c1 = "tf.Const"() {value = dense<[9, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c2 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{found 9 vs 5}}
  %0:2 = "tf.SplitV"(%a0, %c1, %c2) : (tensor<5xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @tile(%a0: tensor<2xf32>) {
  %c1 = "tf.Const"() {value = dense<[-1]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{multiples to be non-negative}}
  %0 = "tf.Tile"(%a0, %c1) : (tensor<2xf32>, tensor<1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @transpose(%a0: tensor<2x7xf32>) {
  %c1 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  // expected-error @below {{requires y.shape[0] (2) to be equal}}
  %0 = "tf.Transpose"(%a0, %c1) : (tensor<2x7xf32>, tensor<2xi32>) -> tensor<2x7xf32>
  return
}

// -----

func.func @broadcast_gradient_args() {
  %c0 = "tf.Const"() {value = dense<[5, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c1 = "tf.Const"() {value = dense<[7]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{size of 'r0' to be 1 but got 2}}
  %0:2 = "tf.BroadcastGradientArgs"(%c0, %c1) : (tensor<2xi32>, tensor<1xi32>) -> (tensor<2xi32>, tensor<1xi32>)
  return
}

// -----

func.func @batch_to_space(%a0: tensor<9x2x2x1xf32>) {
  %c1 = "tf.Const"() {value = dense<1> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  // expected-error @below {{but got output height 6}}
  %0 = "tf.BatchToSpace"(%a0, %c1) {block_size = 3} : (tensor<9x2x2x1xf32>, tensor<2x2xi32>) -> tensor<1x6x4x1xf32>
  return
}

// -----

func.func @space_to_batchnd(%a0: tensor<1x5xf32>) {
  %c1 = "tf.Const"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  %c2 = "tf.Const"() {value = dense<0> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  // expected-error @below {{failed for i=0}}
  %0 = "tf.SpaceToBatchND"(%a0, %c1, %c2) : (tensor<1x5xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @slice(%a0: tensor<4xf32>) {
  %c1 = "tf.Const"() {value = dense<[3]> : tensor<1xi32>} : () -> tensor<1xi32>
  %c2 = "tf.Const"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{begin[i] + size[i] <= Di}}
  %0 = "tf.Slice"(%a0, %c1, %c2) : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @strided_slice(%a0: tensor<4xf32>, %a1: tensor<1xi32>, %a2: tensor<1xi32>) {
  %c3 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{requires non-zero strides}}
  %0 = "tf.StridedSlice"(%a0, %a1, %a2, %c3) : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @gatherv2(%a0: tensor<2x3xf32>, %a1: tensor<2x1xi32>) {
  %c2 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{greater than or equal to batch_dims}}
  %0 = "tf.GatherV2"(%a0, %a1, %c2) {batch_dims = 1} : (tensor<2x3xf32>, tensor<2x1xi32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @tensor_scatter_update(%a0: tensor<4xf32>, %a1: tensor<1x2xi32>, %a2: tensor<1xf32>) {
  // expected-error @below {{rank greater than or equal to}}
  %0 = "tf.TensorScatterUpdate"(%a0, %a1, %a2) : (tensor<4xf32>, tensor<1x2xi32>, tensor<1xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @dynamic_stitch(%a1: tensor<2xf32>) {
  %c0 = "tf.Const"() {value = dense<[0, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  // expected-error @below {{missing index 1}}
  %0 = "tf.DynamicStitch"(%c0, %a1) : (tensor<2xi32>, tensor<2xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @unsorted_segment_max(%a0: tensor<4xf32>, %a1: tensor<3xi32>, %a2: tensor<i32>) {
  // expected-error @below {{dimension #0 differs: 3 vs. 4}}
  %0 = "tf.UnsortedSegmentMax"(%a0, %a1, %a2) : (tensor<4xf32>, tensor<3xi32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @broadcast_to(%x: tensor<?x1x3xf32>, %any: tensor<*xf32>, %shape: tensor<4xi32>) {
  %c = "tf.Const"() {value = dense<[5, 0, 3]> : tensor<3xi32>} : () -> tensor<3xi32>
  %0 = "tf.BroadcastTo"(%x, %c) : (tensor<?x1x3xf32>, tensor<3xi32>) -> tensor<?x0x3xf32>
  %1 = "tf.BroadcastTo"(%any, %shape) : (tensor<*xf32>, tensor<4xi32>) -> tensor<2x?x?x3xf32>
  // expected-error @below {{is not the shape that it is given}}
  %2 = "tf.BroadcastTo"(%x, %shape) : (tensor<?x1x3xf32>, tensor<4xi32>) -> tensor<2x?x3xf32>
  return
}

func.func @broadcast_to_other_shape(%x: tensor<1xf32>) {
  %c = "tf.Const"() {value = dense<3> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{is not the shape that it is given}}
  %0 = "tf.BroadcastTo"(%x, %c) : (tensor<1xf32>, tensor<1xi32>) -> tensor<4xf32>
  return
}

func.func @broadcast_to_negative_size(%x: tensor<1xf32>) {
  %c = "tf.Const"() {value = dense<-1> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{requires non-negative sizes}}
  %0 = "tf.BroadcastTo"(%x, %c) : (tensor<1xf32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

func.func @broadcast_to_matrix(%x: tensor<1xf32>, %shape: tensor<1x1xi32>) {
  // expected-error @below {{requires 'shape' to be rank 1, but got 2}}
  %0 = "tf.BroadcastTo"(%x, %shape) : (tensor<1xf32>, tensor<1x1xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @concatenation_of_nothing(%axis: tensor<i32>) {
  // expected-error @below {{requires at least one value}}
  %0 = "tf.ConcatV2"(%axis) : (tensor<i32>) -> tensor<*xi32>
  return
}

func.func @sum_of_nothing() {
  // expected-error @below {{requires at least one value}}
  %0 = "tf.AddN"() : () -> tensor<*xf32>
  return
}
