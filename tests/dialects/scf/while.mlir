// RUN: mini-opt %s -split-input-file -verify-diagnostics | mini-check %s

// CHECK: %0 = scf.while (%arg2 = %arg0) : (tensor<2xi1>) -> i1 {
// CHECK-NEXT: %extracted = tensor.extract %arg2[%arg1] : tensor<2xi1>
// CHECK-NEXT: scf.condition(%extracted) %extracted : i1
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg2: i1):
// CHECK-NEXT: scf.yield %arg0 : tensor<2xi1>
// CHECK-NEXT: } attributes {note}
func.func @main(%x: tensor<2xi1>, %i: index) -> i1 {
  %0 = scf.while (%a = %x) : (tensor<2xi1>) -> i1 {
    %c = tensor.extract %a[%i] : tensor<2xi1>
    scf.condition(%c) %c : i1
  } do {
  ^bb0(%b: i1):
    scf.yield %x : tensor<2xi1>
  } attributes {note}
  return %0 : i1
}

// -----

func.func @wrong_yield(%c: i1) {
  // expected-error @+1 {{expects its operands' types for the 'before' region and for 'scf.yield'}}
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    scf.yield %c : i1
  }
  return
}

// -----

func.func @wrong_condition(%c: i1) {
  // expected-error @+1 {{expects its results' types for the 'after' region and for 'scf.condition'}}
  scf.while : () -> () {
    scf.condition(%c) %c : i1
  } do {
    scf.yield
  }
  return
}

// -----

func.func @no_index(%x: tensor<2xi1>) {
  // expected-error @+1 {{incorrect number of indices}}
  %0 = tensor.extract %x[] : tensor<2xi1>
  return
}
