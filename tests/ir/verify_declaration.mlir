// What the declaration of an op is enough to refuse.
// RUN: mini-opt %s -split-input-file -verify-diagnostics

func.func @neg(%a0: tensor<f32>, %a1: tensor<f32>) {
  // expected-error @below {{requires a single operand}}
  %0 = "tf.Neg"(%a0, %a1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @sub(%a0: tensor<f32>) {
  // expected-error @below {{expected 2 operands, but found 1}}
  %0 = "tf.Sub"(%a0) : (tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @neg(%a0: tensor<f32>) {
  // expected-error @below {{requires one result}}
  "tf.Neg"(%a0) : (tensor<f32>) -> ()
  return
}

// -----

func.func @logical_not(%a0: tensor<f32>) {
  // expected-error @below {{operand #0 must be tensor of bool values, but got 'tensor<f32>'}}
  %0 = "tf.LogicalNot"(%a0) : (tensor<f32>) -> tensor<i1>
  return
}

// -----

func.func @rank(%a0: tensor<f32>) {
  // expected-error @below {{result #0 must be tensor of 32-bit integer values}}
  %0 = "tf.Rank"(%a0) : (tensor<f32>) -> tensor<i64>
  return
}

// -----

func.func @identityn(%a0: tensor<f32>, %a1: f32) {
  // expected-error @below {{operand #1 must be variadic of tensor of tf.dtype values}}
  %0:2 = "tf.IdentityN"(%a0, %a1) : (tensor<f32>, f32) -> (tensor<f32>, tensor<f32>)
  return
}

// -----

func.func @depth_to_space(%a0: tensor<*xf32>) {
  // expected-error @below {{requires attribute 'block_size'}}
  %0 = "tf.DepthToSpace"(%a0) : (tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @depth_to_space(%a0: tensor<*xf32>) {
  // expected-error @below {{integer attribute whose minimum value is 2}}
  %0 = "tf.DepthToSpace"(%a0) {block_size = 1} : (tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @mirror_pad(%a0: tensor<3xf32>, %a1: tensor<1x2xi32>) {
  // expected-error @below {{whose value is REFLECT, or SYMMETRIC}}
  %0 = "tf.MirrorPad"(%a0, %a1) {mode = "WRAP"} : (tensor<3xf32>, tensor<1x2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @squeeze(%a0: tensor<*xf32>) {
  // expected-error @below {{64-bit integer array attribute}}
  %0 = "tf.Squeeze"(%a0) {squeeze_dims = [0.5]} : (tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @pad(%a0: tensor<3xf32>, %a1: tensor<2xi32>) {
  // expected-error @below {{failed to verify that operand 1 is 2-D}}
  %0 = "tf.Pad"(%a0, %a1) : (tensor<3xf32>, tensor<2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @mul(%a0: tensor<2xf32>, %a1: tensor<3xf32>) {
  // expected-error @below {{operands don't have broadcast-compatible shapes}}
  %0 = "tf.Mul"(%a0, %a1) : (tensor<2xf32>, tensor<3xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @mul(%a0: tensor<2x1xf32>, %a1: tensor<3xf32>) {
  // expected-error @below {{result type '2x4' not broadcast compatible}}
  %0 = "tf.Mul"(%a0, %a1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x4xf32>
  return
}

// -----

func.func @mul(%a0: tensor<f32>, %a1: tensor<f64>) {
  // expected-error @below {{requires the same element type}}
  %0 = "tf.Mul"(%a0, %a1) : (tensor<f32>, tensor<f64>) -> tensor<f32>
  return
}

// -----

func.func @neg(%a0: tensor<2xf32>) {
  // expected-error @below {{requires the same type}}
  %0 = "tf.Neg"(%a0) : (tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @dynamic_stitch(%a0: tensor<i32>, %a1: tensor<i32>, %a2: tensor<f32>) {
  // expected-error @below {{same number of values in each variadic operand group}}
  %0 = "tf.DynamicStitch"(%a0, %a1, %a2) : (tensor<i32>, tensor<i32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func @xla_variadic_reducev2(%a0: tensor<2xf32>, %a1: tensor<f32>) {
  // expected-error @below {{does not match with the total size (3)}}
  %0 = "tf.XlaVariadicReduceV2"(%a0, %a1) {dimensions_to_reduce = [0], reducer = @f, operandSegmentSizes = array<i32: 1, 2>} : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @yield() {
  // expected-error @below {{must be the last operation}}
  "tf.Yield"() : () -> ()
  return
}
