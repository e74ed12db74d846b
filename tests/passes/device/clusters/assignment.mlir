// RUN: mini-opt %s -tf-simple-device-assignment | mini-check %s --check-prefix=DEFAULT
// RUN: mini-opt %s -tf-device-assignment-by-func-attr | mini-check %s --check-prefix=FUNCTION
// RUN: mini-opt %s -constant-op-device-assignment | mini-check %s --check-prefix=CONSTANT
// RUN: mini-opt %s -tf-tensor-device-copy | mini-check %s --check-prefix=COPY

!f = tensor<f32>

// DEFAULT: tf.Const{{.*}}device = "cpu"
// DEFAULT: tf.Mul{{.*}}device = "a"
// DEFAULT: tf.Sub{{.*}}device = "cpu"
// FUNCTION: tf.Const{{.*}}device = "own"
// FUNCTION: tf.Mul{{.*}}device = "a"
// CONSTANT: %[[PLACED:.*]] = "tf.Const"{{.*}}device = "a"
// CONSTANT-NEXT: %[[FIRST:.*]] = "tf.Const"() <{value = dense<3.000000e+00> : tensor<f32>}> :
// CONSTANT: "tf.Mul"(%{{.*}}, %[[PLACED]])
// CONSTANT: "tf.Sub"(%{{.*}}, %[[FIRST]])
// COPY: "tf.Identity"(%arg0) {device = "a"}
// COPY-NEXT: tf.Mul
// COPY-NEXT: tf.Identity{{.*}}device = "b"
// COPY-NEXT: tf.Sub
func.func @main(%x: !f {tf.device = "b"}) -> !f attributes {tf.device = "own"} {
  %three = "tf.Const"() {value = dense<3.0> : !f} : () -> !f
  %0 = "tf.Identity"(%x) {device = "a"} : (!f) -> !f
  %1 = "tf.Mul"(%0, %three) {device = "a"} : (!f, !f) -> !f
  %2 = "tf.IdentityN"(%1) {device = "a"} : (!f) -> !f
  %3 = "tf.Identity"(%2) {device = "b"} : (!f) -> !f
  %4 = "tf.Sub"(%3, %three) {device = ""} : (!f, !f) -> !f
  return %4 : !f
}
