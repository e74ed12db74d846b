// RUN: mini-opt %s -cse -canonicalize -cse -mlir-print-ir-after-change -o /dev/null 2>&1 | mini-check %s --check-prefix=CHANGE --implicit-check-not='After cse'
// CHANGE: IR Dump After canonicalize
// RUN: not mini-opt %s -cse -tf-shape-inference=input-arg-shapes=2,2 -mlir-print-ir-after-failure 2>&1 | mini-check %s --check-prefix=FAILURE --implicit-check-not='After cse'
// FAILURE: error: argument #0 of type tensor<?xf32> cannot have the shape [2,2]
// FAILURE: IR Dump After tf-shape-inference Failed
// FAILURE: "func.func"()

// RUN: mini-opt %s -canonicalize -mlir-pass-statistics -o /dev/null 2>&1 | mini-check %s --check-prefix=STATISTICS
// STATISTICS: canonicalize
// STATISTICS-NEXT: (S) 6 ops-before
// STATISTICS-NEXT: (S) 6 ops-after
// STATISTICS-NEXT: (S) 1 upgrade-op

// What is dumped reads back.
// RUN: mini-opt %s -pass-pipeline='func.func(cse),inline{default-pipeline="cse,canonicalize{top-down=0 max-iterations=1}"}' -dump-pass-pipeline -o %t 2> %t.dump
// RUN: mini-check %s --check-prefix=PIPELINE < %t.dump
// RUN: mini-opt %s -pass-pipeline="$(tail -1 %t.dump)" | cmp - %t
// PIPELINE: builtin.module(func.func(cse),inline{default-pipeline={cse,canonicalize{top-down=0 max-iterations=1}} max-iterations=4 force=false})

// RUN: mini-opt --show-dialects | mini-check %s --check-prefix=DIALECTS
// DIALECTS: Available Dialects: arith,builtin,{{.*}},tf,

// RUN: mini-opt %s --mlir-print-elementsattrs-with-hex-if-larger=1 | mini-check %s --check-prefix=HEX
// HEX: dense<"0x0000803F00000040">

// RUN: not mini-opt %s -tf-tpu-rewrite 2>&1 | mini-check %s --check-prefix=TPU
// RUN: not mini-opt %s -pass-pipeline=tf-extract-outside-compilation 2>&1 | mini-check %s --check-prefix=TPU
// TPU: is a pass for TPUs, and mini-ir leaves those out{{$}}
// RUN: not mini-opt %s -tf-data-optimization 2>&1 | mini-check %s --check-prefix=DATA
// DATA: is a pass for tf.data
// RUN: not mini-opt %s -outputs 2>&1 | mini-check %s --check-prefix=UNKNOWN
// UNKNOWN: unknown flag
// RUN: not mini-opt %s -canonicalize=max-iterations=x 2>&1 | mini-check %s --check-prefix=LIMIT
// LIMIT: 'max-iterations' of 'canonicalize' is a positive number or -1, not 'x'

// RUN: mini-opt %s -tf-shape-inference='input-arg-shapes=2 max-iterations=3' | mini-check %s --check-prefix=SHAPES
// SHAPES: @main(%arg0: tensor<2xf32>) -> tensor<2xf32>
func.func @main(%x: tensor<?xf32>) -> tensor<*xf32> {
  %c = "tf.Const"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %0 = "tf.Add"(%x, %c) : (tensor<?xf32>, tensor<2xf32>) -> tensor<*xf32>
  %1 = "tf.Neg"(%0) : (tensor<*xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
