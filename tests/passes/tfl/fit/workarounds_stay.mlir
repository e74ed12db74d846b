// No rewrite brings a kernel's fault back.
// RUN: mini-opt %s -tfl-optimize | mini-check %s

// In a model from a file, nor does anything remove a guard.
// RUN: mini-opt %s -tfl-fit-loops | mini-translate --mlir-to-tflite-flatbuffer | mini-translate --tflite-flatbuffer-to-mlir -o %t
// RUN: for pass in -cse -canonicalize -tfl-optimize; do mini-opt %t $pass | mini-check %s --check-prefix=FILE || exit; done

// CHECK-LABEL: @main
// CHECK: "tfl.transpose"(%arg0
// CHECK: "tfl.batch_matmul"{{.*}} <{adj_x = false
func.func @main(%x: tensor<2x4x3xf32>, %y: tensor<1x4x5xf32>) -> tensor<2x3x5xf32> {
  %order = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %0 = "tfl.transpose"(%x, %order) : (tensor<2x4x3xf32>, tensor<3xi32>) -> tensor<2x3x4xf32>
  %1 = "tfl.batch_matmul"(%0, %y) {adj_x = false, adj_y = false} : (tensor<2x3x4xf32>, tensor<1x4x5xf32>) -> tensor<2x3x5xf32>
  return %1 : tensor<2x3x5xf32>
}

// CHECK-LABEL: @rows_not_in_fours
// CHECK: "tfl.transpose"(%arg1
// CHECK: "tfl.batch_matmul"{{.*}} adj_y = true
func.func @rows_not_in_fours(%x: tensor<2x4x3xf32>, %y: tensor<2x3x5xf32>) -> tensor<2x4x5xf32> {
  %order = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %0 = "tfl.transpose"(%y, %order) : (tensor<2x3x5xf32>, tensor<3xi32>) -> tensor<2x5x3xf32>
  %1 = "tfl.batch_matmul"(%x, %0) {adj_x = false, adj_y = true} : (tensor<2x4x3xf32>, tensor<2x5x3xf32>) -> tensor<2x4x5xf32>
  return %1 : tensor<2x4x5xf32>
}

// CHECK-LABEL: @narrow_window
// CHECK: "tfl.pad"
// CHECK: padding = "VALID"
func.func @narrow_window(%x: tensor<1x7x7x1xf32>, %w: tensor<1x2x2x1xf32>, %b: tensor<1xf32>) -> tensor<1x3x3x1xf32> {
  %sizes = arith.constant dense<[[0, 0], [0, 1], [0, 1], [0, 0]]> : tensor<4x2xi32>
  %0 = "tfl.pad"(%x, %sizes) : (tensor<1x7x7x1xf32>, tensor<4x2xi32>) -> tensor<1x8x8x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %b) {dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 3 : i32, stride_w = 3 : i32} : (tensor<1x8x8x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>) -> tensor<1x3x3x1xf32>
  return %1 : tensor<1x3x3x1xf32>
}

func.func @chooses(%c: tensor<i1>, %x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<!tf_type.string>) {
  %0:4 = "tf.If"(%c, %x) {then_branch = @branch, else_branch = @branch, is_stateless = false} : (tensor<i1>, tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<!tf_type.string>)
  return %0#0, %0#1, %0#2, %0#3 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<!tf_type.string>
}

// Each result is a tensor of its own, and a constant string is copied.
// FILE-LABEL: func.func private @branch
// FILE-DAG: %[[SINE:.*]] = "tfl.sin"
// FILE-DAG: "tfl.cast"(%{{.*}}) : (tensor<2xf32>)
// FILE-DAG: "tfl.cast"(%{{.*}}) : (tensor<2xf32>)
// FILE-DAG: %[[WORD:.*]] = "tfl.reshape"({{.*}} -> tensor<!tf_type.string>
// FILE: return %[[SINE]], {{.*}}, %[[WORD]]
func.func private @branch(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<!tf_type.string>) {
  %0 = "tfl.sin"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %1 = arith.constant dense<"ash"> : tensor<!tf_type.string>
  return %0, %0, %0, %1 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<!tf_type.string>
}
