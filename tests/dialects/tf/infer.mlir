// RUN: mini-opt %s -tf-shape-inference | mini-check %s

// CHECK-LABEL: func @flatten_with_dynamic_batch(
func.func @flatten_with_dynamic_batch(%x: tensor<?x4x6xf32>) -> tensor<*xf32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %one = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %rest = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %shape = "tf.Shape"(%x) : (tensor<?x4x6xf32>) -> tensor<*xi32>
  %batch = "tf.StridedSlice"(%shape, %zero, %one, %one) {shrink_axis_mask = 1} : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
  %flat = "tf.Pack"(%batch, %rest) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
  %a = "tf.Reshape"(%x, %flat) : (tensor<?x4x6xf32>, tensor<*xi32>) -> tensor<*xf32>
  // CHECK: return {{.*}} : tensor<?x24xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func @size_through_floats(
func.func @size_through_floats(%x: tensor<1x10x20x3xf32>) -> tensor<*xf32> {
  %one = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %two = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %scale = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %shape = "tf.Shape"(%x) : (tensor<1x10x20x3xf32>) -> tensor<*xi32>
  %size = "tf.Slice"(%shape, %one, %two) : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
  %real = "tf.Cast"(%size) : (tensor<*xi32>) -> tensor<*xf32>
  %scaled = "tf.Mul"(%real, %scale) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
  %target = "tf.Cast"(%scaled) : (tensor<*xf32>) -> tensor<*xi32>
  %a = "tf.ResizeBilinear"(%x, %target) : (tensor<1x10x20x3xf32>, tensor<*xi32>) -> tensor<*xf32>
  // CHECK: return {{.*}} : tensor<1x15x30x3xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func @slice_at_unknown_index(
func.func @slice_at_unknown_index(%x: tensor<5x6x7xf32>, %i: tensor<i32>) -> tensor<*xf32> {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %steps = "tf.Const"() {value = dense<1> : tensor<3xi32>} : () -> tensor<3xi32>
  %begin = "tf.Pack"(%i, %i, %one) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3xi32>
  %end = "tf.Pack"(%i, %i, %three) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3xi32>
  %a = "tf.StridedSlice"(%x, %begin, %end, %steps) {shrink_axis_mask = 1} : (tensor<5x6x7xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xf32>
  // CHECK: return {{.*}} : tensor<?x2xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func @convolution(
func.func @convolution(%x: tensor<?x4x9x10xf32>, %f: tensor<3x2x2x8xf32>) -> tensor<*xf32> {
  %a = "tf.Conv2D"(%x, %f) {data_format = "NCHW", dilations = [1, 1, 2, 1], explicit_paddings = [0, 0, 0, 0, 1, 0, 2, 2], padding = "EXPLICIT", strides = [1, 1, 1, 3]} : (tensor<?x4x9x10xf32>, tensor<3x2x2x8xf32>) -> tensor<*xf32>
  // CHECK: return {{.*}} : tensor<?x8x6x5xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func @depthwise(
func.func @depthwise(%x: tensor<1x9x?x3xf32>, %f: tensor<3x3x3x2xf32>) -> tensor<*xf32> {
  %a = "tf.DepthwiseConv2dNative"(%x, %f) {padding = "SAME", strides = [1, 2, 2, 1]} : (tensor<1x9x?x3xf32>, tensor<3x3x3x2xf32>) -> tensor<*xf32>
  // CHECK: return {{.*}} : tensor<1x5x?x6xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func @pooling(
func.func @pooling(%x: tensor<2x9x8x3xf32>) -> tensor<*xf32> {
  %a = "tf.MaxPool"(%x) {ksize = [1, 3, 3, 1], padding = "VALID", strides = [1, 2, 2, 1]} : (tensor<2x9x8x3xf32>) -> tensor<*xf32>
  // CHECK: return {{.*}} : tensor<2x4x3x3xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func @batch_product(
func.func @batch_product(%x: tensor<?x1x3x4xf32>, %y: tensor<5x6x4xf32>) -> tensor<*xf32> {
  %a = "tf.BatchMatMulV2"(%x, %y) {adj_y = true} : (tensor<?x1x3x4xf32>, tensor<5x6x4xf32>) -> tensor<*xf32>
  // CHECK: return {{.*}} : tensor<?x5x3x6xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func @einsum(
func.func @einsum(%x: tensor<1x3x4xf32>, %y: tensor<2x7x4x5xf32>) -> tensor<*xf32> {
  %a = "tf.Einsum"(%x, %y) {equation = "...ij,...jk->k...i"} : (tensor<1x3x4xf32>, tensor<2x7x4x5xf32>) -> tensor<*xf32>
  // CHECK: return {{.*}} : tensor<5x2x7x3xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func @reduction(
func.func @reduction(%x: tensor<?x3x4xf32>) -> tensor<*xf32> {
  %axes = "tf.Const"() {value = dense<[0, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %a = "tf.Mean"(%x, %axes) {keep_dims = true} : (tensor<?x3x4xf32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: return {{.*}} : tensor<1x3x1xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func @split(
func.func @split(%x: tensor<?x10xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
  %sizes = "tf.Const"() {value = dense<[3, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %axis = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %a, %b = "tf.SplitV"(%x, %sizes, %axis) : (tensor<?x10xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>)
  // CHECK: return {{.*}} : tensor<?x3xf32>, tensor<?x7xf32>
  func.return %a, %b : tensor<*xf32>, tensor<*xf32>
}

// CHECK-LABEL: func @concat(
func.func @concat(%x: tensor<?x2xf32>, %y: tensor<4x3xf32>) -> tensor<*xf32> {
  %axis = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.ConcatV2"(%x, %y, %axis) : (tensor<?x2xf32>, tensor<4x3xf32>, tensor<i32>) -> tensor<*xf32>
  // CHECK: return {{.*}} : tensor<4x5xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func @batched_gather(
func.func @batched_gather(%x: tensor<?x5x6xf32>, %i: tensor<2x3xi32>) -> tensor<*xf32> {
  %axis = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.GatherV2"(%x, %i, %axis) {batch_dims = 1} : (tensor<?x5x6xf32>, tensor<2x3xi32>, tensor<i32>) -> tensor<*xf32>
  // CHECK: return {{.*}} : tensor<2x5x3xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func @partly_known_paddings(
func.func @partly_known_paddings(%x: tensor<3x4xf32>, %more: tensor<2xi32>) -> tensor<*xf32> {
  %fixed = "tf.Const"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %paddings = "tf.Pack"(%more, %fixed) : (tensor<2xi32>, tensor<2xi32>) -> tensor<*xi32>
  %a = "tf.Pad"(%x, %paddings) : (tensor<3x4xf32>, tensor<*xi32>) -> tensor<*xf32>
  // CHECK: return {{.*}} : tensor<?x7xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func @batch_to_space(
func.func @batch_to_space(%x: tensor<8x3x3x1xf32>) -> tensor<*xf32> {
  %block = "tf.Const"() {value = dense<2> : tensor<2xi32>} : () -> tensor<2xi32>
  %crops = "tf.Const"() {value = dense<[[1, 0], [0, 0]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %a = "tf.BatchToSpaceND"(%x, %block, %crops) : (tensor<8x3x3x1xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<*xf32>
  // CHECK: return {{.*}} : tensor<2x5x6x1xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func @spectrum(
func.func @spectrum(%x: tensor<?x400xf32>) -> tensor<*xcomplex<f32>> {
  %length = "tf.Const"() {value = dense<512> : tensor<1xi32>} : () -> tensor<1xi32>
  %a = "tf.RFFT"(%x, %length) : (tensor<?x400xf32>, tensor<1xi32>) -> tensor<*xcomplex<f32>>
  // CHECK: return {{.*}} : tensor<?x257xcomplex<f32>>
  func.return %a : tensor<*xcomplex<f32>>
}

// CHECK-LABEL: func @segments(
func.func @segments(%x: tensor<4x5x6xf32>, %ids: tensor<4x5xi32>) -> tensor<*xf32> {
  %count = "tf.Const"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.UnsortedSegmentSum"(%x, %ids, %count) : (tensor<4x5x6xf32>, tensor<4x5xi32>, tensor<i32>) -> tensor<*xf32>
  // CHECK: return {{.*}} : tensor<9x6xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func @data_dependent(
func.func @data_dependent(%x: tensor<4x5xi1>) -> tensor<*xi64> {
  %a = "tf.Where"(%x) : (tensor<4x5xi1>) -> tensor<*xi64>
  // CHECK: return {{.*}} : tensor<?x2xi64>
  func.return %a : tensor<*xi64>
}

// CHECK-LABEL: func @undeclared_op(
func.func @undeclared_op(%x: tensor<16000x1xf32>) -> tensor<*xf32> {
  %a = "tf.AudioSpectrogram"(%x) {stride = 320, window_size = 480} : (tensor<16000x1xf32>) -> tensor<*xf32>
  // CHECK: return {{.*}} : tensor<1x49x257xf32>
  func.return %a : tensor<*xf32>
}

// CHECK-LABEL: func @other_layouts(
func.func @other_layouts(%x: tensor<1x8x8x4xf32>, %filter: tensor<2x4x3x3xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xi64>) {
  %a = "tf._FusedConv2D"(%x, %filter) {filter_format = "OIHW", num_args = 0, operandSegmentSizes = array<i32: 1, 1, 0, 0>, padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x8x8x4xf32>, tensor<2x4x3x3xf32>) -> tensor<*xf32>
  %b:2 = "tf.MaxPoolWithArgmax"(%x) {data_format = "NCHW_VECT_C"} : (tensor<1x8x8x4xf32>) -> (tensor<*xf32>, tensor<*xi64>)
  %c:2 = "tf.MaxPoolWithArgmax"(%x) {ksize = [1, 2, 2, 1], padding = "VALID", strides = [1, 2, 2, 1]} : (tensor<1x8x8x4xf32>) -> (tensor<*xf32>, tensor<*xi64>)
  // CHECK: return {{.*}} : tensor<*xf32>, tensor<*xf32>, tensor<1x4x4x4xi64>
  func.return %a, %b#0, %c#1 : tensor<*xf32>, tensor<*xf32>, tensor<*xi64>
}
