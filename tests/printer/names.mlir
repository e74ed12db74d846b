// RUN: mini-opt %s | mini-check %s
// RUN: mini-opt %s -mlir-print-op-generic | mini-check %s --check-prefix=GENERIC
// RUN: mini-opt %s -mlir-elide-elementsattrs-if-larger=2 | mini-check %s --check-prefix=ELIDED

// CHECK:      %c-1_i32 = arith.constant
// CHECK-NEXT: %c0 = arith.constant
// CHECK-NEXT: %true = arith.constant
// CHECK-NEXT: %cst = arith.constant
// CHECK-NEXT: %cst_0 = "tf.Const"
// CHECK-NEXT: %c0_1 = arith.constant
// CHECK-NEXT: %y, %idx = "tf.Unique"(%cst)

// GENERIC:      "builtin.module"() ({
// GENERIC-NEXT:   "func.func"() <{function_type = () -> (), sym_name = "main"}> ({
// GENERIC-NEXT:     %0 = "arith.constant"() <{value = -1 : i32}> : () -> i32
// GENERIC:          %6:2 = "tf.Unique"(%3)

// ELIDED: dense_resource<__elided__> : tensor<3xi32>
// ELIDED: dense<1> : tensor<3xi32>
func.func @main() {
  %0 = arith.constant -1 : i32
  %1 = arith.constant 0 : index
  %2 = arith.constant true
  %3 = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %4 = "tf.Const"() {value = dense<1> : tensor<3xi32>} : () -> tensor<3xi32>
  %5 = arith.constant 0 : index
  %6:2 = "tf.Unique"(%3) : (tensor<3xi32>) -> (tensor<?xi32>, tensor<3xi32>)
  return
}
