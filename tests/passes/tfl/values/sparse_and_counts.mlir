// Sparse and ragged tensors, counts, and small matrices.
// The results of each run are those of TensorFlow 2.19. ../values_test.cc checks them.
// RUN: mini-opt %s -tfl-convert-pipeline -tfl-runtime-verify \
// RUN:   | mini-check %s --implicit-check-not='"tf.{{[^I]}}'

// CHECK-LABEL: @fill_empty_rows(
func.func @fill_empty_rows(%arg0: tensor<3x4xf32>) -> (tensor<?x2xi64>, tensor<?xf32>, tensor<3xi1>, tensor<?xi64>) attributes {test.runs = [
    {inputs = [dense<[[0.0, 2.0, 1.0, 0.0], [0.0, 0.0, 0.0, 0.0], [3.0, 0.0, 0.0, 1.0]]> : tensor<3x4xf32>],
     results = [dense<[[0, 1], [0, 2], [1, 0], [2, 0], [2, 3]]> : tensor<5x2xi64>, dense<[2.0, 1.0, 7.0, 3.0, 1.0]> : tensor<5xf32>, dense<[false, true, false]> : tensor<3xi1>, dense<[0, 1, 3, 4]> : tensor<4xi64>]},
    {inputs = [dense<[[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]> : tensor<3x4xf32>],
     results = [dense<[[0, 0], [1, 0], [2, 0]]> : tensor<3x2xi64>, dense<[7.0, 7.0, 7.0]> : tensor<3xf32>, dense<[true, true, true]> : tensor<3xi1>, dense<> : tensor<0xi64>]}]} {
  %cst = "tf.Const"() <{value = dense<7.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_0 = "tf.Const"() <{value = dense<[3, 4]> : tensor<2xi64>}> : () -> tensor<2xi64>
  %cst_1 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<3x4xf32>}> : () -> tensor<3x4xf32>
  %0 = "tf.NotEqual"(%arg0, %cst_1) <{incompatible_shape_error = true}> : (tensor<3x4xf32>, tensor<3x4xf32>) -> tensor<3x4xi1>
  %1 = "tf.Where"(%0) : (tensor<3x4xi1>) -> tensor<?x2xi64>
  %2 = "tf.GatherNd"(%arg0, %1) <{bad_indices_policy = ""}> : (tensor<3x4xf32>, tensor<?x2xi64>) -> tensor<?xf32>
  %output_indices, %output_values, %empty_row_indicator, %reverse_index_map = "tf.SparseFillEmptyRows"(%1, %2, %cst_0, %cst) : (tensor<?x2xi64>, tensor<?xf32>, tensor<2xi64>, tensor<f32>) -> (tensor<?x2xi64>, tensor<?xf32>, tensor<3xi1>, tensor<?xi64>)
  return %output_indices, %output_values, %empty_row_indicator, %reverse_index_map : tensor<?x2xi64>, tensor<?xf32>, tensor<3xi1>, tensor<?xi64>
}

// CHECK-LABEL: @reshape_and_reorder(
func.func @reshape_and_reorder(%arg0: tensor<?x4xf32>) -> (tensor<?x2xi64>, tensor<*xf32>) attributes {test.runs = [
    {inputs = [dense<[[0.0, 2.0, 1.0, 0.0], [0.0, 0.0, 0.0, 0.0], [3.0, 0.0, 0.0, 1.0]]> : tensor<3x4xf32>],
     results = [dense<[[0, 1], [0, 2], [1, 2], [1, 5]]> : tensor<4x2xi64>, dense<[3.0, 2.0, 1.0, 1.0]> : tensor<4xf32>]},
    {inputs = [dense<[[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]> : tensor<3x4xf32>],
     results = [dense<> : tensor<0x2xi64>, dense<> : tensor<0xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<[2, -1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = "tf.Cast"(%cst) <{Truncate = false}> : (tensor<2xi32>) -> tensor<2xi64>
  %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %cst_1 = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi64>}> : () -> tensor<2xi64>
  %cst_2 = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tf.Shape"(%arg0) : (tensor<?x4xf32>) -> tensor<2xi64>
  %2 = "tf.GatherV2"(%1, %cst_1, %cst_0) <{batch_dims = 0 : i64}> : (tensor<2xi64>, tensor<2xi64>, tensor<i32>) -> tensor<2xi64>
  %3 = "tf.ZerosLike"(%arg0) : (tensor<?x4xf32>) -> tensor<?x4xf32>
  %4 = "tf.NotEqual"(%arg0, %3) <{incompatible_shape_error = true}> : (tensor<?x4xf32>, tensor<?x4xf32>) -> tensor<?x4xi1>
  %5 = "tf.Where"(%4) : (tensor<?x4xi1>) -> tensor<?x2xi64>
  %output_indices, %output_shape = "tf.SparseReshape"(%5, %1, %0) : (tensor<?x2xi64>, tensor<2xi64>, tensor<2xi64>) -> (tensor<?x2xi64>, tensor<2xi64>)
  %6 = "tf.Transpose"(%5, %cst_2) : (tensor<?x2xi64>, tensor<2xi32>) -> tensor<2x?xi64>
  %7 = "tf.GatherV2"(%6, %cst_1, %cst_0) <{batch_dims = 0 : i64}> : (tensor<2x?xi64>, tensor<2xi64>, tensor<i32>) -> tensor<2x?xi64>
  %8 = "tf.Transpose"(%7, %cst_2) : (tensor<2x?xi64>, tensor<2xi32>) -> tensor<?x2xi64>
  %9 = "tf.GatherNd"(%arg0, %5) <{bad_indices_policy = ""}> : (tensor<?x4xf32>, tensor<?x2xi64>) -> tensor<?xf32>
  %10:2 = "tf.SparseReorder"(%8, %9, %2) {T = f32} : (tensor<?x2xi64>, tensor<?xf32>, tensor<2xi64>) -> (tensor<*xi64>, tensor<*xf32>)
  return %output_indices, %10#1 : tensor<?x2xi64>, tensor<*xf32>
}

// CHECK-LABEL: @sparse_products(
func.func @sparse_products(%arg0: tensor<3x4xf32>, %arg1: tensor<3x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>) attributes {test.runs = [
    {inputs = [dense<[[0.0, 2.0, 1.0, 0.0], [0.0, 0.0, 0.0, 0.0], [3.0, 0.0, 0.0, 1.0]]> : tensor<3x4xf32>, dense<[[-1.75, -0.75], [0.0, -0.25], [-0.5, -2.0]]> : tensor<3x2xf32>],
     results = [dense<[[-1.5, -6.0], [-3.5, -1.5], [-1.75, -0.75], [-0.5, -2.0]]> : tensor<4x2xf32>, dense<[[-1.5, -6.0], [-3.5, -1.5], [-1.75, -0.75], [-0.5, -2.0]]> : tensor<4x2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<[3, 4]> : tensor<2xi64>}> : () -> tensor<2xi64>
  %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<3x4xf32>}> : () -> tensor<3x4xf32>
  %0 = "tf.NotEqual"(%arg0, %cst_0) <{incompatible_shape_error = true}> : (tensor<3x4xf32>, tensor<3x4xf32>) -> tensor<3x4xi1>
  %1 = "tf.Where"(%0) : (tensor<3x4xi1>) -> tensor<?x2xi64>
  %2 = "tf.GatherNd"(%arg0, %1) <{bad_indices_policy = ""}> : (tensor<3x4xf32>, tensor<?x2xi64>) -> tensor<?xf32>
  %3 = "tf.SparseMatMul"(%arg0, %arg1) <{a_is_sparse = false, b_is_sparse = false, transpose_a = true, transpose_b = false}> : (tensor<3x4xf32>, tensor<3x2xf32>) -> tensor<4x2xf32>
  %4 = "tf.SparseTensorDenseMatMul"(%1, %2, %cst, %arg1) <{adjoint_a = true, adjoint_b = false}> : (tensor<?x2xi64>, tensor<?xf32>, tensor<2xi64>, tensor<3x2xf32>) -> tensor<4x2xf32>
  return %4, %3 : tensor<4x2xf32>, tensor<4x2xf32>
}

// CHECK-LABEL: @ragged(
func.func @ragged(%arg0: tensor<4xf32>) -> (tensor<*xf32>, tensor<*xf32>) attributes {test.runs = [
    {inputs = [dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>],
     results = [dense<[[[1.0, -1.0, -1.0], [-1.0, -1.0, -1.0]], [[-1.0, -1.0, -1.0], [-1.0, -1.0, -1.0]], [[2.0, 3.0, 4.0], [-1.0, -1.0, -1.0]]]> : tensor<3x2x3xf32>, dense<[[1.0, 0.0], [0.0, 0.0], [2.0, 3.0], [0.0, 0.0]]> : tensor<4x2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
  %cst_0 = "tf.Const"() <{value = dense<-1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_1 = "tf.Const"() <{value = dense<[0, 2, 2, 3]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %cst_2 = "tf.Const"() <{value = dense<[0, 1, 1, 4]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %cst_3 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_4 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
  %cst_5 = "tf.Const"() <{value = dense<[0, 2, 2, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %cst_6 = "tf.Const"() <{value = dense<[4, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = "tf.RaggedTensorToTensor"(%cst, %arg0, %cst_0, %cst_1, %cst_2) {T = f32, Tindex = i32, Tshape = i64, num_row_partition_tensors = 2 : i64, row_partition_types = ["ROW_SPLITS", "ROW_SPLITS"]} : (tensor<i64>, tensor<4xf32>, tensor<f32>, tensor<4xi32>, tensor<4xi32>) -> tensor<*xf32>
  %1 = "tf.RaggedTensorToTensor"(%cst_6, %arg0, %cst_3, %cst_4, %cst_5) {T = f32, Tindex = i32, Tshape = i32, num_row_partition_tensors = 2 : i64, row_partition_types = ["FIRST_DIM_SIZE", "VALUE_ROWIDS"]} : (tensor<2xi32>, tensor<4xf32>, tensor<f32>, tensor<i32>, tensor<4xi32>) -> tensor<*xf32>
  return %0, %1 : tensor<*xf32>, tensor<*xf32>
}

// CHECK-LABEL: @table_of_strings(
func.func @table_of_strings(%arg0: tensor<3xi32>) -> tensor<3x2x!tf_type.string> attributes {test.runs = [
    {inputs = [dense<[1, 0, 1]> : tensor<3xi32>],
     results = [dense<[["elm", "fir"], ["ash", "oak"], ["elm", "fir"]]> : tensor<3x2x!tf_type.string>]}]} {
  %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<[["ash", "oak"], ["elm", "fir"]]> : tensor<2x2x!tf_type.string>}> : () -> tensor<2x2x!tf_type.string>
  %cst_1 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
  %0 = "tf.FloorMod"(%arg0, %cst_1) : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  %1 = "tf.GatherV2"(%cst_0, %0, %cst) <{batch_dims = 0 : i64}> : (tensor<2x2x!tf_type.string>, tensor<3xi32>, tensor<i32>) -> tensor<3x2x!tf_type.string>
  return %1 : tensor<3x2x!tf_type.string>
}

// CHECK-LABEL: @histograms(
func.func @histograms(%arg0: tensor<6xf32>) -> (tensor<*xi32>, tensor<*xi32>) attributes {test.runs = [
    {inputs = [dense<[-1.0, 0.1, 0.3, 0.7, 0.9, 2.0]> : tensor<6xf32>],
     results = [dense<[1, 1, 0, 1, 0, 0, 1, 0, 1, 1]> : tensor<10xi32>, dense<[0, 0, 1, 4, 1]> : tensor<5xi32>]}]} {
  %cst = "tf.Const"() <{value = dense<10> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<[0.000000e+00, 1.000000e+00]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %cst_1 = "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
  %cst_2 = "tf.Const"() <{value = dense<-3.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_3 = "tf.Const"() <{value = dense<5> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_4 = "tf.Const"() <{value = dense<6> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_5 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = "tf.HistogramFixedWidth"(%arg0, %cst_0, %cst) {T = f32, dtype = i32} : (tensor<6xf32>, tensor<2xf32>, tensor<i32>) -> tensor<*xi32>
  %1 = "tf.StridedSlice"(%arg0, %cst_3, %cst_4, %cst_5) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<f32>
  %2 = "tf.Abs"(%1) : (tensor<f32>) -> tensor<f32>
  %3 = "tf.Pack"(%cst_2, %2) <{axis = 0 : i64}> : (tensor<f32>, tensor<f32>) -> tensor<2xf32>
  %4 = "tf.HistogramFixedWidth"(%arg0, %3, %cst_1) {T = f32, dtype = i32} : (tensor<6xf32>, tensor<2xf32>, tensor<i32>) -> tensor<*xi32>
  return %0, %4 : tensor<*xi32>, tensor<*xi32>
}

// CHECK-LABEL: @counts(
func.func @counts(%arg0: tensor<2x4xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) attributes {test.runs = [
    {inputs = [dense<[[1, 4, 1, 0], [2, 2, 2, 3]]> : tensor<2x4xi32>],
     results = [dense<[[1, 2, 0], [0, 0, 3]]> : tensor<2x3xi32>, dense<[1, 4, 0]> : tensor<3xi32>, dense<[0, 1, 0, 2]> : tensor<4xi32>, dense<[2, 1, 1]> : tensor<3xi32>]}]} {
  %cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_1 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = "tf.Abs"(%arg0) : (tensor<2x4xi32>) -> tensor<2x4xi32>
  %1 = "tf.StridedSlice"(%0, %cst_0, %cst_1, %cst_1) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2x4xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  %2:3 = "tf.UniqueWithCounts"(%1) {T = i32, out_idx = i32} : (tensor<4xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
  %cst_2 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
  %3 = "tf.DenseBincount"(%0, %cst, %cst_2) {T = i32, Tidx = i32, binary_output = false} : (tensor<2x4xi32>, tensor<i32>, tensor<0xi32>) -> tensor<*xi32>
  return %3, %2#0, %2#1, %2#2 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>
}

// CHECK-LABEL: @matrices(
func.func @matrices(%arg0: tensor<3x3xf32>, %arg1: tensor<3x1xf32>) -> (tensor<3x3xf32>, tensor<3x1xf32>, tensor<f32>, tensor<f32>, tensor<f32>) attributes {test.runs = [
    {inputs = [dense<[[0.0, 2.0, 1.0], [1.0, 0.0, 3.0], [4.0, 1.0, 0.0]]> : tensor<3x3xf32>, dense<[[-2.0], [-1.5], [-2.0]]> : tensor<3x1xf32>],
     results = [dense<[[-0.12, 0.04, 0.24], [0.48, -0.16, 0.04], [0.04, 0.32, -0.08]]> : tensor<3x3xf32>, dense<[[-0.56], [-0.48000002], [-0.38000003]]> : tensor<3x1xf32>, dense<25.000002> : tensor<f32>, dense<1.0> : tensor<f32>, dense<3.218876> : tensor<f32>]}]} {
  %sign, %log_abs_determinant = "tf.LogMatrixDeterminant"(%arg0) : (tensor<3x3xf32>) -> (tensor<f32>, tensor<f32>)
  %0 = "tf.MatrixDeterminant"(%arg0) : (tensor<3x3xf32>) -> tensor<f32>
  %1 = "tf.MatrixInverse"(%arg0) <{adjoint = false}> : (tensor<3x3xf32>) -> tensor<3x3xf32>
  %2 = "tf.MatrixSolve"(%arg0, %arg1) <{adjoint = true}> : (tensor<3x3xf32>, tensor<3x1xf32>) -> tensor<3x1xf32>
  return %1, %2, %0, %sign, %log_abs_determinant : tensor<3x3xf32>, tensor<3x1xf32>, tensor<f32>, tensor<f32>, tensor<f32>
}

// CHECK-LABEL: @folds(
// CHECK-NOT: tfl.{{log|div}}
func.func @folds(%arg0: tensor<f32>) -> (tensor<2x2xf32>, tensor<f32>, tensor<2x2xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) attributes {test.runs = [
    {inputs = [dense<1.0> : tensor<f32>],
     results = [dense<[[0.27272728, -0.09090909], [-0.09090909, 0.36363637]]> : tensor<2x2xf32>, dense<11.000001> : tensor<f32>, dense<[[2.0, 0.0], [0.5, 1.6583124]]> : tensor<2x2xf32>, dense<[0.27004647, 0.5411652, 0.06327828]> : tensor<3xf32>, dense<[-0.20658465, 0.18988779, 0.062482227]> : tensor<3xf32>, dense<[1.1031568, -1.0858605, 3.6763275]> : tensor<3xf32>, dense<[-0.056243714, 0.20328096, 106.63176]> : tensor<3xf32>, dense<[0.055445947, 0.3708071, 2.3267682]> : tensor<3xf32>, dense<[-1.5341204, -0.2533471, 3.0902362]> : tensor<3xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<[[4.000000e+00, 1.000000e+00], [1.000000e+00, 3.000000e+00]]> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
  %0 = "tf.Cholesky"(%cst) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %cst_0 = "tf.Const"() <{value = dense<[-2.500000e+00, 7.500000e-01, 4.000000e+01]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = "tf.Digamma"(%cst_0) : (tensor<3xf32>) -> tensor<3xf32>
  %2 = "tf.Lgamma"(%cst_0) : (tensor<3xf32>) -> tensor<3xf32>
  %3 = "tf.MatrixDeterminant"(%cst) : (tensor<2x2xf32>) -> tensor<f32>
  %4 = "tf.MatrixInverse"(%cst) <{adjoint = false}> : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %5 = "tf.BesselI0e"(%cst_0) : (tensor<3xf32>) -> tensor<3xf32>
  %6 = "tf.BesselI1e"(%cst_0) : (tensor<3xf32>) -> tensor<3xf32>
  %cst_1 = "tf.Const"() <{value = dense<[6.250000e-02, 4.000000e-01, 9.990000e-01]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %7 = "tf.Erfinv"(%cst_1) : (tensor<3xf32>) -> tensor<3xf32>
  %8 = "tf.Ndtri"(%cst_1) : (tensor<3xf32>) -> tensor<3xf32>
  %9 = "tf.Mul"(%arg0, %4) : (tensor<f32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %10 = "tf.Mul"(%arg0, %3) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  %11 = "tf.Mul"(%arg0, %0) : (tensor<f32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %12 = "tf.Mul"(%arg0, %5) : (tensor<f32>, tensor<3xf32>) -> tensor<3xf32>
  %13 = "tf.Mul"(%arg0, %6) : (tensor<f32>, tensor<3xf32>) -> tensor<3xf32>
  %14 = "tf.Mul"(%arg0, %1) : (tensor<f32>, tensor<3xf32>) -> tensor<3xf32>
  %15 = "tf.Mul"(%arg0, %2) : (tensor<f32>, tensor<3xf32>) -> tensor<3xf32>
  %16 = "tf.Mul"(%arg0, %7) : (tensor<f32>, tensor<3xf32>) -> tensor<3xf32>
  %17 = "tf.Mul"(%arg0, %8) : (tensor<f32>, tensor<3xf32>) -> tensor<3xf32>
  return %9, %10, %11, %12, %13, %14, %15, %16, %17 : tensor<2x2xf32>, tensor<f32>, tensor<2x2xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @dynamic_slice(
func.func @dynamic_slice(%arg0: tensor<2x3xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> attributes {test.runs = [
    {inputs = [dense<[[0.75, 0.0, 0.75], [-1.0, 0.5, 1.0]]> : tensor<2x3xf32>, dense<[-1, 5]> : tensor<2xi32>],
     results = [dense<[[0.0, 0.75]]> : tensor<1x2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = "tf.XlaDynamicSlice"(%arg0, %arg1, %cst) : (tensor<2x3xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
