// RUN: mini-translate --mlir-to-dot %s | mini-check %s

// CHECK: digraph module {
// CHECK: label="main";
// CHECK: n0 [label="argument 0\ninput", shape=ellipse];
// A name is text, whatever Graphviz would make of it.
// CHECK: n1 [label="tf.Neg\nsay \"hi\" \\N &amp;lt;", shape=box];
// CHECK: n2 [label="tf.NoOp", shape=box];
// Bytes that are no UTF-8 are replaced, and a long name is cut.
// RUN: sed 's/"input"/"é\\E9\\C0\\80'$(printf %030000d 0)'"/' %s | mini-translate --mlir-to-dot | mini-check %s --check-prefix=ODD
// ODD: label="argument 0\né???{{0+}}...", shape
// CHECK: n0 -> n1 [label="1x?xf32"];
// CHECK: n1 -> n2 [style=dashed];
func.func @main(%x: tensor<1x?xf32> loc("input")) {
  tf_executor.graph {
    %y:2 = tf_executor.island wraps "tf.Neg"(%x) : (tensor<1x?xf32>) -> tensor<1x?xf32> loc("say \"hi\" \\N &lt;")
    %done = tf_executor.island(%y#1) wraps "tf.NoOp"() : () -> ()
    tf_executor.fetch
  }
  return
}
