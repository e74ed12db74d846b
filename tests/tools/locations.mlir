// mini-opt keeps the locations that its input spells out, and adds none.
// RUN: mini-opt %s | mini-check %s
// RUN: mini-opt %s --mlir-print-debuginfo=false | not grep 'loc('
// RUN: mini-opt --mlir-print-debuginfo < %s > %t && mini-opt < %t | cmp - %t

// CHECK: @main(%arg0: tensor<f32> loc("x")) -> tensor<f32> {
// CHECK-NEXT: "tf.Neg"(%arg0) {{.*}} loc("negated"){{$}}
// CHECK-NEXT: "tf.Abs"(%0) : (tensor<f32>) -> tensor<f32>{{$}}
// CHECK-NEXT: return %1 : tensor<f32> loc("model.py":3:4)
func.func @main(%x: tensor<f32> loc("x")) -> tensor<f32> {
  %0 = "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32> loc(#name)
  %1 = "tf.Abs"(%0) : (tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32> loc("model.py":3:4)
}
#name = loc("negated")
