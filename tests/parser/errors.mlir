// RUN: mini-opt %s -split-input-file -verify-diagnostics

func.func @f() -> i1 {
  // expected-error@+1 {{use of undeclared SSA value name}}
  return %0 : i1
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{redefinition of SSA value '%a'}}
  %a = arith.constant true
  return
}

// -----

func.func @f(%a: i1) -> i8 {
  // expected-error@+1 {{use of value '%a' expects different type than prior uses: 'i8' vs 'i1'}}
  return %a : i8
}

// -----

func.func @f(%a: i1) -> i1 {
  // expected-error@+1 {{reference to invalid result number}}
  return %a#1 : i1
}

// -----

// expected-error@+1 {{operation defines 1 results but was provided 2 to bind}}
%a, %b = arith.constant true

// -----

func.func @f() {
  // expected-error@+1 {{reference to an undefined block}}
  cf.br ^gone
}

// -----

func.func @f() {
^a:
  return
// expected-error@+1 {{redefinition of block '^a'}}
^a:
  return
}

// -----

// expected-error@+1 {{custom op 'arith.adi' is unknown; did you mean 'arith.addi'?}}
%0 = arith.adi %0, %0 : i32

// -----

// expected-error@+1 {{custom op 'arith.cmpi' has no predicate 'less'}}
%0 = arith.cmpi less, %0, %0 : i32

// -----

// expected-error@+1 {{expected 1 operand type but had 0}}
"tf.NoOp"(%0) : () -> ()

// -----

// expected-error@+1 {{expected ':' followed by operation type}}
"tf.NoOp"()
"tf.NoOp"() : () -> ()

// -----

func.func @f() {
  // expected-error@+1 {{expected '}' to end the region}}
  return

// -----

// expected-error@+1 {{duplicate key 'a' in dictionary attribute}}
"tf.NoOp"() {a = 1, a} : () -> ()

// -----

// expected-error@+1 {{integer constant out of range for 'i8'}}
"tf.NoOp"() {a = 256 : i8} : () -> ()

// -----

// expected-error@+1 {{negative integer literal not valid for unsigned integer type}}
"tf.NoOp"() {a = -1 : ui8} : () -> ()

// -----

// expected-error@+1 {{unexpected decimal integer literal for a floating point value}}
"tf.NoOp"() {a = 1 : f32} : () -> ()

// -----

// expected-error@+1 {{hexadecimal float constant out of range for type}}
"tf.NoOp"() {a = 0x10000 : f16} : () -> ()

// -----

// expected-error@+1 {{unknown escape in string literal}}
"tf.NoOp"() {a = "\q"} : () -> ()

// -----

// expected-error@+1 {{inferred shape of elements literal ([2]) does not match type ([3])}}
"tf.NoOp"() {a = dense<[1, 2]> : tensor<3xi32>} : () -> ()

// -----

// expected-error@+1 {{ranks are not consistent between elements}}
"tf.NoOp"() {a = dense<[[1], 2]> : tensor<2x1xi32>} : () -> ()

// -----

// expected-error@+1 {{elements hex data size is invalid}}
"tf.NoOp"() {a = dense<"0x010203"> : tensor<2xi16>} : () -> ()

// -----

// expected-error@+1 {{expected string containing hex digits}}
"tf.NoOp"() {a = dense<"0x0g"> : tensor<1xi8>} : () -> ()

// -----

// expected-error@+1 {{elements literal type must have static shape}}
"tf.NoOp"() {a = dense<1> : tensor<?xi8>} : () -> ()

// -----

// expected-error@+1 {{sparse index #0 is not contained within the value shape}}
"tf.NoOp"() {a = sparse<[[2]], [1]> : tensor<2xi8>} : () -> ()

// -----

// expected-error@+1 {{undefined symbol alias id 'gone'}}
"tf.NoOp"() {a = #gone} : () -> ()

// -----

// expected-error@+1 {{invalid dimension}}
"tf.NoOp"() {a = tensor<99999999999999999999xi8>} : () -> ()

// -----

// expected-error@+1 {{unknown tf_type dialect type: text}}
"tf.NoOp"() {a = !tf_type.text} : () -> ()

// -----

// expected-error@+1 {{illegal scale}}
"tf.NoOp"() {a = !quant.uniform<i8:f32, 0.0>} : () -> ()

// -----

// expected-error@+1 {{illegal storage min and storage max}}
"tf.NoOp"() {a = !quant.uniform<i8<-200:1>:f32, 1.0>} : () -> ()

// -----

// expected-error@+1 {{nested more than 256 levels deep}}
"tf.NoOp"() {a = [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[} : () -> ()

// -----

// expected-error@+1 {{location alias was never defined}}
"tf.NoOp"() : () -> () loc(#gone)

// -----

#a0 = [0, 0]
#a1 = [#a0, #a0, #a0, #a0, #a0, #a0, #a0, #a0, #a0, #a0]
#a2 = [#a1, #a1, #a1, #a1, #a1, #a1, #a1, #a1, #a1, #a1]
#a3 = [#a2, #a2, #a2, #a2, #a2, #a2, #a2, #a2, #a2, #a2]
#a4 = [#a3, #a3, #a3, #a3, #a3, #a3, #a3, #a3, #a3, #a3]
#a5 = [#a4, #a4, #a4, #a4, #a4, #a4, #a4, #a4, #a4, #a4]
// expected-error@+1 {{stands for more than}}
#a6 = [#a5, #a5, #a5, #a5, #a5, #a5, #a5, #a5, #a5, #a5]

// -----

func.func @f() {
  // expected-error@+1 {{use of undeclared SSA value name '%within'}}
  scf.if %within {
    %within = arith.constant true
  }
  return
}
