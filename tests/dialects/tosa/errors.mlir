// RUN: mini-opt %s -split-input-file -verify-diagnostics

func.func @conv2d(%x0: tensor<1x4x4x1xf32>, %x1: tensor<1x3x3x1xf32>, %x2: tensor<1xf32>, %x3: tensor<1xf32>, %x4: tensor<1xf32>) {
  // expected-error @+1 {{not divisible by stride 2}}
  %0 = tosa.conv2d %x0, %x1, %x2, %x3, %x4 pad([0, 0, 0, 0]) stride([2, 2]) dilation([1, 1]) acc_type(f32) : (tensor<1x4x4x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
  return
}

// -----
func.func @conv2d(%x0: tensor<1x4x4x1xi16>, %x1: tensor<1x3x3x1xi8>, %x2: tensor<1xi32>, %x3: tensor<1xi16>, %x4: tensor<1xi8>) {
  // expected-error @+1 {{accumulator type for i16 tensor is not i48}}
  %0 = tosa.conv2d %x0, %x1, %x2, %x3, %x4 pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(i32) : (tensor<1x4x4x1xi16>, tensor<1x3x3x1xi8>, tensor<1xi32>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return
}

// -----
func.func @depthwise_conv2d(%x0: tensor<1x4x4x1xf32>, %x1: tensor<3x3x1x1xf32>, %x2: tensor<1xf32>, %x4: tensor<1xf32>) {
  %x3 = tosa.const values(dense<1.0> : tensor<1xf32>) : () -> tensor<1xf32>
  // expected-error @+1 {{expects 'input_zp' to be zero for f32}}
  %0 = tosa.depthwise_conv2d %x0, %x1, %x2, %x3, %x4 pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(f32) : (tensor<1x4x4x1xf32>, tensor<3x3x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x1xf32>
  return
}

// -----
func.func @max_pool2d(%x0: tensor<1x4x4x1xf32>) {
  // expected-error @+1 {{exactly 2 elements}}
  %0 = tosa.max_pool2d %x0 kernel([1]) stride([1, 1]) pad([0, 0, 0, 0]) : (tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return
}

// -----
func.func @max_pool2d(%x0: tensor<1x4x4x1xf32>) {
  // expected-error @+1 {{padding to be less than the kernel's size of 1}}
  %0 = tosa.max_pool2d %x0 kernel([1, 1]) stride([1, 1]) pad([1, 0, 0, 0]) : (tensor<1x4x4x1xf32>) -> tensor<1x5x4x1xf32>
  return
}

// -----
func.func @matmul(%x0: tensor<1x2x3xf32>, %x1: tensor<1x4x2xf32>, %x2: tensor<1xf32>, %x3: tensor<1xf32>) {
  // expected-error @+1 {{inner sizes}}
  %0 = tosa.matmul %x0, %x1, %x2, %x3 : (tensor<1x2x3xf32>, tensor<1x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  return
}

// -----
func.func @add(%x0: tensor<2xf32>, %x1: tensor<3xf32>) {
  // expected-error @+1 {{broadcast-compatible}}
  %0 = tosa.add %x0, %x1 : (tensor<2xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----
func.func @sub(%x0: tensor<2xf32>, %x1: tensor<1xf32>) {
  // expected-error @+1 {{inferred type tensor<2xf32> is incompatible with the result's type tensor<3xf32>}}
  %0 = tosa.sub %x0, %x1 : (tensor<2xf32>, tensor<1xf32>) -> tensor<3xf32>
  return
}

// -----
func.func @mul(%x0: tensor<2xf32>, %x1: tensor<2xf32>) {
  %x2 = tosa.const values(dense<1> : tensor<1xi8>) : () -> tensor<1xi8>
  // expected-error @+1 {{cannot shift a product of f32 by 1}}
  %0 = tosa.mul %x0, %x1, %x2 : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return
}

// -----
func.func @clamp(%x0: tensor<2xi8>) {
  // expected-error @+1 {{expected min_val <= max_val}}
  %0 = tosa.clamp %x0 min_val(3 : i8) max_val(2 : i8) : (tensor<2xi8>) -> tensor<2xi8>
  return
}

// -----
func.func @maximum(%x0: tensor<2xf32>, %x1: tensor<2xf32>) {
  // expected-error @+1 {{Supported NaN propagation strategies}}
  %0 = tosa.maximum %x0, %x1 nan_mode<SOMETIMES> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----
func.func @reduce_sum(%x0: tensor<2xf32>) {
  // expected-error @+1 {{has no attribute 'axes'}}
  %0 = tosa.reduce_sum %x0 axes(0) : (tensor<2xf32>) -> tensor<1xf32>
  return
}

// -----
func.func @reduce_sum(%x0: tensor<2xf32>) {
  // expected-error @+1 {{expects an axis in [0, 1), but got -1}}
  %0 = tosa.reduce_sum %x0 axis(-1) : (tensor<2xf32>) -> tensor<1xf32>
  return
}

// -----
func.func @table(%x0: tensor<2xi8>, %x1: tensor<255xi8>) {
  // expected-error @+1 {{expects 'table' to have the shape [256]}}
  %0 = tosa.table %x0, %x1 : (tensor<2xi8>, tensor<255xi8>) -> tensor<2xi8>
  return
}

// -----
func.func @rescale(%x0: tensor<3xi32>, %x1: tensor<1xi32>, %x2: tensor<3xi8>, %x3: tensor<1xi32>, %x4: tensor<1xi8>) {
  // expected-error @+1 {{expects 'multiplier' to have the shape [3]}}
  %0 = tosa.rescale %x0, %x1, %x2, %x3, %x4 scale32(true) rounding_mode<SINGLE_ROUND> per_channel(true) input_unsigned(false) output_unsigned(false) : (tensor<3xi32>, tensor<1xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<3xi8>
  return
}

// -----
func.func @reshape(%x0: tensor<4xf32>) {
  %x1 = tosa.const_shape values(dense<[-1, -1]> : tensor<2xindex>) : () -> !tosa.shape<2>
  // expected-error @+1 {{but for at most one -1}}
  %0 = tosa.reshape %x0, %x1 : (tensor<4xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return
}

// -----
func.func @slice(%x0: tensor<4x4xf32>) {
  %x1 = tosa.const_shape values(dense<[0, 0]> : tensor<2xindex>) : () -> !tosa.shape<2>
  %x2 = tosa.const_shape values(dense<[1]> : tensor<1xindex>) : () -> !tosa.shape<1>
  // expected-error @+1 {{expects a size of rank 2, but got 1}}
  %0 = tosa.slice %x0, %x1, %x2 : (tensor<4x4xf32>, !tosa.shape<2>, !tosa.shape<1>) -> tensor<1x1xf32>
  return
}

// -----
func.func @pad(%x0: tensor<4xf32>, %x2: tensor<1xf32>) {
  %x1 = tosa.const_shape values(dense<[-1, 0]> : tensor<2xindex>) : () -> !tosa.shape<2>
  // expected-error @+1 {{expects its padding not to be negative}}
  %0 = tosa.pad %x0, %x1, %x2 : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<3xf32>
  return
}

// -----
func.func @transpose(%x0: tensor<4x4xf32>) {
  // expected-error @+1 {{expects valid permutation indices}}
  %0 = tosa.transpose %x0 perms([1, 1]) : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----
func.func @concat(%x0: tensor<4xf32>, %x1: tensor<4xi32>) {
  // expected-error @+1 {{the same element type for its inputs and its result}}
  %0 = tosa.concat %x0, %x1 axis(0) : (tensor<4xf32>, tensor<4xi32>) -> tensor<8xf32>
  return
}

// -----
func.func @scatter(%x0: tensor<1x2x1xf32>, %x1: tensor<1x3xi32>, %x2: tensor<1x3x1xf32>) {
  // expected-error @+1 {{cannot write 3 different rows of 2}}
  %0 = tosa.scatter %x0, %x1, %x2 : (tensor<1x2x1xf32>, tensor<1x3xi32>, tensor<1x3x1xf32>) -> tensor<1x2x1xf32>
  return
}

// -----
// expected-error @+1 {{expects its values to have the type of its result}}
%0 = tosa.const values(dense<1> : tensor<2xi32>) : () -> tensor<2xi8>

// -----
func.func @undeclared() {
  // expected-error @+1 {{'v' has not been declared by 'tosa.variable'}}
  %0 = tosa.variable_read @v : tensor<f32>
  return
}

// -----
func.func @loop(%c: tensor<i1>, %x: tensor<f32>) {
  // expected-error @+1 {{expects tensor<i1> among the results of the body, but got tensor<f32>}}
  %0 = tosa.while_loop (%a = %c) : (tensor<i1>) -> tensor<i1> {
    tosa.yield %a : tensor<i1>
  } do {
  ^bb0(%a: tensor<i1>):
    tosa.yield %x : tensor<f32>
  }
  return
}
