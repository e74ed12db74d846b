// RUN: mini-opt %s -canonicalize | mini-check %s

// CHECK-LABEL: func @negations(
func.func @negations(%x: tensor<3xf32>, %y: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  // CHECK: "tf.Sub"(%arg1, %arg0) {device = "/cpu:0"}
  // CHECK: "tf.AddV2"(%arg1, %arg0)
  %n = "tf.Neg"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %a = "tf.AddV2"(%n, %y) {device = "/cpu:0"} : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %b = "tf.Sub"(%y, %n) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  func.return %a, %b : tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: func @squared_difference(
func.func @squared_difference(%x: tensor<3xf32>, %z: tensor<3xcomplex<f32>>, %w: tensor<3xcomplex<f32>>) -> (tensor<3xf32>, tensor<3xcomplex<f32>>) {
  // CHECK: "tf.SquaredDifference"(%arg0,
  // CHECK: "tf.Square"
  %c = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %d = "tf.Sub"(%x, %c) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %a = "tf.Square"(%d) : (tensor<3xf32>) -> tensor<3xf32>
  %e = "tf.Sub"(%z, %w) : (tensor<3xcomplex<f32>>, tensor<3xcomplex<f32>>) -> tensor<3xcomplex<f32>>
  %b = "tf.Square"(%e) : (tensor<3xcomplex<f32>>) -> tensor<3xcomplex<f32>>
  func.return %a, %b : tensor<3xf32>, tensor<3xcomplex<f32>>
}

// CHECK-LABEL: func @root_as_divisor(
func.func @root_as_divisor(%x: tensor<3xf32>, %y: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  // CHECK: %[[R:.*]] = "tf.Rsqrt"(%arg1)
  // CHECK: "tf.Mul"(%arg0, %[[R]])
  // CHECK: "tf.MulNoNan"(%{{.*}}, %arg0)
  // CHECK: "tf.TruncateDiv"
  %s = "tf.Sqrt"(%y) : (tensor<3xf32>) -> tensor<3xf32>
  %a = "tf.RealDiv"(%x, %s) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %b = "tf.Xdivy"(%x, %s) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %c = "tf.TruncateDiv"(%x, %s) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  func.return %a, %b, %c : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: func @constant_divisor(
func.func @constant_divisor(%x: tensor<2xf32>) -> tensor<2xf32> {
  // CHECK: dense<[1.250000e-01, -2.000000e+00]>
  // CHECK: "tf.Mul"
  %c = "tf.Const"() {value = dense<[8.0, -0.5]> : tensor<2xf32>} : () -> tensor<2xf32>
  %a = "tf.RealDiv"(%x, %c) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  func.return %a : tensor<2xf32>
}

// CHECK-LABEL: func @division_that_must_stay(
func.func @division_that_must_stay(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  // CHECK-NOT: tf.Mul
  // The reciprocal overflows.
  %tiny = "tf.Const"() {value = dense<1.0e-42> : tensor<f32>} : () -> tensor<f32>
  %a = "tf.RealDiv"(%x, %tiny) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  // 41 * (1 / 41) is just below 1.
  %c = "tf.Const"() {value = dense<41.0> : tensor<f32>} : () -> tensor<f32>
  %q = "tf.RealDiv"(%x, %c) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %b = "tf.Floor"(%q) : (tensor<2xf32>) -> tensor<2xf32>
  func.return %a, %b : tensor<2xf32>, tensor<2xf32>
}

// CHECK-LABEL: func @no_nan(
func.func @no_nan(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
  // CHECK: %[[ZEROS:.*]] = "tf.Const"() <{value = dense<0.000000e+00>
  // CHECK: %[[A:.*]] = "tf.Div"
  // CHECK: %[[C:.*]] = "tf.DivNoNan"
  // CHECK: return %[[A]], %[[ZEROS]], %[[C]]
  %zeros = "tf.Const"() {value = dense<0.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %none = "tf.Const"() {value = dense<[3.0, 5.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %some = "tf.Const"() {value = dense<[0.0, 5.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %a = "tf.DivNoNan"(%x, %none) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %b = "tf.MulNoNan"(%x, %zeros) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %c = "tf.DivNoNan"(%x, %some) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  func.return %a, %b, %c : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
}

// CHECK-LABEL: func @logarithms(
func.func @logarithms(%x: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>, tensor<1x2x3xf32>) {
  // CHECK: "tf.LogSoftmax"(%arg0)
  // CHECK: "tf.Log1p"(%arg0)
  // CHECK: "tf.Log"
  %one = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %wide = "tf.Const"() {value = dense<1.0> : tensor<1x1x1xf32>} : () -> tensor<1x1x1xf32>
  %s = "tf.Softmax"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %a = "tf.Log"(%s) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %p = "tf.AddV2"(%x, %one) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %b = "tf.Log"(%p) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %q = "tf.AddV2"(%x, %wide) : (tensor<2x3xf32>, tensor<1x1x1xf32>) -> tensor<1x2x3xf32>
  %c = "tf.Log"(%q) : (tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  func.return %a, %b, %c : tensor<2x3xf32>, tensor<2x3xf32>, tensor<1x2x3xf32>
}

// CHECK-LABEL: func @clamps(
func.func @clamps(%x: tensor<5xf32>, %n: tensor<5xi32>) -> (tensor<5xf32>, tensor<5xi32>) {
  // CHECK: "tf.Relu6"(%arg0)
  // CHECK: "tf.Maximum"(%arg1
  %zero = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %six = "tf.Const"() {value = dense<6.0> : tensor<f32>} : () -> tensor<f32>
  %none = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %m = "tf.Minimum"(%x, %six) : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  %a = "tf.Maximum"(%zero, %m) : (tensor<f32>, tensor<5xf32>) -> tensor<5xf32>
  %b = "tf.Maximum"(%n, %none) {device = "/device:GPU:1"} : (tensor<5xi32>, tensor<i32>) -> tensor<5xi32>
  func.return %a, %b : tensor<5xf32>, tensor<5xi32>
}

// CHECK-LABEL: func @comparisons(
func.func @comparisons(%x: tensor<?x3xi32>, %y: tensor<1x3xi32>, %z: tensor<?x3xi32>) -> (tensor<?x3xi1>, tensor<?x3xi1>, tensor<*xi1>) {
  // CHECK: "tf.GreaterEqual"(%arg0, %arg1)
  // CHECK: "tf.Equal"(%arg0, %arg1) <{incompatible_shape_error = true}>
  // CHECK: "tf.Equal"(%arg0, %arg2) <{incompatible_shape_error = false}>
  %l = "tf.Less"(%x, %y) : (tensor<?x3xi32>, tensor<1x3xi32>) -> tensor<?x3xi1>
  %a = "tf.LogicalNot"(%l) : (tensor<?x3xi1>) -> tensor<?x3xi1>
  %b = "tf.Equal"(%x, %y) {incompatible_shape_error = false} : (tensor<?x3xi32>, tensor<1x3xi32>) -> tensor<?x3xi1>
  %c = "tf.Equal"(%x, %z) {incompatible_shape_error = false} : (tensor<?x3xi32>, tensor<?x3xi32>) -> tensor<*xi1>
  func.return %a, %b, %c : tensor<?x3xi1>, tensor<?x3xi1>, tensor<*xi1>
}

// CHECK-LABEL: func @to_bool(
func.func @to_bool(%x: tensor<f32>, %y: tensor<3x0xi32>, %z: tensor<?xi32>) -> (tensor<i1>, tensor<i1>, tensor<i1>) {
  // CHECK: %[[FALSE:.*]] = "tf.Const"() <{value = dense<false>
  // CHECK: %[[A:.*]] = "tf.NotEqual"(%arg0
  // CHECK: %[[C:.*]] = "tf.ToBool"(%arg2)
  // CHECK: return %[[A]], %[[FALSE]], %[[C]]
  %a = "tf.ToBool"(%x) : (tensor<f32>) -> tensor<i1>
  %b = "tf.ToBool"(%y) : (tensor<3x0xi32>) -> tensor<i1>
  %c = "tf.ToBool"(%z) : (tensor<?xi32>) -> tensor<i1>
  func.return %a, %b, %c : tensor<i1>, tensor<i1>, tensor<i1>
}

// CHECK-LABEL: func @bitcasts(
func.func @bitcasts(%x: tensor<3xf64>) -> (tensor<3xi64>, tensor<3x2x4xi8>) {
  // CHECK: "tf.Bitcast"(%arg0) : (tensor<3xf64>) -> tensor<3xi64>
  // CHECK: "tf.Bitcast"(%{{[0-9]+}}) : (tensor<3x2xi32>) -> tensor<3x2x4xi8>
  %h = "tf.Bitcast"(%x) : (tensor<3xf64>) -> tensor<3x2xi32>
  %a = "tf.Bitcast"(%h) : (tensor<3x2xi32>) -> tensor<3xi64>
  %b = "tf.Bitcast"(%h) : (tensor<3x2xi32>) -> tensor<3x2x4xi8>
  func.return %a, %b : tensor<3xi64>, tensor<3x2x4xi8>
}

// CHECK-LABEL: func @double_reciprocal(
func.func @double_reciprocal(%x: tensor<2xf32>, %n: tensor<2xi32>) -> (tensor<2xf32>, tensor<2xi32>) {
  // CHECK: return %arg0, %{{[0-9]+}} :
  %r = "tf.Reciprocal"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %a = "tf.Reciprocal"(%r) : (tensor<2xf32>) -> tensor<2xf32>
  %s = "tf.Reciprocal"(%n) : (tensor<2xi32>) -> tensor<2xi32>
  %b = "tf.Reciprocal"(%s) : (tensor<2xi32>) -> tensor<2xi32>
  func.return %a, %b : tensor<2xf32>, tensor<2xi32>
}

// CHECK-LABEL: func @subnormal_reciprocal(
func.func @subnormal_reciprocal(%x: tensor<3xf32>) -> tensor<3xf32> {
  // CHECK: "tf.RealDiv"
  %c = "tf.Const"() {value = dense<2.0e38> : tensor<f32>} : () -> tensor<f32>
  %a = "tf.RealDiv"(%x, %c) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  func.return %a : tensor<3xf32>
}

// CHECK-LABEL: func @rounded_quotient_of_root(
func.func @rounded_quotient_of_root(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  // CHECK: "tf.RealDiv"
  %root = "tf.Sqrt"(%y) : (tensor<3xf32>) -> tensor<3xf32>
  %q = "tf.RealDiv"(%x, %root) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %a = "tf.Floor"(%q) : (tensor<3xf32>) -> tensor<3xf32>
  func.return %a : tensor<3xf32>
}
