// Formulas at the ends of their ranges, and last digits that become whole units.
// The results of each run are those of TensorFlow 2.19. ../values_test.cc checks them.
// RUN: mini-opt %s -tfl-convert-pipeline -tfl-runtime-verify \
// RUN:   | mini-check %s --implicit-check-not='"tf.{{[^I]}}'

// CHECK-LABEL: @poles(
func.func @poles(%arg0: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) attributes {test.runs = [
    {inputs = [dense<[-1.0, -1.0e-08, 0.5, 1.0]> : tensor<4xf32>],
     results = [dense<[0xFF800000, -1.0e-08, 0.4054651, 0.6931472]> : tensor<4xf32>, dense<[0xFF800000, -1.0e-08, 0.54930615, 0x7F800000]> : tensor<4xf32>]}]} {
  %0 = "tf.Atanh"(%arg0) : (tensor<4xf32>) -> tensor<4xf32>
  %1 = "tf.Log1p"(%arg0) : (tensor<4xf32>) -> tensor<4xf32>
  return %1, %0 : tensor<4xf32>, tensor<4xf32>
}

// CHECK-LABEL: @far_out(
func.func @far_out(%arg0: tensor<5xf32>) -> (tensor<5xf32>, tensor<5xf32>, tensor<5xf32>, tensor<5xf32>, tensor<5xf32>, tensor<5xf32>) attributes {test.runs = [
    {inputs = [dense<[1.0, 30.0, 89.0, 3.0e+38, 0x7F800000]> : tensor<5xf32>],
     results = [dense<[0.8813736, 4.094622, 5.181815, 89.28999, 0x7F800000]> : tensor<5xf32>, dense<[0.0, 4.0940666, 5.181752, 89.28999, 0x7F800000]> : tensor<5xf32>, dense<[0.6931472, 3.4339871, 4.4998097, 88.59685, 0x7F800000]> : tensor<5xf32>, dense<[1.7182817, 1.0686474e+13, 0x7F800000, 0x7F800000, 0x7F800000]> : tensor<5xf32>, dense<[-1.1752012, -5.343237e+12, -2.2448064e+38, 0xFF800000, 0xFF800000]> : tensor<5xf32>, dense<[1.5430806, 5.343237e+12, 2.2448064e+38, 0x7F800000, 0x7F800000]> : tensor<5xf32>]}]} {
  %0 = "tf.Acosh"(%arg0) : (tensor<5xf32>) -> tensor<5xf32>
  %1 = "tf.Asinh"(%arg0) : (tensor<5xf32>) -> tensor<5xf32>
  %2 = "tf.Cosh"(%arg0) : (tensor<5xf32>) -> tensor<5xf32>
  %3 = "tf.Expm1"(%arg0) : (tensor<5xf32>) -> tensor<5xf32>
  %4 = "tf.Log1p"(%arg0) : (tensor<5xf32>) -> tensor<5xf32>
  %5 = "tf.Neg"(%arg0) : (tensor<5xf32>) -> tensor<5xf32>
  %6 = "tf.Sinh"(%5) : (tensor<5xf32>) -> tensor<5xf32>
  return %1, %0, %4, %3, %6, %2 : tensor<5xf32>, tensor<5xf32>, tensor<5xf32>, tensor<5xf32>, tensor<5xf32>, tensor<5xf32>
}

// CHECK-LABEL: @tails(
func.func @tails(%arg0: tensor<5xf32>) -> (tensor<5xf32>, tensor<5xf32>) attributes {test.runs = [
    {inputs = [dense<[-2.0, 0.0, 3.0, 9.0, 30.0]> : tensor<5xf32>],
     results = [dense<[2.126928, 0.6931472, 0.048587352, 0.00012340219, 9.357623e-14]> : tensor<5xf32>, dense<[1.9953222, 1.0, 2.2090499e-05, 4.1370317e-37, 0.0]> : tensor<5xf32>]}]} {
  %0 = "tf.Erfc"(%arg0) : (tensor<5xf32>) -> tensor<5xf32>
  %1 = "tf.Neg"(%arg0) : (tensor<5xf32>) -> tensor<5xf32>
  %2 = "tf.Softplus"(%1) : (tensor<5xf32>) -> tensor<5xf32>
  return %2, %0 : tensor<5xf32>, tensor<5xf32>
}

