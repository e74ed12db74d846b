// The gradient ops.
// The results of each run are those of TensorFlow 2.19. ../values_test.cc checks them.
// RUN: mini-opt %s -tfl-convert-pipeline -tfl-runtime-verify \
// RUN:   | mini-check %s --implicit-check-not='"tf.{{[^I]}}'

// CHECK-LABEL: @activations(
func.func @activations(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) attributes {test.runs = [
    {inputs = [dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>, dense<[-0.5, 0.0, 2.0, 6.0]> : tensor<4xf32>],
     results = [dense<[0.0, 0.0, 3.0, 4.0]> : tensor<4xf32>, dense<[0.0, 0.0, 3.0, 0.0]> : tensor<4xf32>, dense<[0.2, 0.4, 3.0, 4.0]> : tensor<4xf32>, dense<[0.37754068, 1.0, 2.6423912, 3.9901097]> : tensor<4xf32>, dense<[0.44444445, 2.0, 0.33333334, 0.08163265]> : tensor<4xf32>, dense<[0.5, 2.0, 3.0, 4.0]> : tensor<4xf32>, dense<[1.2580993, 2.101402, 3.152103, 4.202804]> : tensor<4xf32>, dense<[0.75, 0.0, -24.0, -192.0]> : tensor<4xf32>, dense<[1.0, 1.0, 0.5, 0.2857143]> : tensor<4xf32>, dense<[-0.0625, -1.0, -40.5, -686.0]> : tensor<4xf32>, dense<[-0.25, -2.0, -27.0, -196.0]> : tensor<4xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %0 = "tf.EluGrad"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %1 = "tf.LeakyReluGrad"(%arg0, %arg1) <{alpha = 2.000000e-01 : f32}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %2 = "tf.Relu6Grad"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %3 = "tf.ReluGrad"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %4 = "tf.SeluGrad"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %5 = "tf.SoftplusGrad"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %6 = "tf.SoftsignGrad"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %7 = "tf.AddV2"(%arg1, %cst) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %8 = "tf.TanhGrad"(%7, %arg0) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %9 = "tf.SqrtGrad"(%7, %arg0) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %10 = "tf.RsqrtGrad"(%7, %arg0) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %11 = "tf.ReciprocalGrad"(%7, %arg0) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %3, %2, %1, %5, %6, %0, %4, %8, %9, %10, %11 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}

// CHECK-LABEL: @shapes(
func.func @shapes(%arg0: tensor<?x2xf32>, %arg1: tensor<?x2xf32>) -> (tensor<?xi32>, tensor<?xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xf32>) attributes {test.runs = [
    {inputs = [dense<[[-0.5, -0.25], [2.0, 1.25]]> : tensor<2x2xf32>, dense<[[2.0, -0.5]]> : tensor<1x2xf32>],
     results = [dense<> : tensor<0xi32>, dense<[0]> : tensor<1xi32>, dense<[0, 0]> : tensor<2xi32>, dense<[2, 0]> : tensor<2xi32>, dense<[1.5, 1.0]> : tensor<2xf32>]},
    {inputs = [dense<[[0.75, 2.0]]> : tensor<1x2xf32>, dense<[[0.75, 1.5]]> : tensor<1x2xf32>],
     results = [dense<> : tensor<0xi32>, dense<> : tensor<0xi32>, dense<[0, 0]> : tensor<2xi32>, dense<[1, 0]> : tensor<2xi32>, dense<[0.75, 2.0]> : tensor<2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %0 = "tf.BiasAddGrad"(%arg0) <{data_format = "NHWC"}> : (tensor<?x2xf32>) -> tensor<2xf32>
  %1 = "tf.Shape"(%arg0) : (tensor<?x2xf32>) -> tensor<2xi32>
  %2 = "tf.Shape"(%arg1) : (tensor<?x2xf32>) -> tensor<2xi32>
  %r0, %r1 = "tf.BroadcastGradientArgs"(%1, %2) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<?xi32>, tensor<?xi32>)
  %3:2 = "tf.ConcatOffset"(%cst, %1, %2) : (tensor<i32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>)
  return %r0, %r1, %3#0, %3#1, %0 : tensor<?xi32>, tensor<?xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xf32>
}

// CHECK-LABEL: @slices(
func.func @slices(%arg0: tensor<2x3xf32>) -> (tensor<*xf32>, tensor<*xf32>) attributes {test.runs = [
    {inputs = [dense<[[0.75, 0.75, -0.5], [1.5, -1.5, 0.25]]> : tensor<2x3xf32>],
     results = [dense<[[0.0, 0.0, -0.5, 0.0, 0.75, 0.0, 0.75], [0.0, 0.0, 0.25, 0.0, -1.5, 0.0, 1.5]]> : tensor<2x7xf32>, dense<[[0.75, 0.25], [-1.5, 1.75]]> : tensor<2x2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<[[0, 0], [1, 0]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %cst_0 = "tf.Const"() <{value = dense<[0, 6]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_1 = "tf.Const"() <{value = dense<[2, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_2 = "tf.Const"() <{value = dense<[2, 7]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_3 = "tf.Const"() <{value = dense<[1, -2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = "tf.MirrorPadGrad"(%arg0, %cst) <{mode = "REFLECT"}> : (tensor<2x3xf32>, tensor<2x2xi32>) -> tensor<*xf32>
  %1 = "tf.StridedSliceGrad"(%cst_2, %cst_0, %cst_1, %cst_3, %arg0) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2x3xf32>) -> tensor<*xf32>
  return %1, %0 : tensor<*xf32>, tensor<*xf32>
}

// CHECK-LABEL: @poolings(
func.func @poolings(%arg0: tensor<1x3x3x1xf32>, %arg1: tensor<1x2x2x1xf32>) -> (tensor<1x3x3x1xf32>, tensor<1x3x3x1xf32>, tensor<*xf32>, tensor<*xf32>) attributes {test.runs = [
    {inputs = [dense<[[[[2.0], [2.0], [1.0]], [[1.0], [0.0], [1.0]], [[1.0], [2.0], [2.0]]]]> : tensor<1x3x3x1xf32>, dense<[[[[-1.75], [1.75]], [[0.25], [-0.5]]]]> : tensor<1x2x2x1xf32>],
     results = [dense<[[[[-1.75], [0.0], [1.75]], [[0.0], [0.0], [0.0]], [[0.0], [0.25], [-0.5]]]]> : tensor<1x3x3x1xf32>, dense<[[[[-0.4375], [-0.4375], [0.875]], [[-0.4375], [-0.4375], [0.875]], [[0.125], [0.125], [-0.5]]]]> : tensor<1x3x3x1xf32>, dense<[[[[-1.75], [0.875], [0.875]], [[0.125], [-0.125], [-0.125]], [[0.125], [-0.125], [-0.125]]]]> : tensor<1x3x3x1xf32>, dense<[[[[-1.75], [1.75], [0.0]], [[0.25], [-0.5], [0.0]], [[0.0], [0.0], [0.0]]]]> : tensor<1x3x3x1xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<[1, 3, 3, 1]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %cst_0 = "tf.Const"() <{value = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = "tf.MaxPool"(%arg0) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 2, 2, 1], padding = "SAME", strides = [1, 2, 2, 1]}> : (tensor<1x3x3x1xf32>) -> tensor<1x2x2x1xf32>
  %1 = "tf.AvgPoolGrad"(%cst, %arg1) <{data_format = "NHWC", ksize = [1, 2, 2, 1], padding = "SAME", strides = [1, 2, 2, 1]}> : (tensor<4xi32>, tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32>
  %2 = "tf.MaxPoolGrad"(%arg0, %0, %arg1) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 2, 2, 1], padding = "SAME", strides = [1, 2, 2, 1]}> : (tensor<1x3x3x1xf32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32>
  %3 = "tf.ResizeBilinearGrad"(%arg1, %arg0) <{align_corners = false, half_pixel_centers = false}> : (tensor<1x2x2x1xf32>, tensor<1x3x3x1xf32>) -> tensor<*xf32>
  %4 = "tf.ResizeNearestNeighborGrad"(%arg1, %cst_0) <{align_corners = false, half_pixel_centers = false}> : (tensor<1x2x2x1xf32>, tensor<2xi32>) -> tensor<*xf32>
  return %2, %1, %3, %4 : tensor<1x3x3x1xf32>, tensor<1x3x3x1xf32>, tensor<*xf32>, tensor<*xf32>
}

// CHECK-LABEL: @filters(
func.func @filters(%arg0: tensor<1x3x3x2xf32>, %arg1: tensor<1x2x2x2xf32>) -> (tensor<2x2x2x2xf32>, tensor<2x2x2x1xf32>) attributes {test.runs = [
    {inputs = [dense<[[[[0.75, 0.25], [-1.0, -0.75], [1.0, 0.5]], [[0.0, -0.75], [1.0, -0.5], [-0.75, 1.75]], [[-1.0, -1.25], [1.0, 0.5], [-2.0, -1.75]]]]> : tensor<1x3x3x2xf32>, dense<[[[[-0.5, 1.5], [-0.5, 1.25]], [[-0.75, -1.0], [1.25, 1.5]]]]> : tensor<1x2x2x2xf32>],
     results = [dense<[[[[-2.625, 0.375], [-1.625, -0.375]], [[-0.25, -2.5], [0.0, -1.625]]], [[[0.375, -0.9375], [-0.5, 1.0625]], [[-0.5, 1.5], [0.25, -0.75]]]]> : tensor<2x2x2x2xf32>, dense<[[[[-2.625], [-0.375]], [[-0.25], [-1.625]]], [[[0.375], [1.0625]], [[-0.5], [-0.75]]]]> : tensor<2x2x2x1xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<2> : tensor<4xi32>}> : () -> tensor<4xi32>
  %cst_0 = "tf.Const"() <{value = dense<[2, 2, 2, 1]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %0 = "tf.Conv2DBackpropFilter"(%arg0, %cst, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 2, 2, 1], use_cudnn_on_gpu = true}> : (tensor<1x3x3x2xf32>, tensor<4xi32>, tensor<1x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  %1 = "tf.DepthwiseConv2dNativeBackpropFilter"(%arg0, %cst_0, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 2, 2, 1]}> : (tensor<1x3x3x2xf32>, tensor<4xi32>, tensor<1x2x2x2xf32>) -> tensor<2x2x2x1xf32>
  return %0, %1 : tensor<2x2x2x2xf32>, tensor<2x2x2x1xf32>
}

// CHECK-LABEL: @volume(
func.func @volume(%arg0: tensor<1x3x2x1x1xf32>, %arg1: tensor<1x2x2x1x1xf32>) -> tensor<2x2x1x1x1xf32> attributes {test.runs = [
    {inputs = [dense<[[[[[-1.75]], [[-2.0]]], [[[0.75]], [[-0.75]]], [[[0.25]], [[-1.5]]]]]> : tensor<1x3x2x1x1xf32>, dense<[[[[[1.5]], [[-0.25]]], [[[1.75]], [[1.25]]]]]> : tensor<1x2x2x1x1xf32>],
     results = [dense<[[[[[-3.5625]]], [[[-5.625]]]], [[[[1.3125]]], [[[-1.125]]]]]> : tensor<2x2x1x1x1xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<[2, 2, 1, 1, 1]> : tensor<5xi32>}> : () -> tensor<5xi32>
  %0 = "tf.Conv3DBackpropFilterV2"(%arg0, %cst, %arg1) <{data_format = "NDHWC", dilations = [1, 1, 1, 1, 1], padding = "SAME", strides = [1, 2, 1, 1, 1]}> : (tensor<1x3x2x1x1xf32>, tensor<5xi32>, tensor<1x2x2x1x1xf32>) -> tensor<2x2x1x1x1xf32>
  return %0 : tensor<2x2x1x1x1xf32>
}

// CHECK-LABEL: @batch_norm(
func.func @batch_norm(%arg0: tensor<1x3x1x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<1x3x1x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) attributes {test.runs = [
    {inputs = [dense<[[[[0.75, -1.25]], [[1.25, -2.0]], [[0.25, -0.5]]]]> : tensor<1x3x1x2xf32>, dense<[0.5, 2.0]> : tensor<2xf32>, dense<[[[[2.0, -1.25]], [[2.0, -1.75]], [[0.5, 0.25]]]]> : tensor<1x3x1x2xf32>],
     results = [dense<[[[[0.61218876, -1.088517]], [[-0.3055436, 0.5433883]], [[-0.30664515, 0.545129]]]]> : tensor<1x3x1x2xf32>, dense<[1.8365662, 2.4491634]> : tensor<2xf32>, dense<[4.5, -2.75]> : tensor<2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
  %y, %batch_mean, %batch_variance, %reserve_space_1, %reserve_space_2, %reserve_space_3 = "tf.FusedBatchNormV3"(%arg0, %arg1, %arg1, %cst, %cst) <{data_format = "NHWC", epsilon = 9.99999974E-5 : f32, exponential_avg_factor = 1.000000e+00 : f32, is_training = true}> : (tensor<1x3x1x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<0xf32>, tensor<0xf32>) -> (tensor<1x3x1x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<*xf32>)
  %x_backprop, %scale_backprop, %offset_backprop, %reserve_space_4, %reserve_space_5 = "tf.FusedBatchNormGradV3"(%arg2, %arg0, %arg1, %reserve_space_1, %reserve_space_2, %reserve_space_3) <{data_format = "NHWC", epsilon = 9.99999974E-5 : f32, is_training = true}> : (tensor<1x3x1x2xf32>, tensor<1x3x1x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  return %x_backprop, %scale_backprop, %offset_backprop : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
