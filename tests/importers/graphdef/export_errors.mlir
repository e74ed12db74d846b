// RUN: not mini-translate --mlir-to-graphdef -split-input-file %s 2>&1 | grep error: | mini-check %s

// CHECK: Unhandled attribute kind for attribute '_sizes'
func.func @main() {
  tf_executor.graph {
    %0 = tf_executor.island wraps "tf.NoOp"() {_sizes = array<i32: 1>} : () -> ()
    tf_executor.fetch
  }
  return
}

// -----

// CHECK: Unhandled attribute! A list cannot hold unit
func.func @main() {
  tf_executor.graph {
    %0 = tf_executor.island wraps "tf.NoOp"() {_units = [unit]} : () -> ()
    tf_executor.fetch
  }
  return
}

// -----

// CHECK: AffineMap attribute (needed for '_map') unimplemented
func.func @main() {
  tf_executor.graph {
    %0 = tf_executor.island wraps "tf.NoOp"() {_map = affine_map<() -> ()>} : () -> ()
    tf_executor.fetch
  }
  return
}

// -----

// CHECK: Mangled string couldn't be handled!
func.func @main() {
  tf_executor.graph {
    %0 = tf_executor.island wraps "tf.NoOp"() {_tensors = ["tftensor$"]} : () -> ()
    tf_executor.fetch
  }
  return
}

// -----

// CHECK: Could not parse TFDataType mangled proto
func.func @main() {
  tf_executor.graph {
    %0 = tf_executor.island wraps "tf.NoOp"() {_type = "tfdtype$DT_REAL"} : () -> ()
    tf_executor.fetch
  }
  return
}

// -----

// CHECK: has more than one dot
func.func @main() {
  tf_executor.graph {
    %0 = tf_executor.island wraps "tf.NoOp"() {_a.b.c = 1} : () -> ()
    tf_executor.fetch
  }
  return
}

// -----

// CHECK: TensorFlow has no data type for 'i7'
func.func @main() {
  tf_executor.graph {
    %0 = tf_executor.island wraps "tf.NoOp"() {_type = i7} : () -> ()
    tf_executor.fetch
  }
  return
}

// -----

// CHECK: Expected dim { size: 2 } 'shape' attribute but found dim { size: 3 }
func.func @main() {
  tf_executor.graph {
    %0:2 = tf_executor.island wraps "tf.VarHandleOp"() {shape = #tf_type.shape<3>, container = "", shared_name = ""} : () -> tensor<!tf_type.resource<tensor<2xf32>>>
    tf_executor.fetch
  }
  return
}

// -----

// CHECK: first op in function is not a tf_executor.graph
func.func @main() {
  return
}

// -----

// CHECK: entry function `main` must be present
func.func private @other()
