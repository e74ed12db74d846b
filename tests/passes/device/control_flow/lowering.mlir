// RUN: mini-opt %s -tf-functional-control-flow-to-cfg --rewrite-log=%t | mini-opt | mini-check %s --check-prefix=CFG
// RUN: grep -q '^tf-functional-control-flow-to-cfg checked main' %t
// RUN: mini-opt %s --pass-pipeline='builtin.module(func.func(tf-functional-control-flow-to-cfg))' | mini-check %s --check-prefix=CFG
// RUN: mini-opt %s -tf-functional-control-flow-to-regions -inline -convert-tf-control-flow-to-scf --rewrite-log=%t | mini-opt | mini-check %s --check-prefix=SCF
// RUN: grep -q '^convert-tf-control-flow-to-scf checked main' %t

// CFG-LABEL: func @main
// CFG: cf.br ^bb1(
// CFG: ^bb1(
// CFG: call @more
// CFG: cf.cond_br %{{.*}}, ^bb2({{.*}}), ^bb3(
// CFG: cf.cond_br %{{.*}}, ^bb4, ^bb5
// CFG: ^bb6({{.*}}): // 2 preds
// CFG-NEXT: "tf.Sub"({{.*}}, %0)
// CFG-NOT: "tf.If"
// SCF-LABEL: func @main
// SCF: scf.while (%{{.*}} = %arg0, %{{.*}} = %{{.*}}) : (tensor<i32>, tensor<*xf32>) -> (tensor<i32>, tensor<?xf32>) {
// SCF: scf.condition(%{{.*}}) %{{.*}}, %{{.*}} : tensor<i32>, tensor<?xf32>
// SCF-NEXT: } do {
// SCF: scf.if %{{.*}} -> (tensor<?xf32>) {
// SCF: scf.if %{{.*}} -> (tensor<3xf32>) {
func.func @main(%n: tensor<i32>, %x: tensor<3xf32>) -> tensor<3xf32> {
  %before = "tf.Tanh"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %0:2 = "tf.While"(%n, %before) {cond = @more, body = @step, is_stateless = true} : (tensor<i32>, tensor<3xf32>) -> (tensor<i32>, tensor<3xf32>)
  %1 = "tf.If"(%n, %0#1) {then_branch = @square, else_branch = @negate, is_stateless = true} : (tensor<i32>, tensor<3xf32>) -> tensor<3xf32>
  %2 = "tf.Sub"(%1, %before) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

func.func private @more(%n: tensor<i32>, %x: tensor<*xf32>) -> tensor<i1> {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Greater"(%n, %zero) : (tensor<i32>, tensor<i32>) -> tensor<i1>
  return %0 : tensor<i1>
}

func.func private @step(%n: tensor<i32>, %x: tensor<?xf32>) -> (tensor<i32>, tensor<?xf32>) {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Sub"(%n, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %1 = "tf.If"(%0, %x) {then_branch = @square, else_branch = @negate, is_stateless = true} : (tensor<i32>, tensor<?xf32>) -> tensor<?xf32>
  return %0, %1 : tensor<i32>, tensor<?xf32>
}

func.func private @square(%x: tensor<*xf32>) -> tensor<*xf32> {
  %0 = "tf.Square"(%x) : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

func.func private @negate(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = "tf.Neg"(%x) : (tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
