// An LSTM of two units over four steps, as Keras's loop looks after tfl-optimize.
// RUN: mini-opt %s -tfl-lower-rnns=form=fused | mini-check %s --check-prefix=FUSED
// RUN: mini-opt %s -tfl-lower-rnns=form=unroll | mini-check %s --check-prefix=UNROLLED

// The gates are input, forget, cell and output, and the batch comes first.
// FUSED-DAG: [[FORGET:%.*]] = arith.constant dense<[1.000000e+00, 1.250000e+00]>
// FUSED: "tfl.unidirectional_sequence_lstm"(%arg0,
// FUSED-SAME: %0, %0, %0, {{%cst[_0-9]*}}, [[FORGET]],
// FUSED-SAME: time_major = false
// FUSED-NOT: tfl.logistic

// UNROLLED-NOT: while
// UNROLLED-NOT: dynamic_update_slice
// UNROLLED-COUNT-4: tfl.split
// UNROLLED-NOT: tfl.split

// What the op cannot do stays a loop.
// RUN: sed 's/%zeros = arith.constant dense<0.0>/%zeros = arith.constant dense<0.5>/' %s \
// RUN:   | mini-opt -tfl-lower-rnns=form=fused 2>&1 | mini-check %s --check-prefix=STATE
// STATE: warning: this loop is not fused, since it does not start from zeros
// RUN: sed 's/return %all, %loop#2/return %all, %loop#3/' %s \
// RUN:   | mini-opt -tfl-lower-rnns=form=fused 2>&1 | mini-check %s --check-prefix=CELL
// CELL: warning: this loop is not fused, since it also gives its cell state
// RUN: sed 's/%count = arith.constant dense<4>/%count = arith.constant dense<3>/' %s \
// RUN:   | mini-opt -tfl-lower-rnns=form=fused 2>&1 | mini-check %s --check-prefix=OTHER
// RUN: sed 's/"tfl.tanh"(%g)/"tfl.relu"(%g)/' %s \
// RUN:   | mini-opt -tfl-lower-rnns=form=fused 2>&1 | mini-check %s --check-prefix=OTHER
// OTHER: warning: this loop is not fused, since it is no LSTM

!count = tensor<i32>
!state = tensor<1x2xf32>
!inputs = tensor<4x1x3xf32>
!outputs = tensor<4x1x2xf32>
!gates = tensor<1x8xf32>

func.func @main(%x: tensor<1x4x3xf32>) -> (tensor<1x4x2xf32>, !state) {
  %first = arith.constant dense<0> : !count
  %zeros = arith.constant dense<0.0> : !state
  %empty = arith.constant dense<0.0> : !outputs
  %order = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %steps = "tfl.transpose"(%x, %order) : (tensor<1x4x3xf32>, tensor<3xi32>) -> !inputs
  %loop:5 = "tf.While"(%first, %empty, %zeros, %zeros, %steps)
      {cond = @goes_on, body = @step, is_stateless = true}
      : (!count, !outputs, !state, !state, !inputs) -> (!count, !outputs, !state, !state, !inputs)
  %all = "tfl.transpose"(%loop#1, %order) : (!outputs, tensor<3xi32>) -> tensor<1x4x2xf32>
  return %all, %loop#2 : tensor<1x4x2xf32>, !state
}

func.func private @goes_on(%t: !count, %list: !outputs, %h: !state, %c: !state, %steps: !inputs)
    -> tensor<i1> {
  %count = arith.constant dense<4> : !count
  %0 = "tfl.less"(%t, %count) : (!count, !count) -> tensor<i1>
  return %0 : tensor<i1>
}

func.func private @step(%t: !count, %list: !outputs, %h: !state, %c: !state, %steps: !inputs)
    -> (!count, !outputs, !state, !state, !inputs) {
  %zero = arith.constant dense<0> : !count
  %one = arith.constant dense<1> : !count
  %row_shape = arith.constant dense<[1, 1, 2]> : tensor<3xi32>
  %kernel = arith.constant dense<[[0.5, -0.3, 0.2], [-0.6, 0.1, 0.4], [0.3, 0.7, -0.2],
      [0.1, -0.5, 0.6], [0.8, 0.4, -0.7], [-0.4, 0.9, 0.3], [0.2, -0.1, 0.5], [0.6, 0.3, -0.8]]>
      : tensor<8x3xf32>
  %recurrent = arith.constant dense<[[0.4, -0.2], [0.1, 0.5], [-0.6, 0.3], [0.2, 0.2], [0.7, -0.5],
      [-0.3, 0.8], [0.5, 0.1], [-0.1, -0.4]]> : tensor<8x2xf32>
  %bias = arith.constant dense<[0.1, -0.2, 1.0, 1.25, 0.0, 0.3, -0.1, 0.2]> : tensor<8xf32>
  %none = "tfl.no_value"() {value} : () -> none

  %x = "tfl.gather"(%steps, %t) {axis = 0 : i32} : (!inputs, !count) -> tensor<1x3xf32>
  %from_x = "tfl.fully_connected"(%x, %kernel, %bias) {fused_activation_function = "NONE",
      keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<1x3xf32>, tensor<8x3xf32>, tensor<8xf32>) -> !gates
  %from_h = "tfl.fully_connected"(%h, %recurrent, %none) {fused_activation_function = "NONE",
      keep_num_dims = false, weights_format = "DEFAULT"} : (!state, tensor<8x2xf32>, none) -> !gates
  %z = tfl.add %from_x, %from_h {fused_activation_function = "NONE"} : !gates
  %i, %f, %g, %o = "tfl.split"(%one, %z) {num_splits = 4 : i32}
      : (!count, !gates) -> (!state, !state, !state, !state)
  %input = "tfl.logistic"(%i) : (!state) -> !state
  %forget = "tfl.logistic"(%f) : (!state) -> !state
  %candidate = "tfl.tanh"(%g) : (!state) -> !state
  %output = "tfl.logistic"(%o) : (!state) -> !state
  %kept = tfl.mul %forget, %c {fused_activation_function = "NONE"} : !state
  %added = tfl.mul %input, %candidate {fused_activation_function = "NONE"} : !state
  %next_c = tfl.add %kept, %added {fused_activation_function = "NONE"} : !state
  %squashed = "tfl.tanh"(%next_c) : (!state) -> !state
  %next_h = tfl.mul %output, %squashed {fused_activation_function = "NONE"} : !state

  %row = "tfl.reshape"(%next_h, %row_shape) : (!state, tensor<3xi32>) -> tensor<1x1x2xf32>
  %place = "tfl.pack"(%t, %zero, %zero) {axis = 0 : i32, values_count = 3 : i32}
      : (!count, !count, !count) -> tensor<3xi32>
  %next_list = "tfl.dynamic_update_slice"(%list, %row, %place)
      : (!outputs, tensor<1x1x2xf32>, tensor<3xi32>) -> !outputs
  %next_t = tfl.add %t, %one {fused_activation_function = "NONE"} : !count
  return %next_t, %next_list, %next_h, %next_c, %steps : !count, !outputs, !state, !state, !inputs
}
