// RUN: mini-opt %s -mlir-print-debuginfo | mini-check %s
// RUN: mini-opt %s -mlir-print-debuginfo | mini-opt -mlir-print-debuginfo -mlir-print-local-scope | mini-check %s --check-prefix=LOCAL

// CHECK:      #loc2 = loc("argument")
// CHECK-NEXT: module {
// CHECK-NEXT:   func.func @main(%arg0: i1 loc("argument")) {
// CHECK-NEXT:     "tf.NoOp"() : () -> () loc(#loc6)
// CHECK-NEXT:     "tf.NoOp"() : () -> () loc(#loc5)
// CHECK-NEXT:     return loc(#loc7)
// CHECK:      #loc3 = loc("model.py":3:4)
// CHECK-NEXT: #loc4 = loc("caller")
// CHECK-NEXT: #loc5 = loc("node"(#loc3))
// CHECK-NEXT: #loc6 = loc(callsite(#loc5 at #loc4))
// CHECK-NEXT: #loc7 = loc(fused<"why">[#loc5, #loc2])

// LOCAL: %arg0: i1 loc("argument")
// LOCAL: loc(callsite("node"("model.py":3:4) at "caller"))
// LOCAL: loc(fused<"why">["node"("model.py":3:4), "argument"])
// LOCAL: } loc(unknown)
#node = loc("node"("model.py":3:4))
func.func @main(%a: i1 loc(#later)) {
  "tf.NoOp"() : () -> () loc(callsite(#node at "caller"))
  "tf.NoOp"() : () -> () loc("node"("model.py":3:4 to 5:6))
  return loc(fused<"why">[#node, "argument"])
} loc(unknown)
#later = loc("argument")
