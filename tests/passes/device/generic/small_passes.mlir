// RUN: mini-opt %s -allow-unregistered-dialect -strip-debuginfo -mlir-print-debuginfo | mini-check %s --check-prefix=STRIP --implicit-check-not=somewhere
// RUN: mini-opt %s -allow-unregistered-dialect -symbol-privatize=exclude=main,absent | mini-check %s --check-prefix=PRIVATE
// RUN: mini-opt %s -allow-unregistered-dialect -reconcile-unrealized-casts | mini-check %s --check-prefix=CASTS
// RUN: mini-opt %s -allow-unregistered-dialect -topological-sort | mini-check %s --check-prefix=SORT
// RUN: mini-opt %s -allow-unregistered-dialect -symbol-privatize -print-ir=label=here -symbol-dce -o %t 2>&1 | mini-check %s --check-prefix=PRINT

// STRIP: loc(unknown)
// PRIVATE: func.func @main
// PRIVATE: func.func private @casts
// PRINT: // -----// IR Dump here //----- //
// PRINT: func.func private @main
func.func @main(%x: tensor<f32> loc("somewhere")) -> tensor<f32> {
  %0 = "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32> loc("somewhere")
  return %0 : tensor<f32>
}

// CASTS-LABEL: @casts
// CASTS-NEXT: %[[KEPT:.*]] = builtin.unrealized_conversion_cast %arg0 : i32 to i64
// CASTS-NEXT: return %arg0, %[[KEPT]]
func.func @casts(%x: i32) -> (i32, i64) {
  %0 = builtin.unrealized_conversion_cast %x : i32 to i64
  %1:2 = builtin.unrealized_conversion_cast %0 : i64 to i8, i8
  %2 = builtin.unrealized_conversion_cast %1#0, %1#1 : i8, i8 to i32
  return %2, %0 : i32, i64
}

// SORT: test.first
// SORT-NEXT: test.second
// SORT: test.third
// SORT-NEXT: test.round
// SORT-NEXT: test.again
"test.third"(%b) : (i32) -> ()
%b = "test.second"() ({ "test.use"(%a) : (i32) -> () }) : () -> i32
%a = "test.first"() : () -> i32
%c = "test.round"(%d) : (i32) -> i32
%d = "test.again"(%c) : (i32) -> i32
