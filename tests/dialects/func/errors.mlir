// RUN: mini-opt %s -split-input-file -verify-diagnostics

// expected-error@+1 {{symbol declaration cannot have public visibility}}
func.func @f()

// -----

// expected-error@+1 {{arguments may only have dialect attributes}}
func.func private @f(i1 {plain})

// -----

// expected-error@+1 {{entry block must have 1 arguments}}
func.func @f(i1) {
  return
}

// -----

func.func @f() -> i1 {
  // expected-error@+1 {{has 0 operands, but enclosing function (@f) returns 1}}
  return
}

// -----

func.func @f(%a: i8) -> i1 {
  // expected-error@+1 {{type of return operand 0 ('i8') doesn't match function result type ('i1')}}
  return %a : i8
}

// -----

func.func @f() {
  // expected-error@+1 {{'gone' does not reference a valid function}}
  call @gone() : () -> ()
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{incorrect number of operands for callee}}
  call @f() : () -> ()
  return
}

// -----

// expected-error@+1 {{can only contain attributes with dialect-prefixed names}}
module attributes {plain} {}
