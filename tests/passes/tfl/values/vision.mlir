// Detection, decoding and the resampling of images.
// The results of each run are those of TensorFlow 2.19. ../values_test.cc checks them.
// RUN: mini-opt %s -tfl-convert-pipeline -tfl-runtime-verify \
// RUN:   | mini-check %s --implicit-check-not='"tf.{{[^I]}}'

// A box without area, equal scores, and an overlap of exactly the threshold.
// CHECK-LABEL: @suppression(
func.func @suppression(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<f32>) -> tensor<?xi32> attributes {skips_number_check, test.runs = [
    {inputs = [dense<[[0.0, 0.0, 1.0, 1.0], [1.0, 2.0, 1.0, 3.0], [0.0, 0.0, 1.0, 0.5], [4.0, 4.0, 5.0, 5.0], [5.0, 5.0, 4.0, 4.0]]> : tensor<5x4xf32>, dense<[0.5, 0.9, 0.5, 0.5, 0.25]> : tensor<5xf32>, dense<0.5> : tensor<f32>],
     results = [dense<[1, 0, 2, 3]> : tensor<4xi32>]},
    {inputs = [dense<[[0.0, 0.0, 1.0, 1.0], [1.0, 2.0, 1.0, 3.0], [0.0, 0.0, 1.0, 0.5], [4.0, 4.0, 5.0, 5.0], [5.0, 5.0, 4.0, 4.0]]> : tensor<5x4xf32>, dense<[0.1, 0.2, 0.7, 0.3, 0.3]> : tensor<5xf32>, dense<0.0> : tensor<f32>],
     results = [dense<[2, 3, 1]> : tensor<3xi32>]},
    {inputs = [dense<[[0.0, 0.0, 1.0, 1.0], [1.0, 2.0, 1.0, 3.0], [0.0, 0.0, 1.0, 0.5], [4.0, 4.0, 5.0, 5.0], [5.0, 5.0, 4.0, 4.0]]> : tensor<5x4xf32>, dense<[0.5, 0.9, 0.5, 0.5, 0.25]> : tensor<5xf32>, dense<1.0> : tensor<f32>],
     results = [dense<[1, 0, 2, 3, 4]> : tensor<5xi32>]}]} {
  %cst = "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<0xFF800000> : tensor<f32>}> : () -> tensor<f32>
  %0 = "tf.NonMaxSuppressionV3"(%arg0, %arg1, %cst, %arg2, %cst_0) : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// CHECK-LABEL: @suppression_of_any_number(
func.func @suppression_of_any_number(%arg0: tensor<?x4xf32>, %arg1: tensor<?xf32>) -> (tensor<4xi32>, tensor<4xf32>, tensor<i32>) attributes {test.runs = [
    {inputs = [dense<[[0.0, 0.0, 1.0, 1.0], [1.0, 2.0, 1.0, 3.0], [0.0, 0.0, 1.0, 0.5], [4.0, 4.0, 5.0, 5.0], [5.0, 5.0, 4.0, 4.0]]> : tensor<5x4xf32>, dense<[0.1, 0.2, 0.7, 0.3, 0.3]> : tensor<5xf32>],
     results = [dense<[2, 3, 1, 0]> : tensor<4xi32>, dense<[0.7, 0.3, 0.2, 0.0]> : tensor<4xf32>, dense<3> : tensor<i32>]},
    {inputs = [dense<> : tensor<0x4xf32>, dense<> : tensor<0xf32>],
     results = [dense<[0, 0, 0, 0]> : tensor<4xi32>, dense<[0.0, 0.0, 0.0, 0.0]> : tensor<4xf32>, dense<0> : tensor<i32>]}]} {
  %cst = "tf.Const"() <{value = dense<4.000000e-01> : tensor<f32>}> : () -> tensor<f32>
  %cst_0 = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
  %cst_1 = "tf.Const"() <{value = dense<1.500000e-01> : tensor<f32>}> : () -> tensor<f32>
  %cst_2 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %selected_indices, %selected_scores, %valid_outputs = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %cst_0, %cst, %cst_1, %cst_2) <{pad_to_max_output_size = true}> : (tensor<?x4xf32>, tensor<?xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<4xi32>, tensor<4xf32>, tensor<i32>)
  return %selected_indices, %selected_scores, %valid_outputs : tensor<4xi32>, tensor<4xf32>, tensor<i32>
}

