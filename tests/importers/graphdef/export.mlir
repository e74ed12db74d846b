// RUN: mini-translate --mlir-to-graphdef -allow-unregistered-dialect --tf-op-prefixes=my. %s 2> %t | tr -s ' \n' ' ' | mini-check %s
// RUN: grep -c mlir-print-debuginfo %t | grep -x 1
// RUN: not mini-translate --mlir-to-graphdef -allow-unregistered-dialect %s 2>&1 | mini-check %s --check-prefix=FOREIGN
// FOREIGN: op node 'my.Sharpen' was not a TF op!

// CHECK: name: "in" op: "_Arg" device: "/CPU:0"
func.func @main(%x: tensor<2xf32> {tf.device = "/CPU:0"}) -> tensor<2xf32>
    attributes {tf.entry_function = {inputs = "in:0", outputs = "out"}} {
  %result = tf_executor.graph {
    // Names become legal and unique, and a name that is free is kept.
    // CHECK: name: "a.b" op: "Neg" input: "in" attr { key: "T" value { type: DT_FLOAT } }
    // CHECK-SAME: key: "_output_shapes" value { list { shape { dim { size: 2 } } } }
    %a:2 = tf_executor.island wraps "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32> loc("a b@f")
    // CHECK: name: "a.b_node_2" op: "Sharpen" input: "a.b" input: "^a.b"
    // CHECK-SAME: key: "_class" value { list { s: "loc:@in" } }
    %b:2 = tf_executor.island(%a#1) wraps "my.Sharpen"(%a#0) {_class = ["loc:@gone", "loc:@in"]} : (tensor<2xf32>) -> tensor<2xf32> loc("a b")
    // An op without a declaration gets its types from the registry.
    // CHECK: name: "a.b_node_1" op: "_ArrayToList" {{.*}} key: "N" value { i: 2 }
    // CHECK-SAME: key: "out_types" value { list { type: DT_FLOAT type: DT_FLOAT } }
    %c:3 = tf_executor.island wraps "tf._ArrayToList"(%x, %b#0) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) loc("a.b_node_1")
    // CHECK: name: "tf.VarHandleOp" {{.*}} key: "dtype" value { type: DT_INT8 }
    // CHECK-SAME: key: "shape" value { shape { dim { size: 7 } } }
    %d:2 = tf_executor.island wraps "tf.VarHandleOp"() {container = "", shared_name = "v"} : () -> tensor<!tf_type.resource<tensor<7xi8>>>
    // CHECK: name: "out" op: "_Retval" input: "a.b_node_1:1" input: "^tf.VarHandleOp"
    tf_executor.fetch %c#1, %d#1 : tensor<2xf32>, !tf_executor.control
  }
  return %result : tensor<2xf32>
}
