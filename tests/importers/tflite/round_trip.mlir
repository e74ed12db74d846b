// RUN: mini-translate --mlir-to-tflite-flatbuffer %s -o %t.tflite
// RUN: mini-translate --tflite-flatbuffer-to-mlir %t.tflite | mini-check %s
// RUN: mini-translate --mlir-to-tflite-flatbuffer --use-buffer-offset %s | mini-translate --tflite-flatbuffer-to-mlir | mini-check %s

// With names kept, text loses nothing: a second round gives the same bytes.
// RUN: mini-translate --tflite-flatbuffer-to-mlir --mlir-print-debuginfo %t.tflite | mini-translate --mlir-to-tflite-flatbuffer -o %t.first
// RUN: mini-translate --tflite-flatbuffer-to-mlir --mlir-print-debuginfo %t.first | mini-translate --mlir-to-tflite-flatbuffer | cmp - %t.first

// CHECK: module attributes {tfl.description = "a test", tfl.metadata = {author = "us\00\FF",
// CHECK-SAME: min_runtime_version = "2.{{11|14}}.0\00
module attributes {tfl.description = "a test", tfl.metadata = {author = "us\00\FF", min_runtime_version = "1.0"}} {

// CHECK-LABEL: func.func @main(%arg0: tensor<?x4xf32>, %arg1: tensor<*xi32>)
// CHECK-SAME: tf.entry_function = {inputs = "features,anything", outputs = "best,same"}
// CHECK-NEXT: "tfl.gelu"(%arg0) <{approximate = true}>
// CHECK-NEXT: "tfl.pseudo_const"() <{value = dense<1> : tensor<i32>}>
// CHECK-NEXT: "tfl.arg_max"(%0, %1) : (tensor<?x4xf32>, tensor<i32>) -> tensor<?xi64>
func.func @main(%x: tensor<?x4xf32>, %y: tensor<*xi32>) -> (tensor<?xi64>, tensor<*xi32>)
    attributes {tf.entry_function = {inputs = "features, anything", outputs = "best,same"}} {
  %axis = arith.constant dense<1> : tensor<i32>
  %0 = "tfl.gelu"(%x) {approximate = true} : (tensor<?x4xf32>) -> tensor<?x4xf32>
  %1 = "tfl.arg_max"(%0, %axis) : (tensor<?x4xf32>, tensor<i32>) -> tensor<?xi64>
  %2 = "tfl.reshape"(%y, %y) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  return %1, %2 : tensor<?xi64>, tensor<*xi32>
}

// CHECK-LABEL: func.func private @constants
// CHECK-NEXT: dense<[true, false, true]> : tensor<3xi1>
// CHECK-NEXT: dense<[-8, 7, -1]> : tensor<3xi4>
// CHECK-NEXT: dense<["", "a\00b"]> : tensor<2x!tf_type.string>
// CHECK-NEXT: dense<1.500000e+00> : tensor<2x300xf16>
// CHECK-NEXT: dense<> : tensor<0x2xi64>
// CHECK-NEXT: #tf_type<tensor_proto : "0x{{.*}}"> : tensor<1xcomplex<f32>>
func.func @constants() -> (tensor<3xi1>, tensor<3xi4>, tensor<2x!tf_type.string>, tensor<?x300xf16>, tensor<0x2xi64>, tensor<1xcomplex<f32>>) {
  %0 = arith.constant dense<[true, false, true]> : tensor<3xi1>
  %1 = arith.constant dense<[-8, 7, -1]> : tensor<3xi4>
  %2 = "tf.Const"() {value = dense<["", "a\00b"]> : tensor<2x!tf_type.string>} : () -> tensor<2x!tf_type.string>
  %3 = "tfl.pseudo_const"() {value = dense<1.5> : tensor<2x300xf16>} : () -> tensor<?x300xf16>
  %4 = arith.constant dense<> : tensor<0x2xi64>
  %5 = arith.constant dense<(1.0, -2.5)> : tensor<1xcomplex<f32>>
  return %0, %1, %2, %3, %4, %5 : tensor<3xi1>, tensor<3xi4>, tensor<2x!tf_type.string>, tensor<?x300xf16>, tensor<0x2xi64>, tensor<1xcomplex<f32>>
}

// CHECK-LABEL: @options
// CHECK: <{mode = #tfl<mirror_pad_attr SYMMETRIC>}>
// CHECK: <{squeeze_dims = [0, -1]}>
// CHECK: <{boundaries = [5.000000e-01 : f32]}>
// CHECK: <{seed = 4294967296 : i64, seed2 = 0 : i64}>
// CHECK: <{container = "", shared_name = "weights"}>
// CHECK: <{key_dtype = !tf_type.string, table_id = 7 : i32, value_dtype = i64}>
// CHECK: <{custom_code = "Mine", custom_option = #tfl<const_bytes : "0x616263">}>
func.func @options(%x: tensor<*xf32>, %sizes: tensor<*xi32>) {
  %0 = "tfl.mirror_pad"(%x, %sizes) {mode = #tfl<mirror_pad_attr SYMMETRIC>} : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  %1 = "tfl.squeeze"(%x) {squeeze_dims = [0, -1]} : (tensor<*xf32>) -> tensor<*xf32>
  %2 = "tfl.bucketize"(%x) {boundaries = [0.5 : f32]} : (tensor<*xf32>) -> tensor<*xi32>
  %3 = "tfl.random_uniform"(%sizes) {seed = 4294967296} : (tensor<*xi32>) -> tensor<*xf32>
  %4 = "tfl.var_handle"() {shared_name = "weights"} : () -> tensor<!tf_type.resource>
  %5 = "tfl.hashtable"() {key_dtype = !tf_type.string, table_id = 7 : i32, value_dtype = i64} : () -> tensor<1x!tf_type.resource>
  %6 = "tfl.custom"(%x) {custom_code = "Mine", custom_option = #tfl<const_bytes : "abc">} : (tensor<*xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @quantized
// CHECK: "quantfork.stats"(%arg0) <{layerStats = dense<[-1.000000e+00, 2.000000e+00]> : tensor<2xf32>}>
// CHECK: qtype = tensor<1x2x!quant.uniform<i8:f32, 5.000000e-01:-3>>
// CHECK: qtype = tensor<2x2x!quant.uniform<i8<-127:127>:f32:0, {2.500000e-01,5.000000e-01}>>, value = dense<{{\[\[}}1, 2], [3, -4]]>
// CHECK: %[[NONE:.*]] = "tfl.no_value"
// CHECK: "tfl.fully_connected"(%{{.*}}, %[[NONE]])
// CHECK: tfl.add %arg1, %arg1 {fused_activation_function = "NONE", pot_scale_int16 = false}
func.func @quantized(%x: tensor<1x2xf32>, %y: tensor<2x!quant.uniform<i16:f32, 0.3>>) {
  %none = "tfl.no_value"() {value} : () -> none
  %0 = "quantfork.stats"(%x) {layerStats = dense<[-1.0, 2.0]> : tensor<2xf32>} : (tensor<1x2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.quantize"(%0) {qtype = tensor<1x2x!quant.uniform<i8:f32, 0.5:-3>>} : (tensor<1x2xf32>) -> tensor<1x2x!quant.uniform<i8:f32, 0.5:-3>>
  %2 = "tfl.pseudo_qconst"() {qtype = tensor<2x2x!quant.uniform<i8:f32:0, {0.25, 0.5}>>, value = dense<[[1, 2], [3, -4]]> : tensor<2x2xi8>} : () -> tensor<2x2x!quant.uniform<i8:f32:0, {0.25, 0.5}>>
  %3 = "tfl.fully_connected"(%1, %2, %none) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"} : (tensor<1x2x!quant.uniform<i8:f32, 0.5:-3>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.25, 0.5}>>, none) -> tensor<1x2x!quant.uniform<i8:f32, 1.0>>
  %4 = tfl.add %y, %y {fused_activation_function = "NONE", pot_scale_int16 = false} : tensor<2x!quant.uniform<i16:f32, 0.3>>
  return
}

// CHECK-LABEL: @wide_bias
// CHECK-NEXT: qtype = tensor<1x!quant.uniform<i64:f32, 5.000000e-01>>, value = dense<-5000000000> : tensor<1xi64>
func.func @wide_bias() -> tensor<1x!quant.uniform<i64:f32, 0.5>> {
  %0 = "tfl.pseudo_qconst"() {qtype = tensor<1x!quant.uniform<i64:f32, 0.5>>, value = dense<-5000000000> : tensor<1xi64>} : () -> tensor<1x!quant.uniform<i64:f32, 0.5>>
  return %0 : tensor<1x!quant.uniform<i64:f32, 0.5>>
}

// CHECK-LABEL: @sparse
// CHECK-NEXT: compressed_data = dense<[3.000000e+00, 4.000000e+00]> : tensor<2xf32>
// CHECK-SAME: <format = DENSE, dense_size = 2, segments = [], indices = []>, <format = SPARSE_CSR, dense_size = 0, segments = [0, 1, 2], indices = [300, 70000]>>
func.func @sparse() -> tensor<2x80000xf32> {
  %0 = "tfl.pseudo_sparse_const"() {compressed_data = dense<[3.0, 4.0]> : tensor<2xf32>, s_param = #tfl.sparsity_parameter<traversal_order = [0, 1], block_map = [], dim_metadata = #tfl.dimension_metadata<format = DENSE, dense_size = 2, segments = [], indices = []>, #tfl.dimension_metadata<format = SPARSE_CSR, dense_size = 0, segments = [0, 1, 2], indices = [300, 70000]>>, value = dense<0.0> : tensor<2x80000xf32>} : () -> tensor<2x80000xf32>
  %1 = "tfl.densify"(%0) : (tensor<2x80000xf32>) -> tensor<2x80000xf32>
  return %1 : tensor<2x80000xf32>
}

// The kernel needs a bias.
// CHECK-LABEL: @omitted_bias
// CHECK-NEXT: %[[ZEROS:.*]] = "tfl.pseudo_const"() <{value = dense<0.000000e+00> : tensor<5xf32>}>
// CHECK-NEXT: "tfl.conv_2d"(%arg0, %arg1, %[[ZEROS]]) <{dilation_h_factor = 1 : i32, dilation_w_factor = 2 : i32
func.func @omitted_bias(%x: tensor<1x4x4x3xf32>, %filter: tensor<5x1x1x3xf32>) {
  %none = "tfl.no_value"() {value} : () -> none
  %0 = "tfl.conv_2d"(%x, %filter, %none) {dilation_h_factor = 1 : i32, dilation_w_factor = 2 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32} : (tensor<1x4x4x3xf32>, tensor<5x1x1x3xf32>, none) -> tensor<1x4x4x5xf32>
  return
}

// One constant gives two states and a bias.
// CHECK-LABEL: @states
// CHECK-NEXT: %[[BIAS:.*]] = "tfl.pseudo_const"() <{value = dense<0.000000e+00> : tensor<1x2xf32>}> :
// CHECK-NEXT: %[[FIRST:.*]] = "tfl.pseudo_const"() {{.*}} {tfl.is_variable}
// CHECK-NEXT: "tfl.unidirectional_sequence_rnn"(%arg0, %arg1, %arg1, %[[BIAS]], %[[FIRST]])
// CHECK-NEXT: %[[SECOND:.*]] = "tfl.pseudo_const"() {{.*}} {tfl.is_variable}
// CHECK-NEXT: "tfl.unidirectional_sequence_rnn"(%arg0, %arg1, %arg1, %[[BIAS]], %[[SECOND]])
func.func @states(%x: tensor<1x3x2xf32>, %w: tensor<2x2xf32>) {
  %zeros = arith.constant dense<0.0> : tensor<1x2xf32>
  %0 = "tfl.unidirectional_sequence_rnn"(%x, %w, %w, %zeros, %zeros) {fused_activation_function = "TANH", time_major = false} : (tensor<1x3x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x3x2xf32>
  %1 = "tfl.unidirectional_sequence_rnn"(%x, %w, %w, %zeros, %zeros) {fused_activation_function = "RELU", time_major = false} : (tensor<1x3x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x3x2xf32>
  return
}

// CHECK-LABEL: @control_flow
// CHECK-NEXT: %[[DONE:.*]] = tfl.control_node controls "tfl.call_once"() <{session_init_function = "start"}>
// CHECK-NEXT: tfl.control_node(%[[DONE]]) controls "tfl.logical_not"
// CHECK-NEXT: "tf.If"(%arg0, %{{.*}}) <{else_branch = @flip, is_stateless = false, then_branch = @keep}>
// CHECK-NEXT: "tfl.while"
// CHECK: func.call @keep
// CHECK: func.call @flip
func.func @control_flow(%c: tensor<i1>) -> tensor<i1> {
  %done = tfl.control_node controls "tfl.call_once"() {session_init_function = "start"} : () -> ()
  %0, %unused = tfl.control_node(%done) controls "tfl.logical_not"(%c) : (tensor<i1>) -> tensor<i1>
  %1 = "tfl.if"(%c) ({
    %r = func.call @keep(%0) : (tensor<i1>) -> tensor<i1>
    "tfl.yield"(%r) : (tensor<i1>) -> ()
  }, {
    %r = func.call @flip(%0) : (tensor<i1>) -> tensor<i1>
    "tfl.yield"(%r) : (tensor<i1>) -> ()
  }) : (tensor<i1>) -> tensor<i1>
  %2 = "tfl.while"(%1) ({
  ^bb0(%a: tensor<i1>):
    %r = func.call @keep(%a) : (tensor<i1>) -> tensor<i1>
    "tfl.yield"(%r) : (tensor<i1>) -> ()
  }, {
  ^bb0(%a: tensor<i1>):
    %r = func.call @flip(%a) : (tensor<i1>) -> tensor<i1>
    "tfl.yield"(%r) : (tensor<i1>) -> ()
  }) : (tensor<i1>) -> tensor<i1>
  return %2 : tensor<i1>
}

func.func private @start() {
  return
}

func.func private @keep(%c: tensor<i1>) -> tensor<i1> {
  return %c : tensor<i1>
}

func.func private @flip(%c: tensor<i1>) -> tensor<i1> {
  %0 = "tfl.logical_not"(%c) : (tensor<i1>) -> tensor<i1>
  return %0 : tensor<i1>
}

}
