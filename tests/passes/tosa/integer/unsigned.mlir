// Where the kernels for unsigned bytes round in their own way, TOSA follows them too.
// RUN: mini-opt %s -tosa-convert-tfl-uint8 | mini-check %s
// RUN: mini-opt %s -tfl-to-tosa-pipeline -o %t.mlir
// RUN: mini-check %s --check-prefix=WHOLE --implicit-check-not=tfl. < %t.mlir
// RUN: mini-run %s -o %t.before.npz && mini-run %t.mlir -o %t.after.npz
// RUN: cmp %t.before.npz %t.after.npz

!x = !quant.uniform<u8:f32, 0.0235:100>
!w = !quant.uniform<u8<1:255>:f32, 0.0031:131>
!unit = !quant.uniform<u8:f32, 0.0078125:128>

// CHECK: @main(%arg0: tensor<4x6x6x2x!quant.uniform<u8:f32, 2.350000e-02:100>>)
// CHECK: %[[X:.*]] = "tosa.rescale"(%arg0, {{.*}}input_unsigned = true, {{.*}} -> tensor<4x6x6x2x!quant.uniform<i8:f32, 2.350000e-02:-28>>
// CHECK: <{qtype = tensor<2x1x1x2x!quant.uniform<i8<-127:127>:f32, 3.100000e-03:3>>, value = dense<{{.*}}-127, 127{{.*}}-28, 72
// CHECK: %[[Y:.*]] = "tfl.conv_2d"(%[[X]],
// CHECK: "tosa.rescale"(%[[Y]], {{.*}}output_unsigned = true
// WHOLE: tosa.avg_pool2d
func.func @main(%x: tensor<4x6x6x2x!x>) -> (tensor<4x6x6x2x!x>, tensor<4x3x3x2x!x>, tensor<4x6x6x2x!unit>, tensor<4x12x24x2x!x>) {
  %w = "tfl.pseudo_qconst"() {qtype = tensor<2x1x1x2x!w>, value = dense<[[[[1, 255]]], [[[100, 200]]]]> : tensor<2x1x1x2xui8>} : () -> tensor<2x1x1x2x!w>
  %none = "tfl.no_value"() {value} : () -> none
  %0 = "tfl.conv_2d"(%x, %w, %none) {dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "RELU", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32} : (tensor<4x6x6x2x!x>, tensor<2x1x1x2x!w>, none) -> tensor<4x6x6x2x!x>
  %1 = "tfl.average_pool_2d"(%x) {filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32} : (tensor<4x6x6x2x!x>) -> tensor<4x3x3x2x!x>
  %2 = "tfl.l2_normalization"(%x) {fused_activation_function = "NONE"} : (tensor<4x6x6x2x!x>) -> tensor<4x6x6x2x!unit>
  %size = "tfl.pseudo_const"() {value = dense<[12, 24]> : tensor<2xi32>} : () -> tensor<2xi32>
  %3 = "tfl.resize_bilinear"(%x, %size) {align_corners = false, half_pixel_centers = true} : (tensor<4x6x6x2x!x>, tensor<2xi32>) -> tensor<4x12x24x2x!x>
  return %0, %1, %2, %3 : tensor<4x6x6x2x!x>, tensor<4x3x3x2x!x>, tensor<4x6x6x2x!unit>, tensor<4x12x24x2x!x>
}
