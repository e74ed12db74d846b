// RUN: mini-opt %s -split-input-file -verify-diagnostics

func.func @f(%a: f32) {
  // expected-error@+1 {{operand #0 must be signless-integer-like}}
  %0 = arith.addi %a, %a : f32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{operand #0 must be floating-point-like}}
  %0 = arith.mulf %a, %a : i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{are cast incompatible}}
  %0 = arith.extsi %a : i32 to i8
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{all of {value, result} have same type}}
  %0 = "arith.constant"() {value = 1 : i8} : () -> i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{attribute 'predicate' must be from 0 to 9}}
  %0 = "arith.cmpi"(%a, %a) {predicate = 10} : (i32, i32) -> i1
  return
}