// CHECK-LABEL: @soft_suppression(
// CHECK: "tfl.while"
func.func @soft_suppression(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>) -> (tensor<?xi32>, tensor<?xf32>) attributes {test.runs = [
    {inputs = [dense<[[0.0, 0.0, 1.0, 1.0], [1.0, 2.0, 1.0, 3.0], [0.0, 0.0, 1.0, 0.5], [4.0, 4.0, 5.0, 5.0], [5.0, 5.0, 4.0, 4.0]]> : tensor<5x4xf32>, dense<[0.5, 0.9, 0.5, 0.5, 0.25]> : tensor<5xf32>],
     results = [dense<[1, 0, 3, 2, 4]> : tensor<5xi32>, dense<[0.9, 0.5, 0.5, 0.3894004, 0.09196986]> : tensor<5xf32>]},
    {inputs = [dense<[[0.0, 0.0, 1.0, 1.0], [1.0, 2.0, 1.0, 3.0], [0.0, 0.0, 1.0, 0.5], [4.0, 4.0, 5.0, 5.0], [5.0, 5.0, 4.0, 4.0]]> : tensor<5x4xf32>, dense<[-0.3, -0.2, 0.29999998, -0.099999994, -0.099999994]> : tensor<5xf32>],
     results = [dense<[2, 3, 4, 1, 0]> : tensor<5xi32>, dense<[0.29999998, -0.099999994, -0.036787942, -0.2, -0.23364024]> : tensor<5xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
  %cst_1 = "tf.Const"() <{value = dense<0xFF800000> : tensor<f32>}> : () -> tensor<f32>
  %selected_indices, %selected_scores, %valid_outputs = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %cst, %cst_0, %cst_1, %cst_0) <{pad_to_max_output_size = false}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<?xi32>, tensor<?xf32>, tensor<i32>)
  return %selected_indices, %selected_scores : tensor<?xi32>, tensor<?xf32>
}

// CHECK-LABEL: @combined_suppression(
// CHECK: "tfl.while"
func.func @combined_suppression(%arg0: tensor<1x5x1x4xf32>, %arg1: tensor<1x5x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) attributes {test.runs = [
    {inputs = [dense<[[[[0.0, 0.0, 0.25, 0.25]], [[0.25, 0.5, 0.25, 0.75]], [[0.0, 0.0, 0.25, 0.125]], [[1.0, 1.0, 1.25, 1.25]], [[1.25, 1.25, 1.0, 1.0]]]]> : tensor<1x5x1x4xf32>, dense<[[[0.6, 0.1], [0.9, 0.2], [0.5, 0.7], [0.5, 0.3], [0.25, 0.35000002]]]> : tensor<1x5x2xf32>],
     results = [dense<[[[0.25, 0.5, 0.25, 0.75], [0.0, 0.0, 0.25, 0.125], [0.0, 0.0, 0.25, 0.25], [1.0, 1.0, 1.0, 1.0], [0.0, 0.0, 0.0, 0.0]]]> : tensor<1x5x4xf32>, dense<[[0.9, 0.7, 0.6, 0.35000002, 0.0]]> : tensor<1x5xf32>, dense<[[0.0, 1.0, 0.0, 1.0, 0.0]]> : tensor<1x5xf32>, dense<[4]> : tensor<1xi32>]}]} {
  %cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
  %cst_1 = "tf.Const"() <{value = dense<4.000000e-01> : tensor<f32>}> : () -> tensor<f32>
  %cst_2 = "tf.Const"() <{value = dense<1.500000e-01> : tensor<f32>}> : () -> tensor<f32>
  %0:4 = "tf.CombinedNonMaxSuppression"(%arg0, %arg1, %cst, %cst_0, %cst_1, %cst_2) {clip_boxes = true, pad_per_class = false} : (tensor<1x5x1x4xf32>, tensor<1x5x2xf32>, tensor<i32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>)
  return %0#0, %0#1, %0#2, %0#3 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>
}

// CHECK-LABEL: @greedy_decoder(
func.func @greedy_decoder(%arg0: tensor<5x2x3xf32>, %arg1: tensor<2xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>) attributes {test.runs = [
    {inputs = [dense<[[[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]], [[1.0, 0.0, 0.0], [0.0, 0.0, 1.0]], [[0.0, 0.0, 1.0], [0.0, 1.0, 0.0]], [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]], [[0.0, 1.0, 0.0], [1.0, 0.0, 0.0]]]> : tensor<5x2x3xf32>, dense<[5, 4]> : tensor<2xi32>],
     results = [dense<[[0, 0], [0, 1], [0, 2], [1, 0], [1, 1]]> : tensor<5x2xi64>, dense<[0, 0, 1, 1, 1]> : tensor<5xi64>, dense<[2, 3]> : tensor<2xi64>, dense<[[-5.0], [-4.0]]> : tensor<2x1xf32>]}]} {
  %0:4 = "tf.CTCGreedyDecoder"(%arg0, %arg1) {T = f32, blank_index = -1 : i64, merge_repeated = true} : (tensor<5x2x3xf32>, tensor<2xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>)
  return %0#0, %0#1, %0#2, %0#3 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>
}

