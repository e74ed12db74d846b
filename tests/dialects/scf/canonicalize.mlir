// RUN: mini-opt %s | mini-opt -canonicalize | mini-check %s

// CHECK-LABEL: @constant_condition
// CHECK-NEXT: %0 = arith.negf %arg0
// CHECK-NEXT: return %0
func.func @constant_condition(%x: f32) -> f32 {
  %false = arith.constant false
  scf.if %false {
    cf.assert %false, "never"
  }
  %0 = scf.if %false -> f32 {
    scf.yield %x : f32
  } else {
    %1 = arith.negf %x : f32
    scf.yield %1 : f32
  }
  return %0 : f32
}

// CHECK-LABEL: @loops
// CHECK:      %0 = arith.mulf %arg0, %arg0
// CHECK-NEXT: %1 = scf.for %arg1 = %c0 to %c3 step %c1 iter_args(%arg2 = %0) -> (f32) {
func.func @loops(%x: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %once = scf.for %i = %c1 to %c3 step %c3 iter_args(%y = %x) -> f32 {
    %0 = arith.mulf %y, %y : f32
    scf.yield %0 : f32
  }
  %thrice = scf.for %i = %c0 to %c3 step %c1 iter_args(%y = %once) -> f32 {
    %0 = arith.addf %y, %y : f32
    scf.yield %0 : f32
  }
  return %thrice : f32
}
