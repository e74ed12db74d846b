// RUN: mini-opt %s | mini-opt | mini-check %s
// RUN: mini-opt %s --syntax=current | mini-check %s --check-prefix=TODAY
// RUN: mini-opt %s --syntax=current | mini-opt --syntax=2020 | mini-check %s

// CHECK:      {{^ *}}func @main(%arg0: tensor<!tf.string>, %arg1: i32) -> i1
// CHECK-SAME: x.a = #tf.shape<2>, x.b = opaque<"tf", "0x00"> : tensor<f32>
// CHECK-NEXT: %c1_i32 = constant 1 : i32
// CHECK-NEXT: %0 = cmpi "slt", %arg1, %c1_i32 : i32
// CHECK-NEXT: "tf.Const"() {value = dense<1> : tensor<i32>}
// CHECK-NEXT: {{^ *}}call @declared()
// CHECK:      func @declared() attributes {sym_visibility = "private"}

// TODAY:      func.func @main(%arg0: tensor<!tf_type.string>, %arg1: i32) -> i1
// TODAY-SAME: x.a = #tf_type.shape<2>, x.b = #tf_type<tensor_proto : "0x00"> : tensor<f32>
// TODAY-NEXT: %c1_i32 = arith.constant 1 : i32
// TODAY-NEXT: %0 = arith.cmpi slt, %arg1, %c1_i32 : i32
// TODAY-NEXT: "tf.Const"() <{value = dense<1> : tensor<i32>}>
// TODAY:      func.func private @declared()
func @main(%text: tensor<!tf.string>, %n: i32) -> i1
    attributes {x.a = #tf.shape<2>, x.b = opaque<"tf", "0x00"> : tensor<f32>} {
  %one = constant 1 : i32
  %less = cmpi "slt", %n, %one : i32
  %tensor = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  call @declared() : () -> ()
  return %less : i1
}
func @declared()
