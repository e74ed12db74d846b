// RUN: mini-opt %s -split-input-file -verify-diagnostics

func.func @bare_op() {
  tf_executor.graph {
    // expected-error @below {{unallowed inside a tf_executor.graph region}}
    "tf.NoOp"() : () -> ()
  }
  return
}

// -----

func.func @outside_a_graph() {
  // expected-error @below {{expects parent op 'tf_executor.graph'}}
  %c = tf_executor.ControlTrigger {}
  return
}

// -----

func.func @new_reference(%x: tensor<f32>) {
  tf_executor.graph {
    // expected-error @below {{expects same operand and output element type}}
    %m:3 = tf_executor.Merge %x : (tensor<f32>) -> (tensor<!tf_type.f32ref>, tensor<i32>, !tf_executor.control)
  }
  return
}

// -----

func.func @no_sink() {
  tf_executor.graph {
    // expected-error @below {{expects a single user for produced token}}
    %back:3 = tf_executor.NextIteration.Source : tensor<f32>
  }
  return
}

// -----

// expected-error @below {{unknown tf_executor type: signal}}
func.func private @unknown_type(!tf_executor.signal)
