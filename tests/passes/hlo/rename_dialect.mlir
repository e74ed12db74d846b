// RUN: mini-opt %s -split-input-file -verify-diagnostics -stablehlo-legalize-to-hlo | mini-check %s

// CHECK-LABEL: @spellings(%arg0: tensor<2x3xf32>, %arg1: tensor<f32>, %arg2: tensor<1xi64>) -> !mhlo.token
// CHECK: "mhlo.transpose"(%arg0) <{permutation = dense<[1, 0]> : tensor<2xi64>}>
// CHECK: <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>, precision_config = [#mhlo<precision HIGH>, #mhlo<precision HIGH>]}>
// CHECK: <{rng_distribution = #mhlo.rng_distribution<NORMAL>}>
// CHECK: mhlo.custom_call @f() {api_version = 4 : i32, backend_config = {a = 1 : i64}}
// CHECK: mhlo.create_token : !mhlo.token
func.func @spellings(%x: tensor<2x3xf32>, %s: tensor<f32>, %n: tensor<1xi64>) -> !stablehlo.token {
  %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = stablehlo.dot_general %x, %0, contracting_dims = [1] x [0], precision = [HIGH, HIGH]
      : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %2 = stablehlo.rng %s, %s, %n, distribution = NORMAL
      : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> tensor<?xf32>
  stablehlo.custom_call @f() {backend_config = "", mhlo.backend_config = {a = 1}} : () -> ()
  %3 = stablehlo.create_token : !stablehlo.token
  return %3 : !stablehlo.token
}

// -----

func.func @undeclared() -> tensor<ui32> {
  // expected-error @+1 {{failed to legalize operation 'stablehlo.replica_id'}}
  %0 = "stablehlo.replica_id"() : () -> tensor<ui32>
  return %0 : tensor<ui32>
}
