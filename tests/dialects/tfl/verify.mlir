// RUN: mini-opt %s -split-input-file -verify-diagnostics

func.func @unlike_operands(%a: tensor<7xf32>, %b: tensor<7xi32>) {
  // expected-error @+1 {{binary op operands have same element type}}
  %0 = "tfl.sub"(%a, %b) {fused_activation_function = "NONE"} : (tensor<7xf32>, tensor<7xi32>) -> tensor<7xf32>
  return
}

// -----

func.func @quantizations_may_differ(%a: tensor<7x!quant.uniform<i8:f32, 0.5>>) {
  %0 = "tfl.relu"(%a) : (tensor<7x!quant.uniform<i8:f32, 0.5>>) -> tensor<7x!quant.uniform<i8:f32, 0.25:3>>
  return
}

// -----

func.func @unknown_activation(%a: tensor<7xf32>, %b: tensor<7xf32>) {
  // expected-error @+1 {{attribute 'fused_activation_function' failed to satisfy}}
  %0 = "tfl.mul"(%a, %b) {fused_activation_function = "SWISH"} : (tensor<7xf32>, tensor<7xf32>) -> tensor<7xf32>
  return
}

// -----

func.func @unknown_mirror_mode(%a: tensor<7xf32>, %b: tensor<1x2xi32>) {
  // expected-error @+1 {{mirror_pad_enum}}
  %0 = "tfl.mirror_pad"(%a, %b) {mode = "REFLECT"} : (tensor<7xf32>, tensor<1x2xi32>) -> tensor<9xf32>
  return
}

// -----

