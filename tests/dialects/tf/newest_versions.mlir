// RUN: mini-opt %s -canonicalize | mini-check %s

// CHECK-LABEL: func @arithmetic(
func.func @arithmetic(%x: tensor<2x3xf32>, %b: tensor<3xf32>, %s: tensor<2x!tf_type.string>) -> (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x!tf_type.string>) {
  // CHECK: "tf.AddV2"(%arg0, %arg1) {_tag = "kept"}
  // CHECK: "tf.BiasAdd"(%arg0, %arg1) <{data_format = "NHWC"}>
  // CHECK: "tf.Add"(%arg2, %arg2)
  %p = "tf.Add"(%x, %b) {_tag = "kept"} : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %q = "tf.BiasAddV1"(%x, %b) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %r = "tf.Add"(%s, %s) : (tensor<2x!tf_type.string>, tensor<2x!tf_type.string>) -> tensor<2x!tf_type.string>
  func.return %p, %q, %r : tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x!tf_type.string>
}

// CHECK-LABEL: func @products(
func.func @products(%m: tensor<3x3xf32>, %batch: tensor<2x3x3xf32>, %z: tensor<3x3xcomplex<f32>>) -> (tensor<3x3xf32>, tensor<2x3x3xf32>, tensor<3x3xcomplex<f32>>) {
  // CHECK: "tf.MatMul"(%arg0, %arg0)
  // CHECK-SAME: transpose_a = false, transpose_b = true
  // CHECK: "tf.BatchMatMulV2"(%arg1, %arg1)
  // CHECK: "tf.BatchMatMulV2"(%arg2, %arg2)
  %a = "tf.BatchMatMulV2"(%m, %m) {adj_y = true} : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %b = "tf.BatchMatMul"(%batch, %batch) : (tensor<2x3x3xf32>, tensor<2x3x3xf32>) -> tensor<2x3x3xf32>
  %c = "tf.BatchMatMulV2"(%z, %z) {adj_x = true} : (tensor<3x3xcomplex<f32>>, tensor<3x3xcomplex<f32>>) -> tensor<3x3xcomplex<f32>>
  func.return %a, %b, %c : tensor<3x3xf32>, tensor<2x3x3xf32>, tensor<3x3xcomplex<f32>>
}

// CHECK-LABEL: func @layout(
func.func @layout(%x: tensor<4x1x1x2xf32>, %crops: tensor<2x2xi32>, %axis: tensor<i32>, %rows: tensor<3xi32>) -> (tensor<1x?x?x2xf32>, tensor<*xf32>, tensor<3x1x1x2xf32>) {
  // CHECK: "tf.BatchToSpaceND"(%arg0, %{{.*}}, %arg1)
  // CHECK: "tf.ConcatV2"(%arg0, %arg0, %arg2)
  // CHECK: "tf.GatherV2"(%arg0, %arg3, %{{.*}})
  %a = "tf.BatchToSpace"(%x, %crops) {block_size = 2} : (tensor<4x1x1x2xf32>, tensor<2x2xi32>) -> tensor<1x?x?x2xf32>
  %b = "tf.Concat"(%axis, %x, %x) : (tensor<i32>, tensor<4x1x1x2xf32>, tensor<4x1x1x2xf32>) -> tensor<*xf32>
  %c = "tf.Gather"(%x, %rows) : (tensor<4x1x1x2xf32>, tensor<3xi32>) -> tensor<3x1x1x2xf32>
  func.return %a, %b, %c : tensor<1x?x?x2xf32>, tensor<*xf32>, tensor<3x1x1x2xf32>
}

// CHECK-LABEL: func @diagonals(
func.func @diagonals(%d: tensor<3xf32>, %k: tensor<i32>) -> tensor<3x3xf32> {
  // CHECK: "tf.MatrixDiagV3"(%arg0,
  // CHECK: "tf.MatrixSetDiagV3"{{.*}}"RIGHT_LEFT"
  // CHECK: "tf.MatrixSetDiagV3"{{.*}}"LEFT_LEFT"
  %a = "tf.MatrixDiag"(%d) : (tensor<3xf32>) -> tensor<3x3xf32>
  %b = "tf.MatrixSetDiag"(%a, %d) : (tensor<3x3xf32>, tensor<3xf32>) -> tensor<3x3xf32>
  %c = "tf.MatrixSetDiagV2"(%b, %d, %k) : (tensor<3x3xf32>, tensor<3xf32>, tensor<i32>) -> tensor<3x3xf32>
  func.return %c : tensor<3x3xf32>
}

// CHECK-LABEL: func @more_results(
func.func @more_results(%x: tensor<1x2x2x3xf32>, %v: tensor<3xf32>, %boxes: tensor<3x4xf32>, %most: tensor<i32>, %t: tensor<f32>) -> (tensor<1x2x2x3xf32>, tensor<?xi32>) {
  // CHECK: "tf.FusedBatchNormV3"{{.*}}is_training = false
  // CHECK: "tf.NonMaxSuppressionV4"{{.*}}pad_to_max_output_size = false
  %y, %m, %s, %p, %q = "tf.FusedBatchNorm"(%x, %v, %v, %v, %v) {is_training = false} : (tensor<1x2x2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<1x2x2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>)
  %kept = "tf.NonMaxSuppressionV3"(%boxes, %v, %most, %t, %t) : (tensor<3x4xf32>, tensor<3xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<?xi32>
  func.return %y, %kept : tensor<1x2x2x3xf32>, tensor<?xi32>
}

// CHECK-LABEL: func @xla_reduce(
func.func @xla_reduce(%x: tensor<4xf32>, %start: tensor<f32>) -> tensor<f32> {
  // CHECK: "tf.XlaVariadicReduceV2"(%arg0, %arg1){{.*}}array<i32: 1, 1>
  %a = "tf.XlaReduce"(%x, %start) {dimensions_to_reduce = [0], reducer = @reducer} : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
  func.return %a : tensor<f32>
}

// CHECK-LABEL: func private @reducer(
func.func private @reducer(%a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {
  %c = "tf.Mul"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  func.return %c : tensor<f32>
}

// CHECK-LABEL: func @table(
func.func @table(%keys: tensor<2xi64>, %values: tensor<2xf32>, %missing: tensor<f32>) -> tensor<2xf32> {
  // CHECK: %[[TABLE:.*]] = "tf.HashTableV2"
  // CHECK: "tf.InitializeTableV2"(%[[TABLE]],
  // CHECK: "tf.LookupTableFindV2"(%[[TABLE]],
  %t = "tf.HashTable"() {key_dtype = i64, value_dtype = f32} : () -> tensor<2x!tf_type.stringref>
  "tf.InitializeTable"(%t, %keys, %values) : (tensor<2x!tf_type.stringref>, tensor<2xi64>, tensor<2xf32>) -> ()
  %a = "tf.LookupTableFind"(%t, %keys, %missing) : (tensor<2x!tf_type.stringref>, tensor<2xi64>, tensor<f32>) -> tensor<2xf32>
  func.return %a : tensor<2xf32>
}
