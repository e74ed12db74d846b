// RUN: mini-opt %s -split-input-file -verify-diagnostics -allow-unregistered-dialect

func.func @use_before_definition() {
  // expected-error @+1 {{operand #0 does not dominate this use}}
  "a.use"(%late) : (i32) -> ()
  // expected-note @+1 {{operand defined here}}
  %late = "a.make"() : () -> i32
  return
}

// -----

func.func @one_path_lacks_the_definition(%c: i1) {
  cf.cond_br %c, ^left, ^join
^left:
  %x = "a.make"() : () -> i32
  cf.br ^join
^join:
  // expected-error @+1 {{operand #0 does not dominate this use}}
  "a.use"(%x) : (i32) -> ()
  return
}

// -----

func.func @every_path_has_it(%c: i1) {
  cf.br ^head
^head:
  %x = "a.make"() : () -> i32
  cf.cond_br %c, ^head, ^done
^done:
  "a.use"(%x) : (i32) -> ()
  return
}

// -----

func.func private @twice()
// expected-error @+1 {{redefinition of symbol named 'twice'}}
func.func private @twice()

// -----

func.func @no_terminator() {
  // expected-error @+1 {{block with no terminator}}
  %0 = arith.constant 1 : i32
}

// -----

func.func @early_return() {
  // expected-error @+1 {{must be the last operation in the parent block}}
  "func.return"() : () -> ()
  return
}
