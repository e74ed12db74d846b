// RUN: mini-opt %s -canonicalize -split-input-file -verify-diagnostics | mini-check %s

// CHECK-LABEL: @there_and_back
// CHECK-NEXT: return %arg0
func.func @there_and_back(%x: tensor<2xi8>) -> tensor<2xi8> {
  %0 = "quantfork.scast"(%x) : (tensor<2xi8>) -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  %1 = "quantfork.scast"(%0) : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// -----

func.func @three_bounds(%x: tensor<2xf32>) {
  // expected-error@+1 {{layerStats must have shape [2]}}
  %0 = "quantfork.stats"(%x) {layerStats = dense<0.0> : tensor<3xf32>} : (tensor<2xf32>) -> tensor<2xf32>
  return
}