// CHECK-LABEL: @in_top_k(
func.func @in_top_k(%arg0: tensor<4x3xf32>, %arg1: tensor<4xi64>) -> tensor<4xi1> attributes {test.runs = [
    {inputs = [dense<[[1.0, 2.0, 0.0], [1.0, 2.0, 0xFF800000], [3.0, 3.0, 1.0], [0.0, 1.0, 2.0]]> : tensor<4x3xf32>, dense<[1, 1, 1, 4294967298]> : tensor<4xi64>],
     results = [dense<[true, false, true, false]> : tensor<4xi1>]}]} {
  %cst = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
  %0 = "tf.InTopKV2"(%arg0, %arg1, %cst) : (tensor<4x3xf32>, tensor<4xi64>, tensor<i64>) -> tensor<4xi1>
  return %0 : tensor<4xi1>
}

// CHECK-LABEL: @boxes_to_the_edge(
func.func @boxes_to_the_edge(%arg0: tensor<1x12x1x1xf32>, %arg1: tensor<4x4xf32>) -> tensor<4x7x1x1xf32> attributes {test.runs = [
    {inputs = [dense<[[[[1.0]], [[2.0]], [[3.0]], [[4.0]], [[5.0]], [[6.0]], [[7.0]], [[8.0]], [[9.0]], [[10.0]], [[11.0]], [[12.0]]]]> : tensor<1x12x1x1xf32>, dense<[[0.03, 0.0, 1.0, 0.0], [0.13, 0.0, 1.0, 0.0], [0.26, 0.0, 1.0, 0.0], [0.58, 0.0, 1.0, 0.0]]> : tensor<4x4xf32>],
     results = [dense<[[[[1.3299999]], [[3.1083333]], [[4.8866663]], [[6.665]], [[8.443333]], [[10.221666]], [[12.0]]], [[[2.4299998]], [[4.0249996]], [[5.62]], [[7.2149997]], [[8.809999]], [[10.405]], [[12.0]]], [[[3.86]], [[5.2166667]], [[6.5733333]], [[7.9300003]], [[9.286667]], [[10.643333]], [[12.0]]], [[[7.3799996]], [[8.15]], [[8.92]], [[9.69]], [[10.46]], [[11.23]], [[12.0]]]]> : tensor<4x7x1x1xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
  %cst_0 = "tf.Const"() <{value = dense<[7, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = "tf.CropAndResize"(%arg0, %arg1, %cst, %cst_0) {T = f32, extrapolation_value = 0.000000e+00 : f32, method = "bilinear"} : (tensor<1x12x1x1xf32>, tensor<4x4xf32>, tensor<4xi32>, tensor<2xi32>) -> tensor<4x7x1x1xf32>
  return %0 : tensor<4x7x1x1xf32>
}

// CHECK-LABEL: @projection(
func.func @projection(%arg0: tensor<1x2x3x1xf32>, %arg1: tensor<1x8xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) attributes {test.runs = [
    {inputs = [dense<[[[[1.5], [0.5], [0.0]], [[-1.0], [-0.75], [-2.0]]]]> : tensor<1x2x3x1xf32>, dense<[[2.0, 0.0, -2.5, 0.25, 1.0, 0.0, 0.0, 0.125]]> : tensor<1x8xf32>],
     results = [dense<[[[[9.0], [4.9375], [-0.5625], [9.0]], [[9.0], [4.0617285], [2.2222228], [9.0]]]]> : tensor<1x2x4x1xf32>, dense<[[[[0.0], [1.5], [-2.0], [-2.0]], [[-0.75], [-1.0], [-0.75], [-2.0]]]]> : tensor<1x2x4x1xf32>, dense<[[[[0.0], [-0.5], [-0.5625], [-0.40625]], [[-1.7777778], [0.0], [0.3333333], [1.3888888]]]]> : tensor<1x2x4x1xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<9.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_0 = "tf.Const"() <{value = dense<[2, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = "tf.ImageProjectiveTransformV3"(%arg0, %arg1, %cst_0, %cst) {dtype = f32, fill_mode = "CONSTANT", interpolation = "BILINEAR"} : (tensor<1x2x3x1xf32>, tensor<1x8xf32>, tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
  %1 = "tf.ImageProjectiveTransformV3"(%arg0, %arg1, %cst_0, %cst) {dtype = f32, fill_mode = "REFLECT", interpolation = "NEAREST"} : (tensor<1x2x3x1xf32>, tensor<1x8xf32>, tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
  %2 = "tf.ImageProjectiveTransformV3"(%arg0, %arg1, %cst_0, %cst) {dtype = f32, fill_mode = "WRAP", interpolation = "BILINEAR"} : (tensor<1x2x3x1xf32>, tensor<1x8xf32>, tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
  return %0, %1, %2 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}

// CHECK-LABEL: @area_of_any_size(
func.func @area_of_any_size(%arg0: tensor<1x3x5x1xf32>, %arg1: tensor<2xi32>) -> tensor<1x?x?x1xf32> attributes {test.runs = [
    {inputs = [dense<[[[[-1.75], [-2.0], [-1.5], [1.25], [0.75]], [[1.75], [0.0], [0.5], [2.0], [1.0]], [[0.5], [0.25], [0.25], [1.75], [-1.0]]]]> : tensor<1x3x5x1xf32>, dense<[2, 3]> : tensor<2xi32>],
     results = [dense<[[[[-0.8833333], [-0.4666668], [1.1000001]], [[0.6166667], [0.5999999], [0.5333334]]]]> : tensor<1x2x3x1xf32>]}]} {
  %0 = "tf.ResizeArea"(%arg0, %arg1) {T = f32, align_corners = false} : (tensor<1x3x5x1xf32>, tensor<2xi32>) -> tensor<1x?x?x1xf32>
  return %0 : tensor<1x?x?x1xf32>
}

// CHECK-LABEL: @bytes(
func.func @bytes(%arg0: tensor<1x3x3x1xui8>) -> (tensor<1x2x5x1xui8>, tensor<1x2x2x1xui8>) attributes {test.runs = [
    {inputs = [dense<[[[[208], [171], [0]], [[100], [219], [141]], [[8], [195], [186]]]]> : tensor<1x3x3x1xui8>],
     results = [dense<[[[[208], [208], [171], [0], [0]], [[8], [8], [195], [186], [186]]]]> : tensor<1x2x5x1xui8>, dense<[[[[219], [141]], [[195], [186]]]]> : tensor<1x2x2x1xui8>]}]} {
  %cst = "tf.Const"() <{value = dense<[2, 5]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = "tf.MaxPool"(%arg0) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 2, 2, 1], padding = "SAME", strides = [1, 2, 2, 1]}> : (tensor<1x3x3x1xui8>) -> tensor<1x2x2x1xui8>
  %1 = "tf.ResizeNearestNeighbor"(%arg0, %cst) <{align_corners = false, half_pixel_centers = true}> : (tensor<1x3x3x1xui8>, tensor<2xi32>) -> tensor<1x2x5x1xui8>
  return %1, %0 : tensor<1x2x5x1xui8>, tensor<1x2x2x1xui8>
}

// CHECK-LABEL: @hue_of_signed_pixels(
func.func @hue_of_signed_pixels(%arg0: tensor<1x2x3xf32>) -> tensor<1x2x3xf32> attributes {test.runs = [
    {inputs = [dense<[[[-0.5, -0.25, -1.0], [0.5, -1.0, 0.0]]]> : tensor<1x2x3xf32>],
     results = [dense<[[[-1.0, -0.25, -0.37500006], [0.5, 0.25000024, -1.0]]]> : tensor<1x2x3xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
  %0 = "tf.AdjustHue"(%arg0, %cst) : (tensor<1x2x3xf32>, tensor<f32>) -> tensor<1x2x3xf32>
  return %0 : tensor<1x2x3xf32>
}
