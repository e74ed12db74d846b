// RUN: mini-opt %s -print-op-stats -o %t 2>&1 | mini-check %s --check-prefix=TABLE
// RUN: mini-opt %s -print-op-stats=json -o %t 2>&1 | python3 -c 'import json, sys; assert json.load(sys.stdin)["tf.Neg"] == 2'
// RUN: mini-opt %s -view-op-graph=max-label-len=4 -o %t 2>&1 | mini-check %s --check-prefix=GRAPH --implicit-check-not=dotted
// RUN: mini-opt %s -view-op-graph='print-control-flow-edges print-data-flow-edges=false print-attrs=false' -o %t 2>&1 | mini-check %s --check-prefix=ORDER --implicit-check-not=f32 --implicit-check-not=device
// RUN: not mini-opt %s -view-op-graph=max-label-len=x 2>&1 | mini-check %s --check-prefix=BAD

// TABLE: Operations encountered:
// TABLE: func.return , 1
// TABLE-NEXT: tf.Neg , 2
// GRAPH: n1 [label="tf.Neg\ndevice: \"gpu...", shape=box];
// GRAPH: n1 -> n2 [label="2xf3..."];
// ORDER: n1 -> n2 [style=dotted];
// BAD: 'x' is no number of characters
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Neg"(%x) {device = "gpu:0"} : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.Neg"(%0) : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}
