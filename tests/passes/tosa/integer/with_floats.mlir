// RUN: mini-opt %s -tfl-to-tosa-pipeline | mini-check %s --implicit-check-not=tfl.

!q = !quant.uniform<i8:f32, 0.5:-3>
!short = !quant.uniform<i16:f32, 0.5>
!wide = !quant.uniform<u16:f32, 0.5:30000>
!axis = !quant.uniform<i8:f32:1, {0.5:1, 0.25:-2}>

// Ties go away from zero, and what is too large saturates. Plain integers must be equal.
// CHECK-LABEL: @quantize
func.func @quantize(%x: tensor<40x2xf32>) -> (tensor<40x2xi32>, tensor<40x2xi32>, tensor<40x2xi32>) {
  %half = "tfl.pseudo_const"() {value = dense<[0.5, 5000.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %y = tfl.mul(%x, %half) {fused_activation_function = "NONE"} : (tensor<40x2xf32>, tensor<2xf32>) -> tensor<40x2xf32>
  %0 = "tfl.quantize"(%y) {qtype = tensor<40x2x!q>} : (tensor<40x2xf32>) -> tensor<40x2x!q>
  %1 = "tfl.quantize"(%y) {qtype = tensor<40x2x!short>} : (tensor<40x2xf32>) -> tensor<40x2x!short>
  %2 = "tfl.quantize"(%y) {qtype = tensor<40x2x!axis>} : (tensor<40x2xf32>) -> tensor<40x2x!axis>
  %3 = tosa.cast %0 : (tensor<40x2x!q>) -> tensor<40x2xi32>
  %4 = tosa.cast %1 : (tensor<40x2x!short>) -> tensor<40x2xi32>
  %5 = tosa.cast %2 : (tensor<40x2x!axis>) -> tensor<40x2xi32>
  return %3, %4, %5 : tensor<40x2xi32>, tensor<40x2xi32>, tensor<40x2xi32>
}

// CHECK-LABEL: @dequantize
func.func @dequantize(%x: tensor<8x2x!q>, %y: tensor<8x2x!axis>, %z: tensor<8xf32>) -> (tensor<8x2xf32>, tensor<8x2xf32>, tensor<8xf32>) {
  %0 = "tfl.dequantize"(%x) : (tensor<8x2x!q>) -> tensor<8x2xf32>
  %1 = "tfl.dequantize"(%y) : (tensor<8x2x!axis>) -> tensor<8x2xf32>
  %2 = "tfl.quantize"(%z) {qtype = tensor<8x!wide>} : (tensor<8xf32>) -> tensor<8x!wide>
  %3 = "tfl.dequantize"(%2) : (tensor<8x!wide>) -> tensor<8xf32>
  return %0, %1, %3 : tensor<8x2xf32>, tensor<8x2xf32>, tensor<8xf32>
}

// CHECK-LABEL: @fake_quant
// CHECK: tosa.floor
func.func @fake_quant(%x: tensor<64xf32>) -> tensor<64xf32> {
  %0 = "tfl.fake_quant"(%x) {min = -1.1 : f32, max = 5.0 : f32, num_bits = 4 : i32, narrow_range = false} : (tensor<64xf32>) -> tensor<64xf32>
  return %0 : tensor<64xf32>
}

// Old files call the signed bytes of hybrid weights unsigned.
// CHECK-LABEL: @hybrid
// CHECK: "tosa.const"() <{values = dense<{{.*}}[1.000000e+00, -5.000000e-01]
// CHECK: "tosa.conv2d"{{.*}}acc_type = f32
func.func @hybrid(%x: tensor<4x2xf32>) -> tensor<4x2xf32> {
  %w = "tfl.pseudo_qconst"() {qtype = tensor<2x2x!quant.uniform<u8:f32, 0.015625>>, value = dense<[[64, 224], [3, 100]]> : tensor<2x2xui8>} : () -> tensor<2x2x!quant.uniform<u8:f32, 0.015625>>
  %none = "tfl.no_value"() {value} : () -> none
  %0 = "tfl.fully_connected"(%x, %w, %none) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"} : (tensor<4x2xf32>, tensor<2x2x!quant.uniform<u8:f32, 0.015625>>, none) -> tensor<4x2xf32>
  return %0 : tensor<4x2xf32>
}

// CHECK-LABEL: @in_floats
// CHECK: tosa.reciprocal
func.func @in_floats(%x: tensor<32x!quant.uniform<u8:f32, 0.1:3>>) -> tensor<32x!quant.uniform<u8:f32, 0.05:9>> {
  %y = "tfl.pseudo_qconst"() {qtype = tensor<32x!quant.uniform<u8:f32, 0.1>>, value = dense<23> : tensor<32xui8>} : () -> tensor<32x!quant.uniform<u8:f32, 0.1>>
  %0 = "tfl.div"(%y, %x) {fused_activation_function = "NONE"} : (tensor<32x!quant.uniform<u8:f32, 0.1>>, tensor<32x!quant.uniform<u8:f32, 0.1:3>>) -> tensor<32x!quant.uniform<u8:f32, 0.05:9>>
  return %0 : tensor<32x!quant.uniform<u8:f32, 0.05:9>>
}

// Only the rows that are taken become floats.
// CHECK-LABEL: @lookup
// CHECK: "tosa.gather"{{.*}} -> tensor<1x4x2xi8>
!rows = !quant.uniform<i8:f32:0, {0.5, 0.25, 2.0}>
func.func @lookup(%ids: tensor<4xi32>) -> tensor<4x2xf32> {
  %table = "tfl.pseudo_qconst"() {qtype = tensor<3x2x!rows>, value = dense<[[1, -2], [3, 4], [5, -127]]> : tensor<3x2xi8>} : () -> tensor<3x2x!rows>
  %0 = "tfl.embedding_lookup"(%ids, %table) : (tensor<4xi32>, tensor<3x2x!rows>) -> tensor<4x2xf32>
  return %0 : tensor<4x2xf32>
}
