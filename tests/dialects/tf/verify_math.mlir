// The verifiers of ops that compute or make values.
// RUN: mini-opt %s -split-input-file -verify-diagnostics

func.func @conv2d(%a0: tensor<1x8x8x4xf32>, %a1: tensor<3x3x4x2xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<1x6x6x2xf32>'}}
  // expected-error @below {{failed to infer returned types}}
  %0 = "tf.Conv2D"(%a0, %a1) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<1x8x8x4xf32>, tensor<3x3x4x2xf32>) -> tensor<1x8x8x2xf32>
  return
}

// -----

func.func @conv2d(%a0: tensor<*xf32>, %a1: tensor<*xf32>) {
  // expected-error @below {{length to be 8; actual length 1}}
  %0 = "tf.Conv2D"(%a0, %a1) {padding = "EXPLICIT", strides = [1, 1, 1, 1], explicit_paddings = [1]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @conv2d(%a0: tensor<*xf32>, %a1: tensor<*xf32>) {
  // expected-error @below {{requires positive strides}}
  %0 = "tf.Conv2D"(%a0, %a1) {padding = "SAME", strides = [1, 0, 1, 1]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @bias_add(%a0: tensor<1x3x2xf32>, %a1: tensor<2xf32>) {
  // expected-error @below {{found 3 and 2}}
  %0 = "tf.BiasAdd"(%a0, %a1) {data_format = "NCHW"} : (tensor<1x3x2xf32>, tensor<2xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @softmax(%a0: tensor<f32>) {
  // expected-error @below {{rank at least 1}}
  %0 = "tf.Softmax"(%a0) : (tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @topkv2(%a0: tensor<4xf32>, %a1: tensor<1xi32>) {
  // expected-error @below {{k operand to be 0D}}
  %0:2 = "tf.TopKV2"(%a0, %a1) : (tensor<4xf32>, tensor<1xi32>) -> (tensor<*xf32>, tensor<*xi32>)
  return
}

// -----

func.func @all(%a0: tensor<2xi1>) {
  %c1 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{range of [-1, 1)}}
  %0 = "tf.All"(%a0, %c1) : (tensor<2xi1>, tensor<1xi32>) -> tensor<*xi1>
  return
}

// -----

func.func @cumsum(%a0: tensor<2xf32>) {
  %c1 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{within range [-1, 1)}}
  %0 = "tf.Cumsum"(%a0, %c1) : (tensor<2xf32>, tensor<i32>) -> tensor<2xf32>
  return
}

// -----

func.func @batch_mat_mulv2(%a0: tensor<2x3xf32>, %a1: tensor<2x4xf32>) {
  // expected-error @below {{on row, expected 3 but got 2}}
  %0 = "tf.BatchMatMulV2"(%a0, %a1) {adj_x = true} : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
  return
}

// -----

func.func @equal(%a0: tensor<2xf32>, %a1: tensor<3xf32>) {
  // expected-error @below {{broadcast-compatible}}
  %0 = "tf.Equal"(%a0, %a1) : (tensor<2xf32>, tensor<3xf32>) -> tensor<*xi1>
  return
}

// -----

func.func @select(%a0: tensor<3xi1>, %a1: tensor<2x3xf32>, %a2: tensor<2x3xf32>) {
  // expected-error @below {{matches the first dimension}}
  %0 = "tf.Select"(%a0, %a1, %a2) : (tensor<3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @bitcast(%a0: tensor<3xf32>) {
  // expected-error @below {{expected to be 4}}
  %0 = "tf.Bitcast"(%a0) : (tensor<3xf32>) -> tensor<3x2xi8>
  return
}

// -----

func.func @fill(%a0: tensor<i32>, %a1: tensor<f32>) {
  // expected-error @below {{dims to be a 1D}}
  %0 = "tf.Fill"(%a0, %a1) : (tensor<i32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func @one_hot(%a0: tensor<2xi32>, %a1: tensor<i32>, %a2: tensor<f32>, %a3: tensor<f32>) {
  // expected-error @below {{between [0, 1]}}
  %0 = "tf.OneHot"(%a0, %a1, %a2, %a3) {axis = 2} : (tensor<2xi32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func @identity(%a0: tensor<f32>) {
  // expected-error @below {{same as or ref type}}
  %0 = "tf.Identity"(%a0) : (tensor<f32>) -> tensor<i32>
  return
}

// -----

func.func @tensor_list_reserve(%a0: tensor<1xi32>, %a1: tensor<i32>) {
  // expected-error @below {{exactly one subtype}}
  %0 = "tf.TensorListReserve"(%a0, %a1) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant>
  return
}

// -----

func.func @fake_quant_with_min_max_args(%a0: tensor<f32>) {
  // expected-error @below {{range is invalid}}
  %0 = "tf.FakeQuantWithMinMaxArgs"(%a0) {min = 1.0 : f32, max = 1.0 : f32} : (tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @uniform_quantize(%a0: tensor<2xf32>, %a1: tensor<f32>, %a2: tensor<i32>) {
  // expected-error @below {{scales must have 1 rank}}
  %0 = "tf.UniformQuantize"(%a0, %a1, %a2) {quantization_axis = 0, quantization_min_val = -128, quantization_max_val = 127} : (tensor<2xf32>, tensor<f32>, tensor<i32>) -> tensor<2x!tf_type.qint8>
  return
}

// -----

func.func @xla_variadic_sort(%a0: tensor<2xf32>, %a1: tensor<3xf32>, %a2: tensor<i32>) {
  // expected-error @below {{whose shape differs}}
  %0:2 = "tf.XlaVariadicSort"(%a0, %a1, %a2) {comparator = @f, is_stable = true} : (tensor<2xf32>, tensor<3xf32>, tensor<i32>) -> (tensor<2xf32>, tensor<3xf32>)
  return
}
