// RUN: mini-opt %s -split-input-file -verify-diagnostics

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @+1 {{the shapes of the operands differ: [2, 3] and [3]}}
  %0 = stablehlo.add %m, %v : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %i: tensor<2x1xi32>) {
  // expected-error @+1 {{the element types of the operands differ}}
  %0 = stablehlo.concatenate %m, %i, dim = 1 : (tensor<2x3xf32>, tensor<2x1xi32>) -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>) {
  // expected-error @+1 {{inferred type(s) 'tensor<3x2xf32>' are incompatible}}
  %0 = stablehlo.transpose %m, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>) {
  // expected-error @+1 {{axis 1 is named twice}}
  %0 = stablehlo.transpose %m, dims = [1, 1] : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>) {
  // expected-error @+1 {{the numbers of elements of the operand and the result differ: 6 and 3}}
  %0 = stablehlo.reshape %m : (tensor<2x3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>) {
  // expected-error @+1 {{the result must have a static shape}}
  %0 = stablehlo.reshape %m : (tensor<2x3xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%v: tensor<3xf32>) {
  // expected-error @+1 {{the sizes of the operand and the result differ: 3 and 2}}
  %0 = stablehlo.broadcast_in_dim %v, dims = [0] : (tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%v: tensor<3xf32>) {
  // expected-error @+1 {{the limit 4 is out of bounds for axis 0 of size 3}}
  %0 = stablehlo.slice %v [1:4] : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%v: tensor<3xf32>) {
  // expected-error @+1 {{a stride must be positive}}
  %0 = stablehlo.slice %v [0:3:0] : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%v: tensor<3xf32>, %s: tensor<f32>) {
  // expected-error @+1 {{the padding gives an axis the negative size -1}}
  %0 = stablehlo.pad %v, %s, low = [-4], high = [0], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%v: tensor<3xf32>) {
  // expected-error @+1 {{it needs a start for each of 1 axes, but has 0}}
  %0 = stablehlo.dynamic_slice %v, sizes = [3] : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @+1 {{the sizes of the contracting axes differ}}
  %0 = stablehlo.dot_general %m, %v, contracting_dims = [0] x [0] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %i: tensor<2x1xi32>) {
  // expected-error @+1 {{axis 0 is collapsed, so its slice size must be 1 at most}}
  %0 = "stablehlo.gather"(%m, %i) {slice_sizes = array<i64: 2, 3>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<2x3xf32>, tensor<2x1xi32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %i: tensor<2x1xi32>) {
  // expected-error @+1 {{a gather attribute has no field 'offsets'}}
  %0 = "stablehlo.gather"(%m, %i) {dimension_numbers = #stablehlo.gather<offsets = [1]>} : (tensor<2x3xf32>, tensor<2x1xi32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>, %v: tensor<3xf32>) {
  // expected-error @+1 {{expected a 'dot' attribute}}
  %0 = "stablehlo.dot_general"(%m, %v) {dot_dimension_numbers = #stablehlo.gather<>} : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%s: tensor<f32>) {
  // expected-error @+1 {{'LESS' is no comparison_direction}}
  %0 = stablehlo.compare LESS, %s, %s : (tensor<f32>, tensor<f32>) -> tensor<i1>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>) {
  // expected-error @+1 {{attribute 'permutation' must be spelt dense<[1, 0]> : tensor<2xi64> in this dialect}}
  %0 = "mhlo.transpose"(%m) {permutation = array<i64: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>) {
  // expected-error @+1 {{the layout of a convolution lacks the axis 'f'}}
  %0 = stablehlo.convolution(%m, %m) dim_numbers = [b, b]x[i, o]->[b, f], window = {} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>) {
  // expected-error @+1 {{the features of a group and of the kernel differ: 3 and 2}}
  %0 = stablehlo.convolution(%m, %m) dim_numbers = [b, f]x[i, o]->[b, f], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%v: tensor<3xf32>, %s: tensor<f32>) {
  // expected-error @+1 {{region #0 must take 2 values, not 1}}
  %0 = "stablehlo.reduce"(%v, %s) ({^bb0(%a: tensor<f32>): stablehlo.return %a : tensor<f32>}) {dimensions = array<i64: 0>} : (tensor<3xf32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @f(%v: tensor<3xf32>, %s: tensor<f32>) {
  // expected-error @+1 {{window_strides must be positive}}
  %0 = "stablehlo.reduce_window"(%v, %s) ({^bb0(%a: tensor<f32>, %b: tensor<f32>): stablehlo.return %a : tensor<f32>}) {window_dimensions = array<i64: 1>, window_strides = array<i64: 0>} : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%v: tensor<3xf32>) {
  // expected-error @+1 {{region #0 must return a tensor<i1> as #0}}
  %0 = "stablehlo.sort"(%v) ({^bb0(%a: tensor<f32>, %b: tensor<f32>): stablehlo.return %a : tensor<f32>}) : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%s: tensor<f32>) {
  // expected-error @+1 {{expects the condition's result to be (tensor<i1>)}}
  %0 = stablehlo.while(%a = %s) : tensor<f32> cond { stablehlo.return %a : tensor<f32> } do { stablehlo.return %a : tensor<f32> }
  return
}

// -----

func.func @f(%s: tensor<f32>) {
  // expected-error @+1 {{'missing' does not reference a valid function}}
  %0 = stablehlo.composite "a.b" %s {decomposition = @missing} : (tensor<f32>) -> tensor<f32>
  return
}
