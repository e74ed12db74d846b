// RUN: mini-opt %s -mlir-print-op-generic | mini-opt -canonicalize | mini-check %s

// CHECK-LABEL: @main
// CHECK-NEXT:   cf.assert %arg0, "stays"
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1(%arg1 : i32), ^bb1(%arg2 : i32)
// CHECK-NEXT: ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb0
func.func @main(%c: i1, %a: i32, %b: i32) -> i32 {
  %true = arith.constant true
  cf.assert %true, "goes"
  cf.assert %c, "stays"
  cf.cond_br %c, ^join(%a : i32), ^join(%b : i32)
^join(%result: i32):
  return %result : i32
}