// CHECK-LABEL: @log_gamma(
func.func @log_gamma(%arg0: tensor<6xf32>) -> tensor<6xf32> attributes {test.runs = [
    {inputs = [dense<[-2.5, -1.0, 0.01, 1.0, 3.5, 1.0e+06]> : tensor<6xf32>],
     results = [dense<[-0.056243714, 0x7F800000, 4.59948, 0.0, 1.2009736, 1.2815504e+07]> : tensor<6xf32>]}]} {
  %0 = "tf.Lgamma"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// CHECK-LABEL: @infinite_quotients(
func.func @infinite_quotients(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> (tensor<3xi1>, tensor<3xi1>, tensor<3xi1>, tensor<3xf32>) attributes {test.runs = [
    {inputs = [dense<[1.0, -2.0, 3.0]> : tensor<3xf32>, dense<[0.0, 0.0, 2.0]> : tensor<3xf32>],
     results = [dense<[true, true, false]> : tensor<3xi1>, dense<[false, false, true]> : tensor<3xi1>, dense<[true, true, false]> : tensor<3xi1>, dense<[0x7F800000, 0x7F800000, 0.91629076]> : tensor<3xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
  %0 = "tf.RealDiv"(%arg0, %arg1) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %1 = "tf.IsInf"(%0) : (tensor<3xf32>) -> tensor<3xi1>
  %2 = "tf.Mul"(%0, %cst) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %3 = "tf.IsFinite"(%2) : (tensor<3xf32>) -> tensor<3xi1>
  %4 = "tf.Mul"(%0, %arg1) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %5 = "tf.IsNan"(%4) : (tensor<3xf32>) -> tensor<3xi1>
  %6 = "tf.Abs"(%0) : (tensor<3xf32>) -> tensor<3xf32>
  %7 = "tf.Log1p"(%6) : (tensor<3xf32>) -> tensor<3xf32>
  return %1, %3, %5, %7 : tensor<3xi1>, tensor<3xi1>, tensor<3xi1>, tensor<3xf32>
}

// The largest float of a mask is the model's own, and stays finite.
// CHECK-LABEL: @masks(
func.func @masks(%arg0: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xi1>) attributes {test.runs = [
    {inputs = [dense<[1.0, -2.0]> : tensor<2xf32>],
     results = [dense<[1.0, 0xFF800000]> : tensor<2xf32>, dense<[false, false]> : tensor<2xi1>]}]} {
  %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_0 = "tf.Const"() <{value = dense<0xFF800000> : tensor<f32>}> : () -> tensor<f32>
  %cst_1 = "tf.Const"() <{value = dense<-3.40282347E+38> : tensor<f32>}> : () -> tensor<f32>
  %0 = "tf.Greater"(%arg0, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<2xi1>
  %1 = "tf.SelectV2"(%0, %cst, %cst_0) : (tensor<2xi1>, tensor<f32>, tensor<f32>) -> tensor<2xf32>
  %2 = "tf.AddV2"(%arg0, %1) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %3 = "tf.SelectV2"(%0, %cst, %cst_1) : (tensor<2xi1>, tensor<f32>, tensor<f32>) -> tensor<2xf32>
  %4 = "tf.AddV2"(%arg0, %3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %5 = "tf.IsInf"(%4) : (tensor<2xf32>) -> tensor<2xi1>
  return %2, %5 : tensor<2xf32>, tensor<2xi1>
}

// CHECK-LABEL: @roots_of_zero(
// CHECK-NOT: tfl.rsqrt
func.func @roots_of_zero(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) attributes {test.runs = [
    {inputs = [dense<[0.0, 4.0]> : tensor<2xf32>, dense<[1.0, 0.0]> : tensor<2xf32>],
     results = [dense<[0x7F800000, 0.5]> : tensor<2xf32>, dense<[1.0, 0.0]> : tensor<2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<5.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %0 = "tf.Rsqrt"(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.AddV2"(%arg1, %arg0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %2 = "tf.Sqrt"(%1) : (tensor<2xf32>) -> tensor<2xf32>
  %3 = "tf.RealDiv"(%arg1, %2) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %4 = "tf.Minimum"(%3, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %0, %4 : tensor<2xf32>, tensor<2xf32>
}

// CHECK-LABEL: @root_with_an_epsilon(
// CHECK: tfl.rsqrt
func.func @root_with_an_epsilon(%arg0: tensor<2xf32>) -> tensor<2xf32> attributes {test.runs = [
    {inputs = [dense<[0.0, 4.0]> : tensor<2xf32>],
     results = [dense<[31.622774, 0.49993753]> : tensor<2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<1.000000e-03> : tensor<f32>}> : () -> tensor<f32>
  %0 = "tf.AddV2"(%arg0, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %1 = "tf.Rsqrt"(%0) : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: @whole_quotients(
// CHECK-NOT: tfl.floor_div
func.func @whole_quotients(%arg0: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) attributes {skips_number_check, test.runs = [
    {inputs = [dense<[1.0, 41.0, 82.0, -287.0]> : tensor<4xf32>],
     results = [dense<[10.0, 410.0, 820.0, -2870.0]> : tensor<4xf32>, dense<[0.0, 1.0, 2.0, -7.0]> : tensor<4xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<4.100000e+01> : tensor<f32>}> : () -> tensor<f32>
  %cst_0 = "tf.Const"() <{value = dense<1.000000e-01> : tensor<f32>}> : () -> tensor<f32>
  %0 = "tf.TruncateDiv"(%arg0, %cst) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %1 = "tf.FloorDiv"(%arg0, %cst_0) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return %1, %0 : tensor<4xf32>, tensor<4xf32>
}

// CHECK-LABEL: @whole_roots_and_means(
// CHECK-NOT: tfl.{{sqrt|mean}}
func.func @whole_roots_and_means(%arg0: tensor<3xf32>) -> (tensor<3xf32>, tensor<f32>) attributes {test.runs = [
    {inputs = [dense<[3249.0, 3721.0, 5.0]> : tensor<3xf32>],
     results = [dense<[57.0, 61.0, 2.0]> : tensor<3xf32>, dense<2325.0> : tensor<f32>]}]} {
  %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = "tf.Mean"(%arg0, %cst) <{keep_dims = false}> : (tensor<3xf32>, tensor<1xi32>) -> tensor<f32>
  %1 = "tf.Floor"(%0) : (tensor<f32>) -> tensor<f32>
  %2 = "tf.Sqrt"(%arg0) : (tensor<3xf32>) -> tensor<3xf32>
  %3 = "tf.Floor"(%2) : (tensor<3xf32>) -> tensor<3xf32>
  return %3, %1 : tensor<3xf32>, tensor<f32>
}

// CHECK-LABEL: @halves(
func.func @halves(%arg0: tensor<5xf32>) -> (tensor<5xf32>, tensor<5xf32>) attributes {test.runs = [
    {inputs = [dense<[-1.5, -0.5, 0.0, 0.5, 2.5]> : tensor<5xf32>],
     results = [dense<[-1.0, -0.42857146, 0.0, 0.5714286, 1.0]> : tensor<5xf32>, dense<[-1.0, 0.0, 0.0, 1.0, 3.0]> : tensor<5xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<1.270000e+02> : tensor<f32>}> : () -> tensor<f32>
  %cst_0 = "tf.Const"() <{value = dense<-1.280000e+02> : tensor<f32>}> : () -> tensor<f32>
  %0 = "tf.FakeQuantWithMinMaxArgs"(%arg0) <{max = 1.000000e+00 : f32, min = -1.000000e+00 : f32, narrow_range = true, num_bits = 4 : i64}> : (tensor<5xf32>) -> tensor<5xf32>
  %1 = "tf.FakeQuantWithMinMaxVars"(%arg0, %cst_0, %cst) <{narrow_range = false, num_bits = 8 : i64}> : (tensor<5xf32>, tensor<f32>, tensor<f32>) -> tensor<5xf32>
  return %0, %1 : tensor<5xf32>, tensor<5xf32>
}

// CHECK-LABEL: @tenths(
func.func @tenths(%arg0: tensor<f32>) -> tensor<?xf32> attributes {skips_number_check, test.runs = [
    {inputs = [dense<3.25> : tensor<f32>],
     results = [dense<[2.0, 2.0, 3.0, 3.0, 3.0]> : tensor<5xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<1.000000e-01> : tensor<f32>}> : () -> tensor<f32>
  %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_1 = "tf.Const"() <{value = dense<28> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_2 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_3 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = "tf.Range"(%cst_0, %arg0, %cst) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<?xf32>
  %1 = "tf.Floor"(%0) : (tensor<?xf32>) -> tensor<?xf32>
  %2 = "tf.StridedSlice"(%1, %cst_1, %cst_2, %cst_3) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<?xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// CHECK-LABEL: @long_means(
// CHECK-COUNT-2: tfl.mean
func.func @long_means(%arg0: tensor<2xf32>) -> (tensor<f32>, tensor<f32>) attributes {test.runs = [
    {inputs = [dense<[0.7, 0.7]> : tensor<2xf32>],
     results = [dense<0.6999987> : tensor<f32>, dense<0.6999987> : tensor<f32>]}]} {
  %cst = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_0 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_1 = "tf.Const"() <{value = dense<[400, 500]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_2 = "tf.Const"() <{value = dense<100003> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_3 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst_4 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = "tf.Tile"(%arg0, %cst_2) : (tensor<2xf32>, tensor<1xi32>) -> tensor<200006xf32>
  %1 = "tf.Mean"(%0, %cst_0) <{keep_dims = false}> : (tensor<200006xf32>, tensor<1xi32>) -> tensor<f32>
  %2 = "tf.StridedSlice"(%arg0, %cst_3, %cst_3, %cst_4) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 2 : i64, shrink_axis_mask = 0 : i64}> : (tensor<2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x1xf32>
  %3 = "tf.Tile"(%2, %cst_1) : (tensor<2x1xf32>, tensor<2xi32>) -> tensor<800x500xf32>
  %4 = "tf.Mean"(%3, %cst) <{keep_dims = false}> : (tensor<800x500xf32>, tensor<2xi32>) -> tensor<f32>
  return %4, %1 : tensor<f32>, tensor<f32>
}

// CHECK-LABEL: @long_division(
func.func @long_division(%arg0: tensor<4xi64>, %arg1: tensor<4xi64>) -> (tensor<4xi64>, tensor<4xi64>) attributes {test.runs = [
    {inputs = [dense<[-9223372036854775808, -9223372036854775807, 5, -7]> : tensor<4xi64>, dense<[3, 9223372036854775807, -9223372036854775808, 2]> : tensor<4xi64>],
     results = [dense<[-3074457345618258603, -1, -1, -4]> : tensor<4xi64>, dense<[-3074457345618258602, -1, 0, -3]> : tensor<4xi64>]}]} {
  %0 = "tf.TruncateDiv"(%arg0, %arg1) : (tensor<4xi64>, tensor<4xi64>) -> tensor<4xi64>
  %1 = "tf.FloorDiv"(%arg0, %arg1) : (tensor<4xi64>, tensor<4xi64>) -> tensor<4xi64>
  return %1, %0 : tensor<4xi64>, tensor<4xi64>
}

// CHECK-LABEL: @long_indices(
func.func @long_indices(%arg0: tensor<3xf32>, %arg1: tensor<i64>) -> (tensor<?xf32>, tensor<2xf32>) attributes {test.runs = [
    {inputs = [dense<[1.0, 2.0, 3.0]> : tensor<3xf32>, dense<4294967297> : tensor<i64>],
     results = [dense<[1.0, 2.0, 3.0]> : tensor<3xf32>, dense<[0.0, 0.0]> : tensor<2xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
  %0 = "tf.Pack"(%cst) <{axis = 0 : i64}> : (tensor<i64>) -> tensor<1xi64>
  %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
  %1 = "tf.Pack"(%cst_0) <{axis = 0 : i64}> : (tensor<i64>) -> tensor<1xi64>
  %cst_1 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
  %cst_2 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %cst_3 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %2 = "tf.OneHot"(%arg1, %cst_1, %cst_3, %cst_2) <{axis = -1 : i64}> : (tensor<i64>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<2xf32>
  %3 = "tf.Pack"(%arg1) <{axis = 0 : i64}> : (tensor<i64>) -> tensor<1xi64>
  %4 = "tf.StridedSlice"(%arg0, %0, %3, %1) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3xf32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<?xf32>
  return %4, %2 : tensor<?xf32>, tensor<2xf32>
}

// CHECK-LABEL: @complex_quotient(
func.func @complex_quotient(%arg0: tensor<2xf32>) -> tensor<2xf32> attributes {test.runs = [
    {inputs = [dense<[1.0e+25, 1.0e-25]> : tensor<2xf32>],
     results = [dense<[1.0, 1.0]> : tensor<2xf32>]}]} {
  %0 = "tf.Complex"(%arg0, %arg0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xcomplex<f32>>
  %1 = "tf.Neg"(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
  %2 = "tf.Complex"(%arg0, %1) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xcomplex<f32>>
  %3 = "tf.RealDiv"(%0, %2) : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
  %4 = "tf.Imag"(%3) : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
  return %4 : tensor<2xf32>
}

// CHECK-LABEL: @transform_of_any_length(
func.func @transform_of_any_length(%arg0: tensor<?xf32>) -> tensor<?xf32> attributes {test.runs = [
    {inputs = [dense<[1.0, 2.0, -4.0]> : tensor<3xf32>],
     results = [dense<[1.0, 5.5677643]> : tensor<2xf32>]},
    {inputs = [dense<[3.0]> : tensor<1xf32>],
     results = [dense<[3.0]> : tensor<1xf32>]},
    {inputs = [dense<[1.0, 2.0, 0.0, -1.0, 5.0, 2.0]> : tensor<6xf32>],
     results = [dense<[9.0, 4.5825753, 6.244998, 3.0]> : tensor<4xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
  %cst_1 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_2 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cst_3 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = "tf.Sub"(%cst_0, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %1 = "tf.Maximum"(%cst, %0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %2 = "tf.Pack"(%1) <{axis = 0 : i64}> : (tensor<i32>) -> tensor<1xi32>
  %3 = "tf.Fill"(%2, %cst) : (tensor<1xi32>, tensor<i32>) -> tensor<0xi32>
  %4 = "tf.Shape"(%arg0) : (tensor<?xf32>) -> tensor<1xi32>
  %5 = "tf.StridedSlice"(%4, %cst_1, %cst_2, %cst_3) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  %6 = "tf.Sub"(%5, %5) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  %7 = "tf.Maximum"(%cst, %6) : (tensor<i32>, tensor<1xi32>) -> tensor<1xi32>
  %8 = "tf.ConcatV2"(%3, %7, %cst) : (tensor<0xi32>, tensor<1xi32>, tensor<i32>) -> tensor<1xi32>
  %9 = "tf.Pack"(%cst_2, %8) <{axis = 1 : i64}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<1x2xi32>
  %10 = "tf.Pad"(%arg0, %9) : (tensor<?xf32>, tensor<1x2xi32>) -> tensor<?xf32>
  %11 = "tf.RFFT"(%10, %5) : (tensor<?xf32>, tensor<1xi32>) -> tensor<?xcomplex<f32>>
  %12 = "tf.ComplexAbs"(%11) : (tensor<?xcomplex<f32>>) -> tensor<?xf32>
  return %12 : tensor<?xf32>
}

// CHECK-LABEL: @transform_of_one_column(
func.func @transform_of_one_column(%arg0: tensor<2x1xf32>) -> tensor<2x1xf32> attributes {test.runs = [
    {inputs = [dense<[[1.0], [3.0]]> : tensor<2x1xf32>],
     results = [dense<[[4.0], [2.0]]> : tensor<2x1xf32>]}]} {
  %cst = "tf.Const"() <{value = dense<[2, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = "tf.RFFT2D"(%arg0, %cst) : (tensor<2x1xf32>, tensor<2xi32>) -> tensor<2x1xcomplex<f32>>
  %1 = "tf.ComplexAbs"(%0) : (tensor<2x1xcomplex<f32>>) -> tensor<2x1xf32>
  return %1 : tensor<2x1xf32>
}
