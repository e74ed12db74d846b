// RUN: mini-opt %s -canonicalize | mini-check %s

// CHECK: %0 = builtin.unrealized_conversion_cast %arg0 : i32 to f32
// CHECK-NEXT: return %0, %arg0
func.func @there_and_back(%x: i32) -> (f32, i32) {
  %0 = builtin.unrealized_conversion_cast %x : i32 to f32
  %1 = builtin.unrealized_conversion_cast %0 : f32 to i32
  return %0, %1 : f32, i32
}
