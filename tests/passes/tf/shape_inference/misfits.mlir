// RUN: mini-opt %s -tf-shape-inference -split-input-file -verify-diagnostics

func.func @misfit(%x: tensor<2x3xf32>) -> tensor<*xf32> {
  %y = "tf.Identity"(%x) : (tensor<2x3xf32>) -> tensor<*xf32>
  // expected-error @+1 {{'tf.MatMul' op does not fit its operands (tensor<2x3xf32>, tensor<2x3xf32>): the contracted sizes differ: 3 and 2}}
  %a = "tf.MatMul"(%y, %y) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  func.return %a : tensor<*xf32>
}

// -----

func.func @misfit(%x: tensor<2x3xf32>) -> tensor<*xf32> {
  %y = "tf.Identity"(%x) : (tensor<2x3xf32>) -> tensor<*xf32>
  %shape = "tf.Const"() {value = dense<[4, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  // expected-error @+1 {{6 elements cannot have the shape [4, ?]}}
  %a = "tf.Reshape"(%y, %shape) : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
  func.return %a : tensor<*xf32>
}

// -----

func.func @misfit(%x: tensor<1x2x2x1xf32>, %f: tensor<5x5x1x1xf32>) -> tensor<*xf32> {
  %y = "tf.Identity"(%x) : (tensor<1x2x2x1xf32>) -> tensor<*xf32>
  // expected-error @+1 {{a window of 5 with stride 1 and dilation 1 does not fit the size 2 of axis 1}}
  %a = "tf.Conv2D"(%y, %f) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<*xf32>, tensor<5x5x1x1xf32>) -> tensor<*xf32>
  func.return %a : tensor<*xf32>
}

// -----

func.func @misfit(%x: tensor<2x3xf32>) -> tensor<*xf32> {
  %y = "tf.Identity"(%x) : (tensor<2x3xf32>) -> tensor<*xf32>
  %axis = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  // expected-error @+1 {{the axes [2] are out of range for rank 2}}
  %a = "tf.Sum"(%y, %axis) : (tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
  func.return %a : tensor<*xf32>
}

// -----

func.func @misfit(%x: tensor<2x3xf32>) -> tensor<?x4xf32> {
  %y = "tf.Identity"(%x) : (tensor<2x3xf32>) -> tensor<*xf32>
  // expected-error @+1 {{'tf.Relu' op does not fit its operands}}
  %a = "tf.Relu"(%y) : (tensor<*xf32>) -> tensor<?x4xf32>
  func.return %a : tensor<?x4xf32>
}
