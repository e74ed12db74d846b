// RUN: mini-opt %s -tfl-legalize-tf-while | mini-check %s
// RUN: mini-opt %s -tfl-legalize-tf-while -inline -tfl-while-loop-outline | mini-check %s --check-prefix=OUTLINED
// RUN: mini-opt %s -tfl-optimize-functional-ops | mini-check %s --check-prefix=IF
// RUN: mini-opt %s -tfl-trim-funcs-tf=trim-funcs-allowlist=grow | mini-check %s --check-prefix=TRIM --implicit-check-not=func.func
// RUN: not mini-opt %s -tfl-trim-funcs-tf=trim-funcs-allowlist=loop 2>&1 | mini-check %s --check-prefix=MISSING

// CHECK-LABEL: @loop
// CHECK: "tfl.while"(%arg0)
// CHECK: call @is_small
// CHECK: call @grow
// OUTLINED: call @tfl.while_cond
// OUTLINED: func.func private @tfl.while_body
// OUTLINED-NEXT: tf.Exp
// MISSING: error: grow is not in the funcs allowlist
func.func @loop(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.While"(%x) {cond = @is_small, body = @grow, is_stateless = true} : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

func.func private @is_small(%x: tensor<f32>) -> tensor<i1> {
  %limit = "tf.Const"() {value = dense<9.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Less"(%x, %limit) : (tensor<f32>, tensor<f32>) -> tensor<i1>
  return %0 : tensor<i1>
}

// TRIM: func.func private @main
// TRIM-NEXT: tf.Exp
func.func private @grow(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.Exp"(%x) : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// IF-LABEL: @branches
// IF-NEXT: tf.Exp
// IF-NEXT: return
func.func @branches(%c: tensor<i1>, %x: tensor<f32>) -> tensor<f32> {
  %false = arith.constant dense<false> : tensor<i1>
  %0 = "tf.If"(%false, %x) {then_branch = @loop, else_branch = @grow, is_stateless = false} : (tensor<i1>, tensor<f32>) -> tensor<f32>
  %unused = "tf.If"(%c, %x) {then_branch = @grow, else_branch = @grow, is_stateless = false} : (tensor<i1>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

func.func private @any_rank(%x: tensor<*xf32>) -> tensor<f32> {
  %0 = "tf.Neg"(%x) : (tensor<*xf32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// IF-LABEL: @branch_knows_less
// IF-NEXT: "tf.Neg"(%arg0)
func.func @branch_knows_less(%x: tensor<f32>) -> tensor<f32> {
  %true = arith.constant dense<true> : tensor<i1>
  %0 = "tf.If"(%true, %x) {then_branch = @any_rank, else_branch = @any_rank, is_stateless = true} : (tensor<i1>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
