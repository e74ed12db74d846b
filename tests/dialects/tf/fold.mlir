// RUN: mini-opt %s -canonicalize | mini-check %s

// CHECK-LABEL: func @floor_division(
func.func @floor_division() -> tensor<2xi32> {
  // CHECK-DAG: dense<[3, -4]>
  // CHECK-NOT: "tf.FloorDiv"
  %x = "tf.Const"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>
  %y = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.FloorDiv"(%x, %y) : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  func.return %a : tensor<2xi32>
}

// CHECK-LABEL: func @sum_of_terms(
func.func @sum_of_terms() -> tensor<2xi32> {
  // CHECK-DAG: dense<[21, -21]>
  // CHECK-NOT: "tf.AddN"
  %x = "tf.Const"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>
  %a = "tf.AddN"(%x, %x, %x) : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  func.return %a : tensor<2xi32>
}

// CHECK-LABEL: func @clip(
func.func @clip() -> tensor<2x3xi32> {
  // CHECK-DAG: dense<{{.}}[2, 2, 3], [4, 4, 4]]>
  // CHECK-NOT: "tf.ClipByValue"
  %m = "tf.Const"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>
  %lo = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %hi = "tf.Const"() {value = dense<4> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.ClipByValue"(%m, %lo, %hi) : (tensor<2x3xi32>, tensor<i32>, tensor<i32>) -> tensor<2x3xi32>
  func.return %a : tensor<2x3xi32>
}

// CHECK-LABEL: func @select_rows(
func.func @select_rows() -> tensor<2x3xi32> {
  // CHECK-DAG: dense<{{.}}[0, 0, 0], [4, 5, 6]]>
  // CHECK-NOT: "tf.Select"
  %m = "tf.Const"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>
  %z = "tf.Const"() {value = dense<0> : tensor<2x3xi32>} : () -> tensor<2x3xi32>
  %c = "tf.Const"() {value = dense<[false, true]> : tensor<2xi1>} : () -> tensor<2xi1>
  %a = "tf.Select"(%c, %m, %z) : (tensor<2xi1>, tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  func.return %a : tensor<2x3xi32>
}

// CHECK-LABEL: func @cast(
func.func @cast() -> tensor<2xi64> {
  // CHECK-DAG: dense<[2, -2]>
  // CHECK-NOT: "tf.Cast"
  %x = "tf.Const"() {value = dense<[2.5, -2.5]> : tensor<2xf32>} : () -> tensor<2xf32>
  %a = "tf.Cast"(%x) : (tensor<2xf32>) -> tensor<2xi64>
  func.return %a : tensor<2xi64>
}

// CHECK-LABEL: func @product(
func.func @product() -> tensor<2xi32> {
  // CHECK-DAG: dense<[6, 120]>
  // CHECK-NOT: "tf.Prod"
  %m = "tf.Const"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>
  %axis = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.Prod"(%m, %axis) : (tensor<2x3xi32>, tensor<i32>) -> tensor<2xi32>
  func.return %a : tensor<2xi32>
}

// CHECK-LABEL: func @cumulative_sum(
func.func @cumulative_sum() -> tensor<2x3xi32> {
  // CHECK-DAG: dense<{{.}}[0, 1, 3], [0, 4, 9]]>
  // CHECK-NOT: "tf.Cumsum"
  %m = "tf.Const"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>
  %axis = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.Cumsum"(%m, %axis) {exclusive = true} : (tensor<2x3xi32>, tensor<i32>) -> tensor<2x3xi32>
  func.return %a : tensor<2x3xi32>
}

// CHECK-LABEL: func @matrix_product(
func.func @matrix_product() -> tensor<2x2xi32> {
  // CHECK-DAG: dense<{{.}}[14, 32], [32, 77]]>
  // CHECK-NOT: "tf.MatMul"
  %m = "tf.Const"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>
  %a = "tf.MatMul"(%m, %m) {transpose_b = true} : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x2xi32>
  func.return %a : tensor<2x2xi32>
}

// CHECK-LABEL: func @convolution(
func.func @convolution() -> tensor<1x1x3x1xf32> {
  // CHECK-DAG: dense<{{.*}}[2.100000e+01], [4.200000e+01], [4.000000e+00]
  // CHECK-NOT: "tf.Conv2D"
  %x = "tf.Const"() {value = dense<[[[[1.0], [2.0], [4.0]]]]> : tensor<1x1x3x1xf32>} : () -> tensor<1x1x3x1xf32>
  %f = "tf.Const"() {value = dense<[[[[1.0]], [[10.0]]]]> : tensor<1x2x1x1xf32>} : () -> tensor<1x2x1x1xf32>
  %a = "tf.Conv2D"(%x, %f) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x1x3x1xf32>, tensor<1x2x1x1xf32>) -> tensor<1x1x3x1xf32>
  func.return %a : tensor<1x1x3x1xf32>
}

// CHECK-LABEL: func @reshape(
func.func @reshape() -> tensor<*xi32> {
  // CHECK-DAG: dense<{{.}}[1, 2], [3, 4], [5, 6]]>
  // CHECK-NOT: "tf.Reshape"
  %m = "tf.Const"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>
  %s = "tf.Const"() {value = dense<[-1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %a = "tf.Reshape"(%m, %s) : (tensor<2x3xi32>, tensor<2xi32>) -> tensor<*xi32>
  func.return %a : tensor<*xi32>
}

// CHECK-LABEL: func @transpose(
func.func @transpose() -> tensor<3x2xi32> {
  // CHECK-DAG: dense<{{.}}[1, 4], [2, 5], [3, 6]]>
  // CHECK-NOT: "tf.Transpose"
  %m = "tf.Const"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>
  %p = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %a = "tf.Transpose"(%m, %p) : (tensor<2x3xi32>, tensor<2xi32>) -> tensor<3x2xi32>
  func.return %a : tensor<3x2xi32>
}

// CHECK-LABEL: func @mirror_pad(
func.func @mirror_pad() -> tensor<5xi32> {
  // CHECK-DAG: dense<[3, 2, 1, 2, 3]>
  // CHECK-NOT: "tf.MirrorPad"
  %x = "tf.Const"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>
  %p = "tf.Const"() {value = dense<[[2, 0]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %a = "tf.MirrorPad"(%x, %p) {mode = "REFLECT"} : (tensor<3xi32>, tensor<1x2xi32>) -> tensor<5xi32>
  func.return %a : tensor<5xi32>
}

// CHECK-LABEL: func @split(
func.func @split() -> (tensor<2xi32>, tensor<2xi32>) {
  // CHECK-DAG: dense<[1, 2]>
  // CHECK-DAG: dense<[3, 4]>
  // CHECK-NOT: "tf.Split"
  %x = "tf.Const"() {value = dense<[1, 2, 3, 4]> : tensor<4xi32>} : () -> tensor<4xi32>
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %a, %b = "tf.Split"(%axis, %x) : (tensor<i32>, tensor<4xi32>) -> (tensor<2xi32>, tensor<2xi32>)
  func.return %a, %b : tensor<2xi32>, tensor<2xi32>
}

// CHECK-LABEL: func @gather(
func.func @gather() -> tensor<2xi32> {
  // CHECK-DAG: dense<[3, 6]>
  // CHECK-NOT: "tf.GatherV2"
  %m = "tf.Const"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>
  %i = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %axis = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.GatherV2"(%m, %i, %axis) : (tensor<2x3xi32>, tensor<i32>, tensor<i32>) -> tensor<2xi32>
  func.return %a : tensor<2xi32>
}

// CHECK-LABEL: func @list_difference(
func.func @list_difference() -> (tensor<?xi32>, tensor<?xi32>) {
  // CHECK-DAG: dense<[5, 7]>
  // CHECK-DAG: dense<[0, 2]>
  // CHECK-NOT: "tf.ListDiff"
  %x = "tf.Const"() {value = dense<[5, 6, 7]> : tensor<3xi32>} : () -> tensor<3xi32>
  %y = "tf.Const"() {value = dense<6> : tensor<1xi32>} : () -> tensor<1xi32>
  %a, %b = "tf.ListDiff"(%x, %y) : (tensor<3xi32>, tensor<1xi32>) -> (tensor<?xi32>, tensor<?xi32>)
  func.return %a, %b : tensor<?xi32>, tensor<?xi32>
}

// CHECK-LABEL: func @stitch(
func.func @stitch() -> tensor<3xi32> {
  // CHECK-DAG: dense<[5, 9, 7]>
  // CHECK-NOT: "tf.DynamicStitch"
  %i = "tf.Const"() {value = dense<[0, 1, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
  %j = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %x = "tf.Const"() {value = dense<[5, 6, 7]> : tensor<3xi32>} : () -> tensor<3xi32>
  %y = "tf.Const"() {value = dense<9> : tensor<1xi32>} : () -> tensor<1xi32>
  %a = "tf.DynamicStitch"(%i, %j, %x, %y) : (tensor<3xi32>, tensor<1xi32>, tensor<3xi32>, tensor<1xi32>) -> tensor<3xi32>
  func.return %a : tensor<3xi32>
}

// CHECK-LABEL: func @inverse_permutation(
func.func @inverse_permutation() -> tensor<3xi32> {
  // CHECK-DAG: dense<[2, 0, 1]>
  // CHECK-NOT: "tf.InvertPermutation"
  %p = "tf.Const"() {value = dense<[1, 2, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %a = "tf.InvertPermutation"(%p) : (tensor<3xi32>) -> tensor<3xi32>
  func.return %a : tensor<3xi32>
}

// CHECK-LABEL: func @gradient_axes(
func.func @gradient_axes() -> (tensor<?xi32>, tensor<?xi32>) {
  // CHECK-DAG: dense<[0, 2]>
  // CHECK-DAG: dense<> : tensor<0xi32>
  // CHECK-NOT: "tf.BroadcastGradientArgs"
  %x = "tf.Const"() {value = dense<[3, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %y = "tf.Const"() {value = dense<[2, 3, 5]> : tensor<3xi32>} : () -> tensor<3xi32>
  %a, %b = "tf.BroadcastGradientArgs"(%x, %y) : (tensor<2xi32>, tensor<3xi32>) -> (tensor<?xi32>, tensor<?xi32>)
  func.return %a, %b : tensor<?xi32>, tensor<?xi32>
}

// CHECK-LABEL: func @known_part_of_a_shape(
func.func @known_part_of_a_shape(%x: tensor<?x5x7xf32>) -> tensor<i32> {
  // CHECK: %[[AREA:.*]] = "tf.Const"() <{value = dense<35>
  // CHECK: return %[[AREA]]
  %inner = "tf.Const"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %shape = "tf.Shape"(%x) : (tensor<?x5x7xf32>) -> tensor<3xi32>
  %sizes = "tf.GatherV2"(%shape, %inner, %axis) : (tensor<3xi32>, tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  %a = "tf.Prod"(%sizes, %axis) : (tensor<2xi32>, tensor<i32>) -> tensor<i32>
  func.return %a : tensor<i32>
}

// CHECK-LABEL: func @own_shape(
func.func @own_shape(%x: tensor<?x5xf32>) -> tensor<?x5xf32> {
  // CHECK: return %arg0
  %zero = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %one = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %five = "tf.Const"() {value = dense<5> : tensor<i32>} : () -> tensor<i32>
  %shape = "tf.Shape"(%x) : (tensor<?x5xf32>) -> tensor<2xi32>
  %batch = "tf.StridedSlice"(%shape, %zero, %one, %one) {shrink_axis_mask = 1} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %same = "tf.Pack"(%batch, %five) : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
  %a = "tf.Reshape"(%x, %same) : (tensor<?x5xf32>, tensor<2xi32>) -> tensor<?x5xf32>
  func.return %a : tensor<?x5xf32>
}

// CHECK-LABEL: func @neutral_operands(
func.func @neutral_operands(%x: tensor<?x2xf32>) -> (tensor<?x2xf32>, tensor<?x2xf32>) {
  // CHECK: %[[WIDER:.*]] = "tf.Mul"
  // CHECK: return %arg0, %[[WIDER]]
  %zeros = "tf.Const"() {value = dense<0.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %ones = "tf.Const"() {value = dense<1.0> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %a = "tf.Sub"(%x, %zeros) : (tensor<?x2xf32>, tensor<2xf32>) -> tensor<?x2xf32>
  // x may have one row.
  %b = "tf.Mul"(%x, %ones) : (tensor<?x2xf32>, tensor<3x2xf32>) -> tensor<?x2xf32>
  func.return %a, %b : tensor<?x2xf32>, tensor<?x2xf32>
}

// CHECK-LABEL: func @left_for_run_time(
func.func @left_for_run_time() -> (tensor<i32>, tensor<*xi32>) {
  // CHECK: tf.FloorDiv
  // CHECK: tf.Fill
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %huge = "tf.Const"() {value = dense<[65536, 65536]> : tensor<2xi32>} : () -> tensor<2xi32>
  %a = "tf.FloorDiv"(%one, %zero) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %b = "tf.Fill"(%huge, %one) : (tensor<2xi32>, tensor<i32>) -> tensor<*xi32>
  func.return %a, %b : tensor<i32>, tensor<*xi32>
}