func.func @softmax_of_scalar(%a: tensor<f32>) {
  // expected-error @+1 {{operand 0 is at least 1-D}}
  %0 = "tfl.softmax"(%a) {beta = 1.0 : f32} : (tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @paddings_for_other_rank(%a: tensor<7x3xf32>, %b: tensor<3x2xi32>) {
  // expected-error @+1 {{operand 0's rank equals operand 1's size}}
  %0 = "tfl.pad"(%a, %b) : (tensor<7x3xf32>, tensor<3x2xi32>) -> tensor<?x?xf32>
  return
}

// -----

func.func @reshape_loses_elements(%a: tensor<7x3xf32>, %b: tensor<1xi32>) {
  // expected-error @+1 {{but got 20 and 21}}
  %0 = "tfl.reshape"(%a, %b) : (tensor<7x3xf32>, tensor<1xi32>) -> tensor<20xf32>
  return
}

// -----

func.func @reshape_two_wildcards(%a: tensor<7x3xf32>) {
  %b = arith.constant dense<[-1, 3, -1]> : tensor<3xi32>
  // expected-error @+1 {{dynamic dimensions at indices 0 and 2}}
  %0 = "tfl.reshape"(%a, %b) : (tensor<7x3xf32>, tensor<3xi32>) -> tensor<?x3x?xf32>
  return
}

// -----

func.func @reshape_uneven_wildcard(%a: tensor<7x3xf32>) {
  %b = arith.constant dense<[-1, 2]> : tensor<2xi32>
  // expected-error @+1 {{be a multiple of 2, but got 21}}
  %0 = "tfl.reshape"(%a, %b) : (tensor<7x3xf32>, tensor<2xi32>) -> tensor<?x2xf32>
  return
}

// -----

func.func @reshape_other_result(%a: tensor<7x3xf32>) {
  %b = arith.constant dense<[3, 7]> : tensor<2xi32>
  // expected-error @+1 {{with expected type 'tensor<3x7xf32>'}}
  %0 = "tfl.reshape"(%a, %b) : (tensor<7x3xf32>, tensor<2xi32>) -> tensor<7x3xf32>
  return
}

// -----

func.func @transpose_axis_out_of_range(%a: tensor<7x3xf32>) {
  %b = arith.constant dense<[2, 0]> : tensor<2xi32>
  // expected-error @+1 {{perm[0] must be in [-rank, rank)}}
  %0 = "tfl.transpose"(%a, %b) : (tensor<7x3xf32>, tensor<2xi32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @transpose_other_result(%a: tensor<7x3xf32>) {
  %b = arith.constant dense<[-1, 0]> : tensor<2xi32>
  // expected-error @+1 {{expect output type tensor<3x7xf32>}}
  %0 = "tfl.transpose"(%a, %b) : (tensor<7x3xf32>, tensor<2xi32>) -> tensor<7x3xf32>
  return
}

// -----

func.func @concatenation_sizes_differ(%a: tensor<7x3xf32>, %b: tensor<7x4xf32>) {
  // expected-error @+1 {{dimension #1 of operand #0, expected 3, got 4}}
  %0 = "tfl.concatenation"(%a, %b) {axis = 0 : i32, fused_activation_function = "NONE"} : (tensor<7x3xf32>, tensor<7x4xf32>) -> tensor<14x?xf32>
  return
}

// -----

func.func @concatenation_other_sum(%a: tensor<7x3xf32>, %b: tensor<7x4xf32>) {
  // expected-error @+1 {{expected 7, got 8}}
  %0 = "tfl.concatenation"(%a, %b) {axis = -1 : i32, fused_activation_function = "NONE"} : (tensor<7x3xf32>, tensor<7x4xf32>) -> tensor<7x8xf32>
  return
}

// -----

func.func @pack_axis(%a: tensor<7xf32>, %b: tensor<7xf32>) {
  // expected-error @+1 {{got rank = 1, and axis = 2}}
  %0 = "tfl.pack"(%a, %b) {axis = 2 : i32, values_count = 2 : i32} : (tensor<7xf32>, tensor<7xf32>) -> tensor<7x2xf32>
  return
}

// -----

func.func @pack_shapes(%a: tensor<7xf32>, %b: tensor<6xf32>) {
  // expected-error @+1 {{operands should be of the same type}}
  %0 = "tfl.pack"(%a, %b) {axis = 0 : i32, values_count = 2 : i32} : (tensor<7xf32>, tensor<6xf32>) -> tensor<2x7xf32>
  return
}

// -----

func.func @unpack_other_count(%a: tensor<3x7xf32>) {
  // expected-error @+2 {{'num' should match}}
  // expected-error @+1 {{failed to infer}}
  %0:2 = "tfl.unpack"(%a) {axis = 0 : i32, num = 2 : i32} : (tensor<3x7xf32>) -> (tensor<7xf32>, tensor<7xf32>)
  return
}

// -----

func.func @unpack_other_results(%a: tensor<2x7xf32>) {
  // expected-error @+2 {{are incompatible with return type(s)}}
  // expected-error @+1 {{failed to infer}}
  %0:2 = "tfl.unpack"(%a) {axis = 0 : i32, num = 2 : i32} : (tensor<2x7xf32>) -> (tensor<6xf32>, tensor<6xf32>)
  return
}

// -----

func.func @split_uneven(%b: tensor<7xf32>) {
  %a = arith.constant dense<0> : tensor<i32>
  // expected-error @+1 {{should evenly divide}}
  %0:2 = "tfl.split"(%a, %b) {num_splits = 2 : i32} : (tensor<i32>, tensor<7xf32>) -> (tensor<?xf32>, tensor<?xf32>)
  return
}

// -----

func.func @split_two_wildcards(%a: tensor<7xf32>) {
  %b = arith.constant dense<-1> : tensor<2xi32>
  %c = arith.constant dense<0> : tensor<i32>
  // expected-error @+1 {{can only have one -1}}
  %0:2 = "tfl.split_v"(%a, %b, %c) {num_splits = 2 : i32} : (tensor<7xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<?xf32>, tensor<?xf32>)
  return
}

// -----

func.func @split_other_result(%a: tensor<7xf32>) {
  %b = arith.constant dense<[-1, 2]> : tensor<2xi32>
  %c = arith.constant dense<0> : tensor<i32>
  // expected-error @+1 {{output #0 should be 'tensor<5xf32>'}}
  %0:2 = "tfl.split_v"(%a, %b, %c) {num_splits = 2 : i32} : (tensor<7xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<4xf32>, tensor<2xf32>)
  return
}

// -----

func.func @slice_negative_begin(%a: tensor<7xf32>) {
  %b = arith.constant dense<-1> : tensor<1xi32>
  %c = arith.constant dense<1> : tensor<1xi32>
  // expected-error @+1 {{begin[0] cannot be negative}}
  %0 = "tfl.slice"(%a, %b, %c) : (tensor<7xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xf32>
  return
}

// -----

func.func @slice_past_end(%a: tensor<7xf32>) {
  %b = arith.constant dense<1> : tensor<1xi64>
  %c = arith.constant dense<9223372036854775807> : tensor<1xi64>
  // expected-error @+1 {{cannot exceed dimension length: 7}}
  %0 = "tfl.slice"(%a, %b, %c) : (tensor<7xf32>, tensor<1xi64>, tensor<1xi64>) -> tensor<?xf32>
  return
}

// -----

func.func @strided_slice_too_many_axes(%a: tensor<7xf32>, %b: tensor<2xi32>, %c: tensor<2xi32>, %d: tensor<2xi32>) {
  // expected-error @+1 {{indexes more axes}}
  %0 = "tfl.strided_slice"(%a, %b, %c, %d) {begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32} : (tensor<7xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @scatter_counts_differ(%a: tensor<4x1xi32>, %b: tensor<5xf32>, %c: tensor<1xi32>) {
  // expected-error @+1 {{updates.Dims(0) == 5}}
  %0 = "tfl.scatter_nd"(%a, %b, %c) : (tensor<4x1xi32>, tensor<5xf32>, tensor<1xi32>) -> tensor<9xf32>
  return
}

// -----

func.func @bitcast_without_last_axis(%a: tensor<7xi32>) {
  // expected-error @+1 {{cannot read the bytes}}
  %0 = "tfl.bitcast"(%a) : (tensor<7xi32>) -> tensor<7xi8>
  return
}

// -----

func.func @fully_connected_depth(%a: tensor<2x7xf32>, %b: tensor<5x4xf32>) {
  %c = "tfl.no_value"() {value} : () -> none
  // expected-error @+1 {{expect 'input' num_elements % 4 == 0}}
  %0 = "tfl.fully_connected"(%a, %b, %c) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"} : (tensor<2x7xf32>, tensor<5x4xf32>, none) -> tensor<?x5xf32>
  return
}

// -----

func.func @fully_connected_without_weights(%a: tensor<2x0xf32>, %b: tensor<5x0xf32>) {
  %c = "tfl.no_value"() {value} : () -> none
  %0 = "tfl.fully_connected"(%a, %b, %c) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"} : (tensor<2x0xf32>, tensor<5x0xf32>, none) -> tensor<2x5xf32>
  return
}

// -----

func.func @matmul_batches(%a: tensor<2x7x3xf32>, %b: tensor<5x3x4xf32>) {
  // expected-error @+1 {{do not broadcast}}
  %0 = "tfl.batch_matmul"(%a, %b) : (tensor<2x7x3xf32>, tensor<5x3x4xf32>) -> tensor<?x7x4xf32>
  return
}

// -----

func.func @transpose_conv_other_result(%b: tensor<2x1x1x3xf32>, %c: tensor<1x7x7x3xf32>) {
  %a = arith.constant dense<[1, 7, 7, 2]> : tensor<4xi32>
  %d = "tfl.no_value"() {value} : () -> none
  // expected-error @+1 {{expect output type tensor<1x7x7x2xf32>}}
  %0 = "tfl.transpose_conv"(%a, %b, %c, %d) {fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32} : (tensor<4xi32>, tensor<2x1x1x3xf32>, tensor<1x7x7x3xf32>, none) -> tensor<1x7x7x3xf32>
  return
}

// -----

func.func @prelu_enlarges_input(%a: tensor<7x1xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{not broadcastable at dimension 0}}
  %0 = "tfl.prelu"(%a, %b) : (tensor<7x1xf32>, tensor<3xf32>) -> tensor<7x3xf32>
  return
}

// -----

func.func @branch_yields_nothing(%c: tensor<i1>, %x: tensor<f32>) {
  // expected-error @+1 {{has 1 results, but region #1 yields 0}}
  %0 = "tfl.if"(%c) ({
    "tfl.yield"(%x) : (tensor<f32>) -> ()
  }, {
    "tfl.yield"() : () -> ()
  }) : (tensor<i1>) -> tensor<f32>
  return
}

// -----

func.func @control_node_wraps_nothing() {
  // expected-error @+1 {{must wrap one op}}
  %0 = "tfl.control_node"() ({
    "tfl.yield"() : () -> ()
  }) : () -> !tfl.control
  return
}

// -----

func.func @loop_that_loses_a_value(%go: tensor<i1>) {
  // expected-error @+1 {{has 1 operands, but its body takes 1 and yields 0}}
  %0 = "tfl.while"(%go) ({
  ^cond(%a: tensor<i1>):
    "tfl.yield"(%a) : (tensor<i1>) -> ()
  }, {
  ^body(%a: tensor<i1>):
    "tfl.yield"() : () -> ()
  }) : (tensor<i1>) -> tensor<i1>
  return
}
