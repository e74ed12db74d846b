// RUN: mini-opt %s -pass-pipeline='builtin.module(func.func(canonicalize{top-down=false}),symbol-dce)' | mini-check %s
// RUN: mini-opt %s --pass-pipeline 'func(canonicalize), symbol-dce' | mini-check %s
// RUN: cat %s | mini-opt -canonicalize --symbol-dce - -o %t && mini-check %s < %t
// CHECK-NOT: @dead
// CHECK: arith.constant 5 : i32
// CHECK-NOT: @dead

// RUN: not mini-opt %s -canonicalise 2>&1 | mini-check %s --check-prefix=FLAG
// FLAG: error: unknown flag '--canonicalise'; did you mean 'canonicalize'?
// RUN: not mini-opt %s -pass-pipeline=cse,inlin 2>&1 | mini-check %s --check-prefix=PASS
// PASS: error: 'inlin' does not refer to a registered pass or pass pipeline; did you mean 'inline'?
// RUN: not mini-opt %s -canonicalize=topdown 2>&1 | mini-check %s --check-prefix=OPTION
// OPTION: error: pass 'canonicalize' has no option 'topdown'; did you mean 'top-down'?
// RUN: not mini-opt %s -pass-pipeline='func.func(cse' 2>&1 | mini-check %s --check-prefix=OPEN
// OPEN: error: expected ')' at character 14
// RUN: not mini-opt %s -pass-pipeline='func.func(inline)' 2>&1 | mini-check %s --check-prefix=SCOPE
// SCOPE: error: pass 'inline' runs on a module, not on 'func.func'
// RUN: not mini-opt %s --disable-rewrite=drop-loop-value 2>&1 | mini-check %s --check-prefix=REWRITE
// REWRITE: error: there is no rewrite 'drop-loop-value'; did you mean 'drop-loop-values'?

// RUN: mini-opt %s -cse -canonicalize -print-before=cse -mlir-print-ir-after-all -mlir-timing 2>&1 >/dev/null | mini-check %s --check-prefix=DUMP
// DUMP: IR Dump Before cse
// DUMP: IR Dump After cse
// DUMP-NOT: Before
// DUMP: IR Dump After canonicalize
// DUMP: %) parse
// DUMP: %) canonicalize
// DUMP: (100.0%) Total

// RUN: mini-opt --help | mini-check %s --check-prefix=HELP
// HELP: --symbol-dce Erase private

// A failure leaves the old output alone, and the output may be the input.
// RUN: echo old > %t.out && not mini-opt %s -pass-pipeline='func.func(inline)' -o %t.out && test "$(cat %t.out*)" = old
// RUN: cp %s %t.same && mini-opt %t.same -canonicalize -symbol-dce -o %t.same && mini-check %s < %t.same
// RUN: not mini-opt %s -o /dev/full 2>&1 | mini-check %s --check-prefix=FULL
// FULL: error: cannot write '/dev/full': No space left on device

// Text as Windows saves it.
// RUN: sed 's/$/\r/' %s | iconv -t UTF-16 | mini-opt -canonicalize -symbol-dce | mini-check %s

// RUN: echo '// expected-error {{never}}' | not mini-opt -verify-diagnostics 2>&1 | mini-check %s --check-prefix=UNMET
// UNMET: <stdin>:1:4: error: expected error "never" was not produced
// RUN: echo 'nonsense' | not mini-opt -verify-diagnostics 2>&1 | mini-check %s --check-prefix=UNEXPECTED
// UNEXPECTED: <stdin>:1:1: error: unexpected error:
// UNEXPECTED-NEXT: {{^}}nonsense
// UNEXPECTED-NEXT: ^

func.func private @dead()

func.func @main() -> i32 {
  %0 = arith.constant 2 : i32
  %1 = arith.constant 3 : i32
  %2 = arith.addi %0, %1 : i32
  return %2 : i32
}
