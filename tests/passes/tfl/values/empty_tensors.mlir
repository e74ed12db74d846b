// Tensors that turn out empty.
// The results of each run are those of TensorFlow 2.19. ../values_test.cc checks them.
// RUN: mini-opt %s -tfl-convert-pipeline -tfl-runtime-verify \
// RUN:   | mini-check %s --implicit-check-not='"tf.{{[^I]}}'

// CHECK-LABEL: @segments(
func.func @segments(%arg0: tensor<2x2xf32>) -> (tensor<?x2xf32>, tensor<?x2xf32>, tensor<?x2xf32>) attributes {test.runs = [
    {inputs = [dense<[[-1.0, 2.0], [-3.0, 4.0]]> : tensor<2x2xf32>],
     results = [dense<> : tensor<0x2xf32>, dense<> : tensor<0x2xf32>, dense<> : tensor<0x2xf32>]},
    {inputs = [dense<[[1.0, 2.0], [3.0, -4.0]]> : tensor<2x2xf32>],
     results = [dense<[[1.0, 2.0], [3.0, -4.0]]> : tensor<2x2xf32>, dense<[[1.0, 2.0], [3.0, -4.0]]> : tensor<2x2xf32>, dense<[[3.0, -4.0], [1.0, 2.0]]> : tensor<2x2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
  %cst_2 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_3 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_4 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_5 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = "tf.StridedSlice"(%arg0, %cst_2, %cst_3, %cst_4) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<2x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xf32>
  %1 = "tf.Greater"(%0, %cst_0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xi1>
  %2 = "tf.Where"(%1) : (tensor<2xi1>) -> tensor<?x1xi64>
  %3 = "tf.StridedSlice"(%2, %cst_2, %cst_3, %cst_4) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<?x1xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xi64>
  %4 = "tf.GatherV2"(%arg0, %3, %cst) <{batch_dims = 0 : i64}> : (tensor<2x2xf32>, tensor<?xi64>, tensor<i32>) -> tensor<?x2xf32>
  %5 = "tf.Roll"(%4, %cst_1, %cst) : (tensor<?x2xf32>, tensor<i32>, tensor<i32>) -> tensor<?x2xf32>
  %6 = "tf.Shape"(%4) : (tensor<?x2xf32>) -> tensor<2xi32>
  %7 = "tf.StridedSlice"(%6, %cst_5, %cst_6, %cst_6) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %8 = "tf.Range"(%cst, %7, %cst_1) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<?xi32>
  %9 = "tf.SegmentMean"(%4, %8) : (tensor<?x2xf32>, tensor<?xi32>) -> tensor<?x2xf32>
  %10 = "tf.DynamicStitch"(%8, %4) : (tensor<?xi32>, tensor<?x2xf32>) -> tensor<?x2xf32>
  return %9, %10, %5 : tensor<?x2xf32>, tensor<?x2xf32>, tensor<?x2xf32>
}

// CHECK-LABEL: @extremes(
func.func @extremes(%arg0: tensor<2x2xf32>) -> (tensor<f32>, tensor<2xf32>) attributes {test.runs = [
    {inputs = [dense<[[-1.0, 2.0], [-3.0, 4.0]]> : tensor<2x2xf32>],
     results = [dense<0xFF800000> : tensor<f32>, dense<[0x7F800000, 0x7F800000]> : tensor<2xf32>]},
    {inputs = [dense<[[1.0, 2.0], [3.0, -4.0]]> : tensor<2x2xf32>],
     results = [dense<3.0> : tensor<f32>, dense<[1.0, -4.0]> : tensor<2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %cst_1 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_2 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_3 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = "tf.StridedSlice"(%arg0, %cst_2, %cst, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<2x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xf32>
  %1 = "tf.Greater"(%0, %cst_1) : (tensor<2xf32>, tensor<f32>) -> tensor<2xi1>
  %2 = "tf.Where"(%1) : (tensor<2xi1>) -> tensor<?x1xi64>
  %3 = "tf.StridedSlice"(%2, %cst_2, %cst, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<?x1xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xi64>
  %4 = "tf.GatherV2"(%arg0, %3, %cst_0) <{batch_dims = 0 : i64}> : (tensor<2x2xf32>, tensor<?xi64>, tensor<i32>) -> tensor<?x2xf32>
  %5 = "tf.Max"(%4, %cst) <{keep_dims = false}> : (tensor<?x2xf32>, tensor<2xi32>) -> tensor<f32>
  %6 = "tf.Min"(%4, %cst_0) <{keep_dims = false}> : (tensor<?x2xf32>, tensor<i32>) -> tensor<2xf32>
  return %5, %6 : tensor<f32>, tensor<2xf32>
}

// CHECK-LABEL: @columns(
// CHECK-NOT: tfl.unpack
func.func @columns(%arg0: tensor<2x2xf32>) -> (tensor<?xf32>, tensor<?xf32>) attributes {test.runs = [
    {inputs = [dense<[[-1.0, 2.0], [-3.0, 4.0]]> : tensor<2x2xf32>],
     results = [dense<> : tensor<0xf32>, dense<> : tensor<0xf32>]},
    {inputs = [dense<[[1.0, 2.0], [3.0, -4.0]]> : tensor<2x2xf32>],
     results = [dense<[1.0, 3.0]> : tensor<2xf32>, dense<[2.0, -4.0]> : tensor<2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_1 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_2 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_3 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = "tf.StridedSlice"(%arg0, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<2x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xf32>
  %1 = "tf.Greater"(%0, %cst_0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xi1>
  %2 = "tf.Where"(%1) : (tensor<2xi1>) -> tensor<?x1xi64>
  %3 = "tf.StridedSlice"(%2, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<?x1xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xi64>
  %4 = "tf.GatherV2"(%arg0, %3, %cst) <{batch_dims = 0 : i64}> : (tensor<2x2xf32>, tensor<?xi64>, tensor<i32>) -> tensor<?x2xf32>
  %5:2 = "tf.Unpack"(%4) <{axis = 1 : i64}> : (tensor<?x2xf32>) -> (tensor<?xf32>, tensor<?xf32>)
  return %5#0, %5#1 : tensor<?xf32>, tensor<?xf32>
}

// CHECK-LABEL: @softmax(
// CHECK: %[[PADDED:.*]] = "tfl.pad"
// CHECK: "tfl.softmax"(%[[PADDED]])
// CHECK: %[[COPY:.*]] = "tfl.cast"
// CHECK: return %[[COPY]]
func.func @softmax(%arg0: tensor<2x2xf32>) -> tensor<?xf32> attributes {test.runs = [
    {inputs = [dense<[[-1.0, 2.0], [-3.0, 4.0]]> : tensor<2x2xf32>],
     results = [dense<> : tensor<0xf32>]},
    {inputs = [dense<[[1.0, 2.0], [3.0, -4.0]]> : tensor<2x2xf32>],
     results = [dense<[0.11920291, 0.880797]> : tensor<2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_1 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_2 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_3 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = "tf.StridedSlice"(%arg0, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<2x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xf32>
  %1 = "tf.Greater"(%0, %cst_0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xi1>
  %2 = "tf.Where"(%1) : (tensor<2xi1>) -> tensor<?x1xi64>
  %3 = "tf.StridedSlice"(%2, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<?x1xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xi64>
  %4 = "tf.GatherV2"(%arg0, %3, %cst) <{batch_dims = 0 : i64}> : (tensor<2x2xf32>, tensor<?xi64>, tensor<i32>) -> tensor<?x2xf32>
  %5 = "tf.StridedSlice"(%4, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<?x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xf32>
  %6 = "tf.Softmax"(%5) : (tensor<?xf32>) -> tensor<?xf32>
  return %6 : tensor<?xf32>
}

// CHECK-LABEL: @top_none(
// CHECK: %[[K:.*]] = "tfl.maximum"
// CHECK: "tfl.topk_v2"(%arg0, %[[K]])
func.func @top_none(%arg0: tensor<2x2xf32>) -> (tensor<2x?xf32>, tensor<2x?xi32>) attributes {test.runs = [
    {inputs = [dense<[[-1.0, 2.0], [-3.0, 4.0]]> : tensor<2x2xf32>],
     results = [dense<> : tensor<2x0xf32>, dense<> : tensor<2x0xi32>]},
    {inputs = [dense<[[1.0, 2.0], [3.0, -4.0]]> : tensor<2x2xf32>],
     results = [dense<[[2.0, 1.0], [3.0, -4.0]]> : tensor<2x2xf32>, dense<[[1, 0], [0, 1]]> : tensor<2x2xi32>]}]} {
  %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_1 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_2 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_3 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_4 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_5 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = "tf.StridedSlice"(%arg0, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<2x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xf32>
  %1 = "tf.Greater"(%0, %cst_0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xi1>
  %2 = "tf.Where"(%1) : (tensor<2xi1>) -> tensor<?x1xi64>
  %3 = "tf.StridedSlice"(%2, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<?x1xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xi64>
  %4 = "tf.GatherV2"(%arg0, %3, %cst) <{batch_dims = 0 : i64}> : (tensor<2x2xf32>, tensor<?xi64>, tensor<i32>) -> tensor<?x2xf32>
  %5 = "tf.Shape"(%4) : (tensor<?x2xf32>) -> tensor<2xi32>
  %6 = "tf.StridedSlice"(%5, %cst_4, %cst_5, %cst_5) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %values, %indices = "tf.TopKV2"(%arg0, %6) <{sorted = true}> : (tensor<2x2xf32>, tensor<i32>) -> (tensor<2x?xf32>, tensor<2x?xi32>)
  return %values, %indices : tensor<2x?xf32>, tensor<2x?xi32>
}

// CHECK-LABEL: @scatter(
// CHECK: %[[SHAPE:.*]] = "tfl.maximum"
// CHECK: "tfl.scatter_nd"({{.*}}, %[[SHAPE]])
func.func @scatter(%arg0: tensor<2x2xf32>) -> tensor<?x2xf32> attributes {test.runs = [
    {inputs = [dense<[[-1.0, 2.0], [-3.0, 4.0]]> : tensor<2x2xf32>],
     results = [dense<> : tensor<0x2xf32>]},
    {inputs = [dense<[[1.0, 2.0], [3.0, -4.0]]> : tensor<2x2xf32>],
     results = [dense<[[1.0, 2.0], [3.0, -4.0]]> : tensor<2x2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
  %cst_2 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_3 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_4 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_5 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = "tf.StridedSlice"(%arg0, %cst_2, %cst_3, %cst_4) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<2x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xf32>
  %1 = "tf.Greater"(%0, %cst_0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xi1>
  %2 = "tf.Where"(%1) : (tensor<2xi1>) -> tensor<?x1xi64>
  %3 = "tf.StridedSlice"(%2, %cst_2, %cst_3, %cst_4) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<?x1xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xi64>
  %4 = "tf.GatherV2"(%arg0, %3, %cst) <{batch_dims = 0 : i64}> : (tensor<2x2xf32>, tensor<?xi64>, tensor<i32>) -> tensor<?x2xf32>
  %5 = "tf.Shape"(%4) : (tensor<?x2xf32>) -> tensor<2xi32>
  %6 = "tf.StridedSlice"(%5, %cst_5, %cst_6, %cst_6) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %7 = "tf.Range"(%cst, %6, %cst_1) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<?xi32>
  %8 = "tf.StridedSlice"(%7, %cst_2, %cst_2, %cst_4) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 2 : i64, shrink_axis_mask = 0 : i64}> : (tensor<?xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x1xi32>
  %9 = "tf.ScatterNd"(%8, %4, %5) <{bad_indices_policy = ""}> : (tensor<?x1xi32>, tensor<?x2xf32>, tensor<2xi32>) -> tensor<?x2xf32>
  return %9 : tensor<?x2xf32>
}

// CHECK-LABEL: @sequences(
// CHECK-COUNT-2: "tfl.pad"
// CHECK: "tfl.reverse_sequence"
func.func @sequences(%arg0: tensor<2x2xf32>) -> tensor<?x2xf32> attributes {test.runs = [
    {inputs = [dense<[[-1.0, 2.0], [-3.0, 4.0]]> : tensor<2x2xf32>],
     results = [dense<> : tensor<0x2xf32>]},
    {inputs = [dense<[[1.0, 2.0], [3.0, -4.0]]> : tensor<2x2xf32>],
     results = [dense<[[2.0, 1.0], [-4.0, 3.0]]> : tensor<2x2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %cst_1 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_2 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_3 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_4 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_5 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = "tf.StridedSlice"(%arg0, %cst_2, %cst_3, %cst_4) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<2x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xf32>
  %1 = "tf.Greater"(%0, %cst_1) : (tensor<2xf32>, tensor<f32>) -> tensor<2xi1>
  %2 = "tf.Where"(%1) : (tensor<2xi1>) -> tensor<?x1xi64>
  %3 = "tf.StridedSlice"(%2, %cst_2, %cst_3, %cst_4) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<?x1xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xi64>
  %4 = "tf.GatherV2"(%arg0, %3, %cst_0) <{batch_dims = 0 : i64}> : (tensor<2x2xf32>, tensor<?xi64>, tensor<i32>) -> tensor<?x2xf32>
  %5 = "tf.Shape"(%4) : (tensor<?x2xf32>) -> tensor<2xi32>
  %6 = "tf.StridedSlice"(%5, %cst_5, %cst_6, %cst_6) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %7 = "tf.Pack"(%6) <{axis = 0 : i64}> : (tensor<i32>) -> tensor<1xi32>
  %8 = "tf.Fill"(%7, %cst) : (tensor<1xi32>, tensor<i32>) -> tensor<?xi32>
  %9 = "tf.ReverseSequence"(%4, %8) <{batch_dim = 0 : i64, seq_dim = 1 : i64}> : (tensor<?x2xf32>, tensor<?xi32>) -> tensor<?x2xf32>
  return %9 : tensor<?x2xf32>
}

// CHECK-LABEL: @images(
// CHECK: "tfl.pad"
// CHECK: %[[POOLED:.*]] = "tfl.max_pool_2d"
// CHECK: "tfl.average_pool_2d"(%[[POOLED]])
func.func @images(%arg0: tensor<2x2xf32>) -> tensor<?x1x1x2xf32> attributes {test.runs = [
    {inputs = [dense<[[-1.0, 2.0], [-3.0, 4.0]]> : tensor<2x2xf32>],
     results = [dense<> : tensor<0x1x1x2xf32>]},
    {inputs = [dense<[[1.0, 2.0], [3.0, -4.0]]> : tensor<2x2xf32>],
     results = [dense<[[[[1.0, 2.0]]], [[[3.0, -4.0]]]]> : tensor<2x1x1x2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_1 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_2 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_3 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_4 = "tf.Const"() <{value = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
  %cst_5 = "tf.Const"() <{value = dense<1> : tensor<3xi32>}> : () -> tensor<3xi32>
  %0 = "tf.StridedSlice"(%arg0, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<2x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xf32>
  %1 = "tf.Greater"(%0, %cst_0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xi1>
  %2 = "tf.Where"(%1) : (tensor<2xi1>) -> tensor<?x1xi64>
  %3 = "tf.StridedSlice"(%2, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<?x1xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xi64>
  %4 = "tf.GatherV2"(%arg0, %3, %cst) <{batch_dims = 0 : i64}> : (tensor<2x2xf32>, tensor<?xi64>, tensor<i32>) -> tensor<?x2xf32>
  %5 = "tf.StridedSlice"(%4, %cst_4, %cst_4, %cst_5) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 6 : i64, shrink_axis_mask = 0 : i64}> : (tensor<?x2xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<?x1x1x2xf32>
  %6 = "tf.MaxPool"(%5) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 1, 1, 1], padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<?x1x1x2xf32>) -> tensor<?x1x1x2xf32>
  %7 = "tf.AvgPool"(%6) <{data_format = "NHWC", ksize = [1, 2, 2, 1], padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<?x1x1x2xf32>) -> tensor<?x1x1x2xf32>
  return %7 : tensor<?x1x1x2xf32>
}

// CHECK-LABEL: @no_products(
// CHECK: "tfl.pad"
func.func @no_products(%arg0: tensor<2x2xf32>) -> tensor<2x2xf32> attributes {test.runs = [
    {inputs = [dense<[[-1.0, 2.0], [-3.0, 4.0]]> : tensor<2x2xf32>],
     results = [dense<[[0.0, 0.0], [0.0, 0.0]]> : tensor<2x2xf32>]},
    {inputs = [dense<[[1.0, 2.0], [3.0, -4.0]]> : tensor<2x2xf32>],
     results = [dense<[[10.0, -10.0], [-10.0, 20.0]]> : tensor<2x2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_1 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_2 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_3 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = "tf.StridedSlice"(%arg0, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<2x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xf32>
  %1 = "tf.Greater"(%0, %cst_0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xi1>
  %2 = "tf.Where"(%1) : (tensor<2xi1>) -> tensor<?x1xi64>
  %3 = "tf.StridedSlice"(%2, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<?x1xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xi64>
  %4 = "tf.GatherV2"(%arg0, %3, %cst) <{batch_dims = 0 : i64}> : (tensor<2x2xf32>, tensor<?xi64>, tensor<i32>) -> tensor<?x2xf32>
  %5 = "tf.MatMul"(%4, %4) <{grad_a = false, grad_b = false, transpose_a = true, transpose_b = false}> : (tensor<?x2xf32>, tensor<?x2xf32>) -> tensor<2x2xf32>
  return %5 : tensor<2x2xf32>
}

// CHECK-LABEL: @loop(
func.func @loop(%arg0: tensor<2x2xf32>) -> tensor<?x2xf32> attributes {test.runs = [
    {inputs = [dense<[[-1.0, 2.0], [-3.0, 4.0]]> : tensor<2x2xf32>],
     results = [dense<> : tensor<0x2xf32>]},
    {inputs = [dense<[[1.0, 2.0], [3.0, -4.0]]> : tensor<2x2xf32>],
     results = [dense<[[2.0, 3.0], [4.0, -3.0]]> : tensor<2x2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %cst_2 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_3 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_4 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
  %cst_5 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_7 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_8 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_9 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = "tf.StridedSlice"(%arg0, %cst_7, %cst_8, %cst_9) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<2x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xf32>
  %1 = "tf.Greater"(%0, %cst_2) : (tensor<2xf32>, tensor<f32>) -> tensor<2xi1>
  %2 = "tf.Where"(%1) : (tensor<2xi1>) -> tensor<?x1xi64>
  %3 = "tf.StridedSlice"(%2, %cst_7, %cst_8, %cst_9) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<?x1xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xi64>
  %4 = "tf.GatherV2"(%arg0, %3, %cst_1) <{batch_dims = 0 : i64}> : (tensor<2x2xf32>, tensor<?xi64>, tensor<i32>) -> tensor<?x2xf32>
  %5 = "tf.Shape"(%4) : (tensor<?x2xf32>) -> tensor<2xi32>
  %6 = "tf.StridedSlice"(%5, %cst_5, %cst_6, %cst_6) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %7 = "tf.TensorListReserve"(%cst_4, %6) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  %8:3 = "tf.WhileRegion"(%cst_1, %cst_1, %7) <{is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> ({
  ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant<tensor<2xf32>>>):
    %10 = "tf.Less"(%arg1, %6) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %11 = "tf.Less"(%arg2, %6) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %12 = "tf.LogicalAnd"(%10, %11) : (tensor<i1>, tensor<i1>) -> tensor<i1>
    "tf.Yield"(%12) : (tensor<i1>) -> ()
  }, {
  ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant<tensor<2xf32>>>):
    %10 = "tf.AddV2"(%arg1, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %11 = "tf.AddV2"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %12 = "tf.GatherV2"(%4, %arg2, %cst_1) <{batch_dims = 0 : i64}> : (tensor<?x2xf32>, tensor<i32>, tensor<i32>) -> tensor<2xf32>
    %13 = "tf.AddV2"(%12, %cst_0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %14 = "tf.TensorListSetItem"(%arg3, %arg2, %13) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<i32>, tensor<2xf32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
    "tf.Yield"(%10, %11, %14) : (tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<2xf32>>>) -> ()
  }) {_lower_using_switch_merge = true, _num_original_outputs = 6 : i64, _read_only_resource_inputs = []} : (tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<2xf32>>>) -> (tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<2xf32>>>)
  %9 = "tf.TensorListStack"(%8#2, %cst_3) <{num_elements = -1 : i64}> : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<1xi32>) -> tensor<?x2xf32>
  return %9 : tensor<?x2xf32>
}

// No size depends on values, so nothing is added.
// CHECK-LABEL: @any_batch(
// CHECK: "tfl.strided_slice"{{.*}}shrink_axis_mask = 4
// CHECK-NOT: tfl.{{pad|cast}}
func.func @any_batch(%arg0: tensor<?x2xf32>) -> tensor<?x2xf32> attributes {test.runs = [
    {inputs = [dense<[[1.5, -1.5], [-1.75, 1.5], [-2.0, 0.25]]> : tensor<3x2xf32>],
     results = [dense<[[0.96267307, 0.047425874], [0.037326884, 0.95257413]]> : tensor<2x2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
  %0 = "tf.Sub"(%cst, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %1 = "tf.Pack"(%0) <{axis = 0 : i64}> : (tensor<i32>) -> tensor<1xi32>
  %cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %cst_2 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tf.Range"(%cst_1, %cst_1, %cst_0) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<0xi32>
  %3 = "tf.Range"(%cst_0, %0, %cst_0) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<0xi32>
  %4 = "tf.ConcatV2"(%2, %1, %3, %cst_2, %cst_1) : (tensor<0xi32>, tensor<1xi32>, tensor<0xi32>, tensor<1xi32>, tensor<i32>) -> tensor<2xi32>
  %cst_3 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_4 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tf.StridedSlice"(%arg0, %cst_2, %cst_3, %cst_4) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<?x2xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?x2xf32>
  %6 = "tf.Transpose"(%5, %4) : (tensor<?x2xf32>, tensor<2xi32>) -> tensor<2x?xf32>
  %7 = "tf.Softmax"(%6) : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %8 = "tf.Transpose"(%7, %4) : (tensor<2x?xf32>, tensor<2xi32>) -> tensor<?x2xf32>
  return %8 : tensor<?x2xf32>
}
