// RUN: mini-opt %s -tf-guarantee-all-funcs-one-use -split-input-file -verify-diagnostics | mini-check %s

// CHECK-LABEL: func @main
// CHECK: else_branch = @branch, {{.*}}then_branch = @[[COPY:branch_[0-9]+]]
func.func @main(%c: tensor<i1>) {
  "tf.If"(%c) {then_branch = @branch, else_branch = @branch, is_stateless = false} : (tensor<i1>) -> ()
  func.return
}

// CHECK: func private @branch()
// CHECK-NEXT: call @leaf()
// CHECK: func private @[[COPY]]()
// CHECK-NEXT: call @leaf_
func.func private @branch() {
  func.call @leaf() : () -> ()
  func.return
}

func.func private @leaf() {
  func.return
}

// -----

// expected-error @+1 {{recursive call graph cannot be transformed}}
module {
  func.func @forever() {
    func.call @forever() : () -> ()
    func.return
  }
}
