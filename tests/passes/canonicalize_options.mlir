// RUN: mini-opt %s -canonicalize | mini-check %s --implicit-check-not=tf.Neg
// RUN: mini-opt %s -canonicalize=region-simplify=disabled | mini-check %s --check-prefix=KEPT
// CHECK: tf.Abs
// KEPT: tf.Neg
func.func @unreachable(%x: tensor<f32>) -> tensor<f32> {
  cf.br ^end(%x : tensor<f32>)
^dead:
  %0 = "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
  cf.br ^also_dead
^end(%y: tensor<f32>):
  %1 = "tf.Abs"(%y) : (tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
^also_dead:
  cf.br ^end(%0 : tensor<f32>)
}

// The call appears only once the branch is folded.
// RUN: mini-opt %s -inline | mini-check %s --check-prefix=INLINED --implicit-check-not=Call
// RUN: mini-opt %s -inline=max-iterations=1 | mini-check %s --check-prefix=CALLED
// INLINED-LABEL: @branch
// INLINED-NEXT: tf.Exp
// CALLED: PartitionedCall
func.func @branch(%x: tensor<f32>) -> tensor<f32> {
  %c = "tf.Const"() {value = dense<true> : tensor<i1>} : () -> tensor<i1>
  %0 = "tf.If"(%c, %x) {then_branch = @exp, else_branch = @exp, is_stateless = true}
    : (tensor<i1>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
func.func private @exp(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.Exp"(%x) : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
