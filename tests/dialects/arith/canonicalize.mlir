// RUN: mini-opt %s | mini-opt -canonicalize | mini-check %s

// CHECK-LABEL: @integers_wrap
// CHECK: return %c-56_i8, %c-14_i8, %true, %false, %c249_i32
func.func @integers_wrap() -> (i8, i8, i1, i1, i32) {
  %a = arith.constant 100 : i8
  %b = arith.constant -7 : i8
  %0 = arith.addi %a, %a : i8
  %1 = arith.divsi %a, %b : i8
  %2 = arith.cmpi slt, %b, %a : i8
  %3 = arith.cmpi ult, %b, %a : i8
  %4 = arith.extui %b : i8 to i32
  return %0, %1, %2, %3, %4 : i8, i8, i1, i1, i32
}

// CHECK-LABEL: @undefined_results_stay
// CHECK: arith.divsi
// CHECK: arith.divsi
// CHECK: arith.fptosi
func.func @undefined_results_stay() -> (i8, i8, i8) {
  %least = arith.constant -128 : i8
  %minus_one = arith.constant -1 : i8
  %zero = arith.constant 0 : i8
  %large = arith.constant 128.0 : f32
  %0 = arith.divsi %least, %minus_one : i8
  %1 = arith.divsi %least, %zero : i8
  %2 = arith.fptosi %large : f32 to i8
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: @tensors
// CHECK-DAG: dense<[2.000000e+00, 0x7FC00000]> : tensor<2xf32>
// CHECK-DAG: dense<[false, true]> : tensor<2xi1>
func.func @tensors() -> (tensor<2xf32>, tensor<2xi1>) {
  %a = arith.constant dense<[1.0, 0x7FC00000]> : tensor<2xf32>
  %b = arith.constant dense<2.0> : tensor<2xf32>
  %0 = arith.maximumf %a, %b : tensor<2xf32>
  %1 = arith.cmpf ugt, %a, %b : tensor<2xf32>
  return %0, %1 : tensor<2xf32>, tensor<2xi1>
}

// CHECK-LABEL: @identities
// CHECK-NEXT: return %arg0
func.func @identities(%x: i32, %y: i32, %c: i1) -> i32 {
  %one = arith.constant 1 : i32
  %0 = arith.muli %one, %x : i32
  %1 = arith.addi %0, %y : i32
  %2 = arith.subi %1, %y : i32
  %3 = arith.index_cast %2 : i32 to index
  %4 = arith.index_cast %3 : index to i32
  %5 = arith.select %c, %4, %x : i32
  return %5 : i32
}

// CHECK-LABEL: @narrowing_stays
// CHECK-NEXT: arith.index_cast
// CHECK-NEXT: arith.index_cast
func.func @narrowing_stays(%x: index) -> index {
  %0 = arith.index_cast %x : index to i32
  %1 = arith.index_cast %0 : i32 to index
  return %1 : index
}

// CHECK-LABEL: @merged_constants
// CHECK: %0 = arith.addi %arg0, %c-2_i32 : i32
// CHECK: %1 = arith.muli %0, %c15_i32 : i32
// CHECK: arith.subi %1, %arg0 overflow<nsw> : i32
func.func @merged_constants(%x: i32) -> i32 {
  %three = arith.constant 3 : i32
  %five = arith.constant 5 : i32
  %0 = arith.addi %x, %three overflow<nsw> : i32
  %1 = arith.subi %0, %five : i32
  %2 = arith.muli %1, %three : i32
  %3 = arith.muli %2, %five : i32
  %4 = arith.subi %3, %x overflow<nsw> : i32
  return %4 : i32
}
