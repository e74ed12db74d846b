// RUN: mini-opt %s -canonicalize | mini-check %s

// CHECK-LABEL: @sizes
// CHECK: stablehlo.constant dense<[6, 2]>
// CHECK: stablehlo.get_dimension_size %arg0, dim = 0
func.func @sizes(%x: tensor<?x3xf32>) -> (tensor<2xi32>, tensor<i32>) {
  %two = stablehlo.constant dense<2> : tensor<1xi32>
  %0 = stablehlo.get_dimension_size %x, dim = 1 : (tensor<?x3xf32>) -> tensor<i32>
  %1 = stablehlo.reshape %0 : (tensor<i32>) -> tensor<1xi32>
  %2 = stablehlo.multiply %1, %two : tensor<1xi32>
  %3 = stablehlo.concatenate %2, %two, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %4 = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x3xf32>) -> tensor<i32>
  return %3, %4 : tensor<2xi32>, tensor<i32>
}

// A constant does not grow, unless it stays a splat.
// CHECK-LABEL: @growth
// CHECK: mhlo.constant dense<1.000000e+00> : tensor<100x2xf32>
// CHECK: "mhlo.broadcast_in_dim"
func.func @growth() -> (tensor<100x2xf32>, tensor<100x2xf32>) {
  %one = mhlo.constant dense<1.0> : tensor<f32>
  %pair = mhlo.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %0 = mhlo.broadcast_in_dim %one, dims = [] : (tensor<f32>) -> tensor<100x2xf32>
  %1 = mhlo.broadcast_in_dim %pair, dims = [1] : (tensor<2xf32>) -> tensor<100x2xf32>
  return %0, %1 : tensor<100x2xf32>, tensor<100x2xf32>
}

// Stored integers are not the numbers that they stand for.
// CHECK-LABEL: @quantized
// CHECK: stablehlo.multiply
func.func @quantized() -> tensor<!quant.uniform<i8:f32, 0.5:1>> {
  %0 = "stablehlo.constant"() {value = dense<3> : tensor<i8>} : () -> tensor<!quant.uniform<i8:f32, 0.5:1>>
  %1 = stablehlo.multiply %0, %0 : tensor<!quant.uniform<i8:f32, 0.5:1>>
  return %1 : tensor<!quant.uniform<i8:f32, 0.5:1>>
}
