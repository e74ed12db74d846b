// RUN: example-opt %s -split-input-file -verify-diagnostics -demo-lower | mini-check %s

// CHECK-LABEL: func.func @volume
// CHECK-NEXT: %[[AREA:.*]] = "tf.Square"(%arg0)
// CHECK-NEXT: "tf.Mul"(%[[AREA]], %arg0)
func.func @volume(%side: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "demo.cube"(%side) : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

func.func @integers(%side: tensor<4xi32>) -> tensor<4xi32> {
  // expected-error@+1 {{'demo.cube' op operand #0 must be tensor of floating-point values}}
  %0 = "demo.cube"(%side) : (tensor<4xi32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}
